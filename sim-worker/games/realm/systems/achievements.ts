// Each achievement is a measure of the state, taken once a second. Most need no deed counted, so a
// save from before an achievement existed earns it as soon as it qualifies.
import { tileCount } from "#core/grid";
import { type AchievementProgress, advanceAchievements, rewardOwed } from "#kingdom/achievements";
import { ACHIEVEMENTS, type AchievementId, type Deed } from "../content/achievements";
import { FORK_IDS, HIDDEN_SITE_KINDS } from "../content/places";
import { pairsAmong } from "../content/relics";
import type { ShapeId } from "../content/shapes";
import { DIFFICULTY_IDS, type Difficulty } from "../content/threats";
import { ticks } from "../content/time";
import { UPGRADES, UPGRADE_IDS } from "../content/upgrades";
import { isVillage } from "../content/wilds";
import type { Site } from "../state/entities";
import type { Realm } from "../state/realm";
import { announce } from "./announce";
import { every } from "./entities";
import { isAtFord, isCharted, isSummit } from "./land";
import { balance, grant } from "./purse";
import { hasEndAt } from "./routes";

const REVIEW_SECONDS = 1;

type Measure = (realm: Realm) => number | boolean;

function countOf<Item>(items: Iterable<Item>, matches: (item: Item) => unknown): number {
  let found = 0;
  for (const item of items) if (matches(item)) found++;
  return found;
}

function percentOf<Item>(items: Item[], matches: (item: Item) => unknown): number {
  return items.length > 0 ? (100 * countOf(items, matches)) / items.length : 0;
}

function highest<Item>(items: Item[], valueOf: (item: Item) => number): number {
  return items.reduce((most, item) => Math.max(most, valueOf(item)), 0);
}

const minutes = (count: number): number => ticks(60 * count);
const percentOfMap = (realm: Realm, tiles: number): number => (100 * tiles) / tileCount(realm);
const topLevel = (places: { level: number }[]): number => highest(places, ({ level }) => level);
const deed =
  (name: Deed): Measure =>
  (realm) =>
    realm.deeds[name] ?? 0;

/** A vow is kept only by what cannot be undone, so nothing done after the beacon has held can earn one. */
const beaconHeld =
  (provided: Measure): Measure =>
  (realm) =>
    realm.beacon.state === "held" && provided(realm);
const everHeldOn =
  (...difficulties: Difficulty[]): Measure =>
  ({ beacon, difficulty, baggage }) =>
    difficulties.some((id) => id === baggage.wonOn || (id === difficulty && beacon.state === "held"));
const heldOn = (shape: ShapeId): Measure => beaconHeld((realm) => realm.shape === shape);

const deepestHeld: Measure = ({ beacon, depth, deepest }) =>
  Math.max(deepest, beacon.state === "held" ? depth : 0);

const ruinsOf = (realm: Realm): Site[] => realm.sites.filter(({ kind }) => kind === "ruin");
const villagesOf = (realm: Realm): Site[] => realm.sites.filter(({ kind }) => isVillage(kind));
const isVisited = (site: Site): boolean => site.visited;

const GOLD_UPGRADES = UPGRADE_IDS.filter((id) => UPGRADES[id].price.gold);

const MEASURES: Record<AchievementId, Measure> = {
  inkOnTheFingers: (realm) => realm.charted,
  fullCompany: (realm) =>
    countOf(new Set(realm.cartographers.map(({ calling }) => calling)), (calling) => calling !== "novice"),
  augur: deed("hintsBought"),
  breadcrumbs: (realm) => realm.markers.length,
  antiquarian: (realm) => percentOf(ruinsOf(realm), isVisited),
  offTheRecord: (realm) =>
    countOf(HIDDEN_SITE_KINDS, (kind) => realm.sites.some((site) => site.kind === kind && site.visited)),
  fourCorners: (realm) =>
    countOf([0, realm.width - 1, tileCount(realm) - realm.width, tileCount(realm) - 1], (corner) =>
      isCharted(realm, corner),
    ),
  namerOfPlaces: (realm) => realm.places.length,
  byRoyalCommand: deed("commissionsDone"),
  noBlankSpaces: (realm) => percentOfMap(realm, realm.charted),

  stringOfLights: (realm) => countOf(realm.towers, ({ state }) => state === "lit"),
  highGround: (realm) => countOf(realm.towers, ({ state, tile }) => state === "lit" && isSummit(realm, tile)),
  manyHands: (realm) => realm.workers.length,
  motherLode: (realm) => topLevel(realm.nodes),
  setInStone: (realm) =>
    realm.upgrades.territoryLock ? realm.land.locked.reduce((sum, flag) => sum + flag, 0) : 0,
  threeKindsOfLight: (realm) =>
    countOf(FORK_IDS, (fork) => realm.towers.some((tower) => tower.fork === fork)),
  smokeFromTheChimneys: (realm) => highest(realm.sites, ({ works }) => works.length),
  lighthouse: (realm) => topLevel(realm.towers),
  clearSkies: (realm) => percentOfMap(realm, realm.held),

  longRoad: (realm) => highest(realm.routes, ({ path }) => path.length - 1),
  marketTown: (realm) => countOf(realm.routes, ({ blocked }) => !blocked),
  queensHighway: (realm) => topLevel(realm.routes),
  farShore: (realm) => realm.tally.edgeRoutePaid,
  merchantPrince: deed("tradeGold"),
  dragonsBed: (realm) => balance(realm, "gold"),

  nightWatch: (realm) => realm.tally.shadowsBanished,
  masterAtArms: (realm) => realm.upgrades.combatTraining ?? 0,
  coldSteel: deed("banishedByHand"),
  stormbreaker: deed("banishedInSurge"),
  holdTheLine: (realm) => realm.waves.held,
  stopThief: deed("thievesCaught"),
  theHarderTheyFall: deed("giantsBanished"),
  smokedOut: (realm) => countOf(realm.lairs, ({ hp }) => hp === 0),
  quietNights: (realm) => percentOf(realm.lairs, ({ hp }) => hp === 0),

  allWeathers: deed("weathersSeenOut"),
  againstTheTide: deed("chartedInFogTide"),
  darkOfTheMoon: deed("banishedInDarkMoon"),
  goodShepherd: deed("animalsSheltered"),
  notForgotten: (realm) => percentOf(villagesOf(realm), isVisited),
  fairDay: (realm) =>
    countOf(villagesOf(realm), ({ tile }) => realm.routes.some((route) => hasEndAt(route, tile))),

  homespun: beaconHeld((realm) => !realm.milestones.includes("routeFinder")),
  letThemLie: beaconHeld((realm) => realm.relics.length === 0),
  gentleLight: beaconHeld(({ upgrades }) => !upgrades.combatTraining && !upgrades.towerDamage),
  tightPurse: beaconHeld((realm) => GOLD_UPGRADES.every((id) => !realm.upgrades[id])),
  fewButBright: beaconHeld(
    (realm) => realm.towers.length + realm.tally.losses.tower <= ACHIEVEMENTS.fewButBright.limit,
  ),
  loneLantern: beaconHeld((realm) => !realm.milestones.includes("multiExplorer")),
  notOneStepBack: beaconHeld(({ waves }) => waves.held > 0 && waves.lost === 0),
  everyoneHome: beaconHeld(
    ({ tally: { losses } }) => losses.cartographer + losses.worker + losses.merchant === 0,
  ),

  keeperOfTheFlame: everHeldOn(...DIFFICULTY_IDS),
  sameSky: beaconHeld((realm) => realm.daily !== null),
  seaGirt: heldOn("island"),
  islandHopper: heldOn("archipelago"),
  valleyOfLamps: heldOn("valley"),
  whereRoadsMeet: heldOn("crossroads"),
  wetInk: (realm) => realm.tick <= minutes(ACHIEVEMENTS.wetInk.limit) && percentOfMap(realm, realm.charted),
  // Once the beacon has held, `litAt` is the moment when it did.
  beforeDusk: beaconHeld((realm) => realm.beacon.litAt <= minutes(ACHIEVEMENTS.beforeDusk.limit)),
  hardGoing: everHeldOn("hard", "insane"),
  againstAllReason: everHeldOn("insane"),

  oursAgain: deed("tilesRetaken"),
  takeUpTheLantern: deed("partiesRebuilt"),
  wonBack: deed("placesWonBack"),
  lamplighter: deed("towersRelit"),
  stillWarm: deed("lanternsRecovered"),
  secondWind: beaconHeld(deed("beaconsFailed")),
  byAThread: beaconHeld(deed("guttersInSurge")),

  wellMatched: (realm) => pairsAmong(realm.relics).length,
  wholeStory: (realm) => realm.storyFragments,
  worldsEnd: (realm) => realm.ascensions,
  sheWasHere: (realm) => realm.ended || (isAtFord(realm) && realm.beacon.state === "held"),
  deeperStill: deepestHeld,
  bottomOfTheFog: deepestHeld,
  armchairExplorer: (realm) =>
    realm.tick >= minutes(ACHIEVEMENTS.armchairExplorer.limit) && realm.tally.tilesExplored === 0,
  lightsOut: (realm) => countOf(realm.towers, ({ state }) => state === "doused"),
  singedEdges: deed("cartographersSinged"),
  wormTurns: deed("banishedByThorns"),
};

/** The run's achievements with whatever it qualifies for now. It changes nothing. */
export function achievementsDue(realm: Realm): AchievementProgress {
  // Wren's Ford asks nothing of anyone, so it would keep every vow.
  const counts = (id: AchievementId): boolean => !isAtFord(realm) || id === "sheWasHere";
  return advanceAchievements(realm.honours, ACHIEVEMENTS, (id) => Number(counts(id) && MEASURES[id](realm)));
}

/** Rewards wait for the beacon, so that they never hurry the run that earned them. */
function payRewards(realm: Realm): void {
  const cp = rewardOwed(realm.honours);
  if (cp === 0 || realm.beacon.state !== "held") return;
  realm.honours = { ...realm.honours, unpaid: {} };
  grant(realm, { cp });
  announce(realm, { type: "achievementsPaid", cp });
}

export function reviewAchievements(realm: Realm): void {
  const known = realm.honours.earned.length;
  realm.honours = achievementsDue(realm);
  for (const id of realm.honours.earned.slice(known))
    announce(realm, { type: "achieved", achievement: id as AchievementId });
  payRewards(realm);
}

/** The beacon's own tick is reviewed too, so that its rewards are in hand as soon as Ascension opens. */
export function watchAchievements(realm: Realm): void {
  if (every(realm, REVIEW_SECONDS) || realm.tick === realm.beacon.litAt) reviewAchievements(realm);
}
