// Where a loose soldier goes, on its way to its post.
import { type Hex, hexDistance } from "#core/hex";
import { leastBy } from "#core/maths";
import { FORMATION } from "../content/formations";
import { isWater } from "../content/ground";
import { UNIT } from "../content/units";
import { distanceHome, threatsTo } from "../advisers/safety";
import { cityAt, soldiersBeside } from "../rulebook/board";
import { total } from "../rulebook/effects";
import { fellowsOf, formationOf } from "../rulebook/formations/members";
import { groundAt } from "../rulebook/ground";
import { Ways, reachOf } from "../rulebook/paths";
import { healingOf } from "../rulebook/rest";
import { coverAt } from "../rulebook/strength";
import type { Unit } from "../state/entities";
import type { ClansView } from "../view/types";
import type { Post } from "./posts";
import { riskTo, temperIn } from "./stakes";

/** Below this health, soldiers rest wherever it is safe. */
export const RESTING_HEALTH = 75;
/** In hexes short of the post. */
export const COST = {
  risk: 9,
  pressingRisk: 2.5,
  tooNear: 0.6,
  offWay: 1.2,
  afloat: 1.5,
  perCover: -0.008,
  stirring: 0.3,
};
/** A hex nearer home is worth this much health to one who falls back. */
const HOMEWARD = 2;

/** Beside a formation with room, it will be linked as the turn ends, and bear only its share. */
function riskAt(view: ClansView, unit: Unit, hex: Hex): number {
  const placed = { ...unit, hex };
  const alone = riskTo(view, [placed], null);
  if (alone === 0 || unit.attacks > 0) return alone;
  const hasRoom = (other: Unit): boolean =>
    other.seat === unit.seat &&
    other.formation !== null &&
    fellowsOf(view, other).length < FORMATION.mostMembers;
  const host = soldiersBeside(view, hex).find(hasRoom);
  if (!host) return alone;
  const members = [...fellowsOf(view, host), placed];
  return riskTo(view, members, formationOf(view, host)!.shape) / members.length;
}

/** In whole soldiers, what a hex is worth to one who falls back, but for its risk. */
export function shelterAt(view: ClansView, unit: Unit, hex: Hex): number {
  return (healingOf(view, { ...unit, hex }) - HOMEWARD * distanceHome(view, hex)) / UNIT.health;
}

/** How many hexes short of the post each hex is, as the crow flies or else along the first steps of a way there. */
export function gaugeOf(view: ClansView, post: Post, ahead: Hex[], length: number): (hex: Hex) => number {
  if (ahead.length > 0)
    return (hex) =>
      Math.min(...ahead.map((step, at) => COST.offWay * hexDistance(view, hex, step) + length - 1 - at));
  return (hex) => {
    const off = hexDistance(view, hex, post.hex) - post.distance;
    return off >= 0 ? off : -off * COST.tooNear;
  };
}

function gaugeFor(view: ClansView, unit: Unit, post: Post): (hex: Hex) => number {
  const { hex: goal, distance: within } = post;
  const ways =
    hexDistance(view, unit.hex, goal) > within && new Ways(view, unit, { goal, within, isHasty: true });
  const path = ways && ways.found !== undefined ? ways.pathTo(ways.found)! : [];
  return gaugeOf(
    view,
    post,
    path.flatMap(({ hex, turn }) => (turn <= 1 ? hex : [])),
    path.length,
  );
}

export function nextStand(view: ClansView, unit: Unit, post: Post): Hex {
  const isThreatened = threatsTo(view, unit.hex).length > 0;
  const isAfloat = (hex: Hex): boolean => isWater(groundAt(view, hex));
  const best = (cost: (hex: Hex) => number): Hex =>
    leastBy(reachOf(view, unit), ({ hex }) => cost(hex))?.hex ?? unit.hex;
  const isSafe = !isThreatened && !isAfloat(unit.hex);
  if (unit.health < temperIn(view).retreatHealth)
    return isSafe
      ? unit.hex
      : best((hex) => COST.risk * riskAt(view, unit, hex) - shelterAt(view, unit, hex));
  const isThere = hexDistance(view, unit.hex, post.hex) === post.distance;
  if (isThere && (isSafe || (post.distance === 0 && cityAt(view, unit.hex)))) return unit.hex;
  if (isSafe && unit.health < RESTING_HEALTH && !post.isPressing) return unit.hex;
  const shortfall = gaugeFor(view, unit, post);
  const perRisk = post.isPressing ? COST.pressingRisk : COST.risk;
  return best(
    (hex) =>
      shortfall(hex) +
      perRisk * riskAt(view, unit, hex) +
      COST.perCover * total(coverAt(view, hex)) +
      (hex === unit.hex ? (isAfloat(hex) ? COST.afloat : 0) : COST.stirring),
  );
}
