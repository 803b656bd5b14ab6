import { sumBy } from "#core/maths";
import { TECH_COSTS } from "../content/setup";
import { RESEARCH, TECHS, TECH_IDS, type TechId } from "../content/techs";
import type { Clan } from "../state/entities";
import type { ClansView } from "../view/types";
import { turnsToGather } from "./city";
import { raised } from "./effects";
import { incomeOf } from "./treasury";

export function knows({ techs }: Pick<Clan, "techs">, tech: TechId | null | undefined): boolean {
  return !tech || techs.includes(tech);
}

export function techCost({ size, ownCities }: ClansView, tech: TechId): number {
  const usual = TECH_COSTS[size][TECHS[tech].tier - 1]!;
  return raised(usual, RESEARCH.costPerCity * Math.max(0, ownCities.length - 1));
}

/** Those that could be studied now. */
export function openTechs(clan: Clan): TechId[] {
  return TECH_IDS.filter((id) => !knows(clan, id) && TECHS[id].after.every((each) => knows(clan, each)));
}

/** All that must be learnt to know the goal, in the order of study. */
export function studiesFor(clan: Clan, goal: TechId | null): TechId[] {
  const needed = new Set(goal && !knows(clan, goal) ? [goal] : []);
  for (const id of needed) for (const each of TECHS[id].after) if (!knows(clan, each)) needed.add(each);
  return TECH_IDS.filter((id) => needed.has(id));
}

export function presentStudy(clan: Clan): TechId | undefined {
  return studiesFor(clan, clan.researchGoal)[0];
}

/** At the present rate, with all that comes before it. One that is on the way to the clan's goal waits its place there. */
export function turnsToLearn(view: ClansView, tech: TechId): number | null {
  const { clan } = view;
  const way = studiesFor(clan, clan.researchGoal);
  const studies = way.includes(tech) ? way.slice(0, way.indexOf(tech) + 1) : studiesFor(clan, tech);
  return turnsToGather(sumBy(studies, (id) => techCost(view, id)) - clan.science, incomeOf(view).science);
}
