import { CITY } from "#games/clans/content/cities";
import { GOLDEN_AGE } from "#games/clans/content/happiness";
import { IMPROVEMENTS, type JobId, PILLAGE } from "#games/clans/content/improvements";
import { BIOMES, type BiomeId, LAND } from "#games/clans/content/land";
import { RESOURCES, RESOURCE_IDS, type ResourceId, SUPPLY } from "#games/clans/content/resources";
import { STATS } from "#games/clans/content/stats";
import { TREASURES, TREASURE_IDS } from "#games/clans/content/treasures";
import { UNITS, UNIT_IDS } from "#games/clans/content/units";
import { CROSSINGS, MOVE, SIEGE } from "#games/clans/content/war";
import { formatSigned } from "#ui/numbers";
import { t } from "../../text";
import { gainsText } from "../effects";
import { mark } from "../marks";
import { percent, signedPercent } from "../numbers";
import { type IdIn, subjectsIn } from "../subjects";
import { postRules } from "./couriers";
import { adjacencyRules, groundRows } from "./ground";
import { type Rule, type Sheet, effectRules, figure, row, rule } from "./sheet";

function roughRule(): Rule[] {
  return rule(t("clans.rules.rough", { moves: MOVE.rough / MOVE.open }));
}

export function biomeSheet(id: BiomeId): Sheet {
  const { family, yields, slow, defence } = BIOMES[id];
  const held = RESOURCE_IDS.filter((each) =>
    RESOURCES[each].foundOn.some(({ biomes }) => biomes?.includes(id)),
  );
  const crossing = CROSSINGS[id === "ocean" ? "ocean" : "shallows"];
  return {
    kind: t("clans.kinds.biome"),
    yields,
    figures: figure("defence", defence, signedPercent),
    rules: slow && roughRule(),
    rows: [
      ...row("crossedWith", family === "aquatic" ? `techs.${crossing}` : null),
      ...row("resources", ...subjectsIn("resources", held)),
    ],
  };
}

export function resourceSheet(id: ResourceId): Sheet {
  const { kind, yields, improvement, foundOn } = RESOURCES[id];
  const units = UNIT_IDS.filter((unit) => UNITS[unit].needs === id);
  const treasures = TREASURE_IDS.filter((treasure) => TREASURES[treasure].craft?.needs === id);
  return {
    kind: t(`clans.kinds.resources.${kind}`),
    yields,
    rules: [
      ...rule(
        kind === "luxury" && t("clans.rules.luxury", { change: formatSigned(STATS.happinessPerLuxury.base) }),
      ),
      ...rule(kind === "strategic" && t("clans.rules.strategic", { amount: SUPPLY.perDeposit })),
    ],
    rows: [
      ...row("tappedBy", improvement && `improvements.${improvement}`),
      ...row("neededBy", ...subjectsIn("units", units), ...subjectsIn("treasures", treasures)),
      ...groundRows("foundOn", foundOn),
    ],
  };
}

export function jobSheet(id: JobId): Sheet {
  if (id === "repair") return { kind: t("clans.kinds.job"), figures: figure("turns", PILLAGE.repairTurns) };
  const { tech, turns, on, yields, adjacency, later, defence, abroad, leaves, production } = IMPROVEMENTS[id];
  const tapped = RESOURCE_IDS.filter((each) => RESOURCES[each].improvement === id);
  return {
    kind: t(leaves ? "clans.kinds.job" : "clans.kinds.improvement"),
    yields,
    figures: [...figure("defence", defence, signedPercent), ...figure("turns", turns)],
    rules: [
      ...adjacencyRules(adjacency),
      ...rule(
        later && t("clans.rules.later", { gains: gainsText(later.gains), tech: mark(`techs.${later.tech}`) }),
      ),
      ...rule(leaves?.road && t("clans.rules.road", { share: percent((100 * MOVE.road) / MOVE.open) })),
      ...rule(production !== undefined && t("clans.rules.timber", { amount: production })),
      ...postRules(id),
      ...rule(abroad && t("clans.rules.abroad")),
    ],
    rows: [
      ...row("needs", tech && `techs.${tech}`),
      ...groundRows("on", on),
      ...row("onResources", ...subjectsIn("resources", tapped)),
      ...row("leaves", leaves?.biome && `biomes.${leaves.biome}`, leaves?.forest ? "lines.forest" : null),
    ],
  };
}

function coverSheet({ yields, defence }: (typeof LAND)["hills" | "forest"], ...rules: Rule[]): Sheet {
  const figures = figure("defence", defence, signedPercent);
  return { kind: t("clans.kinds.biome"), yields, figures, rules: [...roughRule(), ...rules] };
}

/** Most lines of a ledger are told in full by their descriptions. */
export function lineSheet(id: IdIn<"lines">): Sheet {
  switch (id) {
    case "hills":
      return coverSheet(LAND.hills, {
        text: t("clans.rules.sight", { change: formatSigned(LAND.hills.sight) }),
      });
    case "forest":
      return coverSheet(LAND.forest);
    case "mountain":
    case "river":
      return { kind: t("clans.kinds.biome"), yields: LAND[id].yields };
    case "centre":
      return { yields: CITY.centre };
    case "palace":
      return { yields: CITY.palace, figures: figure("cityStrength", SIEGE.palace, formatSigned) };
    case "crafters":
      return { yields: CITY.crafter };
    case "goldenAge":
      return { rules: effectRules(GOLDEN_AGE.effects) };
    case "tradeRoutes":
      return { rows: row("needs", "buildings.marketplace") };
    default:
      return {};
  }
}
