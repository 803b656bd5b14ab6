import type { SpoilKind } from "../content/fronts";
import type { Fork } from "../content/places";
import type { RelicId } from "../content/relics";
import type { Technique } from "../content/upgrades";

/** Where the bots differ. All of them share the same tactics. */
export interface Strategy {
  /** The share of its charted ground that it wants under standing light, before the last push. */
  coverShare: number;
  /** The headway below which it builds no tower at all. */
  towersFrom: number;
  /** The bot puts off anything else for a worker or merchant who repays their price within this many seconds. */
  eagerPayback: number;
  /** The bot hires a cartographer once its Torch income covers this share of what the larger party would burn. */
  partySupply: number;
  /** How many tiles it will send a cartographer out of their way for a site. */
  siteDetour: number;
  /** Whether it makes for ruins that are only hints as yet. */
  followsHints: boolean;
  /** Whether it knows of waves, fronts, flares and commissions. One that does not takes the first of any choice that they bring. */
  attentive: boolean;
  /** Whether it uses a region's craft, and minds its nature in placing towers. */
  heedsNature: boolean;
  /** A fork or a technique that it takes whenever it can, in place of choosing. */
  always?: Fork | Technique;
}

const balanced: Strategy = {
  coverShare: 0.6,
  towersFrom: 0,
  eagerPayback: 75,
  partySupply: 0.7,
  siteDetour: 12,
  followsHints: false,
  attentive: true,
  heedsNature: true,
};

export const STRATEGIES = {
  balanced,
  expansionist: { ...balanced, coverShare: 0.4, partySupply: 0.5 },
  consolidationist: { ...balanced, coverShare: 0.85, eagerPayback: 100, partySupply: 0.9 },
  hunter: { ...balanced, siteDetour: 30, followsHints: true },
  towerless: { ...balanced, towersFrom: Infinity },
  rusher: { ...balanced, towersFrom: 0.8 },
  // It stands for lazy play, so its figures are its own and are never tuned.
  autopilot: {
    coverShare: 0.6,
    towersFrom: 0,
    eagerPayback: 75,
    partySupply: 0.7,
    siteDetour: 12,
    followsHints: false,
    attentive: false,
    heedsNature: false,
  },
} satisfies Record<string, Strategy>;

/** Best first. */
export const RELIC_TASTE: readonly RelicId[] = [
  "watchersLens",
  "masonsMark",
  "palimpsest",
  "everburningWick",
  "royalCharter",
  "surveyorsChain",
  "vigilCandle",
  "tinderbox",
  "hearthstone",
  "shadowJar",
  "drownedKey",
  "waystationSeal",
  "hornOfPlenty",
  "homingStone",
  "bedroll",
  "thornMail",
  "sunShard",
  "eagleFeather",
  "caravanBell",
  "pilgrimLamps",
  "ferrymansCoin",
  "oraclesBowl",
  "wayfarersBoots",
  "archivistsQuill",
];

export const SPOIL_TASTE: readonly SpoilKind[] = ["knowledge", "gold", "drill", "relic", "influence"];

/** An attentive bot minds the fights to come as well. */
export const FIGHTER_RELIC_TASTE: readonly RelicId[] = [
  "watchersLens",
  "duellistsPen",
  "censer",
  "palimpsest",
  "silverMirror",
  "masonsMark",
  "dragonSalt",
  "signalHorn",
  "royalCharter",
  "starShell",
  "oakShield",
  "surveyorsChain",
  "everburningWick",
  "keepsake",
  "beaconOil",
  "vigilCandle",
  "brassCowl",
  "glaziersRule",
  "royalSeal",
  "tinderbox",
  "musterRoll",
  "slowMatch",
  "oldJournal",
  "hearthstone",
  "drownedKey",
  "gazetteer",
  "victorsCup",
  "foundersTrowel",
  "phoenixDown",
  "shadowJar",
  "waystationSeal",
  "hornOfPlenty",
];
