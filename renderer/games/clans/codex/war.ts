// The rules of marching, fighting and winning.
import { sumBy } from "#core/maths";
import { PILLAGE } from "#games/clans/content/improvements";
import { UNIT } from "#games/clans/content/units";
import { HOPELESS_ODDS, VICTORY_IDS } from "#games/clans/content/victory";
import {
  CAPTURE,
  DAMAGE,
  DIPLOMACY,
  EXPERIENCE,
  HEALING,
  MODIFIERS,
  MOVE,
  SIEGE,
  UPGRADE,
} from "#games/clans/content/war";
import { LAIRS, WELCOMES, WELCOME_IDS } from "#games/clans/content/wilds";
import { meanDamage } from "#games/clans/rulebook/combat";
import type { Entry, Figure } from "#kit/codex/types";
import { formatSigned, formatTimes } from "#ui/numbers";
import { CLANS_ICONS as ICON } from "../icons/icons";
import { t } from "../text";
import { nameOf } from "../words/names";
import { percent, signedPercent } from "../words/numbers";
import { subjectsIn } from "../words/subjects";
import { entryId, figure, section, subjectEntry, topic } from "./builders";
import { diplomacyEntries } from "./diplomacy";

const RATIOS_SHOWN = [1, 1.25, 1.5, 2, 3];
const MODIFIERS_SHOWN = ["flanking", "fortified", "acrossRiver", "shortage", "embarked", "wounds"] as const;

function exchangeAt(ratio: number): Figure {
  const [dealt, taken] = [meanDamage(ratio, 1), meanDamage(1, ratio)].map(Math.round);
  return {
    name: t("clansCodex.ratio", { times: formatTimes(ratio) }),
    value: t("clansCodex.exchange", { dealt, taken }),
  };
}

export function fieldEntries(): Entry[] {
  const steps = (["open", "rough", "road", "sail"] as const).map((id) => figure(id, MOVE[id] / MOVE.open));
  const modifiers = MODIFIERS_SHOWN.map((id) => ({
    name: nameOf(`lines.${id}`),
    value: signedPercent(MODIFIERS[id]),
  }));
  return [
    topic("movement", ICON.moves, [
      ...section("steps", steps),
      ...section("figures", [figure("sight", UNIT.sight)]),
    ]),
    topic(
      "combat",
      ICON.attack,
      [
        ...section("damage", RATIOS_SHOWN.map(exchangeAt)),
        ...section("modifiers", modifiers),
        ...section("figures", [
          figure("health", UNIT.health),
          figure("luck", percent(DAMAGE.luck)),
          figure("least", percent(MODIFIERS.least)),
          figure("pillageGold", PILLAGE.gold),
          figure("pillageHealing", PILLAGE.healing),
        ]),
      ],
      { see: [entryId("rest"), entryId("sieges"), entryId("lines.hills"), entryId("lines.forest")] },
    ),
    topic("rest", ICON.heal, [
      ...section("healing", [
        figure("inCity", HEALING.city),
        figure("atHome", HEALING.home),
        figure("abroad", HEALING.abroad),
      ]),
      ...section(
        "experience",
        (["melee", "defence", "shot", "mostFromBeasts", "promotionHealing"] as const).map((id) =>
          figure(id, EXPERIENCE[id]),
        ),
      ),
      ...section("figures", [
        figure("upgradeGold", UPGRADE.gold),
        figure("upgradePerProduction", UPGRADE.goldPerProduction),
      ]),
    ]),
    topic("sieges", ICON.raze, [
      ...section("figures", [
        figure("cityHealth", SIEGE.health),
        figure("cityHealing", SIEGE.healing),
        figure("besiegers", SIEGE.besiegers),
        figure("menace", SIEGE.menace),
        figure("citizensPerStrength", SIEGE.citizensPerStrength),
        figure("palaceStrength", formatSigned(SIEGE.palace)),
        figure("garrison", percent(SIEGE.garrison)),
        figure("cityShot", percent(SIEGE.shot)),
        figure("cityRange", SIEGE.range),
      ]),
      ...section("capture", [
        figure("citizensLeft", percent(CAPTURE.citizens)),
        figure("healthLeft", percent(CAPTURE.health)),
        figure("loot", CAPTURE.goldPerCitizen),
        figure("unrest", CAPTURE.unrestTurns),
      ]),
    ]),
  ];
}

export function neighbourEntries(): Entry[] {
  const allOdds = sumBy(WELCOME_IDS, (id) => WELCOMES[id].odds);
  const welcomes = WELCOME_IDS.map((id) => ({
    name: nameOf(`welcomes.${id}`),
    value: percent((100 * WELCOMES[id].odds) / allOdds),
  }));
  return [
    topic(
      "diplomacy",
      ICON.war,
      section("figures", [
        figure("truce", DIPLOMACY.truceTurns),
        figure("parley", DIPLOMACY.parleyTurns),
        figure("hopeless", formatTimes(HOPELESS_ODDS)),
      ]),
    ),
    ...diplomacyEntries(),
    topic("wilds", ICON.lair, [
      ...section("figures", [
        figure("lairRange", LAIRS.range),
        figure("lairTurns", LAIRS.turnsPerTier),
        figure("lairGold", LAIRS.goldPerTier),
        figure("lairTreasure", percent(LAIRS.treasureChance)),
      ]),
      ...section("welcomes", welcomes),
    ]),
  ];
}

export function victoryEntries(): Entry[] {
  const victories = subjectsIn("victories", VICTORY_IDS);
  return [
    topic("victory", ICON.victory, [], { see: victories.map(entryId) }),
    ...victories.map((each) => subjectEntry(each)),
  ];
}
