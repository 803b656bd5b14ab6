// What is done for a clan as its turn ends: its journeys, its standing orders, its governors and its cities' shots.
import { adviseItem } from "../advisers/building";
import { adviseExploring } from "../advisers/exploring";
import { adviseShot, isUnsafe, refugeFor } from "../advisers/safety";
import { type Task, adviseTask, tasksIn } from "../advisers/works";
import { pathTo } from "../rulebook/paths";
import { isResting } from "../rulebook/rest";
import { Gait } from "../rulebook/steps";
import type { Clan, Unit } from "../state/entities";
import type { World } from "../state/world";
import type { ClansView } from "../view/types";
import { glance } from "../view/view";
import { shoot } from "./combat";
import { marchToRally, walkPatrol } from "./duties";
import { journey } from "./movement";
import { tell } from "./news";
import { cancelOrders } from "./units";
import { startJob } from "./works";

/** How often an explorer may change its mind in a turn. */
const MOST_LEGS = 4;

export function halt(world: World, unit: Unit, type: "unitHalted" | "unitAlarmed" = "unitHalted"): void {
  cancelOrders(unit);
  tell(world, unit.seat, { type, subject: `units.${unit.kind}` }, unit.hex);
}

function explore(world: World, unit: Unit): void {
  for (let leg = 0; leg < MOST_LEGS && unit.moves > 0; leg++) {
    const view = glance(world, unit.seat);
    const goal = adviseExploring(view, unit);
    if (goal === undefined) return halt(world, unit);
    if (goal === unit.hex) return;
    unit.goal = goal;
    const end = journey(world, unit, view);
    unit.goal = null;
    if (end === "resting" || end === "barred") return;
  }
}

/** Its goal is kept between turns only so that other workers leave that hex to it. */
function toil(world: World, view: ClansView, worker: Unit, tasks: () => Task[]): void {
  const refuge = refugeFor(view, worker);
  const task = refuge === undefined ? adviseTask(view, worker, tasks()) : undefined;
  const goal = refuge ?? task?.hex ?? worker.hex;
  worker.goal = goal === worker.hex ? null : goal;
  if (worker.goal !== null) journey(world, worker, view);
  if (task?.hex === worker.hex) startJob(world, worker, task.job);
}

function isUnderWay({ order, goal, moves }: Unit): boolean {
  return order === null && goal !== null && moves > 0;
}

/** Returns whether it got any further. */
function travel(world: World, unit: Unit): boolean {
  const { hex } = unit;
  const end = journey(world, unit);
  if (end === "barred") halt(world, unit);
  if (end === "alarmed") halt(world, unit, "unitAlarmed");
  return unit.hex !== hex;
}

/** Whether it has waited all turn behind friends who have not stirred either. */
function isStuck(world: World, unit: Unit): boolean {
  if (!isUnderWay(unit) || !isResting(unit)) return false;
  const view = glance(world, unit.seat);
  const gait = new Gait(view, unit);
  return (pathTo(view, unit, unit.goal!) ?? [])
    .flatMap(({ hex }) => gait.friendAt(hex) ?? [])
    .every(isResting);
}

export function followOrders(world: World, { seat }: Clan): void {
  let found: Task[] | undefined;
  // Most units stay as they are, so one glance serves until another stirs.
  let view: ClansView | undefined;
  const look = (): ClansView => (view ??= glance(world, seat));
  const tasks = (): Task[] => (found ??= tasksIn(look()));
  const units = world.units.filter((each) => each.seat === seat && each.moves > 0);
  for (const unit of units) {
    const { order, job } = unit;
    if (order === "automate" && (!job || isUnsafe(look(), unit.hex))) toil(world, look(), unit, tasks);
    else if (order === "explore") explore(world, unit);
    else if (order === "patrol" || order === "rally") {
      const trouble = (order === "patrol" ? walkPatrol : marchToRally)(world, unit);
      if (trouble) halt(world, unit, trouble);
    } else continue;
    view = undefined;
  }
  // Each step can open the way for one who waits behind.
  while (units.filter((unit) => isUnderWay(unit) && travel(world, unit)).length > 0);
  for (const unit of units) if (isStuck(world, unit)) halt(world, unit);
}

/** A governor fills only an empty queue. */
export function govern(world: World, { seat }: Clan): void {
  for (const city of world.cities) {
    if (city.seat !== seat || !city.governed || city.queue.length > 0 || city.unrest > 0) continue;
    const item = adviseItem(glance(world, seat), city);
    if (item) city.queue.push(item);
  }
}

export function takeUnusedShots(world: World, { seat }: Clan): void {
  let view = glance(world, seat);
  for (const city of view.ownCities) {
    const target = adviseShot(view, city);
    if (target === undefined) continue;
    shoot(world, city, target);
    view = glance(world, seat);
  }
}
