// All that the poster shows, as plain data with its words already translated, ready to cross to a worker.
import type { NodeKind, SiteKind } from "../../../../sim-worker/games/realm/content/places";
import type { RegionId } from "../../../../sim-worker/games/realm/content/regions";
import { seconds } from "../../../../sim-worker/games/realm/content/time";
import type { RealmView } from "../../../../sim-worker/games/realm/view/types";
import { type Tile, tileCount } from "../../../../sim-worker/protocol/grid";
import { t } from "../../../locales/text";
import { formatClock, formatPercent } from "../../../ui/numbers";
import { type PlaceKind, placeName } from "../names";
import { type Feature, findFeatures } from "./features";
import { type Survey, UNCHARTED, surveyOf } from "./survey";

export type Sign = "camp" | "tower" | "village" | "lair" | SiteKind | NodeKind;

export interface Landmark {
  sign: Sign;
  tile: Tile;
  name?: string;
}

export interface LegendEntry {
  sign: Sign | "route" | "held";
  meaning: string;
}

export interface Subject {
  seed: string;
  region: RegionId;
  survey: Survey;
  /** The most important first. */
  landmarks: Landmark[];
  features: (Feature & { name: string })[];
  routes: Tile[][];
  legend: LegendEntry[];
  words: Record<"heading" | "title" | "region" | "figures" | "seed" | "imprint" | "scale" | "legend", string> &
    Record<"winds" | "inFog", string[]>;
}

const MOST_RENAMINGS = 12;
/** A realm may have a hundred towers, and their names would bury the map. */
const NAMED_TOWERS = 8;

/** Gives no name twice, for as long as it can find another. */
function namer(seed: string): (kind: PlaceKind, tile: Tile) => string {
  const taken = new Set<string>();
  return (kind, tile) => {
    let name = placeName(seed, kind, tile);
    for (let variant = 1; taken.has(name) && variant < MOST_RENAMINGS; variant++) {
      name = placeName(seed, kind, tile, variant);
    }
    taken.add(name);
    return name;
  };
}

function landmarksOf(view: RealmView, name: ReturnType<typeof namer>): (Landmark & LegendEntry)[] {
  const named = (sign: "camp" | "tower" | "village" | "lair", tile: Tile): Landmark & LegendEntry => ({
    sign,
    tile,
    name: name(sign, tile),
    meaning: t(`poster.legend.${sign}`),
  });
  const towerStride = Math.ceil(view.towers.length / NAMED_TOWERS);
  return [
    named("camp", view.camp),
    ...view.sites.map(({ kind, tile }) => ({
      sign: kind,
      tile,
      name: kind === "ruin" ? name(kind, tile) : undefined,
      meaning: t(`content.sites.${kind}.name`),
    })),
    ...view.towers.map(({ tile }, index) => ({ ...named("tower", tile), ...(index % towerStride ? { name: undefined } : {}) })),
    ...view.nodes.map(({ kind, tile }) => ({ sign: kind, tile, meaning: t(`content.nodes.${kind}`) })),
  ];
}

export function subjectOf(view: RealmView, kingdom: string): Subject {
  const { seed, region } = view;
  const survey = surveyOf(view);
  const name = namer(seed);
  const landmarks = landmarksOf(view, name).filter(({ tile }) => survey.terrain[tile] !== UNCHARTED);
  const signs = new Map(landmarks.map(({ sign, meaning }): [Sign, LegendEntry] => [sign, { sign, meaning }]));
  const lines = view.routes.length > 0 ? (["route", "held"] as const) : (["held"] as const);
  const regionName = t(`content.regions.${region}.name`);
  return {
    seed,
    region,
    survey,
    landmarks,
    features: findFeatures(survey, region).map((feature) => ({ ...feature, name: name(feature.kind, feature.anchor) })),
    routes: view.routes.map(({ path }) => path),
    legend: [...signs.values(), ...lines.map((sign) => ({ sign, meaning: t(`poster.legend.${sign}`) }))],
    words: {
      heading: t("poster.heading"),
      title: kingdom.trim() || regionName,
      region: t("poster.region", { region: regionName }),
      figures: t("poster.figures", {
        charted: formatPercent(view.charted / tileCount(view)),
        time: formatClock(seconds(view.tick)),
      }),
      seed: t("poster.seed", { seed }),
      imprint: t("poster.imprint"),
      scale: t("poster.scale"),
      legend: t("poster.legend.title"),
      winds: [t("poster.winds.east"), t("poster.winds.south"), t("poster.winds.west")],
      inFog: [t("poster.fog.unknown"), t("poster.fog.keeps"), t("poster.fog.lantern")],
    },
  };
}
