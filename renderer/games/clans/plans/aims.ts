// How an option of a plan looks and reads.
import type { Aim } from "#games/clans/content/aims";
import type { Option } from "#games/clans/state/plans";
import type { Planner } from "#games/clans/view/types";
import type { Glyph } from "#ui";
import { CLANS_ICONS } from "../icons/icons";
import { t } from "../text";
import { cityName, nameOf } from "../words/names";

export const AIM_LOOKS: Record<Aim, { glyph: Glyph; colour: string }> = {
  expand: { glyph: CLANS_ICONS.found, colour: "var(--good)" },
  build: { glyph: CLANS_ICONS.production, colour: "var(--gold)" },
  learn: { glyph: CLANS_ICONS.science, colour: "var(--knowledge)" },
  renown: { glyph: CLANS_ICONS.score, colour: "var(--reward)" },
  arm: { glyph: CLANS_ICONS.strength, colour: "var(--torches)" },
  defend: { glyph: CLANS_ICONS.fortify, colour: "var(--influence)" },
  strike: { glyph: CLANS_ICONS.war, colour: "var(--danger)" },
  peace: { glyph: CLANS_ICONS.peace, colour: "var(--text)" },
};

/** The view will not do for this, as the person on screen may not yet have met the clan. */
export function plannerName({ id }: Planner): string {
  return nameOf(`clans.${id}`);
}

/** Its `name` in a list, or what the leader `said` on choosing it. */
export function optionText(part: "name" | "said", option: Option, planners: Planner[]): string {
  const { aim, city, other, formation } = option;
  return t(`clansPlans.aims.${aim === "strike" && formation !== null ? "sortie" : aim}.${part}`, {
    city: city ? cityName(city.name) : "",
    other: other === null ? "" : plannerName(planners[other]!),
  });
}
