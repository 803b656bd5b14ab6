import type { AchievementId } from "#games/realm/content/achievements";
import { type Glyph, flame, glint, ring } from "#ui/icon";
import { ICONS } from "#ui/icons";
import { CAMPAIGN_ICONS, ERRAND_ICONS } from "../panels/icons/campaign";
import { FRONT_ICONS, SHADOW_ICONS } from "../panels/icons/fronts";
import { MAP_ICONS as MAP } from "../panels/icons/map";
import { SHAPE_ICONS } from "../panels/icons/shapes";
import { CALLING_ICONS, CURRENCY_ICONS, ORDER_ICONS } from "../panels/icons/things";
import { UPGRADE_ICONS } from "../panels/icons/upgrades";
import { DEER_ICON, WEATHER_ICONS } from "../panels/icons/wilds";

const CROWN: Glyph = { wash: "M4 19L2 7l6 5 4-8 4 8 6-5-2 12z", line: "M4 22h16" };
const { day: SUN, night: MOON } = CAMPAIGN_ICONS;
const SUNSET: Glyph = {
  wash: "M5 16a7 7 0 0 1 14 0z",
  line: "M1 16h22M12 3v3M3.5 7l2 2M20.5 7l-2 2M5 19.5h14M9 22.5h6",
};
const HEART: Glyph = { wash: "M12 21C-4 10 6-2 12 7c6-9 16 3 0 14z" };
const SKULL: Glyph = {
  wash: "M7 21v-4C-1 11 4 2 12 2s13 9 5 15v4z",
  line: "M10.5 21v-2.5M13.5 21v-2.5",
  solid: ring(8.5, 11, 2.2) + ring(15.5, 11, 2.2) + "M12 13.5l1.3 2.5h-2.6z",
};
const CORNERS: Glyph = { line: "M2 8V2h6M16 2h6v6M22 16v6h-6M8 22H2v-6", wash: glint(12, 12, 7) };
const SIGNPOST: Glyph = {
  wash: "M6 4h12l3 2.5L18 9H6zM18 11H6l-3 2.5L6 16h12z",
  line: "M12 1.5V4M12 9v2M12 16v6M8 22h8",
};
const SPOOL: Glyph = {
  wash: "M4 2h12v3H4zM4 17h12v3H4z",
  line: "M6 5v12M14 5v12M6 9l8-2M6 12l8-2M6 15l8-2c5-1 3-7 8-8",
};
const ARMCHAIR: Glyph = {
  wash: "M6 11V6c0-4.5 12-4.5 12 0v5c4-2 5.5 2 3 3.5V19H3v-4.5C.5 13 2 9 6 11z",
  line: "M6 11v4h12v-4M5 19v3M19 19v3",
};
const DOVE: Glyph = {
  wash: "M2 9l3-1.5C6 4.5 10 5 10.5 9 12 5 16 2.5 20 2c0 5-1.5 9-4 11.5l6 1.5-3 4-4-2.5C9 19 5 16 5 10z",
  solid: ring(7.3, 8.2, 0.8),
};
const KEY: Glyph = {
  wash: ring(12, 5.5, 3.8),
  line: "M12 9.5V22M12 18.5h4M12 21.5h4M2 14q2-2 4 0t3.5 0M14.5 14q1.5-2 3.5 0t4 0",
};
const THORN_MAIL: Glyph = {
  wash: "M8 4q4 4 8 0l4 3-3 4v10H7V11L4 7z",
  line: "M5 6L2 3M19 6l3-3M7 15l-4-1M17 15l4-1M9.5 11l2.5 2 2.5-2M9.5 15l2.5 2 2.5-2",
};
const ONE: Glyph = { line: "M12 4v16M7 4h10M7 20h10" };
const THREE: Glyph = { line: "M6 4v16M12 4v16M18 4v16M3 4h18M3 20h18" };
const COTTAGE: Glyph = {
  wash: "M2 14l9-7 4 3V7h3v5.5l2 1.5h-2v8H4v-8z",
  line: "M16.5 5c-2-2 3-2 2-4",
  solid: "M9 22v-6h4v6z",
};
const RINGS: Glyph = { line: ring(8.5, 13, 6.5) + ring(15.5, 13, 6.5), solid: glint(12, 3.5, 2.5) };
const FLAME: Glyph = { solid: flame(12, 21, 18) };

const sealed = (subject: Glyph, seal: Glyph): Glyph => ({ ...subject, seal });

/** The large drawing is what the deed is about, and the seal is what must be done with it. */
export const ACHIEVEMENT_ICONS: Record<AchievementId, Glyph> = {
  inkOnTheFingers: sealed(ICONS.quill, ICONS.compass),
  fullCompany: sealed(MAP.cartographer, CALLING_ICONS.scout),
  augur: sealed(ICONS.eye, CURRENCY_ICONS.knowledge),
  breadcrumbs: sealed(CALLING_ICONS.mapper, ORDER_ICONS.rally),
  antiquarian: sealed(MAP.ruin, ORDER_ICONS.investigate),
  offTheRecord: sealed(MAP.hoard, ICONS.eye),
  fourCorners: sealed(CORNERS, ORDER_ICONS.rally),
  noBlankSpaces: sealed(CURRENCY_ICONS.cp, ICONS.check),
  namerOfPlaces: sealed(MAP.forest, ICONS.quill),
  byRoyalCommand: sealed(ORDER_ICONS.rally, CROWN),

  stringOfLights: sealed(MAP.tower, FLAME),
  highGround: sealed(MAP.mountain, MAP.tower),
  manyHands: sealed(MAP.worker, ORDER_ICONS.halt),
  motherLode: sealed(MAP.gold, ORDER_ICONS.improve),
  setInStone: sealed(ICONS.lock, MAP.tower),
  lighthouse: sealed(MAP.tower, ORDER_ICONS.improve),
  clearSkies: sealed(SUN, ORDER_ICONS.guard),
  threeKindsOfLight: sealed(MAP.tower, THREE),
  smokeFromTheChimneys: sealed(COTTAGE, THREE),

  longRoad: sealed(MAP.route, ICONS.onward),
  marketTown: sealed(SIGNPOST, MAP.merchant),
  queensHighway: sealed(MAP.route, CROWN),
  farShore: sealed(MAP.water, MAP.merchant),
  merchantPrince: sealed(MAP.merchant, CROWN),
  dragonsBed: sealed(ICONS.chest, CURRENCY_ICONS.gold),

  nightWatch: sealed(MOON, MAP.shadow),
  masterAtArms: sealed(ORDER_ICONS.guard, ORDER_ICONS.attack),
  coldSteel: sealed(ORDER_ICONS.attack, MAP.shadow),
  stormbreaker: sealed(MAP.shadow, MAP.beacon),
  smokedOut: sealed(MAP.lair, FLAME),
  quietNights: sealed(MAP.lair, MOON),
  holdTheLine: sealed(FRONT_ICONS.wave, ORDER_ICONS.guard),
  stopThief: sealed(SHADOW_ICONS.thief, ORDER_ICONS.halt),
  theHarderTheyFall: sealed(SHADOW_ICONS.giant, ORDER_ICONS.attack),

  allWeathers: sealed(WEATHER_ICONS.rain, SUN),
  againstTheTide: sealed(WEATHER_ICONS.fogTide, ICONS.compass),
  darkOfTheMoon: sealed(WEATHER_ICONS.darkMoon, ORDER_ICONS.attack),
  goodShepherd: sealed(DEER_ICON, HEART),
  notForgotten: sealed(MAP.bellringers, ORDER_ICONS.investigate),
  fairDay: sealed(MAP.chandlers, MAP.merchant),

  homespun: sealed(MAP.merchant, ICONS.refused),
  letThemLie: sealed(KEY, ICONS.refused),
  gentleLight: sealed(DOVE, FLAME),
  tightPurse: sealed(CURRENCY_ICONS.gold, ICONS.lock),
  fewButBright: sealed(MAP.tower, ICONS.star),
  loneLantern: sealed(CALLING_ICONS.explorer, ONE),
  everyoneHome: sealed(MAP.camp, HEART),
  notOneStepBack: sealed(FRONT_ICONS.muster, MAP.beacon),

  keeperOfTheFlame: sealed(MAP.beacon, ICONS.check),
  sameSky: sealed(SUN, MAP.beacon),
  seaGirt: sealed(SHAPE_ICONS.island, FLAME),
  islandHopper: sealed(SHAPE_ICONS.archipelago, FLAME),
  valleyOfLamps: sealed(SHAPE_ICONS.valley, FLAME),
  whereRoadsMeet: sealed(SHAPE_ICONS.crossroads, FLAME),
  wetInk: sealed(UPGRADE_ICONS.swiftBoots, ICONS.hourglass),
  beforeDusk: sealed(SUNSET, ICONS.hourglass),
  hardGoing: sealed(MAP.iron, FLAME),
  againstAllReason: sealed(SKULL, FLAME),

  oursAgain: sealed(MAP.fog, ICONS.again),
  takeUpTheLantern: sealed(CALLING_ICONS.explorer, ICONS.again),
  secondWind: sealed(MAP.beacon, ICONS.again),
  byAThread: sealed(SPOOL, FLAME),
  wonBack: sealed(MAP.lair, ICONS.again),
  lamplighter: sealed(FRONT_ICONS.smothered, FLAME),
  stillWarm: sealed(CALLING_ICONS.explorer, HEART),

  wellMatched: sealed(RINGS, HEART),
  wholeStory: sealed(ICONS.book, CROWN),
  worldsEnd: sealed(MAP.obsidian, ICONS.compass),
  sheWasHere: sealed(ERRAND_ICONS.ford, ICONS.quill),
  deeperStill: sealed(CAMPAIGN_ICONS.depth, FLAME),
  bottomOfTheFog: sealed(CAMPAIGN_ICONS.depth, CROWN),
  armchairExplorer: sealed(ARMCHAIR, ICONS.compass),
  lightsOut: sealed(ORDER_ICONS.douse, MOON),
  singedEdges: sealed(WEATHER_ICONS.wildfire, MAP.cartographer),
  wormTurns: sealed(THORN_MAIL, MAP.shadow),
};
