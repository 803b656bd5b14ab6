import { keysOf } from "#core/objects";
import { z } from "#core/zod";
import { CLAN_IDS } from "./clans";
import { BOT_IDS, MOST_SEATS, PLAYER_IDS, type PlayerId, USUAL_BOT } from "./seats";
import { type Effect, add } from "./stats";
import type { UnitId } from "./units";

export const SIZES = {
  duel: { width: 32, height: 22, clans: 2, turns: 120 },
  small: { width: 44, height: 30, clans: 3, turns: 160 },
  standard: { width: 60, height: 40, clans: 5, turns: 200 },
  large: { width: 80, height: 52, clans: 5, turns: 250 },
} as const;
export type SizeId = keyof typeof SIZES;
export const SIZE_IDS = keysOf(SIZES);

/** By tier. On every size the first come as quickly, and the last come near the last turn. */
export const TECH_COSTS: Record<SizeId, readonly number[]> = {
  duel: [20, 34, 56, 88, 130, 185, 250, 330, 420],
  small: [22, 38, 66, 115, 200, 330, 520, 780, 1100],
  standard: [22, 40, 75, 140, 270, 500, 880, 1450, 2300],
  large: [24, 44, 85, 165, 340, 680, 1300, 2300, 3800],
};

export function usualSeats(size: SizeId): PlayerId[] {
  return Array.from({ length: SIZES[size].clans }, (_, seat) => (seat === 0 ? "person" : USUAL_BOT));
}

export const SHAPE_IDS = ["pangaea", "continents", "teamContinents", "ffaCross", "ffaPlus"] as const;
export type ShapeId = (typeof SHAPE_IDS)[number];

/** Seats on one team are allies for good, and win together. */
export function teamOf(shape: ShapeId, seat: number): number {
  return shape === "teamContinents" ? seat % 2 : seat;
}

const allYields = (percent: number): Effect[] =>
  (["production", "science", "gold"] as const).map((stat) => add(stat, percent));

/** All that the computer's clans get. It never sees more than a person would. */
export const DIFFICULTIES = {
  easy: { effects: allYields(-25), units: [] },
  normal: { effects: [], units: [] },
  hard: { effects: allYields(20), units: ["warrior", "worker"] },
  insane: {
    effects: [...allYields(45), add("happiness", 4)],
    units: ["warrior", "warrior", "worker", "founder"],
  },
} satisfies Record<string, { effects: Effect[]; units: UnitId[] }>;
export type DifficultyId = keyof typeof DIFFICULTIES;
export const DIFFICULTY_IDS = keysOf(DIFFICULTIES);

/** The difficulty whose bonuses a clan has. A person has none. */
export function difficultyOf(
  clan: { player: PlayerId; difficulty: DifficultyId | null },
  game: { difficulty: DifficultyId },
): DifficultyId | null {
  return clan.player === "person" ? null : (clan.difficulty ?? game.difficulty);
}

export const STARTING_UNITS: readonly UnitId[] = ["tribe", "warrior", "wanderer"];

/** What every start is given. */
export const FAIR_START = {
  /** Within 1, 2 and 3 hexes. A food hex feeds its citizen, and a good one yields two of food and production. */
  foodHexes: [1, 4, 4],
  goodHexes: [3, 6, 8],
  luxuries: 2,
  ironWithin: 4,
  /** No other clan begins nearer than this. */
  spacing: 8,
} as const;

export const MOST_SEED_LENGTH = 200;

/** Bots with a difficulty of their own, in place of the game's. */
export const RATED_BOTS = BOT_IDS.flatMap((bot) => DIFFICULTY_IDS.map((id) => `${bot}:${id}` as const));
export const RATING_ADVICE = `a bot may add one of ${DIFFICULTY_IDS.join(", ")}, as in search:hard`;

function listOf(ids: readonly string[], least: number, message: string): z.ZodString {
  return z.string().refine((text) => {
    const list = text.split(",");
    return list.length >= least && list.length <= MOST_SEATS && list.every((id) => ids.includes(id));
  }, message);
}

const someOf = (ids: readonly string[], least: number): string =>
  `must be ${least} to ${MOST_SEATS} of ${ids.join(", ")}, with commas between`;

/** Without `seats`, a person has the first, and the size says how many follow. Clans that are not named are drawn. */
export const setupSchema = z
  .object({
    size: z.enum(SIZE_IDS),
    shape: z.enum(SHAPE_IDS),
    difficulty: z.enum(DIFFICULTY_IDS),
    seats: listOf([...PLAYER_IDS, ...RATED_BOTS], 2, `${someOf(PLAYER_IDS, 2)}; ${RATING_ADVICE}`),
    clans: listOf(CLAN_IDS, 1, someOf(CLAN_IDS, 1)).refine((text) => {
      const list = text.split(",");
      return new Set(list).size === list.length;
    }, "must not name a clan twice"),
  })
  .partial();
export type Options = z.infer<typeof setupSchema>;

export const USUAL_OPTIONS = { size: "standard", shape: "pangaea", difficulty: "normal" } as const;
