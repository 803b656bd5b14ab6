// Where an errand's goals lie. Each is on dry ground, with a way to it that no deep fog bars.
import { spread } from "#core/areas";
import { type Tile, disc, distance, tileCount } from "#core/grid";
import { leastBy } from "#core/maths";
import { findPath } from "#core/pathfinding";
import { type Stream, pick } from "#core/random";
import { ERRANDS, type ErrandId, GOAL_RING } from "../content/errands";
import { MAP, Terrain } from "../content/terrain";
import type { World } from "./surveyor";

/** In the order of `Terrain`. The caravan's road goes a long way round water. */
const ROAD_COSTS = [1, 1.5, 8, 3];

/** The tiles of the ring that are clear of the deep fog, and of what was placed for a fair start. */
function ringOf(world: World): Tile[] {
  const fromCamp = (tile: Tile): number => distance(world, tile, world.camp);
  const taken = [...world.nodes, ...world.sites].map(({ tile }) => tile);
  return [...spread(world, [world.camp], (tile) => !world.deep[tile]).keys()]
    .sort((a, b) => fromCamp(a) - fromCamp(b))
    .slice(GOAL_RING.inner * tileCount(world), GOAL_RING.outer * tileCount(world))
    .filter((tile) =>
      disc(world, tile, MAP.nodeSpacing).every((near) => !world.deep[near] && !taken.includes(near)),
    );
}

/** Each goal is the furthest that it can be from those before it. An islet is raised for one that falls at sea. */
function spreadGoals(world: World, count: number, stream: Stream): Tile[] {
  const ring = ringOf(world);
  const isWet = (tile: Tile): boolean => world.terrain[tile] === Terrain.water;
  const goals: Tile[] = [];
  const crowding = (tile: Tile): number =>
    MAP.siteSpacing * +isWet(tile) - Math.min(...goals.map((goal) => distance(world, tile, goal)));
  while (goals.length < count) {
    const goal = goals.length === 0 ? pick(stream, ring)! : leastBy(ring, crowding)!;
    if (isWet(goal)) for (const tile of disc(world, goal, 1.5, isWet)) world.terrain[tile] = Terrain.grass;
    goals.push(goal);
  }
  return goals;
}

function layRoad(world: World, from: Tile, to: Tile): Tile[] {
  const stepCost = (tile: Tile): number => (world.deep[tile] ? Infinity : ROAD_COSTS[world.terrain[tile]!]!);
  return [from, ...findPath(world, from, to, stepCost, 1)!];
}

export function placeErrand(world: World, errand: ErrandId, stream: Stream): void {
  if (ERRANDS[errand].goals === 0) return;
  world.goals = spreadGoals(world, ERRANDS[errand].goals, stream);
  if (errand === "lairs") world.lairs = [...world.goals];
  if (errand === "caravan") world.road = layRoad(world, world.goals[0]!, world.goals[1]!);
  if (errand === "lighthouses")
    for (const tile of world.goals) world.sites.push({ tile, kind: "lighthouse", tier: 1 });
}
