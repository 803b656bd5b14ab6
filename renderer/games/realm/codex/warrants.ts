// The Map House, and the warrants that it sells.
import { UPGRADES, WARRANT_IDS, type WarrantId } from "#games/realm/content/upgrades";
import type { Entry } from "#kit/codex/types";
import { cartographerArt } from "../art/cartographer";
import { forwardCampArt, wardstoneArt, WARDSTONE_CRACKS } from "../art/outworks";
import { upgradeAbout } from "../panels/descriptions";
import { CAMPAIGN_ICONS } from "../panels/icons/campaign";
import { WARRANT_ICONS } from "../panels/icons/warrants";
import { t } from "../text";
import { amounts, effects, figure, topic } from "./builders";
import { type Stack, illustrate } from "./illustrations";

/** The entry on what each warrant bears on. */
const BEARS_ON: Record<WarrantId, string> = {
  forwardCamp: "camp",
  heirloom: "relics",
  warden: "calling.warden",
  foremen: "worker",
  veteran: "ranks",
  surveyFlare: "flares",
  sixthSlot: "relics",
  antiquaries: "investigating",
  challenge: "waves",
  wagons: "tower",
  lanternRoad: "tower",
  secondLook: "relics",
  lamplighters: "levels",
  wardstone: "walls",
  sixthCartographer: "calling.novice",
  weatherBell: "weather",
  polymath: "techniques",
};

const STACKS: Partial<Record<WarrantId, () => Stack[]>> = {
  forwardCamp: () => [forwardCampArt, cartographerArt("scout", "tamsin", "walk", 1)],
  warden: () => [cartographerArt("warden", "cadoc", "idle", 0)],
  wardstone: () => Array.from({ length: WARDSTONE_CRACKS }, (_, cracks) => wardstoneArt(cracks)),
};

function warrantEntry(id: WarrantId): Entry {
  const { price, fromAscensions = 0, perLevel } = UPGRADES[id];
  const stacks = STACKS[id]?.();
  return {
    id: `upgrade.${id}`,
    name: t(`content.upgrades.${id}.name`),
    about: upgradeAbout(id),
    icon: WARRANT_ICONS[id],
    illustration: stacks && illustrate(stacks),
    sections: [
      ...(id === "forwardCamp" ? [{ text: t(`content.outworks.${id}.about`) }] : []),
      ...effects(perLevel),
      {
        title: t("realmCodex.topics.mapHouse.name"),
        figures: [
          figure("price", amounts(price), "currency.cp"),
          figure("soldFrom", fromAscensions, "ascension"),
        ],
      },
    ],
    see: ["mapHouse", BEARS_ON[id]],
  };
}

export function warrantEntries(): Entry[] {
  return [
    topic("mapHouse", CAMPAIGN_ICONS.mapHouse, {
      aliases: t("realmCodex.aliases.mapHouse"),
      see: ["greatMap", "currency.cp"],
    }),
    ...WARRANT_IDS.map(warrantEntry),
  ];
}
