// What is done for a clan as its turn ends: its journeys, its standing orders, its governors and its cities' shots.
import { adviseItem } from "../advisers/building";
import { adviseExploring } from "../advisers/exploring";
import { adviseShot, refugeFor } from "../advisers/safety";
import { type Task, adviseTask, tasksIn } from "../advisers/works";
import type { Clan, Unit } from "../state/entities";
import type { World } from "../state/world";
import { glance } from "../view/view";
import { shoot } from "./combat";
import { journey } from "./movement";
import { tell } from "./news";
import { startJob } from "./works";

/** How often an explorer may change its mind in a turn. */
const MOST_LEGS = 4;

function halt(world: World, unit: Unit): void {
  unit.order = null;
  tell(world, unit.seat, { type: "unitHalted", subject: `units.${unit.kind}` }, unit.hex);
}

function explore(world: World, unit: Unit): void {
  for (let leg = 0; leg < MOST_LEGS && unit.moves > 0; leg++) {
    const goal = adviseExploring(glance(world, unit.seat), unit);
    if (goal === undefined) return halt(world, unit);
    if (goal === unit.hex) return;
    unit.goal = goal;
    const end = journey(world, unit);
    unit.goal = null;
    if (end === "resting" || end === "barred") return;
  }
}

/** Its goal is kept between turns only so that other workers leave that hex to it. */
function toil(world: World, worker: Unit, tasks: () => Task[]): void {
  const view = glance(world, worker.seat);
  const refuge = refugeFor(view, worker);
  if (worker.job && refuge === undefined) return;
  const task = refuge === undefined ? adviseTask(view, worker, tasks()) : undefined;
  const goal = refuge ?? task?.hex ?? worker.hex;
  worker.goal = goal === worker.hex ? null : goal;
  if (worker.goal !== null) journey(world, worker);
  if (task?.hex === worker.hex) startJob(world, worker, task.job);
}

export function followOrders(world: World, { seat }: Clan): void {
  let found: Task[] | undefined;
  const tasks = (): Task[] => (found ??= tasksIn(glance(world, seat)));
  for (const unit of world.units.filter((each) => each.seat === seat && each.moves > 0)) {
    if (unit.order === "explore") explore(world, unit);
    else if (unit.order === "automate") toil(world, unit, tasks);
    else if (unit.goal !== null && journey(world, unit) === "barred") halt(world, unit);
  }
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
