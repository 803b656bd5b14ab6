// A view with only what a test puts in it: 20 by 20 tiles, held in the west and unknown from column 12.
import { Ground, encodeTile } from "#games/realm/content/tile-code";
import type { RealmView } from "#games/realm/view/types";

export const tile = (x: number, y: number) => y * 20 + x;
export const standing = (at: number) => ({ from: at, to: at, start: 0, end: 0 });

export function sketch(parts: Partial<Record<keyof RealmView, unknown>> = {}) {
  const codeOf = (_: unknown, at: number) => (at % 20 < 12 ? encodeTile(Ground.held, 0, 0, 0) : 0);
  const lists =
    "cartographers workers merchants shadows towers nodes sites routes drops hints unlocked milestones lairs animals fires scorched fronts flares lanterns commissions places wayfarers outworks";
  return {
    width: 20,
    height: 20,
    tick: 0,
    phase: "playing",
    ascensions: 0,
    camp: tile(2, 2),
    tiles: Uint16Array.from({ length: 400 }, codeOf),
    wind: { heading: 0, strength: 0, wear: 1 },
    weather: null,
    nature: null,
    surface: new Uint8Array(400),
    errand: { kind: "beacon", goals: [], road: [], done: true },
    warrantOffers: {},
    standing: { rally: null },
    beacon: { state: "unlit", chartedNeeded: 320, heldNeeded: 200, heldInSurge: 0 },
    ...Object.fromEntries(lists.split(" ").map((list) => [list, []])),
    ...parts,
  } as RealmView;
}
