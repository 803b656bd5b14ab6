import { keysOf } from "#core/objects";
import { type Effect, add, percent, times } from "./stats";

interface Twist {
  gift: readonly Effect[];
  cost: readonly Effect[];
}

/** Every destination on the Great Map has one. */
const TABLE = {
  longDusk: { gift: [times("fogDelay", 2)], cost: [times("shadowRate", 1.4)] },
  richSeams: { gift: [percent("workerYield", 30)], cost: [times("theft", 2), times("flarePrice", 1.5)] },
  thinAir: { gift: [times("liftSeconds", 0.88)], cost: [times("stamina", 0.35)] },
  greedyLamps: { gift: [add("towerRadius", 0.5)], cost: [times("towerUpkeep", 2.5)] },
  hauntedGround: { gift: [times("shadowBounty", 2)], cost: [add("shadowDamage", 1)] },
  leanYear: { gift: [times("scrollValue", 1.6)], cost: [times("goldPrices", 1.15)] },
  openRoads: { gift: [percent("merchantYield", 100)], cost: [percent("workerYield", -15)] },
  smallCompany: {
    gift: [times("cartographerSpeed", 1.4), times("attackDamage", 1.6), add("cartographerHp", 50)],
    cost: [add("partySize", -2)],
  },
  powderKegs: { gift: [times("flareCooldown", 0.7)], cost: [times("flarePrice", 2)] },
  oldMaps: { gift: [add("ruinsHinted", 1), add("hintRadius", 5)], cost: [times("scrollValue", 0.8)] },
  restlessFog: { gift: [times("spoilsPay", 2)], cost: [times("waveSeconds", 0.7)] },
  gatheringStorm: { gift: [times("waveSeconds", 1.6)], cost: [times("frontStrength", 1.1)] },
  pilgrimWays: { gift: [add("ruinRadius", 3.5)], cost: [add("relicSlots", -2)] },
  reliquary: { gift: [add("relicSlots", 2)], cost: [times("towerDamage", 0.8)] },
  proudVillages: {
    gift: [times("rebuildingPrice", 0.4), times("militiaDamage", 1.6)],
    cost: [add("towerPriceGrowth", 0.012)],
  },
  brittleLamps: { gift: [add("towerStartLevel", 1)], cost: [times("emberSeconds", 0.4)] },
  royalEye: { gift: [times("commissionPay", 2.5)], cost: [times("spoilsPay", 0.4)] },
  highWinds: { gift: [times("liftTorches", 0.5)], cost: [add("windStrength", 2), times("windBite", 2)] },
} satisfies Record<string, Twist>;

export type TwistId = keyof typeof TABLE;
export const TWISTS: Record<TwistId, Twist> = TABLE;
export const TWIST_IDS = keysOf(TABLE);
