// The rules of cities, people and purse.
import { ROOM_PER_HEX } from "#games/clans/content/buildings";
import { CITY, TRADE_ROUTE, claimCost, foodToGrow } from "#games/clans/content/cities";
import { CROWDED_SIZE, GOLDEN_AGE, MOOD_IDS } from "#games/clans/content/happiness";
import { STRATEGIC_IDS, SUPPLY } from "#games/clans/content/resources";
import { DIFFICULTY_IDS, SIZE_IDS, TECH_COSTS } from "#games/clans/content/setup";
import { STATS } from "#games/clans/content/stats";
import { RESEARCH } from "#games/clans/content/techs";
import { UPKEEP } from "#games/clans/content/units";
import type { Entry, Passage } from "#kit/codex/types";
import { formatDecimal, formatSigned } from "#ui/numbers";
import { CLANS_ICONS as ICON } from "../icons/icons";
import { t } from "../text";
import { bonusesAt } from "../words/bonuses";
import { gainsText } from "../words/effects";
import { allOf } from "../words/marks";
import { signedPercent } from "../words/numbers";
import { optionAbout, optionName } from "../words/setup";
import { subjectsIn } from "../words/subjects";
import { entryId, figure, section, subjectEntry, topic } from "./builders";

/** Enough of each series to show how it climbs. */
const SIZES_SHOWN = [1, 2, 3, 5, 10, 15];
const CLAIMS_SHOWN = [1, 2, 3, 6, 11, 16];

function optionPassages<Field extends "size" | "difficulty">(
  title: string,
  field: Field,
  ids: Parameters<typeof optionName<Field>>[1][],
  describe: (id: (typeof ids)[number]) => string,
): Passage[] {
  return ids.map((id, index) => ({
    title: index === 0 ? title : undefined,
    text: t("clansCodex.option", { name: optionName(field, id), about: describe(id) }),
  }));
}

export function turnsEntry(): Entry {
  return topic("turns", ICON.turns, [
    ...optionPassages(t("clansCodex.sections.sizes"), "size", SIZE_IDS, (id) => optionAbout("size", id)),
    ...optionPassages(t("clansCodex.sections.difficulties"), "difficulty", DIFFICULTY_IDS, bonusesAt),
  ]);
}

export function cityEntries(): Entry[] {
  const growth = SIZES_SHOWN.map((size) => ({
    name: t("clansCodex.fromSize", { size }),
    value: formatDecimal(foodToGrow(size)),
  }));
  const claims = CLAIMS_SHOWN.map((number) => ({
    name: t("clansCodex.claim", { number }),
    value: formatDecimal(claimCost(number - 1)),
  }));
  return [
    topic(
      "cities",
      ICON.city,
      section("figures", [
        figure("spacing", CITY.spacing),
        figure("centre", gainsText(CITY.centre, false)),
        figure("palace", gainsText(CITY.palace)),
        figure("queue", CITY.mostQueued),
        figure("buying", CITY.goldPerProduction),
        figure("chest", CITY.chestOfGold),
      ]),
      { see: [entryId("quarters"), entryId("citizens"), entryId("borders"), entryId("sieges")] },
    ),
    topic("quarters", ICON.grid, section("figures", [figure("room", ROOM_PER_HEX)])),
    topic("citizens", ICON.citizen, [
      ...section("figures", [
        figure("eats", CITY.foodPerCitizen),
        figure("citizen", gainsText(CITY.citizen)),
        figure("crafter", gainsText(CITY.crafter)),
      ]),
      ...section("growth", growth),
    ]),
    topic("borders", ICON.culture, [
      ...section("figures", [figure("reach", CITY.reach)]),
      ...section("claims", claims),
    ]),
  ];
}

export function happinessEntries(): Entry[] {
  const moods = subjectsIn("moods", MOOD_IDS);
  return [
    topic(
      "happiness",
      ICON.happy,
      section("figures", [
        figure("contentment", STATS.happiness.base),
        figure("perLuxury", formatSigned(STATS.happinessPerLuxury.base)),
        figure("perCity", formatSigned(-STATS.unhappinessPerCity.base)),
        figure("crowded", CROWDED_SIZE),
      ]),
      { see: [...moods, "lines.goldenAge" as const].map(entryId) },
    ),
    ...moods.map((mood) => subjectEntry(mood)),
    subjectEntry(
      "lines.goldenAge",
      ...section("figures", [
        figure("goldenPrice", GOLDEN_AGE.price),
        figure("goldenStep", GOLDEN_AGE.priceStep),
        figure("goldenTurns", STATS.goldenAgeTurns.base),
      ]),
    ),
  ];
}

export function economyEntries(): Entry[] {
  const pay = UPKEEP.map((gold, tier) => ({
    name: t("clansCodex.tier", { tier }),
    value: formatDecimal(gold),
  })).slice(1);
  return [
    topic("gold", ICON.gold, [
      ...section("figures", [
        figure("freeSoldiers", STATS.freeSoldiers.base),
        figure("soldWork", CITY.productionPerGold),
      ]),
      ...section("pay", pay),
    ]),
    topic(
      "trade",
      ICON.route,
      section("figures", [
        figure("routeGold", TRADE_ROUTE.gold),
        figure("routeCitizens", TRADE_ROUTE.citizensPerGold),
      ]),
      { see: [entryId("gold")] },
    ),
    topic("research", ICON.research, [
      ...section("figures", [figure("costPerCity", signedPercent(RESEARCH.costPerCity))]),
      ...SIZE_IDS.map((size) => ({
        title: t("clansCodex.techCosts", { size: optionName("size", size) }),
        text: allOf(TECH_COSTS[size].map((cost) => formatDecimal(cost))),
      })),
    ]),
    topic(
      "supply",
      ICON.supply,
      section("figures", [
        figure("perDeposit", SUPPLY.perDeposit),
        figure("perSpare", signedPercent(SUPPLY.productionPerSpare)),
        figure("mostSpare", signedPercent(SUPPLY.mostProduction)),
      ]),
      { see: subjectsIn("resources", STRATEGIC_IDS).map(entryId) },
    ),
  ];
}
