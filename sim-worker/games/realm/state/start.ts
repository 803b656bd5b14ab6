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
import { STORY_FRAGMENTS } from "../content/places";
import { type RealmProfile, newRealmProfile } from "../content/profile";
import { type RealmSetup, USUAL_SETUP } from "../content/setup";
import { ticks } from "../content/time";
import { UPGRADES, UPGRADE_IDS, mostLevelsOf } from "../content/upgrades";
import { achievementsDue } from "../systems/achievements";
import { unlitBeacon } from "../systems/beacon";
import { enlistCartographer } from "../systems/cartographers/party";
import { glimpse } from "../systems/charting";
import { openBounds } from "../systems/commissions";
import { keepHistory } from "../systems/history";
import { addLair } from "../systems/lairs";
import { relight } from "../systems/light";
import { addNode } from "../systems/nodes";
import { reviewProgress } from "../systems/progress";
import { grant } from "../systems/purse";
import { resultsOf } from "../systems/results";
import { addSite } from "../systems/sites";
import { calmSky } from "../systems/weather";
import { type World, generateWorld } from "../world/generate";
import { withCompanions } from "./companions";
import { derive } from "./derive";
import { LONGEST_SEED, type Realm, STREAMS, type SavedRealm } from "./realm";

const KEPT_UPGRADES = UPGRADE_IDS.filter((id) => UPGRADES[id].kept);

function keptLevels(levels: Partial<Record<string, number>>): Record<string, number> {
  const owned = KEPT_UPGRADES.filter((id) => levels[id]);
  return recordOf(owned, (id) => Math.min(levels[id] ?? 0, mostLevelsOf(id)));
}

type Land = Pick<World, "width" | "height" | "camp" | "terrain" | "deep">;

function blankRealm(world: Land, setup: RealmSetup, profile: RealmProfile): SavedRealm {
  const { width, height, camp, terrain, deep } = world;
  const seed = setup.seed.slice(0, LONGEST_SEED);
  const blank = (): Uint8Array => new Uint8Array(tileCount(world));
  const realm: SavedRealm = {
    tick: 0,
    phase: "playing",
    seed,
    difficulty: setup.difficulty ?? USUAL_SETUP.difficulty,
    shape: setup.shape ?? USUAL_SETUP.shape,
    daily: setup.daily ?? null,
    ascensions: profile.ascensions,
    width,
    height,
    camp,
    purse: { gold: 0, knowledge: 0, torches: 0, influence: profile.influence, cp: profile.cartographyPoints },
    ledger: [recordOf(CURRENCIES, () => 0)],
    upgrades: keptLevels(profile.upgrades),
    relics: [],
    boons: mergeBoons(profile.boons),
    relicOffers: [],
    storyFragments: Math.min(profile.storyFragments, STORY_FRAGMENTS),
    fragmentsOnOffer: 0,
    unlocked: [],
    milestones: [],
    honours: profile.honours,
    deeds: {},
    beacon: unlitBeacon(seed),
    waves: {
      nextAt: ticks(WAVE.firstAtSeconds - WAVE.warningSeconds),
      held: 0,
      lost: 0,
      lastTarget: null,
      spoils: [],
    },
    flareReadyAt: 0,
    standing: { rehire: false, vacancies: [], torchFloor: 0, rally: null },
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
    },
  };
  return withCompanions(realm, profile.companions);
}

/** Sets a run going on the given world, with the camp's ground clear and one cartographer by the fire. */
export function pitchCamp(world: World, setup: RealmSetup, profile: RealmProfile): Realm {
  const saved = blankRealm(world, setup, profile);
  for (const { tile, kind } of world.nodes) addNode(saved, tile, kind);
  for (const { tile, kind, tier } of world.sites) addSite(saved, tile, kind, tier);
  for (const tile of world.lairs) addLair(saved, tile);

  const realm = derive(saved);
  const { startingGold: gold, startingTorches: torches, startingKnowledge: knowledge } = realm.stats;
  grant(realm, { gold, torches, knowledge });
  relight(realm);
  glimpse(realm, realm.camp, realm.stats.campRadius + realm.stats.hintRadius);
  enlistCartographer(realm);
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
  const world = generateWorld(setup.seed, profile.ascensions, setup.shape ?? USUAL_SETUP.shape);
  const realm = pitchCamp(world, setup, profile);
  openBounds(realm, world.nodes.find(({ kind }) => kind === "gold")!.tile);
  realm.outbox = [];
  return realm;
}

export function settle(realm: Realm, profile: RealmProfile): RealmProfile {
  const results = realm.phase === "playing" ? [] : resultsOf(realm);
  // A run that had ended before its achievements existed will never tick again to be reviewed.
  const achieved = realm.phase === "playing" ? realm.honours : achievementsDue(realm);
  return {
    // Where the two differ, the tales' own word is the later.
    ...withCompanions(withCompanions(profile, realm.companions), profile.companions),
    ascensions: realm.ascensions + (realm.phase === "ascended" ? 1 : 0),
    cartographyPoints: realm.purse.cp,
    influence: realm.purse.influence,
    upgrades: { ...profile.upgrades, ...keptLevels(realm.upgrades) },
    storyFragments: realm.storyFragments,
    boons: mergeBoons(profile.boons, realm.boons),
    records: withScores("realm", results, { ...realm.records, ...profile.records }),
    honours: mergeAchievements(profile.honours, achieved),
  };
}

/** An Ascension leads to a new map. A defeat leads back to the same one. */
export function nextSetup(realm: Realm): RealmSetup | null {
  const { phase, seed, difficulty, shape, ascensions } = realm;
  if (phase === "playing") return null;
  const suffix = ` #${ascensions + 2}`;
  const root = seed.replace(/ #\d+$/, "").slice(0, LONGEST_SEED - suffix.length);
  return { difficulty, shape, seed: phase === "defeated" ? seed : root + suffix };
}

/** How the run after an ended one will begin, in all but its land, which is not yet made. */
export function nextOutset(realm: Realm): SavedRealm | null {
  const setup = nextSetup(realm);
  return setup && blankRealm({ ...realm, ...realm.land }, setup, settle(realm, newRealmProfile()));
}
