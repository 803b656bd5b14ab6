// Where a formation goes on its way to its post, and in what shape.
import { type Hex, hexDistance, hexesWithin } from "#core/hex";
import { leastBy, sumBy } from "#core/maths";
import type { Order } from "../commands/schema";
import type { FormationShape } from "../content/formations";
import { UNIT } from "../content/units";
import { threatsTo } from "../advisers/safety";
import { soldierAt } from "../rulebook/board";
import { total } from "../rulebook/effects";
import { type Stride, stridesAlong } from "../rulebook/formations/march";
import { leaderOf, membersOf, ownFormation, paceOf } from "../rulebook/formations/members";
import { routeTo } from "../rulebook/formations/route";
import { Gait, isEmbarked } from "../rulebook/steps";
import { coverAt } from "../rulebook/strength";
import { hasAttackLeft, shoots } from "../rulebook/traits";
import type { Unit } from "../state/entities";
import type { Formation } from "../state/formations";
import type { ClansView } from "../view/types";
import { type Orders, type Senses, attempt } from "./orders";
import type { Post } from "./posts";
import { meanHealthOf, riskTo, temperIn } from "./stakes";
import { COST, RESTING_HEALTH, gaugeOf, shelterAt } from "./stands";

/** In hexes short of being able to strike its point. Nearer than `wary` it picks its ground, and than `quiet` it is no Column. */
const ENEMY = { wary: 3, quiet: 5 };
/** It forms a Column only for a way longer than this. */
const LONG_WAY = 3;
/** How far along its route it gauges by, and how many hexes it thinks through, of those that look best. */
const LOOKS = { ahead: 4, tried: 3 };
/** A formation's risk is shared, so a hex counts for less beside it than beside one soldier's. */
const FORMATION_RISK = 2;

function lastStride(view: ClansView, formation: Formation, route: Hex[] | undefined): Stride | undefined {
  return route && route.length > 1 ? [...stridesAlong(view, formation, route, 1)].at(-1) : undefined;
}

/** It is at its post once any member is. */
function routeFor(view: ClansView, formation: Formation, { hex, distance }: Post): Hex[] | undefined {
  const isThere = membersOf(view, formation).some(
    (unit) => hexDistance(view, unit.hex, hex) <= distance && !isEmbarked(view, unit),
  );
  return isThere ? [leaderOf(view, formation).hex] : routeTo(view, formation, hex, distance, true);
}

/** With enemies about. It judges each hex as if all stood on it, and then the best few as they would really stand. */
function bestGround(view: ClansView, formation: Formation, post: Post): Hex | undefined {
  const [members, leader] = [membersOf(view, formation), leaderOf(view, formation)];
  const isRetreat = meanHealthOf(members) < temperIn(view).retreatHealth;
  const way = isRetreat ? [] : (routeFor(view, formation, post)?.slice(1) ?? []);
  const shortfall = gaugeOf(view, post, way.slice(0, LOOKS.ahead), way.length);
  const perRisk = FORMATION_RISK * (post.isPressing && !isRetreat ? COST.pressingRisk : COST.risk);
  const costOf = (point: Hex, placed: Unit[]): number =>
    (isRetreat ? -COST.risk * shelterAt(view, leader, point) : shortfall(point)) +
    (perRisk * riskTo(view, placed, formation.shape) +
      sumBy(placed, (unit) =>
        isEmbarked(view, unit) ? COST.afloat / 2 : COST.perCover * total(coverAt(view, unit.hex)),
      )) /
      placed.length;
  const gait = new Gait(view, leader);
  const likely = hexesWithin(view, leader.hex, UNIT.moves)
    .filter(
      (hex) => hex !== leader.hex && (gait.canStand(hex) || soldierAt(view, hex)?.formation === formation.id),
    )
    .map((hex) => ({
      hex,
      cost: costOf(
        hex,
        members.map((unit) => ({ ...unit, hex })),
      ),
    }))
    .sort((a, b) => a.cost - b.cost);
  const options = likely.slice(0, LOOKS.tried).flatMap(({ hex }) => {
    const stride = lastStride(view, formation, routeTo(view, formation, hex, 0, true));
    return stride
      ? {
          hex,
          cost:
            COST.stirring +
            costOf(
              stride.point,
              stride.members.map(({ unit }) => unit),
            ),
        }
      : [];
  });
  const best = leastBy(options, ({ cost }) => cost);
  return best && best.cost < costOf(leader.hex, members) ? best.hex : undefined;
}

function* takeShape(senses: Senses, id: number, shape: FormationShape): Orders {
  yield* attempt(senses, { type: "setShape", formation: id, shape });
}

/** A Line, unless a Diamond would save its weakest. */
function* standFast(senses: Senses, id: number): Orders {
  const { view } = senses;
  const formation = ownFormation(view, id)!;
  const members = membersOf(view, formation);
  yield* takeShape(
    senses,
    id,
    leastBy(["line", "diamond"] as const, (shape) => riskTo(view, members, shape))!,
  );
  const { duty, isForming } = ownFormation(senses.view, id)!;
  const couldAct = paceOf(view, formation) > 0 || members.some((unit) => shoots(unit) && hasAttackLeft(unit));
  if (couldAct && (duty?.kind !== "defend" || isForming))
    yield { type: "setDuty", formation: id, duty: { kind: "defend" } };
}

/** With no enemy near. Returns whether it could get any further. */
function* travel(senses: Senses, id: number, route: Hex[]): Generator<Order, boolean> {
  const isQuiet = (hex: Hex): boolean => threatsTo(senses.view, hex, ENEMY.quiet).length === 0;
  const isLong = route.length > LONG_WAY + 1 && route.slice(0, LONG_WAY).every(isQuiet);
  yield* takeShape(senses, id, isLong ? "column" : "line");
  const { view } = senses;
  const front = route.findIndex((hex) => threatsTo(view, hex, isLong ? ENEMY.wary : 0).length > 0);
  const stride = lastStride(view, ownFormation(view, id)!, front > 1 ? route.slice(0, front) : route);
  if (!stride) return false;
  yield { type: "march", formation: id, to: stride.point };
  if (threatsTo(senses.view, ownFormation(senses.view, id)!.point, 1).length > 0)
    yield* standFast(senses, id);
  return true;
}

function* pickGround(senses: Senses, id: number, post: Post): Orders {
  yield* takeShape(senses, id, "line");
  const to = bestGround(senses.view, ownFormation(senses.view, id)!, post);
  if (to !== undefined) yield { type: "march", formation: id, to };
}

function isMending(view: ClansView, formation: Formation, post: Post): boolean {
  const members = membersOf(view, formation);
  return (
    meanHealthOf(members) < (post.isPressing ? temperIn(view).retreatHealth : RESTING_HEALTH) &&
    riskTo(view, members, formation.shape) === 0 &&
    !members.some((unit) => isEmbarked(view, unit))
  );
}

/** Returns false if its friends hold it up, so that its members must get by one at a time. */
export function* manoeuvre(senses: Senses, id: number, post: Post): Generator<Order, boolean> {
  const { view } = senses;
  const formation = ownFormation(view, id)!;
  if (paceOf(view, formation) === 0) return true;
  if (!isMending(view, formation, post)) {
    const isWary = threatsTo(view, leaderOf(view, formation).hex, ENEMY.wary).length > 0;
    const route = isWary ? undefined : routeFor(view, formation, post);
    if (!route) yield* pickGround(senses, id, post);
    else if (route.length > 1) return yield* travel(senses, id, route);
  }
  yield* standFast(senses, id);
  return true;
}
