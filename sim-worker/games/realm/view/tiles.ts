import { Fade, Ground, TileFlag, encodeTile } from "../content/tile-code";
import { type Realm, WEAR } from "../state/realm";

const FADING_STAGES = Fade.last - Fade.first + 1;

function fadeAt(wear: number): number {
  if (wear < WEAR.fading) return wear < WEAR.warned ? Fade.fresh : Fade.warned;
  const stage = Math.floor((FADING_STAGES * (wear - WEAR.fading)) / (WEAR.gone - WEAR.fading));
  return Math.min(Fade.last, Fade.first + stage);
}

/** An uncharted tile gives away only how thick its fog is, and its terrain if a hint has outlined it. */
export function viewTiles(realm: Realm): Uint16Array {
  const { ground, terrain, wear, deep, hinted, locked } = realm.land;
  const { lit, lured, marked, shroud } = realm.cover;
  const codes = new Uint16Array(ground.length);
  for (let tile = 0; tile < codes.length; tile++) {
    const fogFlags = (deep[tile]! * TileFlag.deep) | (lit[tile] ? 0 : shroud[tile]! * TileFlag.shrouded);
    if (ground[tile] === Ground.unknown) {
      codes[tile] = encodeTile(Ground.unknown, Fade.fresh, hinted[tile] ? terrain[tile]! : -1, fogFlags);
      continue;
    }
    const flags =
      fogFlags |
      (lit[tile]! * TileFlag.lit) |
      (locked[tile]! * TileFlag.locked) |
      (lured[tile]! * TileFlag.lured) |
      (marked[tile]! * TileFlag.marked);
    codes[tile] = encodeTile(ground[tile]!, fadeAt(wear[tile]!), terrain[tile]!, flags);
  }
  return codes;
}
