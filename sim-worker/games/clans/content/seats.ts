import type { Seat } from "#engine/turns";

export const MOST_SEATS = 5;

/** The beasts' seat, which comes after the last. They are at war with every clan. */
export const WILD: Seat = 5;

export const BOT_IDS = ["search", "scripted", "passive", "raider"] as const;
export type BotId = (typeof BOT_IDS)[number];

export const PLAYER_IDS = ["person", ...BOT_IDS] as const;
export type PlayerId = (typeof PLAYER_IDS)[number];

/** Who plays a computer clan unless the setup says. */
export const USUAL_BOT: BotId = "search";
