// The one effect model: every bonus, from whatever source, meets its figure here.
import { withEffects } from "#core/effects";
import { power } from "#core/maths";
import { keysOf, recordOf } from "#core/objects";
import { BOONS } from "../content/boons";
import { CREATURE_STUDIED, GECKO_ARRIVES, GECKO_LEVEL } from "../content/companions";
import { CALLINGS, CALLING_IDS } from "../content/folk";
import { RANK, TRAITS, rankAt } from "../content/people";
import { EXPANSE, REGIONS, REGION_IDS, REGION_TIER } from "../content/regions";
import { RELICS, RELIC_PAIRS, pairsAmong } from "../content/relics";
import { type Effect, STATS, type Stat, percent } from "../content/stats";
import { DIFFICULTIES, ERAS, type Era, SURGE_FAILED } from "../content/threats";
import { UPGRADES, UPGRADE_IDS, type UpgradeId } from "../content/upgrades";
import { WEATHERS } from "../content/weather";
import { LAIR_RAZED } from "../content/wilds";
import { NO_COMPANIONS } from "../state/companions";
import type { Cartographer } from "../state/entities";
import type { Derived, Realm, SavedRealm, Stats } from "../state/realm";
import type { Bonus, EffectSource, Figure } from "../view/types";
import { mapGrowth } from "../world/generate";
import { relight } from "./light";
import { DEPTH_PAY, HANDICAPS } from "../content/deeper-fog";
import { ERRANDS } from "../content/errands";
import { FORD_EFFECTS } from "../content/ford";
import { NATURES } from "../content/natures";
import { REWARDS } from "../content/rewards";
import { TWISTS } from "../content/twists";
import { isAtFord } from "./land";
import { spellOf } from "./natures/cycle";

type Figures = Pick<Derived, "figures" | "callingFigures" | "stats" | "partyStats">;

const STAT_IDS = keysOf(STATS);

function repeated(source: EffectSource, effects: readonly Effect[], count = 1): Bonus[] {
  if (count === 0) return [];
  return effects.map(({ stat, op, value }) => ({
    source,
    stat,
    op,
    value: op === "times" ? power(value, count) : value * count,
  }));
}

function upgradeBonuses(id: UpgradeId, level: number): Bonus[] {
  const source = { kind: "upgrade", id } as const;
  const { perLevel, atFirstLevel = [] } = UPGRADES[id];
  return [...repeated(source, atFirstLevel, Math.min(level, 1)), ...repeated(source, perLevel, level)];
}

/** What comes of where the run is, and of how it was chosen on the Great Map. */
function campaignBonuses(realm: SavedRealm): Bonus[] {
  const { nature, errand, twist, reward, depth, baggage } = realm;
  const cycle = nature && NATURES[nature].cycle;
  return [
    ...(nature ? repeated({ kind: "nature", id: nature }, NATURES[nature].effects) : []),
    ...(cycle ? repeated({ kind: "hardSpell", id: nature }, cycle.whileHard, +spellOf(realm)!.isHard) : []),
    ...repeated({ kind: "errand", id: errand.kind }, ERRANDS[errand.kind].effects),
    ...(twist ? repeated({ kind: "twist", id: twist }, [...TWISTS[twist].gift, ...TWISTS[twist].cost]) : []),
    ...(reward ? repeated({ kind: "reward", id: reward }, REWARDS[reward].thisRun) : []),
    ...(baggage.reward
      ? repeated({ kind: "reward", id: baggage.reward }, REWARDS[baggage.reward].nextRun)
      : []),
    ...repeated({ kind: "depth" }, HANDICAPS.slice(0, depth)),
    ...repeated({ kind: "depth" }, DEPTH_PAY, depth),
  ];
}

export function allBonuses(realm: SavedRealm): Bonus[] {
  if (isAtFord(realm)) return repeated({ kind: "errand", id: "ford" }, FORD_EFFECTS);
  const region = { kind: "region", id: realm.region } as const;
  const { climate, thickerFog } = REGIONS[region.id];
  const { weather } = realm.sky;
  const { geckoLevels, creatures } = realm.companions ?? NO_COMPANIONS;
  const era = (id: Era, isOn: boolean): Bonus[] => repeated({ kind: "era", id }, ERAS[id], +isOn);
  // Upgrades go in the table's order, not the order bought, which a save need not preserve.
  return [
    ...repeated({ kind: "difficulty", id: realm.difficulty }, DIFFICULTIES[realm.difficulty]),
    ...repeated(region, climate),
    ...repeated(
      region,
      [percent("thickening", thickerFog), percent("mostLitFog", thickerFog)],
      +(thickerFog > 0),
    ),
    ...repeated(region, REGION_TIER, REGION_IDS.indexOf(region.id)),
    ...repeated({ kind: "expanse" }, EXPANSE, mapGrowth(realm.ascensions)),
    ...campaignBonuses(realm),
    ...UPGRADE_IDS.flatMap((id) => upgradeBonuses(id, realm.upgrades[id] ?? 0)),
    ...realm.relics.flatMap((id) => repeated({ kind: "relic", id }, RELICS[id])),
    ...pairsAmong(realm.relics).flatMap((id) => repeated({ kind: "pair", id }, RELIC_PAIRS[id].effects)),
    ...realm.boons.flatMap((id) => repeated({ kind: "boon", id }, BOONS[id])),
    ...repeated({ kind: "gecko" }, GECKO_ARRIVES, Math.min(1, geckoLevels)),
    ...repeated({ kind: "gecko" }, GECKO_LEVEL, geckoLevels),
    ...repeated({ kind: "creatures" }, CREATURE_STUDIED, keysOf(creatures).length),
    ...era("aggressive", realm.unlocked.includes("aggressiveFog")),
    ...era("surge", realm.beacon.state === "surge"),
    ...repeated({ kind: "failures" }, SURGE_FAILED, realm.beacon.failures),
    ...repeated({ kind: "lairs" }, LAIR_RAZED, realm.lairs.filter((lair) => lair.hp === 0).length),
    ...(weather?.state === "here"
      ? repeated({ kind: "weather", id: weather.kind }, WEATHERS[weather.kind].effects)
      : []),
  ];
}

export function figureOf(stat: Stat, candidates: Bonus[]): Figure {
  const bonuses = candidates.filter((bonus) => bonus.stat === stat);
  return { value: withEffects(STATS[stat].base, bonuses), bonuses };
}

export function workOutFigures(realm: SavedRealm): Figures {
  const bonuses = allBonuses(realm);
  const figures = recordOf(STAT_IDS, (stat) => figureOf(stat, bonuses));
  const callingFigures = recordOf(CALLING_IDS, (id): Partial<Record<Stat, Figure>> => {
    const own = repeated({ kind: "calling", id }, CALLINGS[id]);
    const changed = own.map(({ stat }) => stat);
    return recordOf(changed, (stat) => figureOf(stat, [...bonuses, ...own]));
  });
  // Stats are read in every loop. An object built key by key is a hash table to the engine, and its copy is not.
  const stats = { ...recordOf(STAT_IDS, (stat) => figures[stat].value) };
  return { figures, callingFigures, stats, partyStats: partyStatsOf(realm, figures, stats) };
}

/** Each cartographer's stats, with their own calling, trait and rank. */
function partyStatsOf(realm: SavedRealm, figures: Figures["figures"], stats: Stats): Figures["partyStats"] {
  const statsFor = ({ calling, trait, experience }: Cartographer): Stats => {
    const own = [
      ...CALLINGS[calling],
      ...TRAITS[trait],
      ...Array<readonly Effect[]>(rankAt(experience)).fill(RANK).flat(),
    ];
    const valueOf = (stat: Stat): number =>
      withEffects(STATS[stat].base, [
        ...figures[stat].bonuses,
        ...own.filter((effect) => effect.stat === stat),
      ]);
    return {
      ...stats,
      ...recordOf(
        own.map(({ stat }) => stat),
        valueOf,
      ),
    };
  };
  return Object.fromEntries(realm.cartographers.map((unit) => [unit.id, statsFor(unit)]));
}

/** Nobody keeps more health than they now have room for. */
function capHealth(realm: Realm): void {
  for (const unit of realm.cartographers)
    unit.hp = Math.min(unit.hp, realm.partyStats[unit.id]!.cartographerHp);
}

/** To be called whenever a cartographer joins, leaves, or changes calling or rank. */
export function refreshParty(realm: Realm): void {
  realm.partyStats = partyStatsOf(realm, realm.figures, realm.stats);
  capHealth(realm);
}

/** To be called whenever a source of bonuses changes. Any bonus may move the reach of a light. */
export function refreshFigures(realm: Realm): void {
  Object.assign(realm, workOutFigures(realm));
  capHealth(realm);
  relight(realm);
}
