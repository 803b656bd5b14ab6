// Where something may stand, and what it gains from its neighbours.
import { isImprovement } from "#games/clans/content/ground";
import type { Adjacency, Feature, GroundFilter } from "#games/clans/content/land";
import { t } from "../../text";
import { gainsText } from "../effects";
import { type Marked, anyOf, mark } from "../marks";
import { subjectsIn } from "../subjects";
import { type Row, type RowId, type Rule, rule } from "./sheet";

function featureText(feature: Feature): Marked {
  if (feature === "river" || feature === "mountain" || feature === "forest") return mark(`lines.${feature}`);
  if (feature === "water" || feature === "wonder") return t(`clans.features.${feature}`);
  return isImprovement(feature) ? mark(`improvements.${feature}`) : t(`clans.features.${feature}`);
}

function filterText({ biomes, relief, forest, beside }: GroundFilter): Marked {
  const conditions = [
    biomes && anyOf(subjectsIn("biomes", biomes).map(mark)),
    relief && (relief === "flat" ? t("clans.ground.flat") : mark(`lines.${relief}`)),
    forest !== undefined &&
      t(forest ? "clans.ground.wooded" : "clans.ground.bare", { forest: mark("lines.forest") }),
    beside && t("clans.ground.beside", { features: anyOf(beside.map(featureText)) }),
  ];
  return conditions.filter(Boolean).join(t("clans.ground.between")) || t("clans.ground.any");
}

/** Any one of the filters will do. */
export function groundRows(first: RowId, filters: readonly GroundFilter[]): Row[] {
  return filters.map((filter, index) => ({
    name: t(`clans.rows.${index === 0 ? first : "orOn"}`),
    text: filterText(filter),
  }));
}

export function adjacencyRules(adjacency: Adjacency | undefined): Rule[] {
  if (!adjacency) return [];
  const { gains, beside, most } = adjacency;
  return rule(
    t("clans.ground.adjacency", {
      gains: gainsText(gains),
      features: anyOf(beside.map(featureText)),
      count: most,
    }),
  );
}
