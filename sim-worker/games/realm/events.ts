import type { Tile } from "#core/grid";
import type { Species } from "#games/atlas/gifts";
import type { BoonId } from "#games/delve/gifts";
import type { AchievementId } from "./content/achievements";
import type { Amounts, DropKind } from "./content/currencies";
import type { CommissionKind, FeatureKind } from "./content/features";
import type { Calling } from "./content/folk";
import type { SpoilKind, TargetKind } from "./content/fronts";
import type { PersonId } from "./content/people";
import type { Fork, NodeKind, SiteKind } from "./content/places";
import type { MilestoneId, UnlockId } from "./content/progress";
import type { PairId, RelicId } from "./content/relics";
import type { ShadowKind } from "./content/shadow-kinds";
import type { UpgradeId } from "./content/upgrades";
import type { WeatherKind } from "./content/weather";
import type { AnimalKind, Work } from "./content/wilds";
import type { Commission } from "./state/survey";
import type { WayfarerKind } from "./content/errands";
import type { NatureId, OutworkKind } from "./content/natures";

export type Folk = "cartographer" | "worker" | "merchant";
export type Combatant = Folk | "wayfarer" | "tower" | "shadow" | "lair";
/** What can deal a blow, and not only take one. */
export type Striker = Combatant | "flare" | "militia";
export type LossCause = "fog" | "shadow" | "fire";

export type PaySource =
  | "delivery"
  | "trade"
  | "drop"
  | "site"
  | "tower"
  | "relic"
  | "edgeRoute"
  | "purchase"
  | "lair"
  | "spoils"
  | "recovered"
  | "market"
  | "commission"
  | "naming"
  | "errand";

/** What has just happened, for the screen, the sound, the chronicle and the telemetry. */
export type RealmEvent =
  | { type: "lifted"; tile: Tile; tiles: Tile[]; newlyCharted: number }
  | { type: "groundLost"; tiles: Tile[] }
  | { type: "hinted"; tile: Tile }
  | { type: "paid"; tile: Tile; amounts: Amounts; source: PaySource }
  | { type: "spent"; amounts: Amounts }
  | { type: "dropCollected"; id: number; kind: DropKind; tile: Tile; by: Tile }
  | { type: "arrived"; who: Folk; id: number; tile: Tile }
  | { type: "specialised"; id: number; calling: Calling; tile: Tile }
  | { type: "markerPlaced"; tile: Tile }
  | { type: "outOfTorches" | "tired" | "rested" | "orderDone" | "orderFailed"; id: number; tile: Tile }
  | { type: "wayCut"; who: "worker" | "merchant"; id: number; tile: Tile }
  | { type: "nodeFound" | "nodeSpent" | "nodeRegrown" | "nodeFogged"; kind: NodeKind; tile: Tile }
  | {
      type: "towerBegun" | "towerLit" | "towerDark" | "towerSmothered" | "towerRelit";
      id: number;
      tile: Tile;
    }
  | { type: "improved"; id: number; level: number; tile: Tile }
  | { type: "routeOpened"; id: number; path: Tile[] }
  | { type: "routeBlocked" | "routeCleared" | "routeClosed"; id: number; tile: Tile }
  | { type: "shadowEmerged" | "shadowFaded"; id: number; kind: ShadowKind; tile: Tile }
  | { type: "shadowBanished"; id: number; kind: ShadowKind; tile: Tile; by: Striker }
  | { type: "robbed" | "thiefEscaped"; id: number; tile: Tile; gold: number }
  /** The tile is the wall's. A front of the surge has the beacon for its target, and any other is a wave. */
  | {
      type: "frontAnnounced" | "frontSetOut" | "frontHalted" | "frontBroken" | "frontArrived";
      id: number;
      target: TargetKind;
      tile: Tile;
    }
  /** The tile is the target's. */
  | { type: "waveHeld"; target: TargetKind; tile: Tile }
  | { type: "waveLost"; target: TargetKind; tile: Tile; plunder: Amounts }
  | { type: "spoilChosen"; spoil: SpoilKind }
  | { type: "flareThrown" | "flareOut"; id: number; tile: Tile }
  | { type: "flameStruck"; byId: number; from: Tile; drain: number }
  | {
      type: "struck";
      by: Striker;
      byId: number;
      from: Tile;
      who: Combatant;
      id: number;
      tile: Tile;
      damage: number;
    }
  | { type: "lost"; who: Folk | "tower"; id: number; tile: Tile; cause: LossCause }
  | { type: "windShifted"; heading: number; strength: number }
  /** Only a wildfire has a tile. */
  | { type: "weatherComing" | "weatherBegan" | "weatherEnded"; kind: WeatherKind; tile: Tile | null }
  | { type: "caughtFire"; tile: Tile }
  | { type: "burnt"; who: Folk; id: number; tile: Tile; damage: number }
  | { type: "lairFound" | "lairRazed" | "placeWonBack"; id: number; tile: Tile }
  | { type: "animalBolted" | "animalSheltered" | "animalLost"; id: number; kind: AnimalKind; tile: Tile }
  | { type: "siteFound" | "investigationBegun" | "investigationInterrupted"; kind: SiteKind; tile: Tile }
  | { type: "investigated"; kind: SiteKind; tile: Tile; first: boolean }
  /** See content/story.ts for how fragments are numbered. */
  | { type: "storyFound"; fragment: number }
  | { type: "relicChosen" | "relicGivenUp"; relic: RelicId }
  | { type: "pairMade"; pair: PairId }
  | { type: "towerForked"; id: number; fork: Fork; tile: Tile }
  | { type: "villageRebuilt"; id: number; work: Work; stage: number; tile: Tile }
  /** The tile is the place's anchor. */
  | { type: "placeNamed"; id: number; kind: FeatureKind; tile: Tile }
  | { type: "commissionOpened"; id: number; kind: CommissionKind }
  | { type: "markReached"; id: number; tile: Tile; left: number }
  | { type: "commissionDone"; id: number; kind: CommissionKind; feature: Commission["feature"]; tile: Tile }
  | { type: "rankGained"; id: number; person: PersonId; rank: number; tile: Tile }
  | { type: "lanternDropped" | "lanternRecovered"; id: number; person: PersonId; tile: Tile }
  /** High tide, or night. */
  | { type: "hardSpellComing" | "hardSpellBegan" | "hardSpellEnded"; nature: NatureId }
  | {
      type: "outworkBuilt" | "outworkOut" | "outworkBack" | "outworkGone";
      id: number;
      kind: OutworkKind;
      tile: Tile;
    }
  /** The tiles are the thicket that burns. */
  | { type: "blazeSet"; tile: Tile; tiles: Tile[] }
  | { type: "lavaComing" | "lavaPooled"; id: number; tile: Tile }
  | { type: "mirageFaded" | "ambushed" | "cinderBurst" | "surveyFlareThrown" | "nameWritten"; tile: Tile }
  | {
      type:
        "wayfarerFound" | "wayfarerBlocked" | "wayfarerScattered" | "wayfarerArrived" | "waystationReached";
      id: number;
      kind: WayfarerKind;
      tile: Tile;
    }
  /** Marks and the forgotten are numbered from 0. */
  | { type: "riverTraced"; mark: number; tile: Tile }
  | { type: "forgottenSeen"; id: number; who: number; tile: Tile }
  | { type: "leapt" | "towerMoved"; id: number; from: Tile; tile: Tile }
  | { type: "boonReceived"; boon: BoonId }
  | { type: "companionCame"; who: "gecko" | "creatures" }
  | { type: "specimenSighted"; species: Species; tile: Tile }
  | { type: "upgraded"; upgrade: UpgradeId; level: number }
  | { type: "unlocked"; unlock: UnlockId }
  | { type: "achieved"; achievement: AchievementId }
  | { type: "achievementsPaid"; cp: number }
  | { type: "milestone"; milestone: MilestoneId }
  | { type: "torchesLow" | "beaconLit" | "beaconGuttering" | "beaconFailed" | "beaconHeld" | "defeated" }
  | { type: "ascended"; cp: number };
