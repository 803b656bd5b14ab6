// Resources, villages and lairs.
import { tilesWhere } from "#core/grid";
import { type Hex, hexDistance, hexNeighbours } from "#core/hex";
import { type Stream, pickWeighted, randomInt, shuffled } from "#core/random";
import { isFirm, isWater } from "../content/ground";
import { RESOURCES, RESOURCE_IDS, type ResourceId } from "../content/resources";
import { BEAST_IDS, UNITS } from "../content/units";
import { HAUNTS, LAIRS, VILLAGES } from "../content/wilds";
import { groundAt, suitsAny } from "../rulebook/ground";
import type { Lair } from "../state/entities";
import { type Draft, redraw } from "./draft";

function landCount(draft: Draft): number {
  return tilesWhere(draft, (hex) => !isWater(groundAt(draft, hex))).length;
}

export function canHold(draft: Draft, hex: Hex, id: ResourceId): boolean {
  const { resource, relief, works } = groundAt(draft, hex);
  return !resource && !works && relief !== "mountain" && suitsAny(draft, hex, RESOURCES[id].foundOn);
}

/** The rarest are placed first, while there is room. */
export function scatterResources(draft: Draft, stream: Stream): void {
  const land = landCount(draft);
  const everywhere = shuffled(
    stream,
    tilesWhere(draft, (hex) => groundAt(draft, hex).biome !== "ocean"),
  );
  for (const id of RESOURCE_IDS.toSorted((a, b) => RESOURCES[a].plenty - RESOURCES[b].plenty)) {
    let left = Math.ceil((land * RESOURCES[id].plenty) / 1000);
    for (const hex of everywhere) {
      if (left === 0) break;
      if (!canHold(draft, hex, id)) continue;
      if (hexNeighbours(draft, hex).some((next) => groundAt(draft, next).resource)) continue;
      redraw(draft, hex, { resource: id });
      left--;
    }
  }
}

const nearest = (draft: Draft, hex: Hex, others: Hex[]): number =>
  Math.min(...others.map((other) => hexDistance(draft, hex, other)));

/** Free firm hexes, in a random order, none nearer than `spacing` to another. */
function spacedSites(
  draft: Draft,
  stream: Stream,
  most: number,
  spacing: number,
  admits: (hex: Hex) => boolean,
): Hex[] {
  const free = tilesWhere(draft, (hex) => {
    const ground = groundAt(draft, hex);
    return isFirm(ground) && !ground.works && !ground.resource && admits(hex);
  });
  const sites: Hex[] = [];
  for (const hex of shuffled(stream, free))
    if (sites.length < most && nearest(draft, hex, sites) >= spacing) sites.push(hex);
  return sites;
}

export function scatterVillages(draft: Draft, starts: Hex[], stream: Stream): void {
  const { hexesOfLandEach, spacing, fromStarts } = VILLAGES;
  const isAway = (hex: Hex): boolean => nearest(draft, hex, starts) >= fromStarts;
  for (const hex of spacedSites(draft, stream, landCount(draft) / hexesOfLandEach, spacing, isAway))
    redraw(draft, hex, { works: "village" });
}

export function scatterLairs(draft: Draft, starts: Hex[], stream: Stream): Lair[] {
  const beastsAt = (hex: Hex): typeof BEAST_IDS =>
    BEAST_IDS.filter((id) => {
      const { from, biomes } = HAUNTS[id];
      return nearest(draft, hex, starts) >= from && (biomes?.includes(groundAt(draft, hex).biome) ?? true);
    });
  const most = landCount(draft) / LAIRS.hexesOfLandEach;
  return spacedSites(draft, stream, most, LAIRS.spacing, (hex) => beastsAt(hex).length > 0).map((hex) => {
    // The fierce have few haunts, so they are favoured wherever they could live.
    const beast = pickWeighted(stream, beastsAt(hex), (id) => UNITS[id].tier)!;
    const wait = LAIRS.turnsPerTier * UNITS[beast].tier;
    redraw(draft, hex, { works: "lair" });
    return { hex, beast, breedsOn: randomInt(stream, wait, 2 * wait) };
  });
}
