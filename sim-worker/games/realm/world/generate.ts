import {
  type Grid,
  type Tile,
  disc,
  distance,
  distanceToEdge,
  tileAt,
  tileCount,
  tilesWhere,
} from "#core/grid";
import { entriesOf } from "#core/objects";
import { type Stream, openStream, pick, pickWeighted, shuffled } from "#core/random";
import { HIDDEN_SITE_KINDS, INVESTIGATION, NODE, type SiteKind } from "../content/places";
import { REGIONS, type Region, type RegionId } from "../content/regions";
import { SHAPES, type ShapeId } from "../content/shapes";
import { FAIR_START, MAP } from "../content/terrain";
import { VILLAGE_KINDS } from "../content/wilds";
import { generateTerrain } from "./terrain";
import type { ErrandId } from "../content/errands";
import { placeErrand } from "./errands";
import { drawFord } from "./ford";
import { placeNature } from "./natures";
import { Surveyor, type World, emptyWorld } from "./surveyor";

/** All that a map is made from. */
export interface WorldPlan {
  seed: string;
  ascensions: number;
  region: RegionId;
  shape: ShapeId;
  errand: ErrandId;
}

export function mapGrowth(ascensions: number): number {
  return Math.min(ascensions, MAP.mostGrowth);
}

export function mapSize(ascensions: number, shape: ShapeId = "kingdom"): Grid {
  const side = (axis: "width" | "height"): number =>
    Math.round(
      (MAP.first[axis] + mapGrowth(ascensions) * MAP.growthPerAscension[axis]) * SHAPES[shape].stretch[axis],
    );
  return { width: side("width"), height: side("height") };
}

function layDeepFog(grid: Grid, camp: Tile, stream: Stream): Uint8Array {
  const deep = new Uint8Array(tileCount(grid)).map((_, tile) => +(distanceToEdge(grid, tile) < MAP.deepRim));
  let room = MAP.mostDeepShare * deep.length - deep.reduce((sum, isDeep) => sum + isDeep, 0);
  const pockets = Math.round((MAP.deepPockets * deep.length) / tileCount(MAP.first));
  const centres: Tile[] = [];
  for (let pocket = 0; pocket < pockets; pocket++) {
    // Pockets keep clear of the rim and of each other, so that they never wall ordinary ground off.
    const isInland = (tile: Tile): boolean =>
      distanceToEdge(grid, tile) > MAP.deepRim + MAP.deepPocketRadius + 2 &&
      distance(grid, tile, camp) > MAP.deepPocketsBeyond + MAP.deepPocketRadius &&
      centres.every((other) => distance(grid, tile, other) > 2 * MAP.deepPocketRadius + 3);
    const centre = pick(stream, tilesWhere(grid, isInland));
    if (centre === undefined) break;
    const tiles = disc(grid, centre, MAP.deepPocketRadius);
    if ((room -= tiles.length) < 0) break;
    centres.push(centre);
    for (const tile of tiles) deep[tile] = 1;
  }
  return deep;
}

function tierAt(world: World, tile: Tile): number {
  const share = distance(world, tile, world.camp) / distance(world, 0, world.camp);
  return 1 + INVESTIGATION.tierDistances.filter((threshold) => share >= threshold).length;
}

function placeSites(world: World, surveyor: Surveyor): void {
  const isRemote = (tile: Tile): boolean => distance(world, tile, world.camp) > FAIR_START.ruin.furthest;
  const place = (kind: SiteKind, inDeepFog: boolean, spacing: number): void => {
    const suits = (at: Tile): boolean => isRemote(at) && surveyor.isDry(at) && world.deep[at] === +inDeepFog;
    const tile = surveyor.find(suits, spacing);
    if (tile !== undefined) world.sites.push({ tile, kind, tier: tierAt(world, tile) });
  };
  const ruins = Math.round(tileCount(world) / MAP.tilesPerRuin);
  for (let ruin = 1; ruin < ruins; ruin++) place("ruin", ruin % 4 === 0, MAP.siteSpacing);
  const hiddenSites = Math.round(tileCount(world) / MAP.tilesPerHiddenSite);
  for (let site = 0; site < hiddenSites; site++) {
    place(HIDDEN_SITE_KINDS[site % HIDDEN_SITE_KINDS.length]!, site % 3 !== 2, MAP.nodeSpacing + 1);
  }
}

function placeVillages(world: World, surveyor: Surveyor, stream: Stream): void {
  const kinds = shuffled(stream, VILLAGE_KINDS);
  const suits = (tile: Tile): boolean =>
    !world.deep[tile] && surveyor.isDry(tile) && distance(world, tile, world.camp) > FAIR_START.ruin.furthest;
  for (let village = 0; village < Math.round(tileCount(world) / MAP.tilesPerVillage); village++) {
    const tile = surveyor.find(suits, MAP.siteSpacing - 1) ?? surveyor.find(suits);
    if (tile !== undefined) world.sites.push({ tile, kind: kinds[village % kinds.length]!, tier: 1 });
  }
}

function placeLairs(world: World, surveyor: Surveyor): void {
  const suits = (tile: Tile): boolean =>
    !world.deep[tile] &&
    surveyor.isDry(tile) &&
    distance(world, tile, world.camp) > MAP.lairsBeyond &&
    world.lairs.every((other) => distance(world, tile, other) >= MAP.lairSpacing);
  while (world.lairs.length < Math.round(tileCount(world) / MAP.tilesPerLair)) {
    const tile = surveyor.find(suits, MAP.nodeSpacing + 1);
    if (tile === undefined) return;
    world.lairs.push(tile);
  }
}

function placeNodes(world: World, region: Region, surveyor: Surveyor, stream: Stream): void {
  const isAfield = (tile: Tile): boolean => distance(world, tile, world.camp) > FAIR_START.herbs.furthest;
  while (world.nodes.length < tileCount(world) / MAP.tilesPerNode) {
    const tile = surveyor.find((at) => isAfield(at) && surveyor.isDry(at), 2, MAP.nodeSpacing);
    if (tile === undefined) return;
    const odds = entriesOf(world.deep[tile] ? NODE.deepOdds : NODE.odds);
    const [kind] = pickWeighted(stream, odds, ([, weight]) => weight)!;
    world.nodes.push({ tile, kind: kind === "regional" ? region.resource : kind });
  }
}

export function worldSize({ ascensions, shape, errand }: WorldPlan): Grid {
  const { width, height } = errand === "ford" ? drawFord() : mapSize(ascensions, shape);
  return { width, height };
}

/** The terrain alone. */
export function generateLand(
  plan: WorldPlan,
  grid = worldSize(plan),
): Pick<World, keyof Grid | "camp" | "terrain"> {
  if (plan.errand === "ford") return drawFord();
  const camp = tileAt(grid, grid.width >> 1, grid.height >> 1);
  const stream = openStream(plan.seed, "terrain");
  return {
    ...grid,
    camp,
    terrain: generateTerrain(grid, camp, REGIONS[plan.region].terrain, plan.shape, stream),
  };
}

export function generateWorld(plan: WorldPlan, grid = worldSize(plan)): World {
  const { seed, errand } = plan;
  if (errand === "ford") return drawFord();
  const region = REGIONS[plan.region];
  const land = generateLand(plan, grid);
  const stream = openStream(seed, "places");
  const world = emptyWorld({ ...land, deep: layDeepFog(grid, land.camp, stream) });

  const surveyor = new Surveyor(world, stream);
  for (const kind of ["iron", "herbs", "gold"] as const) {
    world.nodes.push({ tile: surveyor.findNearCamp(FAIR_START[kind]), kind });
  }
  if (region.nature)
    world.nodes.push({ tile: surveyor.findNearCamp(FAIR_START.resource), kind: region.resource });
  world.sites.push({ tile: surveyor.findNearCamp(FAIR_START.ruin), kind: "ruin", tier: 1 });
  placeErrand(world, errand, openStream(seed, "goals"));
  placeNature(world, region.nature, surveyor, stream);
  placeSites(world, surveyor);
  placeVillages(world, surveyor, stream);
  if (errand !== "lairs") placeLairs(world, surveyor);
  placeNodes(world, region, surveyor, stream);
  return world;
}
