// The sound of each event, and of each of the player's acts.
import type { Command } from "#games/realm/commands/schema";
import type { ErrandId } from "#games/realm/content/errands";
import { isVillage } from "#games/realm/content/wilds";
import type { PaySource, RealmEvent } from "#games/realm/events";
import type { RealmTypes } from "#games/realm/types";
import type { Cue } from "#kit/context";
import type { EffectId } from "./effects";
import { SEEN_IN_ORDER } from "./ford-effects";

const PLAIN: Partial<Record<RealmEvent["type"], EffectId>> = {
  lifted: "lift",
  groundLost: "groundLost",
  hinted: "hint",
  specialised: "calling",
  markerPlaced: "marker",
  outOfTorches: "guttering",
  torchesLow: "guttering",
  tired: "tired",
  rested: "rested",
  orderFailed: "refused",
  wayCut: "wayCut",
  routeBlocked: "wayCut",
  nodeFogged: "wayCut",
  nodeFound: "found",
  towerBegun: "build",
  towerLit: "towerLit",
  towerDark: "towerDark",
  improved: "upgrade",
  upgraded: "upgrade",
  routeOpened: "routeOpened",
  routeCleared: "rested",
  towerSmothered: "smothered",
  towerRelit: "relit",
  robbed: "robbed",
  thiefEscaped: "thiefEscaped",
  frontSetOut: "frontSetOut",
  frontHalted: "frontHalted",
  frontBroken: "frontBroken",
  frontArrived: "frontArrived",
  waveHeld: "waveHeld",
  waveLost: "waveLost",
  spoilChosen: "spoils",
  placeWonBack: "wonBack",
  flareThrown: "flare",
  flareOut: "flareOut",
  flameStruck: "flameStruck",
  beaconGuttering: "flameGuttering",
  shadowBanished: "banished",
  windShifted: "gust",
  weatherComing: "weatherWarning",
  weatherEnded: "clearing",
  caughtFire: "catching",
  burnt: "hurt",
  lairFound: "lairFound",
  lairRazed: "lairRazed",
  animalBolted: "bolting",
  animalSheltered: "sheltered",
  siteFound: "siteFound",
  investigationBegun: "digging",
  relicChosen: "relic",
  relicGivenUp: "relicGivenUp",
  pairMade: "pairMade",
  villageRebuilt: "rebuilt",
  placeNamed: "placeNamed",
  commissionOpened: "commissionOpened",
  markReached: "markReached",
  commissionDone: "commissionDone",
  rankGained: "rankGained",
  lanternDropped: "lanternDropped",
  lanternRecovered: "lanternRecovered",
  boonReceived: "relic",
  companionCame: "relic",
  specimenSighted: "found",
  milestone: "milestone",
  beaconLit: "beaconLit",
  beaconHeld: "beaconHeld",
  beaconFailed: "defeat",
  defeated: "defeat",
  ascended: "ascension",
  outworkOut: "smothered",
  outworkGone: "outworkGone",
  blazeSet: "blaze",
  lavaComing: "lavaComing",
  lavaPooled: "lavaPooled",
  cinderBurst: "cinderBurst",
  mirageFaded: "mirageFaded",
  ambushed: "ambush",
  wayfarerBlocked: "wayCut",
  wayfarerScattered: "wayfarerScattered",
  wayfarerArrived: "homecoming",
  waystationReached: "waystation",
  surveyFlareThrown: "surveyFlare",
  leapt: "leap",
  towerMoved: "towerMoved",
  riverTraced: "riverTraced",
  nameWritten: "nameWritten",
};

const TURNS = {
  tide: { hardSpellComing: "tideBell", hardSpellBegan: "flood", hardSpellEnded: "ebb" },
  day: { hardSpellComing: "dusk", hardSpellBegan: "nightfall", hardSpellEnded: "dawn" },
} as const;

/** Fanfares would drown the lullaby at Wren's Ford, and are in another key. */
const FANFARES: readonly RealmEvent["type"][] = ["beaconHeld", "ascended", "milestone", "unlocked"];

const PAID: Partial<Record<PaySource, EffectId>> = {
  trade: "trade",
  market: "trade",
  purchase: "torchesBought",
  recovered: "recovered",
};

export function effectForEvent(event: RealmEvent, errand?: ErrandId): EffectId | undefined {
  if (errand === "ford" && FANFARES.includes(event.type)) return undefined;
  switch (event.type) {
    case "dropCollected":
    case "shadowEmerged":
    case "outworkBuilt":
      return event.kind;
    case "towerForked":
      return event.fork;
    case "frontAnnounced":
      return event.target === "beacon" ? "surgeHorn" : "waveHorn";
    case "paid":
      if (event.source === "delivery") return event.amounts.gold ? "delivery" : "kindling";
      return PAID[event.source];
    case "arrived":
      return event.who === "cartographer" ? "joined" : "hired";
    case "struck":
      if (event.by === "tower" || event.by === "flare") return "scorch";
      return event.by === "shadow" ? "hurt" : "blow";
    case "investigated":
      return isVillage(event.kind) ? "village" : "secret";
    case "weatherBegan":
      return event.kind;
    case "lost":
      return event.who === "tower" ? "crumble" : "lost";
    case "unlocked":
      return event.unlock === "aggressiveFog" ? "omen" : "unlocked";
    case "hardSpellComing":
    case "hardSpellBegan":
    case "hardSpellEnded":
      return TURNS[event.nature === "tide" ? "tide" : "day"][event.type];
    case "wayfarerFound":
      return event.kind === "forgotten" ? "forgottenCome" : "wayfarerFound";
    case "outworkBack":
      return event.kind === "cistern" ? "waterPoured" : "relit";
    case "forgottenSeen":
      return SEEN_IN_ORDER[event.who];
    default:
      return PLAIN[event.type];
  }
}

function effectForCommand(command: Command): EffectId | undefined {
  if (command.type === "halt" || command.type === "setRally" || command.type === "moveWorker") return "order";
  if (command.type === "renamePlace") return "quill";
  if (command.type === "declineRelics" || command.type === "redrawRelics") return "relicGivenUp";
  if (command.type === "callWave") return "challenge";
  if (command.type === "callWeather") return "weatherBell";
  if (command.type === "setChore") return "standingOrder";
  if (command.type !== "order") return undefined;
  if (command.order.kind === "attack" || command.order.kind === "stand") return "charge";
  if (["explore", "patrol", "guard", "escort"].includes(command.order.kind)) return "standingOrder";
  return command.queue ? "queue" : "order";
}

/** An order sounds as it is given. A purchase sounds through the event that it causes. */
export function effectForCue(cue: Cue<RealmTypes>): EffectId | undefined {
  if (cue.kind === "refused") return "refused";
  return cue.kind === "given" ? effectForCommand(cue.command) : undefined;
}
