// Telling each seat what it has seen happen.
import type { Hex } from "#core/hex";
import { type ChronicleRules, addEntry } from "#engine/chronicle";
import type { Seat } from "#engine/turns";
import type { Happening } from "../events";
import type { Note } from "../state/notes";
import type { World } from "../state/world";
import { hasMet } from "../view/view";
import { seal } from "./undo";

const ROUTINE: Note["type"][] = [
  "cityGrew",
  "cityAttacked",
  "made",
  "promotionEarned",
  "unitHalted",
  "unitAlarmed",
  "unitAttacked",
  "formationHalted",
  "formationAlarmed",
  "formationAttacked",
  "coffersFull",
  "unitLost",
  "unitEscorted",
  "pillaged",
  "moodChanged",
  "peaceCounting",
  "mapArrived",
  "carrierCaught",
  "postSevered",
  "postJammed",
  "dealOffered",
  "dealEnded",
];

/** No entry is a repeat, since each must be news once. */
const CHRONICLE: ChronicleRules<Note> = {
  repeatTicks: -1,
  isSamePlace: () => false,
  isHighlight: ({ type }) => !ROUTINE.includes(type),
};

export function allSeats({ clans }: World): Seat[] {
  return [...clans.keys()];
}

/** The seats that have any of the hexes in sight. */
export function witnessesOf(world: World, ...hexes: Hex[]): Seat[] {
  return allSeats(world).filter((seat) => hexes.some((hex) => world.charts[seat]!.sight[hex]));
}

/** The seats that have met all of these, and so hear of what they do. */
export function acquaintancesOf(world: World, ...seats: Seat[]): Seat[] {
  return allSeats(world).filter((seat) => seats.every((other) => hasMet(world, seat, other)));
}

export function show(world: World, seenFrom: Seat[], happening: Happening): void {
  if (seenFrom.length > 0) world.outbox.push({ ...happening, seenFrom });
}

/** Writes in each seat's chronicle. The beasts keep none. */
export function tell(world: World, to: Seat | Seat[], note: Note, hex: Hex | null = null): void {
  const seats = allSeats(world).filter((seat) => [to].flat().includes(seat));
  for (const seat of seats) {
    const chart = world.charts[seat]!;
    addEntry(chart.chronicle, { tick: world.turn, tile: hex, note }, CHRONICLE);
    chart.unread = Math.min(chart.unread + 1, chart.chronicle.length);
  }
  show(world, seats, { type: "noted", note, hex });
  seal(world);
}

/** For what the whole world hears of. Only those who have met the clan learn that it was theirs. */
export function tellAll(world: World, seat: Seat, note: Note, hex: Hex | null = null): void {
  const acquainted = acquaintancesOf(world, seat);
  const others = acquainted.filter((each) => each !== seat);
  const strangers = allSeats(world).filter((each) => !acquainted.includes(each));
  tell(world, seat, { ...note, seat }, hex);
  tell(world, others, { ...note, seat });
  tell(world, strangers, note);
}
