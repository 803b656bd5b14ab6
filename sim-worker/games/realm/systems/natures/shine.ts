// The lights that are no plain disc: a tower's among ridges, and those of outworks and lava.
import { type Tile, disc, distance } from "#core/grid";
import { memoize } from "#core/memoize";
import { BUOY, LAVA, SUMMIT_FIRE } from "../../content/natures";
import { Terrain } from "../../content/terrain";
import { FORWARD_CAMP } from "../../content/warrants";
import { lineBetween, seeEachOther, tilesInSight } from "../../geometry/sight";
import type { Flow, Outwork } from "../../state/nature";
import type { Realm } from "../../state/realm";

export interface Light {
  tile: Tile;
  radius: number;
  /** What it shines on, where that is not the whole disc. */
  tiles?: Tile[];
  /** Most lights only clear again what has been charted. */
  charts: boolean;
  /** It shines even through a wall of fog. */
  pierces?: boolean;
  /** Lights with the same source go out together, and count as one. */
  source?: string;
}

const shapesOn = memoize((_terrain: Uint8Array) => new Map<string, Tile[]>());

/** A light's shape follows from the terrain, and the lights are all laid afresh at each step of a wall. */
function shaped(realm: Realm, key: string, work: () => Tile[]): Tile[] {
  const shapes = shapesOn(realm.land.terrain);
  if (!shapes.has(key)) shapes.set(key, work());
  return shapes.get(key)!;
}

const reliefOf = ({ width, height, land }: Realm): Parameters<typeof tilesInSight>[0] => ({
  width,
  height,
  terrain: land.terrain,
});

export function along(realm: Realm, line: Tile[], radius: number): Tile[] {
  return [...new Set(line.flatMap((tile) => disc(realm, tile, radius)))];
}

export function amongRidges(realm: Realm, tile: Tile, radius: number): Tile[] {
  return shaped(realm, `tower ${tile} ${radius}`, () => tilesInSight(reliefOf(realm), tile, radius));
}

/** The valley that two fires hold. It is empty if they cannot see each other. */
function beamBetween(realm: Realm, one: Tile, other: Tile): Tile[] {
  if (distance(realm, one, other) > SUMMIT_FIRE.sight) return [];
  return shaped(realm, `beam ${one} ${other}`, () =>
    seeEachOther(reliefOf(realm), one, other)
      ? along(realm, lineBetween(realm, one, other), SUMMIT_FIRE.beam)
      : [],
  );
}

/** The burning fires that one on this tile would see. */
export function firesSeenFrom(realm: Realm, tile: Tile): Tile[] {
  return realm.outworks
    .filter((other) => other.kind === "summitFire" && other.working && other.tile !== tile)
    .map((other) => other.tile)
    .filter((other) => beamBetween(realm, tile, other).length > 0);
}

export function watersOf(realm: Realm, buoy: Tile): Tile[] {
  const isWater = (tile: Tile): boolean => realm.land.terrain[tile] === Terrain.water;
  return shaped(realm, `buoy ${buoy}`, () => disc(realm, buoy, BUOY.radius, isWater));
}

export function lightsOfOutwork(realm: Realm, { kind, tile }: Pick<Outwork, "kind" | "tile">): Light[] {
  const light = { tile, charts: false };
  switch (kind) {
    case "summitFire":
      return [
        { ...light, radius: SUMMIT_FIRE.radius },
        ...firesSeenFrom(realm, tile).map((other) => ({
          ...light,
          radius: SUMMIT_FIRE.sight,
          tiles: beamBetween(realm, tile, other),
          source: `beam ${Math.min(tile, other)} ${Math.max(tile, other)}`,
        })),
      ];
    case "buoy":
      return [{ ...light, radius: BUOY.radius, tiles: watersOf(realm, tile) }];
    case "forwardCamp":
      return [{ ...light, radius: FORWARD_CAMP.radius, pierces: true }];
    default:
      return [];
  }
}

export function lightsOfLava({ molten, doing }: Pick<Flow, "molten" | "doing">): Light[] {
  const source = `lava ${molten[0]}`;
  const glow = (tile: Tile, radius: number): Light => ({
    tile,
    radius,
    charts: false,
    pierces: true,
    source,
  });
  const pool = doing === "pooled" ? molten.slice(-1) : [];
  return [
    ...molten.map((tile) => glow(tile, LAVA.lightRadius)),
    ...pool.map((tile) => glow(tile, LAVA.poolRadius)),
  ];
}
