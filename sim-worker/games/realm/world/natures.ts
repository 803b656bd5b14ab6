// What a region's nature needs on the map from the start.
import { type Tile, disc, distance, tileCount } from "#core/grid";
import { type Stream, pick, randomInt } from "#core/random";
import { DUNES, LAVA, type NatureId, THIRST } from "../content/natures";
import { FAIR_START, Terrain } from "../content/terrain";
import type { Surveyor, World } from "./surveyor";

/** Adds to the list until there is one for so many tiles, or no more room. */
function scatter(world: World, surveyor: Surveyor, list: Tile[], tilesEach: number, spacing: number): void {
  const suits = (tile: Tile): boolean =>
    !world.deep[tile] &&
    surveyor.isDry(tile) &&
    distance(world, tile, world.camp) > FAIR_START.ruin.furthest &&
    list.every((other) => distance(world, tile, other) >= spacing);
  while (list.length < Math.round(tileCount(world) / tilesEach)) {
    const tile = surveyor.find(suits, 3, 3);
    if (tile === undefined) return;
    list.push(tile);
  }
}

function placeDesert(world: World, surveyor: Surveyor, stream: Stream): void {
  scatter(world, surveyor, world.oases, THIRST.tilesPerOasis, THIRST.oasisSpacing);
  for (const oasis of world.oases)
    for (const tile of disc(world, oasis, THIRST.pondRadius)) world.terrain[tile] = Terrain.water;
  const mirages: Tile[] = [];
  scatter(world, surveyor, mirages, THIRST.tilesPerMirage, THIRST.oasisReach);
  world.mirages = mirages.map((tile) => ({
    tile,
    kind: pick(stream, ["riches", "ruin", "village"] as const)!,
  }));
  world.dunes = Array.from({ length: Math.round(tileCount(world) / DUNES.tilesEach) }, () =>
    randomInt(stream, 0, tileCount(world) - 1),
  );
}

function placeVents(world: World, surveyor: Surveyor): void {
  world.vents.push(surveyor.findNearCamp(LAVA.firstVent));
  scatter(world, surveyor, world.vents, LAVA.tilesPerVent, LAVA.ventSpacing);
}

export function placeNature(world: World, nature: NatureId | null, surveyor: Surveyor, stream: Stream): void {
  if (nature === "thirst") placeDesert(world, surveyor, stream);
  if (nature === "lava") placeVents(world, surveyor);
}
