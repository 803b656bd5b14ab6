// Getting soldiers to their posts alive.
import { type Hex, hexDistance } from "#core/hex";
import { leastBy } from "#core/maths";
import { isWater } from "../content/ground";
import { UNIT } from "../content/units";
import { distanceHome, threatsTo } from "../advisers/safety";
import { ownUnit } from "../rulebook/board";
import { total } from "../rulebook/effects";
import { groundAt } from "../rulebook/ground";
import { Ways, reachOf } from "../rulebook/paths";
import { healingOf } from "../rulebook/rest";
import { coverAt } from "../rulebook/strength";
import type { Unit } from "../state/entities";
import type { ClansView } from "../view/types";
import type { Campaign } from "./campaign";
import { riskAt } from "./fighting";
import { type Orders, type Senses, attempt } from "./orders";
import { type Post, postsFor } from "./posts";

/** Below this health it falls back, and below that it rests wherever it is safe. */
const HEALTH = { retreat: 40, rest: 75 };
/** In hexes short of its post. */
const COST = { risk: 9, pressingRisk: 2.5, tooNear: 0.6, afloat: 1.5, perCover: -0.008, stirring: 0.3 };

function refuge(view: ClansView, unit: Unit): Hex {
  const cost = (hex: Hex): number =>
    COST.risk * riskAt(view, unit, hex) -
    healingOf(view, { ...unit, hex }) / UNIT.health +
    distanceHome(view, hex) / 50;
  return leastBy(reachOf(view, unit), ({ hex }) => cost(hex))?.hex ?? unit.hex;
}

/** How many hexes short of the post each hex is: along the way there, where the way is longer than a step or two. */
function gaugeFor(view: ClansView, unit: Unit, { hex: goal, distance }: Post): (hex: Hex) => number {
  const direct = (hex: Hex): number => {
    const off = hexDistance(view, hex, goal) - distance;
    return off >= 0 ? off : -off * COST.tooNear;
  };
  if (hexDistance(view, unit.hex, goal) <= distance) return direct;
  const ways = new Ways(view, unit, { goal, within: distance, isHasty: true });
  const path = ways.found === undefined ? [] : ways.pathTo(ways.found)!;
  const ahead = path.filter(({ turn }) => turn <= 1);
  if (ahead.length === 0) return direct;
  return (hex) =>
    Math.min(...ahead.map((step, at) => 1.2 * hexDistance(view, hex, step.hex) + path.length - 1 - at));
}

function nextStand(view: ClansView, unit: Unit, post: Post): Hex {
  const isThreatened = threatsTo(view, unit.hex).length > 0;
  const isAfloat = (hex: Hex): boolean => isWater(groundAt(view, hex));
  if (unit.health < HEALTH.retreat) return isThreatened || isAfloat(unit.hex) ? refuge(view, unit) : unit.hex;
  if (!isThreatened && !isAfloat(unit.hex)) {
    const isThere = hexDistance(view, unit.hex, post.hex) === post.distance;
    if (isThere || (unit.health < HEALTH.rest && !post.isPressing)) return unit.hex;
  }
  const shortfall = gaugeFor(view, unit, post);
  const perRisk = post.isPressing ? COST.pressingRisk : COST.risk;
  const cost = (hex: Hex): number =>
    shortfall(hex) +
    perRisk * riskAt(view, unit, hex) +
    COST.perCover * total(coverAt(view, hex)) +
    (hex === unit.hex ? (isAfloat(hex) ? COST.afloat : 0) : COST.stirring);
  return leastBy(reachOf(view, unit), ({ hex }) => cost(hex))?.hex ?? unit.hex;
}

/** The foremost go first, so as not to stand in the others' way. */
export function* march(senses: Senses, campaign: Campaign | undefined): Orders {
  const start = senses.view;
  const far = ([id, { hex }]: [number, Post]): number => hexDistance(start, ownUnit(start, id)!.hex, hex);
  for (const [id, post] of [...postsFor(start, campaign)].sort((a, b) => far(a) - far(b))) {
    const unit = ownUnit(senses.view, id);
    if (!unit || unit.moves === 0) continue;
    if (unit.health < HEALTH.rest) yield* attempt(senses, { type: "pillage", unit: id });
    const ready = ownUnit(senses.view, id)!;
    const to = nextStand(senses.view, ready, post);
    if (to !== unit.hex) yield { type: "move", unit: id, to };
  }
}
