import { type Hex, hexesWithin } from "#core/hex";
import { leastBy } from "#core/maths";
import { UNKNOWN, isWater } from "../content/ground";
import { UNIT } from "../content/units";
import { groundAt } from "../rulebook/ground";
import { Ways, reachOf } from "../rulebook/paths";
import { Gait } from "../rulebook/steps";
import type { Unit } from "../state/entities";
import type { ClansView } from "../view/types";
import { distanceHome, exposureAt, threatsTo } from "./safety";

/** In hexes that would be charted. */
const WORTH = { village: 40, perHexFromHome: -0.15, afloat: -3 };
/** It looks this many turns ahead, and only if that finds nothing everywhere. */
const NEAR_TURNS = 3;
/** Below this health it rests. */
const HURT = 55;

function bestWithin(view: ClansView, unit: Unit, turns: number): Hex | undefined {
  const gait = new Gait(view, unit);
  const isLair = (hex: Hex): boolean => groundAt(view, hex).works === "lair";
  const shuns = (hex: Hex): boolean =>
    view.hexes[hex] === UNKNOWN || threatsTo(view, hex).length > 0 || isLair(hex);
  const ways = new Ways(view, unit, { turns, shuns });
  return leastBy(ways.reached, (hex) => {
    if (hex === unit.hex || gait.friendAt(hex)) return Infinity;
    const ground = groundAt(view, hex);
    const unknown = hexesWithin(view, hex, UNIT.sight).filter((each) => view.hexes[each] === UNKNOWN).length;
    const found = unknown + (ground.works === "village" ? WORTH.village : 0);
    if (found === 0) return Infinity;
    const worth =
      found + WORTH.perHexFromHome * distanceHome(view, hex) + (isWater(ground) ? WORTH.afloat : 0);
    const { turn, movesLeft } = ways.stepAt(hex)!;
    return -Math.max(1, worth) / (1 + turn - movesLeft / 12);
  });
}

/** Where an explorer should make for, which may be where it is. Undefined when it can reach nothing that is unknown. */
export function adviseExploring(view: ClansView, unit: Unit): Hex | undefined {
  const isThreatened = threatsTo(view, unit.hex).length > 0;
  if (unit.health < HURT && !isThreatened && !isWater(groundAt(view, unit.hex))) return unit.hex;
  const goal = bestWithin(view, unit, NEAR_TURNS) ?? bestWithin(view, unit, Infinity);
  if (goal !== undefined || !isThreatened) return goal;
  return leastBy(reachOf(view, unit), ({ hex }) => exposureAt(view, unit, hex))?.hex ?? unit.hex;
}
