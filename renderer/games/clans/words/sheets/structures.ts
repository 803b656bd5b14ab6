import { entriesOf } from "#core/objects";
import { BUILDINGS, type BuildingId, type Structure } from "#games/clans/content/buildings";
import { SIZE_IDS } from "#games/clans/content/setup";
import { add } from "#games/clans/content/stats";
import { ERA_IDS } from "#games/clans/content/techs";
import { MOOT_COSTS } from "#games/clans/content/victory";
import { WONDERS, type WonderId } from "#games/clans/content/wonders";
import { formatSigned } from "#ui/numbers";
import { t } from "../../text";
import { effectText } from "../effects";
import { optionName } from "../setup";
import { postRules } from "./couriers";
import { adjacencyRules, groundRows } from "./ground";
import { type Rule, type Sheet, effectRules, figure, row, rule } from "./sheet";

function structureRules({ percents = {}, adjacency }: Structure): Rule[] {
  const raises = entriesOf(percents).map(([id, amount]) => ({
    text: t("clans.rules.inCity", { effect: effectText(add(id, amount)) }),
  }));
  return [...raises, ...adjacencyRules(adjacency)];
}

export function buildingSheet(id: BuildingId): Sheet {
  const building = BUILDINGS[id];
  const { yields, happiness, defences, cost, upkeep, experience, tech, after, on, own } = building;
  return {
    kind: t("clans.kinds.building"),
    yields,
    figures: [
      ...figure("happiness", happiness, formatSigned),
      ...figure("cityStrength", defences?.strength, formatSigned),
      ...figure("cityHealth", defences?.health, formatSigned),
      ...figure("cost", cost),
      ...figure("upkeep", upkeep),
    ],
    rules: [
      ...structureRules(building),
      ...postRules(id),
      ...rule(experience !== undefined && t("clans.rules.experience", { amount: experience })),
    ],
    rows: [
      ...row("needs", tech && `techs.${tech}`, after && `buildings.${after}`),
      ...groundRows("on", on ? [on] : []),
      ...row("onlyFor", own && `clans.${own.clan}`),
      ...row("replaces", own && `buildings.${own.replaces}`),
    ],
  };
}

export function wonderSheet(id: WonderId): Sheet {
  const wonder = WONDERS[id];
  const { yields, happiness, cost, effects, tech, era, on = {} } = wonder;
  const isSized = id === "greatMoot";
  const costs = SIZE_IDS.map((size) => ({
    text: t("clans.rules.costAt", { size: optionName("size", size), cost: MOOT_COSTS[size] }),
  }));
  return {
    kind: t("clans.kinds.wonder"),
    yields,
    figures: [...figure("happiness", happiness, formatSigned), ...figure("cost", isSized ? undefined : cost)],
    rules: [
      ...effectRules(effects),
      ...structureRules(wonder),
      ...postRules(id),
      ...rule(t("clans.rules.onlyOnce")),
      ...(isSized ? costs : []),
    ],
    rows: [
      ...row("needs", tech && `techs.${tech}`, era ? `eras.${ERA_IDS[era - 1]!}` : null),
      ...groundRows("on", [on]),
    ],
  };
}
