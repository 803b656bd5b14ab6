// Terrain, charting, the camp, and the lands that an expedition may be sent to.
import { COMMISSION, NAMING } from "#games/realm/content/features";
import { CARTOGRAPHER } from "#games/realm/content/folk";
import { HINT } from "#games/realm/content/progress";
import { EXPANSE, REGIONS, REGION_IDS, REGION_TIER, type RegionId } from "#games/realm/content/regions";
import { SHAPES, SHAPE_IDS, type ShapeId } from "#games/realm/content/shapes";
import { percent } from "#games/realm/content/stats";
import { CHART_KNOWLEDGE, MAP, TERRAINS, type TerrainKind } from "#games/realm/content/terrain";
import { DIFFICULTIES, DIFFICULTY_IDS, type Difficulty } from "#games/realm/content/threats";
import type { Entry } from "#kit/codex/types";
import { ICONS } from "#ui/icons";
import { formatDecimal, formatSigned, formatTimes } from "#ui/numbers";
import { campArt } from "../art/camp";
import { cartographerArt } from "../art/cartographer";
import { nodeArt } from "../art/nodes";
import { pennantArt, reachedPennantArt } from "../art/pennant";
import { moundArt, ruinArt } from "../art/ruins";
import { glintArt } from "../art/trinkets";
import { climateText } from "../panels/descriptions";
import { MAP_ICONS } from "../panels/icons/map";
import { SHAPE_ICONS } from "../panels/icons/shapes";
import { CURRENCY_ICONS, ORDER_ICONS } from "../panels/icons/things";
import { tilesText } from "../panels/words";
import { t } from "../text";
import { amounts, baseFigures, effectFigures, effects, figure, section, share, topic } from "./builders";
import { illustrate } from "./illustrations";

function terrainEntry(kind: TerrainKind): Entry {
  const id = `terrain.${kind}`;
  return {
    id,
    name: t(`content.terrains.${kind}`),
    about: t(`realmCodex.terrains.${kind}`),
    icon: MAP_ICONS[kind],
    illustration: illustrate([], { land: kind }),
    sections: section("figures", [
      ...baseFigures(id),
      figure("scroll", amounts({ knowledge: CHART_KNOWLEDGE[kind] }), "charting"),
    ]),
  };
}

function placesEntry(): Entry {
  return topic("places", ICONS.quill, {
    figures: [
      figure("baseReward", amounts(NAMING.reward)),
      figure("perTileOfIt", formatDecimal(NAMING.rewardPerTile.knowledge), "currency.knowledge"),
    ],
    aliases: t("realmCodex.aliases.places"),
    illustration: illustrate([], { land: "mixed" }),
    see: ["charting"],
  });
}

function commissionsEntry(): Entry {
  const { open, reach, riverMarkSpacing, mostMarks, markGold, rewardPerMark, bounds } = COMMISSION;
  return topic("commissions", ORDER_ICONS.rally, {
    figures: [
      figure("mostAtOnce", open),
      figure("mostMarks", mostMarks),
      figure("riverMarks", tilesText(riverMarkSpacing)),
      figure("markWithin", tilesText(reach)),
      figure("markPays", amounts({ gold: markGold.base })),
      figure("perTileFromCamp", amounts({ gold: markGold.perTile })),
      figure("whenAllReached", amounts(rewardPerMark)),
    ],
    aliases: t("realmCodex.aliases.commissions"),
    illustration: illustrate(
      [reachedPennantArt, cartographerArt("novice", "maren", "walk", 1), pennantArt(0)],
      { fog: "near" },
    ),
    sections: section("bounds", [
      figure("fromCamp", tilesText(bounds.radius)),
      figure("markPays", amounts(bounds.markPay)),
    ]),
    see: ["places"],
  });
}

export function landEntries(): Entry[] {
  const { homeland, dearestStep } = CARTOGRAPHER;
  const scout = cartographerArt("scout", "maren", "idle", 0);
  return [
    topic("charting", ICONS.compass, {
      figures: [
        figure("homeland", tilesText(homeland.radius)),
        figure("homelandStep", amounts({ torches: homeland.stepTorches })),
        figure("dearestStep", share(dearestStep)),
      ],
      illustration: illustrate([cartographerArt("novice", "jory", "burn", 0)], { fog: "near" }),
      see: ["fog", "calling.novice"],
    }),
    placesEntry(),
    commissionsEntry(),
    ...TERRAINS.map(terrainEntry),
    topic("hints", ORDER_ICONS.hint, {
      figures: [
        figure("hintReach", tilesText(HINT.radius)),
        figure("basePrice", amounts({ knowledge: HINT.knowledge })),
        figure("perTileFromCamp", formatTimes(HINT.growthPerTile)),
      ],
      illustration: illustrate([scout, [], [], glintArt, moundArt], { fog: "near" }),
      see: ["charting"],
    }),
  ];
}

function regionEntry(region: RegionId, stage: number): Entry {
  const { fromAscensions, terrain, thickerFog, resource, climate } = REGIONS[region];
  const thicker =
    thickerFog > 0 ? [percent("thickening", thickerFog), percent("mostLitFog", thickerFog)] : [];
  const sights = [ruinArt(region, 2, true, false), campArt(stage), nodeArt(resource, true, false, 0)];
  return {
    id: `region.${region}`,
    name: t(`content.regions.${region}.name`),
    about: t(`content.regions.${region}.about`),
    icon: MAP_ICONS[resource],
    illustration: illustrate(sights, { region, land: "mixed" }),
    sections: [
      {
        title: t("realmCodex.sections.climate"),
        text: climateText(region),
        figures: effectFigures([...climate, ...thicker]),
      },
      ...section("land", [
        figure("fromAscension", fromAscensions, "ascension"),
        { name: t("content.terrains.forest"), value: share(terrain.forest), link: "terrain.forest" },
        { name: t("content.terrains.water"), value: share(terrain.lakes), link: "terrain.water" },
        { name: t("content.terrains.mountain"), value: share(terrain.mountains), link: "terrain.mountain" },
      ]),
    ],
    see: ["regions", `node.${resource}`],
  };
}

function size({ width, height }: { width: number; height: number }): string {
  return t("realmCodex.units.size", { width: formatDecimal(width), height: formatDecimal(height) });
}

export function regionEntries(): Entry[] {
  const overview = topic("regions", CURRENCY_ICONS.cp, {
    figures: [
      figure("firstMap", size(MAP.first)),
      figure("mapGrowth", size(MAP.growthPerAscension), "ascension"),
      figure("mostGrowth", MAP.mostGrowth),
    ],
    sections: [
      ...section("eachGrowth", effectFigures(EXPANSE)),
      ...section("eachRegion", effectFigures(REGION_TIER)),
    ],
  });
  return [overview, ...REGION_IDS.map(regionEntry)];
}

function difficultyEntry(id: Difficulty): Entry {
  return {
    id: `difficulty.${id}`,
    name: t(`content.difficulties.${id}.name`),
    about: t(`content.difficulties.${id}.about`),
    icon: ORDER_ICONS.guard,
    sections: effects(DIFFICULTIES[id]),
    see: ["settingOut"],
  };
}

function shapeEntry(id: ShapeId): Entry {
  const { stretch, extra } = SHAPES[id];
  const more = (value: number): string => `${formatSigned(value * 100)}%`;
  return {
    id: `shape.${id}`,
    name: t(`content.shapes.${id}.name`),
    about: t(`content.shapes.${id}.about`),
    icon: SHAPE_ICONS[id],
    sections: section("land", [
      figure("width", formatTimes(stretch.width)),
      figure("height", formatTimes(stretch.height)),
      { name: t("content.terrains.water"), value: more(extra.lakes), link: "terrain.water" },
      { name: t("content.terrains.mountain"), value: more(extra.mountains), link: "terrain.mountain" },
    ]),
    see: ["settingOut"],
  };
}

export function optionEntries(): Entry[] {
  return [
    topic("settingOut", ICONS.door),
    ...DIFFICULTY_IDS.map(difficultyEntry),
    ...SHAPE_IDS.map(shapeEntry),
    topic("daily", ICONS.hourglass, { see: ["settingOut"] }),
  ];
}
