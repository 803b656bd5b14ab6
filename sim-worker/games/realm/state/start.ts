import { tileCount } from "#core/grid";
import { recordOf } from "#core/objects";
import { openStream } from "#core/random";
import { newHistory } from "#engine/history";
import { mergeBoons } from "#games/delve/gifts";
import { mergeAchievements } from "#kingdom/achievements";
import { withScores } from "#kingdom/records";
import { CURRENCIES } from "../content/currencies";
import { dailyOn } from "../content/daily";
import { WAVE } from "../content/fronts";
import { FIRST_SAMPLE_SECONDS, SERIES } from "../content/history";
import { FORK_IDS } from "../content/places";
import { type RealmProfile, newRealmProfile } from "../content/profile";
import { LONGEST_SEED, type RealmSetup, USUAL_SETUP } from "../content/setup";
import { ticks } from "../content/time";
import { UPGRADES, UPGRADE_IDS, mostLevelsOf } from "../content/upgrades";
import { achievementsDue } from "../systems/achievements";
import { unlitBeacon } from "../systems/beacon";
import { enlistCartographer } from "../systems/cartographers/party";
import { glimpse } from "../systems/charting";
import { openBounds } from "../systems/commissions";
import { keepHistory } from "../systems/history";
import { addLair } from "../systems/lairs";
import { addNode } from "../systems/nodes";
import { reviewProgress } from "../systems/progress";
import { grant } from "../systems/purse";
import { resultsOf } from "../systems/results";
import { addSite } from "../systems/sites";
import { calmSky } from "../systems/weather";
import { type WorldPlan, generateWorld } from "../world/generate";
import type { World } from "../world/surveyor";
import { withCompanions } from "./companions";
import { derive } from "./derive";
import { type Realm, STREAMS, type SavedRealm } from "./realm";
import { NATIVE } from "../content/natures";
import { REGIONS, RUNS_BEFORE_THE_FORD, regionAfter } from "../content/regions";
import { STORY_FRAGMENTS } from "../content/story";
import { baggageAfter, destinationsOf, itineraryOf, standingAfter } from "../systems/destinations";
import { beginErrand } from "../systems/errands/errands";
import { isAtFord } from "../systems/land";
import { addVent } from "../systems/natures/lava";
import { resurface } from "../systems/natures/surfaces";
import { offerRelics } from "../systems/relics";
import { craftOffer } from "../commands/crafts";
import { BadInput } from "#core/result";
import type { Destination } from "../view/campaign-types";
import { CHORE_IDS } from "../content/warrants";

const KEPT_UPGRADES = UPGRADE_IDS.filter((id) => UPGRADES[id].kept);

function keptLevels(levels: Partial<Record<string, number>>): Record<string, number> {
  const owned = KEPT_UPGRADES.filter((id) => levels[id]);
  return recordOf(owned, (id) => Math.min(levels[id] ?? 0, mostLevelsOf(id)));
}

/** The campaign decides the region until it has ended, and the one way to Wren's Ford is to have come to it. */
function planOf(setup: RealmSetup, { ascensions, ended }: RealmProfile): WorldPlan {
  const { seed, shape = USUAL_SETUP.shape, errand = USUAL_SETUP.errand } = setup;
  if (errand === "ford" && ascensions < RUNS_BEFORE_THE_FORD)
    throw new BadInput({
      cause: "invalid",
      detail: `the ford comes after ${RUNS_BEFORE_THE_FORD} Ascensions`,
    });
  const region = errand === "ford" ? "heartlands" : (ended && setup.region) || regionAfter(ascensions);
  return { seed, ascensions, region, shape, errand };
}

type Land = Pick<World, "width" | "height" | "camp" | "terrain" | "deep"> & Partial<World>;

function blankRealm(world: Land, setup: RealmSetup, profile: RealmProfile): SavedRealm {
  const { width, height, camp, terrain, deep, goals = [], road = [] } = world;
  const { region, shape, errand } = planOf(setup, profile);
  const { ended, deepest, baggage } = profile;
  const seed = setup.seed.slice(0, LONGEST_SEED);
  const blank = (): Uint8Array => new Uint8Array(tileCount(world));
  const chores = errand === "ford" ? [] : CHORE_IDS.filter((id) => profile.upgrades[id]);
  const realm: SavedRealm = {
    tick: 0,
    phase: "playing",
    seed,
    difficulty: setup.difficulty ?? USUAL_SETUP.difficulty,
    shape,
    daily: setup.daily ?? null,
    ascensions: profile.ascensions,
    region,
    nature: REGIONS[region].nature,
    errand: { kind: errand, goals, road, traced: 0, named: false },
    twist: setup.twist ?? null,
    reward: setup.reward ?? null,
    depth: ended ? Math.min(Number(setup.depth ?? 0), deepest + 1) : 0,
    ended,
    deepest,
    baggage,
    itinerary: null,
    turnedBack: false,
    width,
    height,
    camp,
    purse: { ...recordOf(CURRENCIES, () => 0), influence: profile.influence, cp: profile.cartographyPoints },
    ledger: [recordOf(CURRENCIES, () => 0)],
    upgrades: keptLevels(profile.upgrades),
    relics: baggage.heirloom && errand !== "ford" ? [baggage.heirloom] : [],
    boons: mergeBoons(profile.boons),
    relicOffers: [],
    storyFragments: Math.min(profile.storyFragments, STORY_FRAGMENTS),
    localFragments: [...profile.localFragments],
    fragmentsOnOffer: [],
    unlocked: [],
    milestones: [],
    honours: profile.honours,
    deeds: {},
    beacon: unlitBeacon(seed),
    waves: {
      nextAt: ticks(WAVE.firstAtSeconds - WAVE.warningSeconds),
      held: 0,
      lost: 0,
      called: false,
      lastTarget: null,
      spoils: [],
    },
    flareWait: { start: 0, end: 0 },
    readyAt: { lanternRoad: 0, weatherBell: 0 },
    standing: { rehire: false, vacancies: [], torchFloor: 0, rally: null, chores, fork: FORK_IDS[0] },
    watch: {
      lastChartedAt: 0,
      exploreHere: null,
      shortOfTorchesSince: null,
      cacheGiven: false,
      warnedOfTorches: false,
    },
    tally: {
      tilesExplored: 0,
      ruinsInvestigated: 0,
      shadowsBanished: 0,
      edgeRoutePaid: false,
      losses: { cartographer: 0, worker: 0, merchant: 0, tower: 0 },
    },
    shadowPressure: 0,
    spareMerchants: 0,
    nextId: 1,
    random: recordOf(STREAMS, (name) => openStream(seed, name)),
    sky: calmSky(),
    nextAnimalAt: 0,
    nextNativeAt: ticks(NATIVE.firstAtSeconds),
    cartographers: [],
    workers: [],
    merchants: [],
    shadows: [],
    towers: [],
    nodes: [],
    sites: [],
    routes: [],
    drops: [],
    lairs: [],
    animals: [],
    wayfarers: [],
    outworks: [],
    flows: [],
    mirages: world.mirages ?? [],
    oases: world.oases ?? [],
    dunes: world.dunes ?? [],
    fronts: [],
    flares: [],
    trails: [],
    lanterns: [],
    places: [],
    commissions: [],
    commissioned: [],
    markers: [],
    chronicle: [],
    history: newHistory(SERIES, ticks(FIRST_SAMPLE_SECONDS)),
    records: { ...profile.records },
    land: {
      terrain,
      deep,
      ground: blank(),
      wear: new Uint16Array(terrain.length),
      hinted: blank(),
      locked: blank(),
      surface: blank(),
      chartedAt: blank(),
    },
  };
  return withCompanions(realm, profile.companions);
}

/** The stores hold enough of the region's resource to try its craft once. */
function unpack(realm: Realm): void {
  const { stats, nature, baggage } = realm;
  grant(realm, {
    gold: stats.startingGold,
    torches: stats.startingTorches,
    knowledge: stats.startingKnowledge,
  });
  if (nature) grant(realm, craftOffer(realm).price);
  enlistCartographer(realm, (!isAtFord(realm) && baggage.veteran) || undefined);
  while (realm.cartographers.length < stats.startingParty) enlistCartographer(realm);
  for (let relic = 0; relic < stats.startingRelics; relic++) offerRelics(realm);
}

/** Sets a run going on the given world, with the camp's ground clear and the party by the fire. */
export function pitchCamp(world: World, setup: RealmSetup, profile: RealmProfile): Realm {
  const saved = blankRealm(world, setup, profile);
  for (const { tile, kind } of world.nodes) addNode(saved, tile, kind);
  for (const { tile, kind, tier } of world.sites) addSite(saved, tile, kind, tier);
  for (const tile of world.lairs) addLair(saved, tile);
  for (const tile of world.vents) addVent(saved, tile);
  beginErrand(saved);

  const realm = derive(saved);
  resurface(realm);
  glimpse(realm, realm.camp, realm.stats.campRadius + realm.stats.hintRadius);
  unpack(realm);
  reviewProgress(realm);
  keepHistory(realm);
  realm.outbox = [];
  return realm;
}

/** A daily expedition takes nothing from the profile, so only a new kingdom should be given one. */
export function startRealm(asked: RealmSetup, inherited: RealmProfile): Realm {
  const { daily } = asked;
  const setup = daily === undefined ? asked : { ...dailyOn(daily), daily };
  const profile = daily === undefined ? inherited : newRealmProfile();
  const world = generateWorld(planOf(setup, profile));
  const realm = pitchCamp(world, setup, profile);
  if (!isAtFord(realm)) openBounds(realm, world.nodes.find(({ kind }) => kind === "gold")!.tile);
  realm.outbox = [];
  return realm;
}

export function settle(realm: Realm, profile: RealmProfile): RealmProfile {
  const results = realm.phase === "playing" || isAtFord(realm) ? [] : resultsOf(realm);
  // A run that had ended before its achievements existed will never tick again to be reviewed.
  const achieved = realm.phase === "playing" ? realm.honours : achievementsDue(realm);
  return {
    // Where the two differ, the tales' own word is the later.
    ...withCompanions(withCompanions(profile, realm.companions), profile.companions),
    ...standingAfter(realm),
    baggage: baggageAfter(realm),
    cartographyPoints: realm.purse.cp,
    influence: realm.purse.influence,
    upgrades: { ...profile.upgrades, ...keptLevels(realm.upgrades) },
    storyFragments: realm.storyFragments,
    localFragments: [...realm.localFragments],
    boons: mergeBoons(profile.boons, realm.boons),
    records: withScores("realm", results, { ...realm.records, ...profile.records }),
    honours: mergeAchievements(profile.honours, achieved),
  };
}

type Choices = Destination & Pick<SavedRealm, "difficulty" | "depth">;

export function setupFor({
  seed,
  difficulty,
  shape,
  region,
  errand,
  twist,
  reward,
  depth,
}: Choices): RealmSetup {
  return {
    seed,
    difficulty,
    shape,
    ...(errand !== USUAL_SETUP.errand && { errand }),
    ...(twist && { twist }),
    ...(reward && { reward }),
    ...(region !== "heartlands" || twist ? { region } : {}),
    ...(depth > 0 && { depth: String(depth) }),
  };
}

/** Where the player has chosen to go next. */
export function nextSetup(realm: Realm): RealmSetup | null {
  if (realm.phase === "playing") return null;
  const { destination, difficulty, depth } = itineraryOf(realm);
  return setupFor({ ...destinationsOf(realm)[destination]!, difficulty, depth });
}

/**
 * How the run after an ended one will begin, in all but its land, which is not yet made. No upgrade counts at Wren's
 * Ford, so a plain run stands for that.
 */
export function nextOutset(realm: Realm): SavedRealm | null {
  const setup = nextSetup(realm);
  if (!setup) return null;
  const { width, height, camp, land } = realm;
  const plain = setup.errand === "ford" ? { ...setup, errand: USUAL_SETUP.errand } : setup;
  return blankRealm({ width, height, camp, ...land }, plain, settle(realm, newRealmProfile()));
}
