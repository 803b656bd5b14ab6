import type { Realm } from "../state/realm";
import { watchAchievements } from "./achievements";
import { moveAnimals } from "./animals";
import { tendBeacon } from "./beacon";
import { moveCartographers } from "./cartographers/turn";
import { keepCommissionsOpen } from "./commissions";
import { gatherDrops } from "./drops";
import { checkDefeat } from "./ending";
import { every } from "./entities";
import { tendFires } from "./fire";
import { burnFlares } from "./flares";
import { regrowFog } from "./fog";
import { moveFronts } from "./fronts/front";
import { sendWaves } from "./fronts/waves";
import { sendGecko } from "./gecko";
import { watchOverPlayer } from "./help";
import { keepHistory } from "./history";
import { clearTrails, moveShadows } from "./hunting";
import { moveMerchants } from "./merchants";
import { regrowNodes } from "./nodes";
import { namePlaces } from "./places";
import { reviewProgress } from "./progress";
import { earn, trickle, turnLedgerPage } from "./purse";
import { surveyRoutes } from "./routes";
import { raiseShadows } from "./shadows";
import { keepTorchesStocked, rehireWorkers } from "./standing-orders";
import { tendTowers } from "./towers";
import { tendVillages } from "./villages";
import { turnWeather } from "./weather";
import { shiftWind } from "./wind";
import { moveWorkers } from "./workers";
import { doChores } from "./chores";
import { moveWayfarers } from "./errands/errands";
import { traceRiver } from "./errands/ford";
import { isAtFord } from "./land";
import { raiseNatives } from "./natures/natives";
import { tendNature } from "./natures/natures";
import { tendOutworks } from "./natures/outworks";

const REVIEW_SECONDS = 0.25;

function tendCampfire(realm: Realm): void {
  earn(realm, "torches", trickle(realm, realm.stats.campTorches));
}

function review(realm: Realm): void {
  if (!every(realm, REVIEW_SECONDS)) return;
  reviewProgress(realm);
  watchOverPlayer(realm);
  checkDefeat(realm);
}

/** In this order, every tick. Torches come in first, and towers get them before cartographers do. */
export const SYSTEMS: readonly ((realm: Realm) => void)[] = [
  tendNature,
  shiftWind,
  turnWeather,
  tendCampfire,
  keepTorchesStocked,
  moveFronts,
  burnFlares,
  tendTowers,
  tendOutworks,
  moveCartographers,
  regrowNodes,
  moveWorkers,
  rehireWorkers,
  doChores,
  surveyRoutes,
  moveMerchants,
  moveWayfarers,
  tendVillages,
  raiseShadows,
  raiseNatives,
  moveShadows,
  clearTrails,
  tendFires,
  moveAnimals,
  sendGecko,
  gatherDrops,
  regrowFog,
  sendWaves,
  tendBeacon,
  namePlaces,
  keepCommissionsOpen,
  review,
  watchAchievements,
  turnLedgerPage,
  keepHistory,
];

/** At Wren's Ford the fog does not come back, and nothing hunts. */
const FORD_SYSTEMS: typeof SYSTEMS = [
  moveCartographers,
  traceRiver,
  moveWayfarers,
  moveAnimals,
  gatherDrops,
  turnLedgerPage,
  keepHistory,
];

export function step(realm: Realm): void {
  if (realm.phase !== "playing") return;
  realm.tick++;
  for (const system of isAtFord(realm) ? FORD_SYSTEMS : SYSTEMS) system(realm);
}
