// When the beacon holds, its light rolls the fog back across the map. No rule reads this.
import { distance } from "#core/grid";
import { TERRAINS } from "#games/realm/content/terrain";
import { Fade, Ground, TileFlag, encodeTile, groundOf, terrainOf } from "#games/realm/content/tile-code";
import type { RealmView } from "#games/realm/view/types";
import { centreOf } from "#stage/geometry";
import { ramp } from "#stage/maths";
import { isAtFord } from "../../errand";
import type { Light } from "../lights";

/** In seconds: when the light has crossed the map, and when it has died away. */
export const ROLL_BACK = { crossed: 4, over: 6 } as const;
/** A pool of light is faint at its rim, so it reaches this much further than the ground that it clears. */
const GLOW = 1.5;

function cleared(code: number): number {
  const kept = code & (TileFlag.locked | TileFlag.marked);
  return encodeTile(Ground.held, Fade.fresh, TERRAINS.indexOf(terrainOf(code)!), kept);
}

/**
 * The land `since` seconds after the beacon held. Play goes on, so nothing uncharted is shown and the mist then
 * returns. At Wren's Ford it all goes for good, as it does from the finished map.
 */
export function rolledBack(view: RealmView, since: number): { tiles: Uint16Array; glow: Light[] } {
  const [isFord, isRolling] = [isAtFord(view), since < ROLL_BACK.over];
  if (view.beacon.state !== "held" || !(isRolling || isFord)) return { tiles: view.tiles, glow: [] };
  // It starts slowly, while it is in the player's view.
  const reach = Math.hypot(view.width, view.height) * (since / ROLL_BACK.crossed) ** 2;
  const tiles = view.tiles.map((code, tile) =>
    (isFord || groundOf(code) !== Ground.unknown) && distance(view, view.camp, tile) <= reach
      ? cleared(code)
      : code,
  );
  const strength = ramp(ROLL_BACK.over, ROLL_BACK.crossed / 2, since);
  const light = { ...centreOf(view, view.camp), radius: 1 + GLOW * reach, strength, phase: 0 };
  return { tiles, glow: isRolling ? [light] : [] };
}
