// Each later region's nature, what it lays over the land, and the craft that answers it.
import {
  BLAZE,
  BUOY,
  CYCLE_WARNING_SECONDS,
  type CraftId,
  DUNES,
  LAVA,
  NATURES,
  NATURE_IDS,
  type NatureId,
  OUTAGE,
  SUMMIT_FIRE,
  THICKET,
  THIRST,
  TIDE,
} from "#games/realm/content/natures";
import { REGIONS, REGION_IDS, type RegionId } from "#games/realm/content/regions";
import { SURFACES, type SurfaceKind } from "#games/realm/content/surfaces";
import type { Entry, Figure, Passage } from "#kit/codex/types";
import { formatClock, formatSeconds, formatSigned, formatTimes } from "#ui/numbers";
import { craftText, natureText } from "../panels/descriptions";
import { CRAFT_ICONS } from "../panels/icons/campaign";
import { NATURE_ICONS, SURFACE_ICONS } from "../panels/icons/natures";
import { tilesText } from "../panels/words";
import { t } from "../text";
import { amounts, effectFigures, effects, figure, section, share, topic } from "./builders";
import { craftPicture, naturePicture, surfacePicture } from "./nature-pictures";

const SURFACES_OF: Record<NatureId, SurfaceKind[]> = {
  ridges: [],
  thicket: ["thicket", "ash"],
  tide: ["flat", "shoal", "swell", "lane"],
  thirst: ["watered", "dune"],
  lava: ["lava", "basalt"],
};

export function regionWith(nature: NatureId): RegionId {
  return REGION_IDS.find((region) => REGIONS[region].nature === nature)!;
}

function cycleSections(nature: "tide" | "lava"): Passage[] {
  const { easySeconds, hardSeconds, whileHard } = NATURES[nature].cycle!;
  return [
    {
      title: t(`content.natures.${nature}.easySpell`),
      figures: [figure("lasts", formatSeconds(easySeconds))],
    },
    {
      title: t(`content.natures.${nature}.hardSpell`),
      figures: [
        figure("lasts", formatSeconds(hardSeconds)),
        figure("notice", formatSeconds(CYCLE_WARNING_SECONDS)),
        ...effectFigures(whileHard),
      ],
    },
  ];
}

const NATURE_SECTIONS: Record<NatureId, () => Passage[]> = {
  ridges: () => [],
  thicket: () =>
    section("growth", [
      figure("beginsAt", formatClock(THICKET.firstAtSeconds)),
      figure("spreadsEvery", formatSeconds(THICKET.growSeconds)),
      figure("overgrowChance", share(THICKET.chance)),
      figure("sanctuary", tilesText(THICKET.campClearing)),
      figure("woodCampClears", tilesText(THICKET.woodCampClearing), "node.wood"),
    ]),
  tide: () => [
    ...cycleSections("tide"),
    ...section("afloat", [figure("liftTime", formatTimes(TIDE.liftTime), "charting")]),
  ],
  thirst: () => [
    ...section("water", [
      figure("campWaters", tilesText(THIRST.campReach), "camp"),
      figure("oasisWaters", tilesText(THIRST.oasisReach)),
      figure("oasisFor", tilesText(THIRST.tilesPerOasis)),
      figure("mirageFor", tilesText(THIRST.tilesPerMirage), "hints"),
    ]),
    ...section("parched", [
      figure("towerTiles", formatSigned(THIRST.towerReach), "tower"),
      figure("liftTime", formatTimes(THIRST.liftTime), "charting"),
      figure("harvestTime", formatTimes(THIRST.harvestTime), "worker"),
    ]),
  ],
  lava: () => [
    ...cycleSections("lava"),
    ...section("vents", [
      figure("oneFor", tilesText(LAVA.tilesPerVent)),
      figure("wakesFrom", formatClock(LAVA.firstAtSeconds)),
      figure("notice", formatSeconds(LAVA.warningSeconds)),
      figure("seeksTower", tilesText(LAVA.range), "tower"),
      figure("step", formatSeconds(LAVA.stepSeconds)),
      figure("longestFlow", tilesText(LAVA.longest)),
      figure("sanctuary", tilesText(LAVA.campSanctuary)),
    ]),
  ],
};

function natureEntry(nature: NatureId): Entry {
  const { craft, native } = NATURES[nature];
  return {
    id: `nature.${nature}`,
    name: t(`content.natures.${nature}.name`),
    about: natureText(nature),
    icon: NATURE_ICONS[nature],
    illustration: naturePicture(nature, regionWith(nature)),
    sections: [
      { text: t(`realmCodex.natures.${nature}`) },
      ...effects(NATURES[nature].effects),
      ...NATURE_SECTIONS[nature](),
    ],
    see: ["natures", `region.${regionWith(nature)}`, `craft.${craft}`, `shadow.${native}`],
  };
}

const outage = (): Figure[] => [
  figure("outFor", formatSeconds(OUTAGE.seconds)),
  figure("relitWithin", tilesText(OUTAGE.mendRange)),
];

const CRAFT_FIGURES: Record<CraftId, () => Figure[]> = {
  summitFire: () => [
    figure("holds", tilesText(SUMMIT_FIRE.radius)),
    figure("seesWithin", tilesText(SUMMIT_FIRE.sight)),
    figure("leastValley", tilesText(SUMMIT_FIRE.leastValley)),
    figure("beam", tilesText(SUMMIT_FIRE.beam)),
    ...outage(),
  ],
  blaze: () => [figure("reach", tilesText(BLAZE.radius))],
  buoy: () => [figure("reach", tilesText(BUOY.radius)), ...outage()],
  cistern: () => [
    figure("reach", tilesText(THIRST.cisternReach)),
    figure("loadLasts", formatSeconds(THIRST.loadSeconds), "wayfarer.carrier"),
  ],
  sluice: () => [
    figure("leadsFrom", tilesText(LAVA.sluiceRange)),
    figure("poolLights", tilesText(LAVA.poolRadius)),
  ],
};

function craftEntry(nature: NatureId): Entry {
  const { craft, price, native } = NATURES[nature];
  return {
    id: `craft.${craft}`,
    name: t(`content.crafts.${craft}.name`),
    about: craftText(craft),
    icon: CRAFT_ICONS[craft],
    illustration: craftPicture(craft, regionWith(nature)),
    sections: [
      ...(craft === "blaze" ? [] : [{ text: t(`content.outworks.${craft}.about`) }]),
      ...section("figures", [
        figure("basePrice", amounts({ [price.resource]: price.amount }), `currency.${price.resource}`),
        ...(price.growth === 1 ? [] : [figure("perOwned", formatTimes(price.growth))]),
        ...CRAFT_FIGURES[craft](),
      ]),
    ],
    see: ["natures", `node.${price.resource}`, `shadow.${native}`],
  };
}

const SURFACE_FIGURES: Partial<Record<SurfaceKind, () => Figure[]>> = {
  ash: () => [figure("healsIn", formatSeconds(Math.round(THICKET.growSeconds / BLAZE.ashHeals)))],
  dune: () => [
    figure("oneFor", tilesText(DUNES.tilesEach)),
    figure("reach", tilesText(DUNES.radius)),
    figure("drifts", formatSeconds(DUNES.driftSeconds), "wind"),
  ],
  lava: () => [
    figure("holds", tilesText(LAVA.lightRadius)),
    figure("fellsWithin", tilesText(LAVA.ruinRadius), "tower"),
    figure("coolsIn", formatSeconds(LAVA.coolSeconds), "surface.basalt"),
  ],
};

function surfaceEntry(kind: SurfaceKind, nature: NatureId): Entry {
  const { time } = SURFACES[kind];
  return {
    id: `surface.${kind}`,
    name: t(`content.surfaces.${kind}.name`),
    about: t(`content.surfaces.${kind}.about`),
    icon: SURFACE_ICONS[kind],
    illustration: surfacePicture(kind, regionWith(nature)),
    sections: section("figures", [
      ...(time ? [figure("crossing", formatTimes(time), "terrain.grass")] : []),
      ...(SURFACE_FIGURES[kind]?.() ?? []),
    ]),
    see: [`nature.${nature}`],
  };
}

export function natureEntries(): Entry[] {
  return [
    topic("natures", CRAFT_ICONS.summitFire, { aliases: t("realmCodex.aliases.natures"), see: ["regions"] }),
    ...NATURE_IDS.flatMap((nature) => [
      natureEntry(nature),
      craftEntry(nature),
      ...SURFACES_OF[nature].map((kind) => surfaceEntry(kind, nature)),
    ]),
  ];
}
