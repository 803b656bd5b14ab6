// The errands that the Great Map offers, and those who walk the map for them.
import { keysOf } from "#core/objects";
import {
  AMBUSH,
  CARAVAN,
  ERRANDS,
  OFFERED_ERRANDS,
  VILLAGERS,
  WAYFARERS,
  WAYFARING,
  type WayfarerKind,
} from "#games/realm/content/errands";
import { REGIONS, REGION_IDS } from "#games/realm/content/regions";
import type { Entry, Figure } from "#kit/codex/types";
import { formatSeconds } from "#ui/numbers";
import { cartographerArt } from "../art/cartographer";
import { hideoutArt, waystationArt } from "../art/errands";
import { lairArt, razedLairArt } from "../art/lair";
import { lighthouseArt } from "../art/lighthouse";
import { caravanArt } from "../art/wayfarers/caravan";
import { carrierArt } from "../art/wayfarers/carrier";
import { villagersArt } from "../art/wayfarers/villagers";
import { errandText } from "../panels/descriptions";
import { CAMPAIGN_ICONS, ERRAND_ICONS, WAYFARER_ICONS } from "../panels/icons/campaign";
import { tilesText } from "../panels/words";
import { t } from "../text";
import { amounts, effects, figure, section, topic } from "./builders";
import { blazingBeacon } from "./fronts";
import { type Stack, illustrate } from "./illustrations";

type Offered = (typeof OFFERED_ERRANDS)[number];
/** The forgotten are left out, to be found. */
type Met = Exclude<WayfarerKind, "forgotten">;

const WAYFARER_STACKS: Record<Met, () => Stack[]> = {
  caravan: () => [caravanArt("walk", 1)],
  villagers: () => [villagersArt(0, "wait", 0), villagersArt(1, "walk", 1)],
  carrier: () => [carrierArt(false, "walk", 1), carrierArt(true, "walk", 4)],
};

const ERRAND_PAGES: Record<Offered, { about: string; stacks: () => Stack[] }> = {
  beacon: { about: "beacon", stacks: () => [blazingBeacon()] },
  lighthouses: {
    about: "site.lighthouse",
    stacks: () => [lighthouseArt("lit"), lighthouseArt("kindling"), lighthouseArt("dark")],
  },
  caravan: {
    about: "wayfarer.caravan",
    stacks: () => [waystationArt(true), ...WAYFARER_STACKS.caravan(), waystationArt(false)],
  },
  lairs: {
    about: "lair",
    stacks: () => [razedLairArt, cartographerArt("warden", "cadoc", "walk", 1), lairArt(0)],
  },
  villagers: { about: "wayfarer.villagers", stacks: () => [hideoutArt, ...WAYFARER_STACKS.villagers()] },
};

function errandEntry(id: Offered): Entry {
  const { about, stacks } = ERRAND_PAGES[id];
  const regions = REGION_IDS.filter((region) => REGIONS[region].errands.includes(id));
  return {
    id: `errand.${id}`,
    name: t(`content.errands.${id}.name`),
    about: errandText(id),
    icon: ERRAND_ICONS[id],
    illustration: illustrate(stacks()),
    sections: [{ text: t(`realmCodex.errands.${id}`) }, ...effects(ERRANDS[id].effects)],
    see: ["errands", about, ...regions.map((region) => `region.${region}`)],
  };
}

const OWN_FIGURES: Record<Met, () => Figure[]> = {
  caravan: () => [
    figure("escortWithin", tilesText(CARAVAN.escortRange)),
    figure("stagePays", amounts(CARAVAN.stagePay)),
  ],
  villagers: () => [
    figure("calledWithin", tilesText(VILLAGERS.callRange)),
    figure("homePays", amounts(VILLAGERS.homePay)),
  ],
  carrier: () => [],
};

function wayfarerEntry(kind: Met): Entry {
  const { hp, stepSeconds } = WAYFARERS[kind];
  return {
    id: `wayfarer.${kind}`,
    name: t(`content.wayfarers.${kind}.name`),
    about: t(`content.wayfarers.${kind}.about`),
    icon: WAYFARER_ICONS[kind],
    illustration: illustrate(WAYFARER_STACKS[kind](), kind === "carrier" ? { region: "goldenExpanse" } : {}),
    sections: section("figures", [
      figure("health", hp),
      figure("step", formatSeconds(stepSeconds)),
      ...OWN_FIGURES[kind](),
    ]),
    see: ["wayfarers"],
  };
}

export function errandEntries(): Entry[] {
  return [
    topic("errands", ERRAND_ICONS.lighthouses, {
      sections: section("ambush", [
        figure("ambushers", AMBUSH.wraiths, "shadow.wraith"),
        figure("riseAt", tilesText(AMBUSH.distance)),
      ]),
      see: ["beacon"],
    }),
    ...OFFERED_ERRANDS.map(errandEntry),
    topic("headway", ERRAND_ICONS.beacon, { see: ["errands", "unlocks"] }),
    topic("wayfarers", CAMPAIGN_ICONS.escort, {
      figures: [
        figure("lampReach", tilesText(WAYFARING.lampRadius)),
        figure("rallies", formatSeconds(WAYFARING.rallySeconds)),
      ],
      aliases: t("realmCodex.aliases.wayfarers"),
    }),
    ...keysOf(OWN_FIGURES).map(wayfarerEntry),
  ];
}
