// What has been chosen at setup, and how one choice bears on the others.
import { signal } from "@preact/signals";
import { openStream, shuffled } from "#core/random";
import type { Seat } from "#engine/turns";
import type { Order } from "#games/clans/commands/schema";
import { CLAN_IDS, type ClanId } from "#games/clans/content/clans";
import { type PlayerId, USUAL_BOT } from "#games/clans/content/seats";
import { SIZES, USUAL_OPTIONS } from "#games/clans/content/setup";
import type { ClansView } from "#games/clans/view/types";

/** A person chooses a clan. The computer's is null, and is drawn as the game begins. */
export interface Sitter {
  player: PlayerId;
  clan: ClanId | null;
}

export interface Choices extends Pick<ClansView, "seed" | "size" | "shape" | "difficulty"> {
  /** At least one is a person. */
  sitters: Sitter[];
}

const COMPUTER: Sitter = { player: USUAL_BOT, clan: null };

export function withPerson(sitters: Sitter[], seat: Seat): Sitter[] {
  const clan = CLAN_IDS.find((id) => sitters.every((sitter) => sitter.clan !== id))!;
  return sitters[seat]!.clan ? sitters : sitters.with(seat, { player: "person", clan });
}

export function withComputer(sitters: Sitter[], seat: Seat): Sitter[] {
  return sitters[seat]!.clan ? sitters.with(seat, COMPUTER) : sitters;
}

/** Whoever had the clan takes this seat's in exchange. */
export function withClan(sitters: Sitter[], seat: Seat, clan: ClanId): Sitter[] {
  const given = sitters[seat]!.clan;
  return sitters.map((sitter, at) => {
    if (at === seat) return { ...sitter, clan };
    return sitter.clan === clan ? { ...sitter, clan: given } : sitter;
  });
}

/** If that would leave nobody at the table, its first person moves to the first seat. */
export function withSeats(sitters: Sitter[], count: number): Sitter[] {
  const kept = Array.from({ length: count }, (_, seat) => sitters[seat] ?? COMPUTER);
  return kept.some(({ clan }) => clan)
    ? kept
    : kept.with(
        0,
        sitters.find(({ clan }) => clan)!,
      );
}

/** The screen has one kind of computer, whichever bots sat at the last game. */
function choicesIn({ seed, size, shape, difficulty, players, seat, clan }: ClansView): Choices {
  const own = players.map(() => COMPUTER).with(seat, { player: "person", clan: clan.id });
  const sitters = players.reduce((all, player, at) => (player === "person" ? withPerson(all, at) : all), own);
  return { seed, size, shape, difficulty, sitters };
}

/** The seed that the next setup opens with, when an ending has asked for the same map again. */
export const seedAskedFor = signal<string | null>(null);

/** A newcomer is offered the shortest game, unless another has been asked for. */
export function firstChoices(view: ClansView, isNewcomer: boolean): Choices {
  const [choices, seed] = [choicesIn(view), seedAskedFor.peek()];
  if (seed !== null) return { ...choices, seed };
  if (!isNewcomer || choices.size !== USUAL_OPTIONS.size) return choices;
  return { ...choices, size: "duel", sitters: withSeats(choices.sitters, SIZES.duel.clans) };
}

export function beginOrder({ sitters, ...world }: Choices): Order<"begin"> {
  const free = shuffled(openStream(world.seed, "clans"), CLAN_IDS).filter((id) =>
    sitters.every(({ clan }) => clan !== id),
  );
  const seats = sitters.map(({ player }) => player).join();
  const clans = sitters.map(({ clan }) => clan ?? free.shift()).join();
  return { type: "begin", setup: { ...world, seats, clans } };
}
