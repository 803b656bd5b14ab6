// Commands about workers.
import type { Tile } from "#core/grid";
import { WORKER } from "../content/folk";
import { Terrain } from "../content/terrain";
import { FOG } from "../content/threats";
import type { ResourceNode } from "../state/entities";
import type { Realm } from "../state/realm";
import { byId, onTile, spanOf, tileOf } from "../systems/entities";
import { secondsUntilLost } from "../systems/fog";
import { isHeld, isProtected } from "../systems/land";
import { abandonIdleWoodCamps, addNode, workersAt, worthOf } from "../systems/nodes";
import { findHeldPath } from "../systems/paths";
import { priceAfter } from "../systems/purse";
import { depotFor, hireWorker, roundTripSeconds } from "../systems/workers";
import type { Offer, Preview } from "../view/types";
import { isBuiltOn } from "./building";
import { type Args, type RealmPlan, allow, isOnMap, offer, purchase, refuse, whyLocked } from "./plans";
import type { Refusal } from "./refusals";

const FRESH_WOOD = { kind: "wood", level: 0, rich: false } as const;

/** Whether some of the way would be lost before the worker first gets there, or in the `gap` between two passings. */
function isExposed(realm: Realm, way: Tile[], gap: number): boolean {
  const lastsFresh = realm.stats.fogDelay + FOG.fadeSeconds;
  return way.some(
    (tile, step) =>
      !isProtected(realm, tile) &&
      (gap > lastsFresh || secondsUntilLost(realm, tile) <= (step + 1) * WORKER.stepSeconds),
  );
}

/** Whether one more worker, setting out from `from`, could work this tile, and what that would yield. */
function previewJob(realm: Realm, from: Tile, tile: Tile): Preview & { refusal: Refusal | null } {
  if (!isOnMap(realm, tile)) return { refusal: { reason: "offMap" } };
  if (!isHeld(realm, tile)) return { refusal: { reason: "notHeld" } };
  const node = onTile(realm.nodes, tile);
  const isFreeForest = realm.land.terrain[tile] === Terrain.forest && !isBuiltOn(realm, tile);
  if (!node && !isFreeForest) return { refusal: { reason: "nothingToGather" } };

  const pays = worthOf(realm, node ?? FRESH_WOOD);
  const way = findHeldPath(realm, from, tile);
  if (!way) return { refusal: { reason: "noHeldPath" }, pays };
  const depot = depotFor(realm, tile);
  const haul = depot === from ? undefined : findHeldPath(realm, depot, tile);
  const seconds = roundTripSeconds(realm, haul ? [depot, ...haul] : [from, ...way]);
  return {
    refusal: node && workersAt(realm, node) >= realm.stats.workersPerNode ? { reason: "nodeFull" } : null,
    pays,
    path: [from, ...way],
    seconds,
    exposed: isExposed(realm, way, seconds / (1 + (node ? workersAt(realm, node) : 0))),
  };
}

function nodeOrWoodCamp(realm: Realm, tile: Tile): ResourceNode {
  return onTile(realm.nodes, tile) ?? addNode(realm, tile, "wood");
}

export function workerOffer(realm: Realm, objection: Refusal | null = null): Offer {
  const price = priceAfter(realm, { gold: WORKER.price.gold }, WORKER.price.growth, realm.workers.length);
  return offer(realm, price, whyLocked(realm, "workers"), objection);
}

export function planAssignWorker(realm: Realm, { tile }: Args<"assignWorker">): RealmPlan {
  const { refusal, ...preview } = previewJob(realm, realm.camp, tile);
  const hire = (): void => hireWorker(realm, nodeOrWoodCamp(realm, tile));
  return purchase(realm, workerOffer(realm, refusal), hire, preview);
}

export function planMoveWorker(realm: Realm, { worker: id, tile }: Args<"moveWorker">): RealmPlan {
  const worker = byId(realm.workers, id);
  if (!worker) return refuse("gone");
  if (byId(realm.nodes, worker.node)?.tile === tile) return refuse("alreadyThere");
  const { refusal, ...preview } = previewJob(realm, tileOf(worker), tile);
  if (refusal) return refuse(refusal, preview);

  return allow(() => {
    // A harvest cut short yields nothing. A load already shouldered is taken home first.
    if (worker.doing === "harvesting") worker.load = null;
    worker.node = nodeOrWoodCamp(realm, tile).id;
    worker.homeward = worker.load !== null;
    worker.doing = "walking";
    worker.task = spanOf(realm, 0);
    abandonIdleWoodCamps(realm);
  }, preview);
}

export function planSetRehire(realm: Realm, { on }: Args<"setRehire">): RealmPlan {
  return allow(() => {
    realm.standing.rehire = on;
    if (!on) realm.standing.vacancies = [];
  });
}
