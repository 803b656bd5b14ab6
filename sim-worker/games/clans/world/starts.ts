// Where the clans begin. Each is put on the best ground near its place in the outline, which is then made good.
import { tilesWhere } from "#core/grid";
import { type Hex, hexDistance, hexNeighbours, hexSpread, hexesWithin } from "#core/hex";
import { leastBy, sumBy } from "#core/maths";
import { type Stream, shuffled } from "#core/random";
import { apart } from "#core/vector";
import { isFirm } from "../content/ground";
import { RESOURCES, RESOURCE_IDS, type ResourceId } from "../content/resources";
import { FAIR_START, type ShapeId } from "../content/setup";
import { groundAt, naturalYields } from "../rulebook/ground";
import { type Draft, redraw } from "./draft";
import { OUTLINES } from "./outlines";
import { canHold } from "./riches";
import { pointOf } from "./terrain";

/** A start must have so many firm hexes within three steps' walk, and its land mass so many for each clan on it. */
const ELBOW_ROOM = 24;
const LAND_EACH = 45;
/** In points of `richness`, for straying across half the map. */
const STRAYING = 160;
/** A start with less than this share of the best one's richness is given more. */
const EVEN_SHARE = 0.9;

const LUXURIES = RESOURCE_IDS.filter((id) => RESOURCES[id].kind === "luxury");

const around = (draft: Draft, start: Hex, radius: number): Hex[] =>
  hexesWithin(draft, start, radius).slice(1);

function bounty(draft: Draft, hex: Hex): number {
  const { food, production } = naturalYields(groundAt(draft, hex));
  return food + production;
}

const feeds = (draft: Draft, hex: Hex): boolean => naturalYields(groundAt(draft, hex)).food >= 2;
const isGood = (draft: Draft, hex: Hex): boolean => bounty(draft, hex) >= 2;

/** The food and production within two hexes. */
function richness(draft: Draft, start: Hex): number {
  return sumBy(around(draft, start, 2), (hex) => bounty(draft, hex));
}

function walkableFrom(draft: Draft, start: Hex, radius = Infinity): Hex[] {
  const admits = (hex: Hex): boolean =>
    isFirm(groundAt(draft, hex)) && hexDistance(draft, start, hex) <= radius;
  return [...hexSpread(draft, [start], admits).keys()];
}

/** Null if this map has no fair places for them all. */
export function chooseStarts(draft: Draft, shape: ShapeId, clans: number): Hex[] | null {
  const { starts: places, isJoined } = OUTLINES[shape](clans);
  const roomy = tilesWhere(
    draft,
    (hex) => isFirm(groundAt(draft, hex)) && walkableFrom(draft, hex, 3).length >= ELBOW_ROOM,
  );
  const starts: Hex[] = [];
  for (const place of places(clans)) {
    const start = leastBy(roomy, (hex) =>
      starts.some((other) => hexDistance(draft, hex, other) < FAIR_START.spacing)
        ? Infinity
        : STRAYING * apart(pointOf(draft, hex), place) - richness(draft, hex),
    );
    if (start === undefined) return null;
    starts.push(start);
  }
  const isFair = (start: Hex, seat: number): boolean => {
    const land = walkableFrom(draft, start);
    const shares = starts.map((other) => land.includes(other));
    const isAsDrawn = shares.every((is, other) => is === (isJoined || other % 2 === seat % 2));
    return isAsDrawn && land.length >= LAND_EACH * shares.filter(Boolean).length;
  };
  return starts.every(isFair) ? starts : null;
}

/** The poorest firm hex among these that holds nothing. */
function poorest(draft: Draft, hexes: Hex[]): Hex | undefined {
  return leastBy(hexes, (hex) => {
    const ground = groundAt(draft, hex);
    return isFirm(ground) && !ground.resource ? bounty(draft, hex) : Infinity;
  });
}

/** Puts the resource where it belongs if it can, and else raises a hill for it. */
function endow(draft: Draft, hexes: Hex[], wanted: ResourceId[], onHills: ResourceId): void {
  for (const resource of wanted) {
    const hex = hexes.find((at) => canHold(draft, at, resource));
    if (hex !== undefined) return redraw(draft, hex, { resource });
  }
  redraw(draft, poorest(draft, hexes)!, { resource: onHills, relief: "hills", forest: false });
}

function giveResources(draft: Draft, start: Hex, stream: Stream): void {
  const near = (radius: number): Hex[] => shuffled(stream, walkableFrom(draft, start, radius).slice(1));
  const found = (radius: number): (ResourceId | null)[] =>
    near(radius).map((hex) => groundAt(draft, hex).resource);
  if (!found(FAIR_START.ironWithin).includes("iron")) endow(draft, near(3), ["iron"], "iron");
  for (;;) {
    const present = found(3);
    const lacking = shuffled(stream, LUXURIES).filter((id) => !present.includes(id));
    if (LUXURIES.length - lacking.length >= FAIR_START.luxuries) return;
    endow(draft, near(2), lacking, lacking.includes("gems") ? "gems" : "silver");
  }
}

/** Turns poor ground to meadow until enough of it passes. Returns false if there is too little ground to turn. */
function meetQuota(draft: Draft, hexes: Hex[], quota: number, passes: typeof feeds): boolean {
  while (hexes.filter((hex) => passes(draft, hex)).length < quota) {
    const hex = poorest(
      draft,
      hexes.filter((at) => !passes(draft, at)),
    );
    if (hex === undefined) return false;
    redraw(draft, hex, { biome: "grassland" });
  }
  return true;
}

function enrich(draft: Draft, start: Hex, least: number): void {
  for (
    let hex;
    richness(draft, start) < least && (hex = poorest(draft, around(draft, start, 2))) !== undefined;
  ) {
    const { relief, forest } = groundAt(draft, hex);
    redraw(draft, hex, {
      biome: "grassland",
      resource: forest ? "deer" : relief === "flat" ? "barley" : "goats",
    });
  }
}

/** Returns false if some start cannot be made fair. */
export function makeStartsFair(draft: Draft, starts: Hex[], stream: Stream): boolean {
  for (const start of starts) {
    redraw(draft, start, { resource: null });
    giveResources(draft, start, stream);
    const isFed = [1, 2, 3].every(
      (radius) =>
        meetQuota(draft, around(draft, start, radius), FAIR_START.foodHexes[radius - 1]!, feeds) &&
        meetQuota(draft, around(draft, start, radius), FAIR_START.goodHexes[radius - 1]!, isGood),
    );
    if (!isFed || hexNeighbours(draft, start).filter((hex) => isFirm(groundAt(draft, hex))).length < 4)
      return false;
  }
  const least = EVEN_SHARE * Math.max(...starts.map((start) => richness(draft, start)));
  for (const start of starts) enrich(draft, start, least);
  return starts.every((start) => richness(draft, start) >= least);
}
