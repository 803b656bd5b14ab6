import { KEYWORDS, type KeywordId, PROMOTIONS, type PromotionId } from "#games/clans/content/traits";
import { TREASURES, type TreasureId } from "#games/clans/content/treasures";
import { type BeastId, UNIT, UNITS, UNIT_IDS, type UnitId } from "#games/clans/content/units";
import { EXPERIENCE } from "#games/clans/content/war";
import { HAUNTS, LAIRS } from "#games/clans/content/wilds";
import { upkeepOf } from "#games/clans/rulebook/treasury";
import { t } from "../../text";
import { subjectsIn } from "../subjects";
import { type Sheet, effectRules, figure, row, rule, traitRules } from "./sheet";

export function unitSheet(id: UnitId): Sheet {
  const {
    role,
    tier,
    strength,
    shot,
    moves = UNIT.moves,
    cost,
    tech,
    needs,
    keywords = [],
    upgradesTo,
    own,
  } = UNITS[id];
  const haunt = role === "beast" ? HAUNTS[id as BeastId] : undefined;
  const kind = t(`clans.kinds.roles.${role}`);
  return {
    kind: tier > 0 ? t("clans.kinds.tiered", { kind, tier }) : kind,
    figures: [
      ...figure("strength", strength),
      ...figure("shot", shot),
      ...figure("range", shot && UNIT.range),
      ...figure("moves", moves),
      ...figure("cost", cost),
      ...figure("upkeep", haunt ? 0 : upkeepOf(id)),
    ],
    rules: rule(haunt && t("clans.rules.hoard", { amount: tier * LAIRS.goldPerTier })),
    rows: [
      ...row("keywords", ...subjectsIn("keywords", keywords)),
      ...row("needs", tech && `techs.${tech}`, needs && `resources.${needs}`),
      ...row("upgradesTo", upgradesTo && `units.${upgradesTo}`),
      ...row("onlyFor", own && `clans.${own.clan}`),
      ...row("replaces", own && `units.${own.replaces}`),
      ...row("lairs", ...subjectsIn("biomes", haunt?.biomes ?? [])),
    ],
  };
}

export function keywordSheet(id: KeywordId): Sheet {
  const bearers = UNIT_IDS.filter((unit) => UNITS[unit].keywords?.includes(id));
  return {
    kind: t("clans.kinds.keyword"),
    rules: traitRules(KEYWORDS[id]),
    rows: row("hadBy", ...subjectsIn("units", bearers)),
  };
}

export function promotionSheet(id: PromotionId): Sheet {
  const { tree, rank } = PROMOTIONS[id];
  return {
    kind: t(`clans.kinds.trees.${tree}`, { rank }),
    figures: figure("experience", EXPERIENCE.ranks[rank - 1]),
    rules: traitRules(PROMOTIONS[id]),
  };
}

export function treasureSheet(id: TreasureId): Sheet {
  const { category, craft, trait, effects } = TREASURES[id];
  return {
    kind: t(`clans.kinds.categories.${category}`),
    figures: figure("cost", craft?.cost),
    rules: [...traitRules(trait), ...effectRules(effects), ...rule(!craft && t("clans.rules.found"))],
    rows: craft
      ? row("needs", `techs.${craft.tech}`, "buildings.forge", craft.needs && `resources.${craft.needs}`)
      : [],
  };
}
