// Unlocks and milestones: each is a condition on the state, and happens once a run.
import { keysOf } from "#core/objects";
import { TOWER } from "../content/places";
import {
  CHARTED_GATES,
  FIRST_STEPS_TILES,
  KNOWLEDGE_SHOWN_AT,
  MILESTONES,
  type MilestoneId,
  UNLOCK_IDS,
  type UnlockId,
} from "../content/progress";
import { UPGRADES } from "../content/upgrades";
import type { Realm } from "../state/realm";
import { announce } from "./announce";
import { hasLearnt } from "./cartographers/party";
import { isSeen } from "./combat";
import { refreshFigures } from "./figures";
import { hasChartedEnough, headway, isAtFord, isCharted } from "./land";
import { balance, grant, shortfall } from "./purse";

type Condition = (realm: Realm) => boolean;

const charted =
  (share: number): Condition =>
  (realm) =>
    headway(realm) >= share;
const withinMeans =
  (calling: "scout" | "mapper" | "explorer"): Condition =>
  (realm) =>
    hasLearnt(realm, calling) || !shortfall(realm, UPGRADES[calling].price);
const tookFirstSteps: Condition = (realm) => realm.tally.tilesExplored >= FIRST_STEPS_TILES;

const UNLOCKS_WHEN: Record<UnlockId, Condition> = {
  knowledge: (realm) => realm.ascensions > 0 || balance(realm, "knowledge") >= KNOWLEDGE_SHOWN_AT,
  workers: (realm) => realm.ascensions > 0 || tookFirstSteps(realm),
  explore: (realm) => realm.ascensions > 0 || headway(realm) >= CHARTED_GATES.explore,
  // Gold alone: a party that keeps exploring may never have the Torches, and would never learn of towers.
  towers: (realm) => balance(realm, "gold") >= TOWER.price.gold,
  influence: (realm) => realm.purse.influence > 0,
  scout: withinMeans("scout"),
  mapper: withinMeans("mapper"),
  explorer: withinMeans("explorer"),
  combat: (realm) => realm.fronts.length > 0 || realm.shadows.some((shadow) => isSeen(realm, shadow)),
  flares: (realm) => realm.fronts.length > 0 || hasChartedEnough(realm),
  routes: (realm) => realm.tally.ruinsInvestigated > 0 || headway(realm) >= CHARTED_GATES.routes,
  stats: charted(CHARTED_GATES.stats),
  advancedEquipment: charted(CHARTED_GATES.advancedEquipment),
  aggressiveFog: charted(CHARTED_GATES.aggressiveFog),
  masterTechniques: charted(CHARTED_GATES.masterTechniques),
  deepFog: charted(CHARTED_GATES.deepFog),
  beacon: hasChartedEnough,
  ascension: (realm) => realm.beacon.state === "held",
};

const REACHED_WHEN: Record<MilestoneId, Condition> = {
  firstSteps: tookFirstSteps,
  resourcePioneer: (realm) =>
    tookFirstSteps(realm) && realm.nodes.some((node) => isCharted(realm, node.tile)),
  lightBringer: (realm) => realm.towers.some((tower) => tower.state !== "building"),
  shadowBanisher: (realm) => realm.tally.shadowsBanished > 0,
  routeFinder: (realm) => realm.routes.length > 0,
  ruinInvestigator: (realm) => realm.tally.ruinsInvestigated > 0,
  multiExplorer: (realm) => realm.cartographers.length > 1,
  mapMaker: charted(CHARTED_GATES.aggressiveFog),
  edgeFinder: (realm) => realm.edgeDistance === 0,
  ascension: (realm) => realm.phase === "ascended" && realm.ascensions === 0,
};
const MILESTONE_IDS = keysOf(MILESTONES);

export function reviewProgress(realm: Realm): void {
  if (isAtFord(realm)) return;
  for (const milestone of MILESTONE_IDS) {
    if (realm.milestones.includes(milestone) || !REACHED_WHEN[milestone](realm)) continue;
    realm.milestones.push(milestone);
    grant(realm, MILESTONES[milestone]);
    announce(realm, { type: "milestone", milestone });
  }
  for (const unlock of UNLOCK_IDS) {
    if (realm.unlocked.includes(unlock) || !UNLOCKS_WHEN[unlock](realm)) continue;
    realm.unlocked.push(unlock);
    announce(realm, { type: "unlocked", unlock });
    if (unlock === "aggressiveFog") refreshFigures(realm);
  }
}
