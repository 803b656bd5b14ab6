// What workers should do. They never fell a forest or replace an improvement, so none undoes what was done by hand.
import { type Hex, hexDistance, hexNeighbours, hexSpread } from "#core/hex";
import { leastBy } from "#core/maths";
import { UNKNOWN, isFirm } from "../content/ground";
import { IMPROVEMENTS, type JobId } from "../content/improvements";
import { STANDING_IMPROVEMENTS } from "../content/land";
import { RESOURCES } from "../content/resources";
import { weigh } from "../content/yields";
import { ownUnits } from "../rulebook/board";
import { cityLedger } from "../rulebook/city";
import { groundAt } from "../rulebook/ground";
import { jobRefusal, jobTurns } from "../rulebook/jobs";
import { Ways } from "../rulebook/paths";
import { knows } from "../rulebook/research";
import { Gait } from "../rulebook/steps";
import { luxuriesOf } from "../rulebook/supply";
import { roadNetwork } from "../rulebook/trade";
import { hasBuilding, improvementGains } from "../rulebook/yields";
import type { City, Unit } from "../state/entities";
import type { ClansView } from "../view/types";
import { postTasks } from "./post";
import { distanceHome, isUnsafe } from "./safety";
import { YIELD_WORTH } from "./worth";

export interface Task {
  hex: Hex;
  job: JobId;
  worth: number;
}

const WORTH = {
  /** The share of its worth that an improvement has where no citizen works yet. */
  unworked: 0.45,
  newLuxury: 14,
  luxury: 1,
  strategic: 6,
  repair: 5,
  drainage: 1.2,
  /** For each hex of a road that would open a trade route, or only join a city. */
  tradeRoad: 2.4,
  road: 0.7,
};
const ROAD_FROM_CITIES = 5;
/** How many of the best tasks a worker looks for a way to. */
const MOST_TRIED = 3;

function improvementFor(view: ClansView, hex: Hex, isWorked: (hex: Hex) => boolean): Task | undefined {
  const { resource } = groundAt(view, hex);
  const own = resource && RESOURCES[resource].improvement;
  const tasks = (own ? [own] : STANDING_IMPROVEMENTS)
    .filter((job) => knows(view.clan, IMPROVEMENTS[job].tech) && !jobRefusal(view, hex, job))
    .map((job) => ({ hex, job, worth: weigh(improvementGains(view, hex, job), YIELD_WORTH) }));
  const best = leastBy(tasks, ({ worth }) => (worth > 0 ? -worth : Infinity));
  if (!best) return undefined;
  const kind = resource && RESOURCES[resource].kind;
  const isNew = kind === "luxury" && !luxuriesOf(view).includes(resource!);
  const riches = isNew ? WORTH.newLuxury : kind === "luxury" || kind === "strategic" ? WORTH[kind] : 0;
  return { ...best, worth: best.worth * (isWorked(hex) ? 1 : WORTH.unworked) + riches };
}

function tasksOf(view: ClansView, city: City): Task[] {
  const isWorked = (hex: Hex): boolean => cityLedger(view, city).posts.some((post) => post.hex === hex);
  return city.hexes.flatMap((hex): Task | [] => {
    const ground = groundAt(view, hex);
    if (ground.pillaged) return { hex, job: "repair", worth: WORTH.repair };
    if (ground.works !== null || !isFirm(ground) || city.queue.some((item) => item.hex === hex)) return [];
    if (!ground.resource && !jobRefusal(view, hex, "drainage"))
      return { hex, job: "drainage", worth: WORTH.drainage };
    return improvementFor(view, hex, isWorked) ?? [];
  });
}

/** The shortest line from each city that is not yet joined to the capital's roads. */
function roadTasks(view: ClansView): Task[] {
  const network = roadNetwork(view);
  const apart = view.ownCities.filter(({ hex }) => !network.has(hex));
  if (apart.length === 0 || !knows(view.clan, IMPROVEMENTS.road.tech)) return [];
  const isPaved = (hex: Hex): boolean => groundAt(view, hex).road;
  const steps = hexSpread(view, network, (hex) => {
    if (view.hexes[hex] === UNKNOWN || distanceHome(view, hex) > ROAD_FROM_CITIES) return false;
    const { owner, works } = groundAt(view, hex);
    return (
      (owner ?? view.seat) === view.seat &&
      works !== "lair" &&
      (isPaved(hex) || !jobRefusal(view, hex, "road"))
    );
  });
  const tasks: Task[] = [];
  for (const city of apart.filter(({ hex }) => steps.has(hex))) {
    const worth = hasBuilding(city, "marketplace") ? WORTH.tradeRoad : WORTH.road;
    for (let hex = city.hex; steps.get(hex)! > 0;) {
      const nearer = hexNeighbours(view, hex).filter((next) => steps.get(next) === steps.get(hex)! - 1);
      hex = nearer.find(isPaved) ?? nearer[0]!;
      if (!isPaved(hex)) tasks.push({ hex, job: "road", worth });
    }
  }
  return tasks;
}

export function tasksIn(view: ClansView): Task[] {
  return [...view.ownCities.flatMap((city) => tasksOf(view, city)), ...roadTasks(view), ...postTasks(view)];
}

/** The task that repays this worker soonest, of those that are safe and that no other has taken. */
export function adviseTask(view: ClansView, worker: Unit, tasks: readonly Task[]): Task | undefined {
  const gait = new Gait(view, worker);
  const taken = ownUnits(view)
    .filter(({ id, kind }) => kind === "worker" && id !== worker.id)
    .map(({ goal }) => goal);
  const rate = ({ hex, job, worth }: Task): number =>
    worth / (jobTurns(view, job) + 0.7 * hexDistance(view, worker.hex, hex));
  return tasks
    .filter(
      ({ hex, job }) =>
        !taken.includes(hex) && gait.canStand(hex) && !isUnsafe(view, hex) && !jobRefusal(view, hex, job),
    )
    .map((task) => ({ task, rate: rate(task) }))
    .sort((a, b) => b.rate - a.rate)
    .slice(0, MOST_TRIED)
    .find(({ task }) => {
      const path = new Ways(view, worker, { goal: task.hex, isHasty: true }).pathTo(task.hex);
      const tonight = path?.findLast(({ turn }) => turn === 0);
      return path !== undefined && !(tonight && isUnsafe(view, tonight.hex));
    })?.task;
}
