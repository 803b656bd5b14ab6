// Where actors who would cover each other stand instead, so that all of them are seen.
import type { Tile } from "#core/grid";
import { type Vector, lengthOf, unit } from "#core/vector";
import { onCircle } from "#stage/geometry";
import { type Xy, pointsOf } from "#stage/paint/paths";

export type Venue = "open" | "place" | "camp";

/** Offsets from the tile's footing, best first. A place is stood round, not on. */
const SPOTS: Record<Venue, Xy[]> = {
  open: pointsOf("0 0, -29 3, 29 3, -15 -22, 15 -22, -14 25, 15 25"),
  place: pointsOf("-31 5, 32 5, -14 23, 14 23, -30 -17, 31 -17"),
  camp: pointsOf("-40 22, 41 22, -15 38, 15 38, -68 22, 69 22, -45 46, 46 46"),
};
/** When every spot is taken, another row forms this far in front. */
const NEXT_ROW = 20;

export function spotAt(venue: Venue, spot: number): Vector {
  const spots = SPOTS[venue];
  const [x, y] = spots[spot % spots.length] ?? [0, 0];
  const row = Math.floor(spot / spots.length);
  return { x: x + row * NEXT_ROW * Math.sign(x), y: y + row * NEXT_ROW };
}

export interface Stander {
  /** Null while on the move. */
  standsOn: Tile | null;
  spot: { tile: Tile; index: number } | null;
}

/** Nobody who has a spot is moved from it. Newcomers take the best that are free, in the order given. */
export function seat(standers: readonly Stander[]): void {
  const taken = new Set<string>();
  for (const stander of standers) {
    if (stander.spot?.tile === stander.standsOn) taken.add(`${stander.spot.tile}|${stander.spot.index}`);
    else stander.spot = null;
  }
  for (const stander of standers) {
    const tile = stander.standsOn;
    if (tile === null || stander.spot) continue;
    let index = 0;
    while (taken.has(`${tile}|${index}`)) index++;
    taken.add(`${tile}|${index}`);
    stander.spot = { tile, index };
  }
}

export interface Jostler {
  /** Where it would be if it were alone. */
  place: Vector;
  /** How far it has been pushed from there. It lasts from frame to frame, so that a crowd flows and does not shiver. */
  aside: Vector;
  /** The room that it wants to each side. */
  berth: number;
  /** Of two who meet, the lighter gives more way. */
  weight: number;
}

/** Figures can stand closer one behind another than side by side. */
const DEPTH = 0.9;
const SHOVE_SECONDS = 0.04;
const RETURN_SECONDS = 0.7;
/** Nobody is drawn further than this from where the rules have them. */
const MOST_ASIDE = 72;

function shove(one: Jostler, other: Jostler, share: number, anyway: number): void {
  const room = one.berth + other.berth;
  const x = other.place.x + other.aside.x - one.place.x - one.aside.x;
  const y = (other.place.y + other.aside.y - one.place.y - one.aside.y) / DEPTH;
  if (x * x + y * y >= room * room) return;
  const away = unit({ x, y }, onCircle(anyway, 1));
  const push = ((room - lengthOf({ x, y })) * share) / (one.weight + other.weight);
  one.aside.x -= away.x * push * other.weight;
  one.aside.y -= away.y * push * other.weight * DEPTH;
  other.aside.x += away.x * push * one.weight;
  other.aside.y += away.y * push * one.weight * DEPTH;
}

/** Pushes apart all who overlap, and lets the rest drift back to their places. */
export function jostle(crowd: readonly Jostler[], elapsedSeconds: number): void {
  const kept = Math.exp(-elapsedSeconds / RETURN_SECONDS);
  for (const { aside } of crowd) {
    const scale = Math.min(kept, MOST_ASIDE / lengthOf(aside));
    aside.x *= scale;
    aside.y *= scale;
  }
  const share = 1 - Math.exp(-elapsedSeconds / SHOVE_SECONDS);
  crowd.forEach((one, index) => {
    for (let next = index + 1; next < crowd.length; next++) shove(one, crowd[next]!, share, next);
  });
}
