import type { Achievement } from "#kingdom/achievements";
import { FORK_IDS, HIDDEN_SITE_KINDS } from "./places";
import { REGIONS } from "./regions";
import { WEATHER_KINDS } from "./weather";
import { WORK_IDS } from "./wilds";
import { STORY_FRAGMENTS } from "./story";
import { DEEPEST } from "./deeper-fog";

export type AchievementGroup =
  "exploring" | "building" | "trading" | "hunting" | "wilds" | "vows" | "trials" | "comebacks" | "legends";

/** An id is also the achievement's name on Steam, so a released one never changes. */
export const ACHIEVEMENTS = {
  inkOnTheFingers: { group: "exploring", reward: 5, goal: 200 },
  fullCompany: { group: "exploring", reward: 5, goal: 3 },
  augur: { group: "exploring", reward: 5, goal: 10 },
  breadcrumbs: { group: "exploring", reward: 10, goal: 40 },
  antiquarian: { group: "exploring", reward: 15, goal: 100, percent: true },
  offTheRecord: { group: "exploring", reward: 15, goal: HIDDEN_SITE_KINDS.length },
  fourCorners: { group: "exploring", reward: 20, goal: 4 },
  namerOfPlaces: { group: "exploring", reward: 10, goal: 25 },
  byRoyalCommand: { group: "exploring", reward: 10, goal: 25 },
  noBlankSpaces: { group: "exploring", reward: 25, goal: 100, percent: true },

  stringOfLights: { group: "building", reward: 5, goal: 10 },
  highGround: { group: "building", reward: 10, goal: 5 },
  manyHands: { group: "building", reward: 10, goal: 30 },
  motherLode: { group: "building", reward: 10, goal: 5 },
  setInStone: { group: "building", reward: 10, goal: 1200 },
  threeKindsOfLight: { group: "building", reward: 5, goal: FORK_IDS.length },
  smokeFromTheChimneys: { group: "building", reward: 5, goal: WORK_IDS.length },
  lighthouse: { group: "building", reward: 15, goal: 7 },
  clearSkies: { group: "building", reward: 25, goal: 90, percent: true },

  longRoad: { group: "trading", reward: 10, goal: 35 },
  marketTown: { group: "trading", reward: 10, goal: 5 },
  queensHighway: { group: "trading", reward: 10, goal: 5 },
  farShore: { group: "trading", reward: 10, goal: 1 },
  merchantPrince: { group: "trading", reward: 15, goal: 15_000 },
  dragonsBed: { group: "trading", reward: 10, goal: 10_000 },

  nightWatch: { group: "hunting", reward: 5, goal: 100 },
  masterAtArms: { group: "hunting", reward: 10, goal: 10 },
  coldSteel: { group: "hunting", reward: 15, goal: 100 },
  stormbreaker: { group: "hunting", reward: 15, goal: 40 },
  holdTheLine: { group: "hunting", reward: 5, goal: 5 },
  stopThief: { group: "hunting", reward: 5, goal: 1 },
  theHarderTheyFall: { group: "hunting", reward: 10, goal: 5 },
  smokedOut: { group: "hunting", reward: 5, goal: 1 },
  quietNights: { group: "hunting", reward: 10, goal: 100, percent: true },

  allWeathers: { group: "wilds", reward: 5, goal: WEATHER_KINDS.length },
  againstTheTide: { group: "wilds", reward: 10, goal: 120 },
  darkOfTheMoon: { group: "wilds", reward: 10, goal: 20 },
  goodShepherd: { group: "wilds", reward: 10, goal: 15 },
  notForgotten: { group: "wilds", reward: 10, goal: 100, percent: true },
  fairDay: { group: "wilds", reward: 15, goal: 3 },

  homespun: { group: "vows", reward: 10, goal: 1 },
  letThemLie: { group: "vows", reward: 15, goal: 1 },
  gentleLight: { group: "vows", reward: 20, goal: 1 },
  tightPurse: { group: "vows", reward: 20, goal: 1 },
  fewButBright: { group: "vows", reward: 20, goal: 1, limit: 10 },
  loneLantern: { group: "vows", reward: 25, goal: 1 },
  notOneStepBack: { group: "vows", reward: 15, goal: 1 },
  everyoneHome: { group: "vows", reward: 25, goal: 1 },

  keeperOfTheFlame: { group: "trials", reward: 10, goal: 1 },
  sameSky: { group: "trials", reward: 10, goal: 1 },
  seaGirt: { group: "trials", reward: 10, goal: 1 },
  islandHopper: { group: "trials", reward: 10, goal: 1 },
  valleyOfLamps: { group: "trials", reward: 10, goal: 1 },
  whereRoadsMeet: { group: "trials", reward: 10, goal: 1 },
  wetInk: { group: "trials", reward: 15, goal: 50, percent: true, limit: 10 },
  beforeDusk: { group: "trials", reward: 25, goal: 1, limit: 15 },
  hardGoing: { group: "trials", reward: 15, goal: 1 },
  againstAllReason: { group: "trials", reward: 25, goal: 1 },

  oursAgain: { group: "comebacks", reward: 5, goal: 1500 },
  takeUpTheLantern: { group: "comebacks", reward: 10, goal: 1 },
  wonBack: { group: "comebacks", reward: 5, goal: 1 },
  lamplighter: { group: "comebacks", reward: 10, goal: 20 },
  stillWarm: { group: "comebacks", reward: 5, goal: 1 },
  secondWind: { group: "comebacks", reward: 15, goal: 1 },
  byAThread: { group: "comebacks", reward: 15, goal: 1 },

  wellMatched: { group: "legends", reward: 5, goal: 1 },
  wholeStory: { group: "legends", reward: 20, goal: STORY_FRAGMENTS },
  worldsEnd: { group: "legends", reward: 25, goal: REGIONS.obsidianDomain.fromAscensions },
  sheWasHere: { group: "legends", reward: 25, goal: 1 },
  deeperStill: { group: "legends", reward: 15, goal: 5 },
  bottomOfTheFog: { group: "legends", reward: 25, goal: DEEPEST },
  armchairExplorer: { group: "legends", reward: 5, goal: 1, limit: 5, secret: true },
  lightsOut: { group: "legends", reward: 5, goal: 5, secret: true },
  singedEdges: { group: "legends", reward: 5, goal: 1, secret: true },
  wormTurns: { group: "legends", reward: 10, goal: 1, secret: true },
} as const satisfies Record<string, Achievement & { group: AchievementGroup }>;

export type AchievementId = keyof typeof ACHIEVEMENTS;
export const ACHIEVEMENT_IDS = Object.keys(ACHIEVEMENTS) as AchievementId[];

/** What a run counts for its achievements and prices, because the state alone would not show it. */
export const DEEDS = [
  "hintsBought",
  "tilesRetaken",
  "tradeGold",
  "banishedByHand",
  "banishedByThorns",
  "banishedInSurge",
  "banishedInDarkMoon",
  "chartedInFogTide",
  "weathersSeenOut",
  "animalsSheltered",
  "cartographersSinged",
  "beaconsFailed",
  "guttersInSurge",
  "partiesRebuilt",
  "commissionsDone",
  "thievesCaught",
  "giantsBanished",
  "placesWonBack",
  "towersRelit",
  "lanternsRecovered",
  "wardstonesSet",
] as const;
export type Deed = (typeof DEEDS)[number];
