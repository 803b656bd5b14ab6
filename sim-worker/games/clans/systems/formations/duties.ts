// What a formation does by itself, when it is given a standing order and as each turn ends.
import type { Hex } from "#core/hex";
import { adviseAdvance, adviseVolley } from "../../advisers/assaults";
import { isInReach } from "../../advisers/safety";
import { soldierAt } from "../../rulebook/board";
import { advanceRoute, isHeld } from "../../rulebook/formations/advance";
import { stridesAlong } from "../../rulebook/formations/march";
import { leaderOf, membersOf, paceOf } from "../../rulebook/formations/members";
import { routeTo } from "../../rulebook/formations/route";
import { onward, sightsEnemy } from "../../rulebook/patrols";
import { isResting } from "../../rulebook/rest";
import { Gait } from "../../rulebook/steps";
import type { Clan } from "../../state/entities";
import type { Duty, Formation } from "../../state/formations";
import type { World } from "../../state/world";
import type { ClansView } from "../../view/types";
import { glance } from "../../view/view";
import { NEAR_ENOUGH } from "../movement";
import { tell } from "../news";
import { assault } from "./assault";
import { membersIn } from "./links";
import { type MarchEnd, marchBy, takeStride } from "./march";

type DutyOf<Kind> = Extract<Duty, { kind: Kind }>;

function halt(world: World, formation: Formation, type: "formationHalted" | "formationAlarmed"): void {
  formation.duty = null;
  tell(world, formation.seat, { type }, formation.point);
}

/** A goal may turn out to be a mountain, closed land or another's hex. The nearest open ground will then do. */
function openGoal(view: ClansView, formation: Formation, goal: Hex): Hex {
  const gait = new Gait(view, leaderOf(view, formation));
  if (soldierAt(view, goal)?.formation === formation.id || gait.canStand(goal)) return goal;
  return gait.roomNear(goal, NEAR_ENOUGH) ?? goal;
}

function marchOn(world: World, formation: Formation, goal: Hex): MarchEnd {
  return marchBy(world, formation, (view) => routeTo(view, formation, openGoal(view, formation, goal)));
}

function patrol(world: World, formation: Formation, duty: DutyOf<"patrol">): MarchEnd {
  for (let legs = duty.waypoints.length; legs > 0; legs--) {
    const end = marchOn(world, formation, duty.waypoints[0]!);
    if (end !== "arrived") return end;
    duty.waypoints = onward(duty.waypoints);
  }
  return "resting";
}

/** It goes on through alarms, and has arrived only once no enemy holds the goal. */
function press(world: World, formation: Formation, { goal }: DutyOf<"advance">): MarchEnd {
  const findRoute = (view: ClansView): Hex[] | undefined =>
    advanceRoute(view, formation, isHeld(view, goal) ? goal : openGoal(view, formation, goal));
  for (let end: MarchEnd = "alarmed"; ; end = marchBy(world, formation, findRoute)) {
    const view = glance(world, formation.seat);
    const blow = adviseAdvance(view, formation, goal, findRoute(view) ?? []);
    if (blow) {
      assault(world, blow);
      return world.units.some(({ hex, seat }) => hex === goal && seat === formation.seat)
        ? "arrived"
        : "resting";
    }
    if (end !== "alarmed") return end === "arrived" && isHeld(view, goal) ? "resting" : end;
  }
}

/** Undefined for a duty that takes it nowhere. */
function travel(world: World, formation: Formation): MarchEnd | undefined {
  const { duty } = formation;
  if (duty?.kind === "march") return marchOn(world, formation, duty.goal);
  if (duty?.kind === "patrol") return patrol(world, formation, duty);
  return duty?.kind === "advance" ? press(world, formation, duty) : undefined;
}

/** A Column keeps to the way that it came. Any other shape forms again where it stops. */
function arrive(formation: Formation): void {
  Object.assign(formation, { duty: null, isForming: formation.shape !== "column" });
}

/** The player sees what stops it, so nothing is chronicled. */
export function setDuty(world: World, formation: Formation, duty: Duty | null): void {
  Object.assign(formation, {
    duty,
    isForming: formation.isForming && (duty === null || duty.kind === "wait"),
  });
  const end = travel(world, formation);
  if (end === "arrived") arrive(formation);
  else if (end === "barred" || end === "alarmed") formation.duty = null;
}

/** Not where an enemy could catch it at it. */
function formUp(world: World, formation: Formation): void {
  const view = glance(world, formation.seat);
  if (paceOf(view, formation) === 0) return;
  formation.isForming = false;
  if (membersOf(view, formation).some(({ hex }) => isInReach(view, hex))) return;
  const [stride] = stridesAlong(view, formation, [leaderOf(view, formation).hex]);
  if (stride) takeStride(world, formation, stride);
}

function doDuty(world: World, formation: Formation): void {
  const { point, duty } = formation;
  if (duty?.kind === "march" && paceOf(glance(world, formation.seat), formation) === 0) return;
  const end = travel(world, formation);
  const isStuck =
    end === "resting" && formation.point === point && membersIn(world, formation.id).every(isResting);
  if (end === "arrived") arrive(formation);
  else if (end === "alarmed") halt(world, formation, "formationAlarmed");
  else if (end === "barred" || isStuck) halt(world, formation, "formationHalted");
  const volley = formation.duty?.kind === "defend" && adviseVolley(glance(world, formation.seat), formation);
  if (volley) assault(world, volley);
}

export function doDuties(world: World, { seat }: Clan): void {
  for (const formation of world.formations.filter((each) => each.seat === seat)) {
    if (formation.duty && world.formations.includes(formation)) doDuty(world, formation);
    if (formation.isForming && world.formations.includes(formation)) formUp(world, formation);
  }
}

/** As the turn begins. A patrol stops for an enemy who has come into its sight meanwhile. */
export function rouseFormations(world: World, { seat }: Clan): void {
  for (const formation of world.formations.filter((each) => each.seat === seat)) {
    const kind = formation.duty?.kind;
    if (kind === "wait") formation.duty = null;
    if (kind !== "patrol") continue;
    const view = glance(world, seat);
    if (membersOf(view, formation).some((unit) => sightsEnemy(view, unit)))
      halt(world, formation, "formationAlarmed");
  }
}
