// Each migration takes a packed realm one version on. A released one is never edited, so it spells out its own values.
import { recordOf } from "#core/objects";
import { openStream } from "#core/random";
import { z } from "#core/zod";
import { type Migration, migration } from "#engine/migration";
import { base64 } from "@scure/base";

const SERIES_OF_VERSION_2 = [
  ...["charted", "held", "gold", "knowledge", "torches", "influence"],
  ...["goldIncome", "knowledgeIncome", "torchIncome", "influenceIncome"],
  ...["cartographers", "workers", "merchants", "towers"],
  ...["cartographersLost", "workersLost", "merchantsLost", "towersLost"],
];

const toVersion2 = migration(
  z.looseObject({
    seed: z.string(),
    tick: z.int(),
    relicOffers: z.array(z.unknown()),
    storyFragments: z.int(),
    random: z.looseObject({}),
    tally: z.looseObject({}),
  }),
  (old) => ({
    ...old,
    shape: "kingdom",
    daily: null,
    random: {
      ...old.random,
      sky: openStream(old.seed, "sky"),
      fire: openStream(old.seed, "fire"),
      animals: openStream(old.seed, "animals"),
    },
    sky: {
      wind: { heading: 0, strength: 0, shiftsAt: old.tick },
      weather: null,
      nextWeatherAt: Math.max(4800, old.tick + 1200),
      deck: [],
      fires: [],
      scorched: [],
    },
    nextAnimalAt: old.tick,
    // The map was laid without lairs or villages, and a run in progress keeps its map.
    lairs: [],
    animals: [],
    chronicle: [],
    history: {
      every: 100,
      ticks: "",
      series: recordOf(SERIES_OF_VERSION_2, () => ""),
      peaks: recordOf(SERIES_OF_VERSION_2, () => 0),
    },
    records: {},
    boons: [],
    honours: { earned: [], unpaid: {}, best: {} },
    deeds: {},
    fragmentsOnOffer: Math.min(old.relicOffers.length, old.storyFragments),
  }),
);

const things = z.array(z.looseObject({}));

const PEOPLE_OF_VERSION_3 = [
  { person: "maren", trait: "hardy" },
  { person: "cadoc", trait: "bold" },
  { person: "idony", trait: "fleet" },
  { person: "perrin", trait: "frugal" },
  { person: "hesper", trait: "keenEyed" },
];

const toVersion3 = migration(
  z.looseObject({
    seed: z.string(),
    tick: z.int(),
    random: z.looseObject({}),
    deeds: z.looseObject({ beaconsFailed: z.int().optional() }),
    beacon: z.object({ state: z.string(), litAt: z.int() }),
    shadows: things,
    towers: things,
    lairs: things,
    sites: things,
    cartographers: things,
  }),
  (old) => ({
    ...old,
    random: { ...old.random, waves: openStream(old.seed, "waves"), people: openStream(old.seed, "people") },
    // A surge under way runs out its old length with no fronts, and earlier failures stay free.
    beacon: {
      ...old.beacon,
      until: old.beacon.state === "surge" ? old.beacon.litAt + 1800 : 0,
      flame: 1000,
      drainedAt: 0,
      toCome: [],
      broken: 0,
      tries: (old.deeds.beaconsFailed ?? 0) + (old.beacon.state === "unlit" ? 0 : 1),
      failures: 0,
      side: 0,
    },
    // No wave is even announced for a minute and a half.
    waves: { nextAt: Math.max(4500, old.tick + 1800), held: 0, lost: 0, lastTarget: null, spoils: [] },
    flareReadyAt: 0,
    fronts: [],
    flares: [],
    trails: [],
    lanterns: [],
    places: [],
    commissions: [],
    commissioned: [],
    cartographers: old.cartographers.map((unit, index) => ({
      ...unit,
      ...PEOPLE_OF_VERSION_3[index % 5],
      experience: 0,
    })),
    sites: old.sites.map((site) => ({ ...site, works: [] })),
    shadows: old.shadows.map((shadow) => ({ ...shadow, kind: "wraith", front: null, loot: 0 })),
    towers: old.towers.map((tower) => ({ ...tower, fork: null, embers: null })),
    lairs: old.lairs.map((lair) => ({ ...lair, plunder: null })),
  }),
);

const REGIONS_OF_VERSION_4 = [
  [12, "obsidianDomain"],
  [8, "goldenExpanse"],
  [5, "azureExpanse"],
  [3, "verdantWilds"],
  [1, "crimsonPeaks"],
] as const;
const NO_RESOURCES = { emberstone: 0, amber: 0, pearls: 0, sunglass: 0, obsidian: 0 };
const side = z.int().min(8).max(256);

const toVersion4 = migration(
  z.looseObject({
    seed: z.string(),
    difficulty: z.string(),
    ascensions: z.int(),
    width: side,
    height: side,
    purse: z.looseObject({}),
    ledger: things,
    storyFragments: z.int().min(0).max(24),
    fragmentsOnOffer: z.int().min(0).max(24),
    flareReadyAt: z.int(),
    waves: z.looseObject({}),
    standing: z.looseObject({}),
    random: z.looseObject({}),
    land: z.looseObject({}),
  }),
  ({ flareReadyAt, ...old }) => {
    const blank = base64.encode(new Uint8Array(old.width * old.height));
    const unread = Math.min(old.fragmentsOnOffer, old.storyFragments);
    return {
      ...old,
      region: REGIONS_OF_VERSION_4.find(([from]) => old.ascensions >= from)?.[1] ?? "heartlands",
      // The player built without knowing of the region's nature, so it sleeps until their next run.
      nature: null,
      errand: { kind: "beacon", goals: [], road: [], traced: 0, named: false },
      twist: null,
      reward: null,
      depth: 0,
      ended: false,
      deepest: 0,
      // A kingdom could not change its difficulty.
      baggage: {
        wonOn: old.ascensions > 0 ? old.difficulty : null,
        reward: null,
        heirloom: null,
        veteran: null,
      },
      itinerary: null,
      turnedBack: false,
      purse: { ...old.purse, ...NO_RESOURCES },
      ledger: old.ledger.map((second) => ({ ...second, ...NO_RESOURCES })),
      localFragments: [],
      fragmentsOnOffer: Array.from({ length: unread }, (_, index) => old.storyFragments - unread + index + 1),
      flareWait: { start: Math.max(0, flareReadyAt - 360), end: flareReadyAt },
      readyAt: { lanternRoad: 0, weatherBell: 0 },
      waves: { ...old.waves, called: false },
      standing: { ...old.standing, chores: [], fork: "wide" },
      random: {
        ...old.random,
        nature: openStream(old.seed, "nature"),
        errand: openStream(old.seed, "errand"),
      },
      nextNativeAt: 0,
      ...recordOf(["wayfarers", "outworks", "flows", "mirages", "oases", "dunes"], () => []),
      land: { ...old.land, surface: blank, chartedAt: blank },
    };
  },
);

export const MIGRATIONS: readonly Migration[] = [toVersion2, toVersion3, toVersion4];
