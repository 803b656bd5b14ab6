// Which sound an order, a fight or a piece of news makes.
import type { Seat } from "#engine/turns";
import type { OrderType } from "#games/clans/commands/schema";
import { UNITS, type UnitId } from "#games/clans/content/units";
import type { Happening } from "#games/clans/events";
import type { Note } from "#games/clans/state/notes";
import type { EffectId } from "./effects";

const GUNS: readonly (UnitId | null)[] = ["thunderer", "gyrocopter"];

/** Null for an order that is heard in what comes of it. */
const ORDERS: Partial<Record<OrderType, EffectId | null>> = {
  begin: null,
  found: null,
  attack: null,
  shoot: null,
  assault: null,
  declareWar: null,
  warn: null,
  relent: null,
  appease: null,
  resign: null,
  endTurn: "endTurn",
  undo: "undo",
  buy: "coins",
  pillage: "coins",
  upgrade: "promotion",
  promote: "promotion",
};

export function effectForOrder(type: OrderType): EffectId | null {
  const effect = ORDERS[type];
  return effect === undefined ? "order" : effect;
}

export function effectsForFight({
  attacker,
  defender,
  isShot,
}: Extract<Happening, { type: "fought" }>): EffectId[] {
  const isEngine = attacker.kind !== null && UNITS[attacker.kind].role === "siege";
  const shot = GUNS.includes(attacker.kind) ? "gunshot" : "shot";
  const blow = isEngine ? "siege" : isShot ? shot : "melee";
  return attacker.fell || defender.fell ? [blow, "fall"] : [blow];
}

/** Null for news that is routine, or is other clans' business. */
export function effectForNote({ type, seat, other }: Note, listener: Seat): EffectId | null {
  const isParty = seat === listener || other === listener;
  switch (type) {
    case "cityFounded":
      return "founding";
    case "made":
      return "built";
    case "wonderBuilt":
      return seat === listener ? "wonder" : null;
    case "techLearnt":
      return "technology";
    case "eraReached":
      return "era";
    case "goldenAgeBegan":
      return "goldenAge";
    case "villageFound":
      return "village";
    case "crafted":
    case "lairCleared":
    case "treasureFound":
      return "treasure";
    case "met":
    case "peaceOffered":
    case "yieldOffered":
    case "dealOffered":
      return "meeting";
    case "dealMade":
    case "tributePaid":
      return "coins";
    case "warned":
    case "dealBroken":
      return "warning";
    case "relented":
      return "peace";
    case "ownCityRazed":
      return "loss";
    case "warDeclared":
      return isParty ? "warHorn" : null;
    case "peaceMade":
      return isParty ? "peace" : null;
    case "cityCaptured":
      return isParty ? (seat === listener ? "conquest" : "loss") : null;
    case "yielded":
      return other === listener ? "conquest" : null;
    case "cityRazed":
      return "siege";
    case "mapArrived":
      return other === listener ? "postHorn" : null;
    case "carrierCaught":
      return seat === listener ? "treasure" : "warning";
    case "postSevered":
    case "postJammed":
    case "cityStarved":
    case "deserted":
    case "shortage":
    case "offerRefused":
      return "warning";
    default:
      return null;
  }
}
