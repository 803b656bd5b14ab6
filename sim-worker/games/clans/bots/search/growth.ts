// The model's economy: what some turns of one aim make of a clan.
import { clamp } from "#core/maths";
import type { Aim } from "../../content/aims";
import { CITY } from "../../content/cities";
import { RESEARCH, TECH_IDS } from "../../content/techs";
import { UNITS } from "../../content/units";
import { SIEGE } from "../../content/war";
import { ARMIES, GROWTH, SPENDING } from "./figures";
import type { Power, Sketch } from "./sketch";

const TIERS = SIEGE.strength.length - 1;

/** From 0. */
function tierOf({ techs }: Power): number {
  return Math.min(TIERS - 1, Math.floor((techs * TIERS) / TECH_IDS.length));
}

/** What a city of its era stands at. Its soldiers keep pace with that. */
export function eraStrength(power: Power): number {
  return SIEGE.strength[tierOf(power) + 1]!;
}

function gain(power: Power, each: Partial<Record<keyof typeof GROWTH.city, number>>, count: number): void {
  power.production += count * (each.production ?? 0);
  power.science += count * (each.science ?? 0);
  power.gold += count * (each.gold ?? 0);
  power.happiness += count * (each.happiness ?? 0);
  power.land += count * (each.land ?? 0);
}

export function changeMight(power: Power, by: number): void {
  power.might += by;
  power.gold -= by / ARMIES.mightPerGold;
}

/** Returns the work that was spent. */
function raiseSoldiers(power: Power, work: number): number {
  const most = (2 + power.cities * power.temper.soldiersPerCity.war) * ARMIES.soldier * eraStrength(power);
  const room = Math.min(most - power.might, power.gold * ARMIES.mightPerGold);
  const might = clamp(room, 0, work / ARMIES.productionPerMight);
  changeMight(power, might);
  return might * ARMIES.productionPerMight;
}

/** Last step's founders settle, and more set out. Returns the work that was spent. */
function raiseFounders({ turn, lastTurn }: Sketch, power: Power, aim: Aim, work: number): number {
  const { happiness, until } = GROWTH.settling;
  power.cities += power.founders;
  gain(power, GROWTH.city, power.founders);
  const cost = UNITS.founder.cost! + CITY.founderCostStep * (power.cities - 1);
  const mayExpand = power.happiness >= happiness && turn < until * lastTurn;
  const wanted = aim === "expand" ? Infinity : Math.max(0, power.temper.cities - power.cities);
  power.founders = mayExpand ? Math.min(wanted, power.sites, work / cost) : 0;
  power.sites -= power.founders;
  return power.founders * cost;
}

function build(power: Power, aim: Aim, work: number): void {
  const { building, cheer } = GROWTH;
  const { production, science, greatWorks, walls } = SPENDING[aim];
  power.production += work * building.production * production;
  power.science += work * building.science * science;
  power.gold += work * building.gold;
  power.greatWorks += work * building.greatWorks * greatWorks;
  power.walls += (work * building.walls * walls) / power.cities;
  power.happiness += work * (power.happiness < cheer.enough ? cheer.unhappy : cheer.happy);
}

function growPeople(power: Power, turns: number): void {
  const { happy, unhappy } = GROWTH.citizens;
  const content = clamp(power.happiness / GROWTH.cheer.enough + 1, 0, 1);
  const citizens = power.cities * turns * (unhappy + (happy - unhappy) * content);
  power.population += citizens;
  power.land += power.cities * turns * GROWTH.land;
  gain(power, GROWTH.citizen, citizens);
}

/** `isAlarmed` is when it arms whatever its aim. */
export function grow(sketch: Sketch, power: Power, aim: Aim, turns: number, isAlarmed: boolean): void {
  const { founders, soldiers } = SPENDING[aim];
  const work = turns * (power.production + Math.max(0, power.gold) / CITY.goldPerProduction);
  const cost = sketch.techCosts[tierOf(power)]! * (1 + (RESEARCH.costPerCity * (power.cities - 1)) / 100);
  power.techs = Math.min(TECH_IDS.length, power.techs + (turns * power.science) / cost);
  const armed = raiseSoldiers(power, work * Math.max(soldiers, isAlarmed ? ARMIES.wartime : 0));
  const settled = raiseFounders(sketch, power, aim, Math.min(work - armed, work * founders));
  build(power, aim, work - armed - settled);
  growPeople(power, turns);
}
