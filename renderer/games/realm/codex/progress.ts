// Currencies, what they buy, and what a run builds towards.
import { keysOf } from "#core/objects";
import { BOONS } from "#games/realm/content/boons";
import {
  CAMP_GECKO,
  CREATURE_STUDIED,
  GECKO_ARRIVES,
  GECKO_LEVEL,
  SPECIMENS,
} from "#games/realm/content/companions";
import { CURRENCIES, type Currency, DROPS, DROP_KINDS, TORCH_LOT } from "#games/realm/content/currencies";
import {
  ASCENSION_CP,
  CHARTED_GATES,
  FIRST_STEPS_TILES,
  MILESTONES,
  UNLOCK_IDS,
} from "#games/realm/content/progress";
import type { Effect } from "#games/realm/content/stats";
import { UPGRADES, UPGRADE_IDS, type UpgradeId, rivalOf } from "#games/realm/content/upgrades";
import type { Entry, Figure } from "#kit/codex/types";
import { ICONS } from "#ui/icons";
import { formatSeconds, formatTimes } from "#ui/numbers";
import { dropArt } from "../art/trinkets";
import { describeBoon } from "../gifts";
import { milestoneAbout, unlockCondition, upgradeAbout } from "../panels/descriptions";
import { CURRENCY_ICONS } from "../panels/icons/things";
import { UPGRADE_ICONS } from "../panels/icons/upgrades";
import { t } from "../text";
import { amounts, baseFigures, currenciesIn, effectFigures, figure, section, share, topic } from "./builders";
import { illustrate } from "./illustrations";

function companionsEntry(): Entry {
  const { onEachMap, nearest, spacing } = SPECIMENS;
  const distances = Array.from({ length: onEachMap }, (_, index) => nearest + index * spacing);
  const gift = (name: Parameters<typeof figure>[0], effects: readonly Effect[]): Figure =>
    figure(name, effectFigures(effects)[0]!.value);
  return topic("companions", ICONS.star, {
    figures: [
      gift("geckoFirst", GECKO_ARRIVES),
      gift("geckoEach", GECKO_LEVEL),
      figure("geckoPace", formatSeconds(CAMP_GECKO.secondsPerTile)),
      gift("creatureEach", CREATURE_STUDIED),
      figure("specimens", distances.join(", ")),
    ],
  });
}

function currencyEntry(currency: Currency): Entry {
  const id = `currency.${currency}`;
  const { gold, torches } = TORCH_LOT;
  const lot = t("realmCodex.units.trade", { get: amounts({ torches }), give: amounts({ gold }) });
  return {
    id,
    name: t(`content.currencies.${currency}.name`),
    aliases: currency === "cp" ? t("realmCodex.aliases.cp") : undefined,
    about: t(`content.currencies.${currency}.about`),
    icon: CURRENCY_ICONS[currency],
    sections: section("figures", [
      ...baseFigures(id),
      ...(currency === "torches" ? [figure("lot", lot)] : []),
    ]),
  };
}

export function currencyEntries(): Entry[] {
  const lives = DROP_KINDS.map((kind) => ({
    name: t(`realmCodex.drops.${kind}`),
    value: formatSeconds(DROPS[kind].lifeSeconds),
    link: `currency.${DROPS[kind].currency}`,
  }));
  const drops = topic("drops", CURRENCY_ICONS.knowledge, {
    figures: lives,
    illustration: illustrate(DROP_KINDS.map((kind) => dropArt(kind, 0))),
  });
  return [...CURRENCIES.map(currencyEntry), drops];
}

function upgradeEntry(id: UpgradeId): Entry {
  const { group, price, growth, mostLevels, perLevel, atFirstLevel = [], needs, kept } = UPGRADES[id];
  const rival = rivalOf(id);
  return {
    id: `upgrade.${id}`,
    name: t(`content.upgrades.${id}.name`),
    about: upgradeAbout(id),
    icon: UPGRADE_ICONS[id],
    sections: [
      ...section("eachLevel", effectFigures(perLevel)),
      ...section("firstLevel", effectFigures(atFirstLevel)),
      {
        title: t(`content.upgradeGroups.${group}`),
        figures: [
          figure("firstLevel", amounts(price)),
          ...(mostLevels === 1 ? [] : [figure("eachLevelAfter", formatTimes(growth))]),
          figure("mostLevels", mostLevels ?? t("realmCodex.units.noLimit")),
          ...(needs ? [figure("opens", unlockCondition(needs))] : []),
          ...(rival ? [figure("rulesOut", t(`content.upgrades.${rival}.name`), `upgrade.${rival}`)] : []),
          figure("kept", t(kept ? "shell.yes" : "shell.no")),
        ],
      },
    ],
    see: [
      ...currenciesIn(price),
      ...(rival ? ["techniques"] : []),
      ...(group === "legacy" ? ["mapHouse"] : []),
    ],
  };
}

export function upgradeEntries(): Entry[] {
  const sold = UPGRADE_IDS.filter((id) => UPGRADES[id].group !== "warrant");
  return [...sold.map(upgradeEntry), topic("techniques", ICONS.lock)];
}

function ascensionEntry(): Entry {
  const { perChartedTile, perRuin, forAllHeld } = ASCENSION_CP;
  return topic("ascension", CURRENCY_ICONS.cp, {
    figures: [
      figure("perChartedTile", amounts({ cp: perChartedTile })),
      figure("perRuin", amounts({ cp: perRuin })),
      figure("forAllHeld", amounts({ cp: forAllHeld })),
    ],
    aliases: t("realmCodex.aliases.ascension"),
    see: ["currency.cp"],
  });
}

export function progressEntries(): Entry[] {
  const unlocks = UNLOCK_IDS.map((id) => ({
    name: t(`content.unlocks.${id}.name`),
    value: unlockCondition(id),
  }));
  const goals = { tiles: FIRST_STEPS_TILES, charted: share(CHARTED_GATES.aggressiveFog) };
  const milestones = keysOf(MILESTONES).map((id) => ({
    id: `milestone.${id}`,
    name: t(`content.milestones.${id}.name`),
    about: milestoneAbout(id),
    icon: ICONS.star,
    sections: section("milestone", [
      figure("deed", t(`realmCodex.milestones.${id}`, goals)),
      figure("reward", amounts(MILESTONES[id])),
    ]),
  }));
  const boons = keysOf(BOONS)
    .map(describeBoon)
    .map(({ name, about }) => ({ name, value: about }));
  return [
    ascensionEntry(),
    topic("boons", ICONS.chest, { sections: section("effects", boons) }),
    companionsEntry(),
    topic("unlocks", ICONS.lock, { figures: unlocks }),
    ...milestones,
  ];
}
