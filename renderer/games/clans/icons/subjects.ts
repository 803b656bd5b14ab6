// A glyph for every subject. Those that have a painted picture share their table's.
import type { GovernmentId } from "#games/clans/content/governments";
import type { MoodId } from "#games/clans/content/happiness";
import type { Subject } from "#games/clans/content/subjects";
import type { KeywordId, PromotionId } from "#games/clans/content/traits";
import { UNITS, type UnitId } from "#games/clans/content/units";
import type { VictoryId } from "#games/clans/content/victory";
import type { WelcomeId } from "#games/clans/content/wilds";
import { type Glyph, flame, ring } from "#ui/icon";
import { ICONS } from "#ui/icons";
import { type ByTable, type IdIn, byTable } from "../words/subjects";
import { CLANS_ICONS as ICON } from "./icons";
import { SHAPE_ICONS } from "./shapes";
import { TECH_ICONS } from "./techs";

const HILLS: Glyph = { wash: "M1.5 19Q8 2 15 19z", line: "M12 13q5.5-9 10.5 6H15" };
const MOUNTAIN: Glyph = { wash: "M1.5 20.5L10 4l4.5 8.5L17 9l5.5 11.5z", line: "M7 10l2.5 2 1.5-2 2.5 1" };
const FOREST: Glyph = { wash: "M12 2l5.5 7.5H15l5 8H4l5-8H6.5z", line: "M12 17.5V22" };
const WATER: Glyph = {
  line: "M2 7q2.5-3 5 0t5 0 5 0 5 0M2 12.5q2.5-3 5 0t5 0 5 0 5 0M2 18q2.5-3 5 0t5 0 5 0 5 0",
};
const FIELD: Glyph = { wash: "M2 20l4-9h12l4 9z", line: "M10 11l-1.5 9M14 11l1.5 9M8 8V5.5M12 8V4M16 8V5.5" };
const CANNON: Glyph = {
  wash: "M3 13L19.5 4l2.5 4.5-16 10Q1 19 3 13z",
  line: ring(11, 17, 4.5),
  solid: ring(11, 17, 1.4),
};
const PIKES: Glyph = {
  line: "M3 21L13 7M10 21l8.5-11.5M2 21.5h20",
  solid: "M16.5 2l-1.5 7-3.5-2.5zM22 4.5l-1.5 7L17 9z",
};
const WING: Glyph = {
  wash: "M3 20C3 10 10 5 22 3q-1 4-5 6l2 .5q-2 4-6 4.5l1.5 1Q10 19 3 20z",
  line: "M3 20Q7 12 14 8.5",
};
const FRENZY: Glyph = { wash: flame(12, 22, 20), solid: flame(12, 20.5, 9) };

const sealed = (glyph: Glyph, seal: Glyph): Glyph => ({ ...glyph, seal });

const ROLES: Record<(typeof UNITS)[UnitId]["role"], Glyph> = {
  founder: ICON.found,
  worker: ICON.work,
  scout: ICON.explore,
  melee: ICON.strength,
  mounted: TECH_ICONS.riding,
  ranged: ICON.shot,
  siege: CANNON,
  beast: ICON.lair,
};

const KEYWORDS: Record<KeywordId, Glyph> = {
  pathfinder: ICON.explore,
  mounted: TECH_ICONS.riding,
  braced: PIKES,
  frenzy: FRENZY,
  plunder: ICON.buy,
  mender: ICON.heal,
  siege: CANNON,
  breaker: ICON.raze,
  formation: sealed(ICON.fortify, ICON.ally),
  elite: ICON.promote,
  mithrilArmor: TECH_ICONS.mithrilcraft,
  flying: WING,
  ambusher: sealed(FOREST, ICONS.eye),
  regenerates: sealed(ICON.health, ICONS.again),
};

const PROMOTIONS: Record<PromotionId, Glyph> = {
  shock: sealed(FIELD, ICON.strength),
  hillcraft: sealed(HILLS, ICON.strength),
  shieldWall: ICON.fortify,
  stormer: sealed(ICON.city, ICON.strength),
  longMarch: sealed(ICON.moves, ICON.heal),
  veteran: ICON.citizen,
  onslaught: ICON.war,
  steadyAim: sealed(FIELD, ICON.range),
  woodcraft: sealed(FOREST, ICON.range),
  finisher: ICON.fallen,
  pavise: sealed(ICON.fortify, ICON.shot),
  longShot: ICON.range,
  looseOrder: ICON.move,
  volley: sealed(ICON.shot, ICONS.again),
  sapper: sealed(ICON.city, ICON.work),
  grapeshot: TECH_ICONS.blackPowder,
  mantlet: sealed(ICON.fortify, CANNON),
  limber: sealed(CANNON, ICON.move),
  highArc: sealed(CANNON, ICON.range),
  breacher: ICON.raze,
  barrage: sealed(CANNON, ICONS.again),
};

const GOVERNMENTS: Record<GovernmentId, Glyph> = {
  chieftainship: ICON.citizen,
  monarchy: ICON.capital,
  theocracy: TECH_ICONS.ancestorRites,
  republic: TECH_ICONS.law,
  militaryState: ICON.war,
};

const MOODS: Record<MoodId, Glyph> = {
  jubilant: sealed(ICON.happy, ICON.score),
  content: ICON.happy,
  grumbling: ICON.unhappy,
  furious: sealed(ICON.unhappy, FRENZY),
};

const VICTORIES: Record<VictoryId, Glyph> = {
  domination: ICON.capital,
  worldDomination: ICONS.picture,
  worldPeace: ICON.peace,
  score: ICON.score,
};

const WELCOMES: Record<WelcomeId, Glyph> = {
  gold: ICON.gold,
  lore: ICON.science,
  settlers: ICON.citizen,
  maps: ICONS.picture,
  warrior: ICON.strength,
  worker: ICON.work,
  treasure: ICON.treasure,
};

const ERAS: Record<IdIn<"eras">, Glyph> = {
  wandering: ICON.moves,
  founding: ICON.found,
  exploration: ICON.explore,
  craft: TECH_ICONS.ironWorking,
  kingdoms: ICON.capital,
  conquest: ICON.war,
  industry: ICON.automate,
  cataclysm: FRENZY,
  restoration: ICON.peace,
  ascension: ICON.goldenAge,
};

const LINES: Record<IdIn<"lines">, Glyph> = {
  hills: HILLS,
  mountain: MOUNTAIN,
  forest: FOREST,
  river: WATER,
  centre: ICON.city,
  palace: ICON.capital,
  land: FIELD,
  citizens: ICON.citizen,
  crafters: ICON.production,
  eaten: ICON.food,
  unrest: ICON.pillage,
  soldWork: ICON.buy,
  cities: ICON.city,
  crowding: sealed(ICON.citizen, ICONS.plus),
  contentment: ICON.happy,
  wars: ICON.war,
  tradeRoutes: ICON.route,
  luxuriesGained: sealed(ICON.deal, ICON.happy),
  luxuriesForgone: sealed(ICON.deal, ICON.unhappy),
  dealIncome: sealed(ICON.deal, ICONS.plus),
  dealPayments: sealed(ICON.deal, ICONS.minus),
  arrears: sealed(ICON.deal, ICONS.hourglass),
  buildingUpkeep: sealed(ICON.city, ICON.gold),
  soldierUpkeep: sealed(ICON.strength, ICON.gold),
  goldenAge: ICON.goldenAge,
  spareSupply: ICON.supply,
  difficulty: ICONS.settings,
  meanStrength: ICON.strength,
  ...SHAPE_ICONS,
  flanking: ICON.war,
  fortified: ICON.fortify,
  acrossRiver: WATER,
  shortage: sealed(ICON.supply, ICONS.warning),
  embarked: TECH_ICONS.sailing,
  wounds: ICON.health,
  era: ICON.turns,
  garrison: sealed(ICON.city, ICON.strength),
  cityShot: sealed(ICON.city, ICON.shot),
};

const GLYPHS: ByTable<Glyph> = {
  biomes: () => ICON.grid,
  buildings: () => ICON.city,
  clans: () => ICON.clans,
  couriers: () => ICON.post,
  eras: (id) => ERAS[id],
  governments: (id) => GOVERNMENTS[id],
  improvements: () => ICON.work,
  keywords: (id) => KEYWORDS[id],
  lines: (id) => LINES[id],
  moods: (id) => MOODS[id],
  promotions: (id) => PROMOTIONS[id],
  resources: () => ICON.supply,
  techs: (id) => TECH_ICONS[id],
  treasures: () => ICON.treasure,
  units: (id) => ROLES[UNITS[id].role],
  victories: (id) => VICTORIES[id],
  welcomes: (id) => WELCOMES[id],
  wonders: () => ICON.wonder,
};

export function iconOf(subject: Subject): Glyph {
  return byTable(GLYPHS, subject);
}
