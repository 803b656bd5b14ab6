// The sea's and the desert's surfaces follow from the tide, the dunes and the outworks, and are laid afresh as those change.
import { type Tile, fillDisc } from "#core/grid";
import { memoize } from "#core/memoize";
import { DUNES, type OutworkKind, THIRST } from "../../content/natures";
import { Surface } from "../../content/surfaces";
import { Terrain } from "../../content/terrain";
import { findShallows } from "../../geometry/shallows";
import type { Realm } from "../../state/realm";
import { isCharted } from "../land";
import { relight } from "../light";
import { spellOf } from "./cycle";
import { watersOf } from "./shine";

const shallowsOn = memoize((terrain: Uint8Array, { width, height, camp }: Realm) =>
  findShallows({ width, height, camp, terrain }),
);

function working(realm: Realm, kind: OutworkKind): Tile[] {
  return realm.outworks.filter((each) => each.kind === kind && each.working).map(({ tile }) => tile);
}

export function seaAt(realm: Realm, isHigh: boolean): Uint8Array {
  const { terrain } = realm.land;
  const shallows = shallowsOn(terrain, realm);
  const [shallow, deep] = isHigh ? [Surface.shoal, Surface.swell] : [Surface.flat, Surface.bare];
  const surface = terrain.map((kind, tile) =>
    kind !== Terrain.water ? Surface.bare : shallows[tile] ? shallow : deep,
  );
  for (const buoy of working(realm, "buoy"))
    for (const tile of watersOf(realm, buoy))
      if (surface[tile] !== Surface.flat) surface[tile] = Surface.lane;
  return surface;
}

export function oasesFound(realm: Realm): Tile[] {
  return realm.oases.filter((tile) => isCharted(realm, tile));
}

function desertOf(realm: Realm): Uint8Array {
  const { terrain } = realm.land;
  const surface = new Uint8Array(terrain.length);
  for (const dune of realm.dunes) fillDisc(realm, surface, dune, DUNES.radius, Surface.dune);
  for (let tile = 0; tile < surface.length; tile++)
    if (terrain[tile] !== Terrain.grass) surface[tile] = Surface.bare;
  fillDisc(realm, surface, realm.camp, THIRST.campReach, Surface.watered);
  for (const oasis of oasesFound(realm)) fillDisc(realm, surface, oasis, THIRST.oasisReach, Surface.watered);
  for (const cistern of working(realm, "cistern"))
    fillDisc(realm, surface, cistern, THIRST.cisternReach, Surface.watered);
  return surface;
}

/** To be called whenever an outwork comes, goes or changes. */
export function resurface(realm: Realm): void {
  if (realm.nature === "tide") realm.land.surface = seaAt(realm, spellOf(realm)!.isHard);
  if (realm.nature === "thirst") realm.land.surface = desertOf(realm);
  relight(realm);
}
