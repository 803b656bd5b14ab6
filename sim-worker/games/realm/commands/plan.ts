import { type Planners, planByType } from "#engine/plan";
import type { Realm } from "../state/realm";
import { reviewAchievements } from "../systems/achievements";
import { reviewProgress } from "../systems/progress";
import { planReceiveBoons } from "./boons";
import { planBuildTower, planDouseTower, planForkTower, planImprove } from "./building";
import { planChooseSpoil, planThrowFlare } from "./defence";
import { planAscend, planLightBeacon } from "./ending";
import { planAssignWorker, planMoveWorker, planSetRehire } from "./gathering";
import { planHalt, planHireCartographer, planOrder, planSetRally, planSpecialise } from "./party";
import { planRenamePlace } from "./places";
import { type RealmPlan, allow, refuse } from "./plans";
import { planChooseRelic, planDeclineRelics } from "./relics";
import type { Command } from "./schema";
import { planBuyHint, planBuyTorches, planBuyUpgrade, planCollect, planSetTorchFloor } from "./shop";
import { planAddMerchant, planCloseRoute, planOpenRoute } from "./trade";
import { planRebuildVillage } from "./villages";
import { isAtFord } from "../systems/land";
import { planSetItinerary, planTurnBack, planWriteName } from "./campaign";
import { planCraft } from "./crafts";
import {
  planCallWave,
  planCallWeather,
  planLeap,
  planMoveTower,
  planPitchCamp,
  planRedrawRelics,
  planSetChore,
  planSetWardstone,
  planThrowSurveyFlare,
} from "./warrants";

const PLANNERS: Planners<Realm, Command, RealmPlan> = {
  order: planOrder,
  halt: planHalt,
  specialise: planSpecialise,
  hireCartographer: planHireCartographer,
  setRally: planSetRally,
  assignWorker: planAssignWorker,
  moveWorker: planMoveWorker,
  setRehire: planSetRehire,
  buildTower: planBuildTower,
  douseTower: planDouseTower,
  forkTower: planForkTower,
  rebuildVillage: planRebuildVillage,
  improve: planImprove,
  openRoute: planOpenRoute,
  addMerchant: planAddMerchant,
  closeRoute: planCloseRoute,
  collect: planCollect,
  buyUpgrade: planBuyUpgrade,
  buyTorches: planBuyTorches,
  setTorchFloor: planSetTorchFloor,
  buyHint: planBuyHint,
  chooseRelic: planChooseRelic,
  declineRelics: planDeclineRelics,
  renamePlace: planRenamePlace,
  receiveBoons: planReceiveBoons,
  throwFlare: planThrowFlare,
  chooseSpoil: planChooseSpoil,
  lightBeacon: planLightBeacon,
  ascend: planAscend,
  turnBack: planTurnBack,
  setItinerary: planSetItinerary,
  writeName: planWriteName,
  craft: planCraft,
  pitchCamp: planPitchCamp,
  throwSurveyFlare: planThrowSurveyFlare,
  callWave: planCallWave,
  moveTower: planMoveTower,
  leap: planLeap,
  redrawRelics: planRedrawRelics,
  setWardstone: planSetWardstone,
  callWeather: planCallWeather,
  setChore: planSetChore,
};

const BETWEEN_RUNS: Command["type"][] = ["buyUpgrade", "setItinerary"];
const AT_THE_FORD: Command["type"][] = [
  "order",
  "halt",
  "collect",
  "receiveBoons",
  "writeName",
  "lightBeacon",
  "ascend",
];

export function plan(realm: Realm, command: Command): RealmPlan {
  if (realm.phase !== "playing" && !BETWEEN_RUNS.includes(command.type)) return refuse("runOver");
  if (realm.phase === "playing" && isAtFord(realm) && !AT_THE_FORD.includes(command.type))
    return refuse("notHere");
  const planned = planByType(PLANNERS, realm, command);
  if (planned.refusal) return planned;
  return allow(() => {
    planned.commit();
    // Reviewed at once, so that what a command unlocks shows even while the game is paused.
    reviewProgress(realm);
    reviewAchievements(realm);
  }, planned.preview);
}
