import { type Tile, distance } from "#core/grid";
import { addEntry } from "#engine/chronicle";
import { CHRONICLE, type ChronicleTopic } from "../content/history";
import type { UnlockId } from "../content/progress";
import { ticks } from "../content/time";
import { isVillage } from "../content/wilds";
import type { RealmEvent } from "../events";
import { type Note, noteSchema } from "../state/notes";
import type { Realm } from "../state/realm";

/** A weight is how much a note matters to the story of the run. Any above zero is a highlight. */
export const NOTE_TYPES: Record<Note["type"], { topic: ChronicleTopic; weight: number }> = {
  siteFound: { topic: "finds", weight: 0 },
  investigated: { topic: "finds", weight: 1 },
  storyFound: { topic: "finds", weight: 1 },
  relicChosen: { topic: "finds", weight: 2 },
  relicGivenUp: { topic: "finds", weight: 0 },
  placeNamed: { topic: "finds", weight: 1 },
  commissionDone: { topic: "finds", weight: 1 },
  lanternRecovered: { topic: "finds", weight: 0 },
  towerForked: { topic: "works", weight: 0 },
  villageRebuilt: { topic: "works", weight: 2 },
  arrived: { topic: "works", weight: 0 },
  specialised: { topic: "works", weight: 0 },
  towerBegun: { topic: "works", weight: 0 },
  outworkBuilt: { topic: "works", weight: 0 },
  blazeSet: { topic: "works", weight: 0 },
  lavaPooled: { topic: "works", weight: 1 },
  wayfarerArrived: { topic: "progress", weight: 3 },
  wayfarerScattered: { topic: "perils", weight: 0 },
  nameWritten: { topic: "progress", weight: 4 },
  routeOpened: { topic: "works", weight: 0 },
  lost: { topic: "perils", weight: 0 },
  towerDark: { topic: "perils", weight: 0 },
  routeBlocked: { topic: "perils", weight: 0 },
  nodeFogged: { topic: "perils", weight: 0 },
  shadowBanished: { topic: "perils", weight: 0 },
  lairFound: { topic: "perils", weight: 0 },
  lairRazed: { topic: "perils", weight: 3 },
  waveHeld: { topic: "perils", weight: 2 },
  waveLost: { topic: "perils", weight: 3 },
  placeWonBack: { topic: "perils", weight: 3 },
  frontBroken: { topic: "perils", weight: 0 },
  towerSmothered: { topic: "perils", weight: 0 },
  towerRelit: { topic: "works", weight: 0 },
  thiefEscaped: { topic: "perils", weight: 0 },
  weatherBegan: { topic: "wilds", weight: 0 },
  animalSheltered: { topic: "wilds", weight: 0 },
  achieved: { topic: "progress", weight: 2 },
  unlocked: { topic: "progress", weight: 3 },
  milestone: { topic: "progress", weight: 1 },
  beaconLit: { topic: "progress", weight: 3 },
  beaconFailed: { topic: "progress", weight: 4 },
  beaconHeld: { topic: "progress", weight: 4 },
  ascended: { topic: "progress", weight: 1 },
  defeated: { topic: "progress", weight: 4 },
};

/** The other unlocks change what is on screen, and not the realm. */
const TURNS_OF_THE_RUN: UnlockId[] = ["aggressiveFog", "deepFog"];

const VILLAGE_WEIGHT = 3;

export function weightOf(note: Note): number {
  return note.type === "investigated" && isVillage(note.kind) ? VILLAGE_WEIGHT : NOTE_TYPES[note.type].weight;
}

function isWorthANote(event: RealmEvent): event is RealmEvent & { type: Note["type"] } {
  if (event.type === "investigated") return event.first;
  // A wave's end has a line of its own.
  if (event.type === "frontBroken") return event.target === "beacon";
  if (event.type === "unlocked") return TURNS_OF_THE_RUN.includes(event.unlock);
  return event.type in NOTE_TYPES;
}

function placeOf(realm: Realm, event: RealmEvent): Tile | null {
  if ("tile" in event) return event.tile;
  if ("path" in event) return event.path[event.path.length >> 1]!;
  return event.type.startsWith("beacon") ? realm.camp : null;
}

/** How far apart repeats may be and still share a line. */
function reachOf({ type }: Note): number {
  // These events are so many that, told apart by place, they would crowd out all else.
  if (type === "shadowBanished" || type === "animalSheltered") return Infinity;
  return NOTE_TYPES[type].topic === "finds" || type === "towerBegun" ? 0 : CHRONICLE.samePlace;
}

export function keepChronicle(realm: Realm, event: RealmEvent): void {
  if (!isWorthANote(event)) return;
  // An event that outgrows its note must fail to compile, and not to parse in the middle of a run.
  const note = noteSchema.parse(event satisfies Note);
  const entry = { tick: realm.tick, tile: placeOf(realm, event), note };
  addEntry(realm.chronicle, entry, {
    repeatTicks: ticks(CHRONICLE.repeatSeconds),
    isSamePlace: (one, other) => distance(realm, one, other) <= reachOf(note),
    isHighlight: (kept) => weightOf(kept) > 0,
  });
}
