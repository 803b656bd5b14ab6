// Why an order cannot be given. Each reason is a key of the game's text, and its other fields fill the blanks there.
import { planMakers } from "#engine/plan";
import type { Seat } from "#engine/turns";
import type { BuildingId } from "../content/buildings";
import type { StrategicId } from "../content/resources";
import type { TechId } from "../content/techs";

export const PLAIN_REASONS = [
  // The game and the turn.
  "notBegun",
  "begun",
  "ended",
  "notYourTurn",
  "turnOver",
  "nothingToUndo",
  "notAPerson",
  "unsoundPlan",
  "noSuchUnit",
  "noSuchCity",
  "offMap",
  // Units.
  "notForUnit",
  "noMoves",
  "noWay",
  "alreadyThere",
  "occupied",
  "hasAttacked",
  "outOfRange",
  "noTarget",
  "embarked",
  "cannotReach",
  "unhurt",
  "nothingToPillage",
  "notOwedPromotion",
  "promotionLocked",
  "noUpgrade",
  "notHeld",
  "notCarried",
  "carriedByAnother",
  // Formations.
  "noSuchFormation",
  "alreadyLinked",
  "notLinked",
  "notBeside",
  "formationFull",
  "foughtAlready",
  "hurriedAlready",
  "sameShape",
  // Ground.
  "badGround",
  "foreignLand",
  "notOwnLand",
  "builtOn",
  "alreadyDone",
  "needsHex",
  "notCityLand",
  "onResource",
  "noRoom",
  // Cities.
  "queueFull",
  "notBuildable",
  "obsolete",
  "alreadyBuilt",
  "alreadyQueued",
  "wonderTaken",
  "alreadyHeld",
  "noSuchItem",
  "cannotBuy",
  "tooSmall",
  "unrest",
  "noSpace",
  "notWorkable",
  "allPinned",
  "hasShot",
  "cannotRaze",
  // The clan.
  "known",
  "sameGovernment",
  "notMet",
  "allied",
  "atWar",
  "notAtWar",
  "offerStands",
  "notHopeless",
  "noOffer",
  "noCourier",
  "partnerHasNoCourier",
  // Deals and warnings.
  "emptyDeal",
  "inArrears",
  "goldOnly",
  "tooLateToDeal",
  "tooManyDeals",
  "beyondMeans",
  "noWares",
  "stocked",
  "granted",
  "unwilling",
  "warningStands",
  "noWarning",
  "noTribute",
] as const;

type Plain<Reason = (typeof PLAIN_REASONS)[number]> = Reason extends string ? { reason: Reason } : never;

export type Refusal =
  | Plain
  | { reason: "atPeace"; seat: Seat }
  | { reason: "tooNear"; spacing: number }
  | { reason: "needsTech"; tech: TechId }
  | { reason: "needsResource"; resource: StrategicId }
  | { reason: "needsBuilding"; building: BuildingId }
  | { reason: "needsEra"; era: number }
  | { reason: "needsGold"; gold: number }
  | { reason: "tooSoon"; turns: number };

export const { firstRefusal } = planMakers<Refusal>();

export function lacksTech({ techs }: { techs: TechId[] }, tech: TechId | null | undefined): Refusal | null {
  return tech && !techs.includes(tech) ? { reason: "needsTech", tech } : null;
}

export function lacksGold({ gold }: { gold: number }, price: number): Refusal | null {
  return gold < price ? { reason: "needsGold", gold: price } : null;
}

export function isTooSoon(turn: number, opens: number): Refusal | null {
  return turn < opens ? { reason: "tooSoon", turns: opens - turn } : null;
}
