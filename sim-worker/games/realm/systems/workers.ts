import { type Tile, distance } from "#core/grid";
import { DETOUR_SECONDS, WORKER } from "../content/folk";
import type { ResourceNode, Worker } from "../state/entities";
import type { Realm } from "../state/realm";
import { announce } from "./announce";
import { byId, every, spanOf, standingAt, takeId, tileOf, timeTaken } from "./entities";
import { refresh } from "./fog";
import { takeLoad, worthOf } from "./nodes";
import { findHeldPath, secondsThereAndBack, walkTowards } from "./paths";
import { earnAt } from "./purse";
import { THIRST } from "../content/natures";
import { forwardCampOf, isParched } from "./land";

function workerStepSeconds(realm: Realm): number {
  return WORKER.stepSeconds / realm.stats.workerSpeed;
}

function harvestSeconds(realm: Realm, tile: Tile): number {
  return (
    (realm.stats.harvestSeconds / realm.stats.workerSpeed) * (isParched(realm, tile) ? THIRST.harvestTime : 1)
  );
}

/** Out along the haul, which starts at the depot, then a harvest, and back to unload. */
export function roundTripSeconds(realm: Realm, haul: Tile[]): number {
  const walking = secondsThereAndBack(realm, haul, workerStepSeconds(realm));
  return walking + timeTaken(harvestSeconds(realm, haul.at(-1)!)) + WORKER.depositSeconds;
}

export function hireWorker(realm: Realm, node: ResourceNode): void {
  const id = takeId(realm);
  realm.workers.push({
    id,
    node: node.id,
    hp: WORKER.hp,
    stride: standingAt(realm, realm.camp),
    path: [],
    doing: "walking",
    task: spanOf(realm, 0),
    homeward: false,
    load: null,
  });
  announce(realm, { type: "arrived", who: "worker", id, tile: realm.camp });
}

/** Where loads from this tile are taken. */
export function depotFor(realm: Realm, tile: Tile): Tile {
  const forward = forwardCampOf(realm) ?? realm.camp;
  let depot = distance(realm, forward, tile) < distance(realm, realm.camp, tile) ? forward : realm.camp;
  if (realm.stats.towersTakeLoads <= 0) return depot;
  // Every homeward worker asks at every step, so this is a plain loop.
  let least = distance(realm, depot, tile);
  for (const tower of realm.towers) {
    const away = tower.state === "lit" ? distance(realm, tower.tile, tile) : Infinity;
    if (away >= least) continue;
    depot = tower.tile;
    least = away;
  }
  return depot;
}

/** A worker who has no way to the forward camp takes the load to the camp. */
function depotOf(realm: Realm, worker: Worker, node: ResourceNode): Tile {
  const depot = depotFor(realm, node.tile);
  if (depot !== forwardCampOf(realm)) return depot;
  const boundFor = worker.path.at(-1) ?? tileOf(worker);
  if (boundFor === depot || boundFor === realm.camp) return boundFor;
  const mayLook = worker.doing !== "blocked" || every(realm, DETOUR_SECONDS, worker.id);
  return mayLook && findHeldPath(realm, tileOf(worker), depot) ? depot : realm.camp;
}

function reachNode(realm: Realm, worker: Worker, node: ResourceNode): void {
  worker.homeward = true;
  // At a spent node the worker turns straight round, and so keeps the path open.
  if (node.regrowsAt !== null) return;
  worker.load = takeLoad(realm, node);
  worker.doing = "harvesting";
  worker.task = spanOf(realm, harvestSeconds(realm, node.tile));
}

function reachDepot(realm: Realm, worker: Worker): void {
  if (worker.load) earnAt(realm, tileOf(worker), worthOf(realm, worker.load), "delivery");
  worker.load = null;
  worker.homeward = false;
  worker.hp = WORKER.hp;
  worker.doing = "depositing";
  worker.task = spanOf(realm, WORKER.depositSeconds);
}

/** Workers go to and fro between their node and the camp, keeping the fog off the tiles they tread. */
export function moveWorkers(realm: Realm): void {
  for (const worker of realm.workers) {
    if (realm.tick >= worker.stride.end && realm.tick >= worker.task.end) {
      const node = byId(realm.nodes, worker.node)!;
      const goal = worker.homeward ? depotOf(realm, worker, node) : node.tile;
      if (tileOf(worker) !== goal) walkTowards(realm, worker, goal, workerStepSeconds(realm));
      else if (worker.homeward) reachDepot(realm, worker);
      else reachNode(realm, worker, node);
    }
    if (worker.doing !== "blocked") refresh(realm, tileOf(worker), realm.stats.workerLight);
  }
}
