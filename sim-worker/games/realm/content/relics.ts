import { keysOf } from "#core/objects";
import { type Effect, add, percent, times } from "./stats";

/** Each first visit to a ruin offers three of these relics. They last for the run, or until they are given up. */
const TABLE = {
  wayfarersBoots: [add("tiresOnHeldGround", -1)],
  surveyorsChain: [add("pocketSize", 24)],
  palimpsest: [times("reliftCost", 0)],
  ferrymansCoin: [times("waterTime", 0.25)],
  eagleFeather: [add("summitLight", 1.5), times("mountainTime", 0.5)],
  tinderbox: [add("torchesPerChartedForest", 1)],
  royalCharter: [add("goldPerChartedTile", 1)],
  homingStone: [add("homeAtOnce", 1)],
  bedroll: [times("roughRestTime", 0.2)],
  drownedKey: [add("liftsDeepFog", 1)],
  oraclesBowl: [add("ruinsHinted", 1), add("hiddenSight", 3)],
  pilgrimLamps: [add("workerLight", 1.5)],
  caravanBell: [add("merchantLight", 2.5)],
  waystationSeal: [add("towersTakeLoads", 1)],
  hornOfPlenty: [add("nodesWearOut", -1), add("workersPerNode", 1)],
  thornMail: [add("thorns", 15)],
  watchersLens: [add("towersChart", 1)],
  masonsMark: [add("towerStartLevel", 1)],
  everburningWick: [times("towerUpkeep", 0)],
  sunShard: [times("shadowTimeInLight", 2)],
  shadowJar: [add("torchesPerShadow", 6)],
  hearthstone: [add("campRadius", 4)],
  vigilCandle: [add("ruinRadius", 3)],
  archivistsQuill: [times("ruinRepeatShare", 4)],
  signalHorn: [times("flareCooldown", 0.7)],
  starShell: [add("flareRadius", 1.5), add("flareSeconds", 2)],
  dragonSalt: [add("flareDamage", 5)],
  phoenixDown: [add("flaresRekindle", 1), times("flarePrice", 0.5)],
  slowMatch: [add("embersRekindle", 1), times("emberSeconds", 0.4)],
  glaziersRule: [add("narrowReach", 1)],
  silverMirror: [times("harmInWall", 1.5)],
  brassCowl: [add("lightBitesAll", 1)],
  oakShield: [times("harmAtPost", 0.6)],
  keepsake: [add("fallenRemember", 1), times("returnSeconds", 0.5)],
  duellistsPen: [percent("attackDamage", 35)],
  censer: [add("sweep", 0.2)],
  oldJournal: [times("learning", 2.5)],
  strongbox: [times("theft", 0.2), percent("merchantYield", 15)],
  royalSeal: [times("commissionPay", 2.5)],
  gazetteer: [times("namingPay", 2.5)],
  foundersTrowel: [times("rebuildingPrice", 0.5)],
  musterRoll: [times("militiaDamage", 2)],
  victorsCup: [times("spoilsPay", 2)],
  beaconOil: [times("flameDrain", 0.7)],
} satisfies Record<string, readonly Effect[]>;

export type RelicId = keyof typeof TABLE;
export const RELICS: Record<RelicId, readonly Effect[]> = TABLE;
export const RELIC_IDS = Object.keys(TABLE) as RelicId[];

/** Two relics that are held together give these effects besides their own. */
const PAIRS = {
  bombardier: { relics: ["signalHorn", "dragonSalt"], effects: [times("flarePrice", 0.5)] },
  falseDawn: { relics: ["starShell", "phoenixDown"], effects: [add("flareSeconds", 2)] },
  highNoon: { relics: ["silverMirror", "sunShard"], effects: [add("towerDamage", 5)] },
  neverOut: { relics: ["slowMatch", "everburningWick"], effects: [times("emberSeconds", 0.5)] },
  masterBuilder: { relics: ["masonsMark", "glaziersRule"], effects: [add("towerRadius", 0.5)] },
  bulwark: { relics: ["oakShield", "thornMail"], effects: [add("cartographerHp", 40)] },
  swordAndSmoke: { relics: ["duellistsPen", "censer"], effects: [add("sweep", 0.1)] },
  longMemory: { relics: ["oldJournal", "keepsake"], effects: [percent("cartographerSpeed", 20)] },
  crownSurvey: { relics: ["royalSeal", "gazetteer"], effects: [percent("scrollValue", 50)] },
  freeTowns: { relics: ["foundersTrowel", "musterRoll"], effects: [add("militiaRange", 2)] },
  harvestHome: { relics: ["pilgrimLamps", "hornOfPlenty"], effects: [percent("workerYield", 25)] },
  safeRoads: { relics: ["caravanBell", "strongbox"], effects: [percent("merchantYield", 40)] },
} satisfies Record<string, RelicPair>;

interface RelicPair {
  relics: [RelicId, RelicId];
  effects: readonly Effect[];
}

export type PairId = keyof typeof PAIRS;
export const RELIC_PAIRS: Record<PairId, RelicPair> = PAIRS;
export const PAIR_IDS = keysOf(PAIRS);

export function pairsAmong(relics: readonly RelicId[]): PairId[] {
  return PAIR_IDS.filter((id) => RELIC_PAIRS[id].relics.every((relic) => relics.includes(relic)));
}
