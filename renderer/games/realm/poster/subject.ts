// All that the poster shows, as plain data with its words already translated, ready to cross to a worker.
import { type Tile, tileCount } from "#core/grid";
import type { NodeKind, SiteKind } from "#games/realm/content/places";
import type { RegionId } from "#games/realm/content/regions";
import { seconds } from "#games/realm/content/time";
import { type VillageKind, isVillage } from "#games/realm/content/wilds";
import { UNCHARTED } from "#games/realm/geometry/country";
import { type Feature, findFeatures } from "#games/realm/geometry/features";
import type { LairView, RealmView, SiteView } from "#games/realm/view/types";
import { formatClock, formatPercent } from "#ui/numbers";
import { type PlaceKind, nameOfPlace, placeName } from "../names";
import { t } from "../text";
import { type ChartedMap, chartedMapOf } from "./charted-map";

export type Sign =
  "camp" | "tower" | "village" | "lair" | "razed" | Exclude<SiteKind, VillageKind> | NodeKind;

export interface Landmark {
  sign: Sign;
  tile: Tile;
  name?: string;
}

interface LegendEntry {
  sign: Sign | "route" | "held";
  meaning: string;
}

type Explained = Landmark & LegendEntry;

export interface Subject {
  seed: string;
  region: RegionId;
  chartedMap: ChartedMap;
  /** The most important first. */
  landmarks: Landmark[];
  features: (Feature & { name: string })[];
  routes: Tile[][];
  legend: LegendEntry[];
  words: Record<
    "description" | "heading" | "title" | "region" | "figures" | "seed" | "imprint" | "scale" | "legend",
    string
  > &
    Record<"winds" | "inFog", string[]>;
}

const MOST_RENAMINGS = 12;
/** A realm may have a hundred towers, and their names would bury the map. */
const NAMED_TOWERS = 8;
/** A feature with this share of its ground in named places is one of them. */
const SHARED_GROUND = 1 / 3;

/** Gives no name twice, for as long as it can find another. Villages and lairs keep the names they have in play. */
function namer(seed: string, inPlay: string[]): (kind: PlaceKind, tile: Tile) => string {
  const taken = new Set(inPlay);
  return (kind, tile) => {
    let name = placeName(seed, kind, tile);
    const isKnown = kind === "village" || kind === "lair";
    for (let variant = 1; !isKnown && taken.has(name) && variant < MOST_RENAMINGS; variant++) {
      name = placeName(seed, kind, tile, variant);
    }
    taken.add(name);
    return name;
  };
}

function landmarksOf(view: RealmView, name: ReturnType<typeof namer>): Explained[] {
  const place = (sign: "camp" | "tower" | "village" | "lair", tile: Tile, isNamed = true): Explained => ({
    sign,
    tile,
    name: isNamed ? name(sign, tile) : undefined,
    meaning: t(`realmPoster.legend.${sign}`),
  });
  const site = ({ kind, tile, visited }: SiteView): Explained =>
    isVillage(kind)
      ? place("village", tile, visited)
      : {
          sign: kind,
          tile,
          name: kind === "ruin" ? name(kind, tile) : undefined,
          meaning: t(`content.sites.${kind}.name`),
        };
  const lair = ({ tile, hp }: LairView): Explained => ({
    ...place("lair", tile),
    ...(hp === 0 && { sign: "razed", meaning: t("realmPoster.legend.razed") }),
  });
  const towerStride = Math.ceil(view.towers.length / NAMED_TOWERS);
  return [
    place("camp", view.camp),
    ...view.sites.map(site),
    ...view.lairs.map(lair),
    ...view.towers.map(({ tile }, index) => place("tower", tile, index % towerStride === 0)),
    ...view.nodes.map(({ kind, tile }) => ({ sign: kind, tile, meaning: t(`content.nodes.${kind}`) })),
  ];
}

/** What is only partly charted has no name in play yet. A river may share its mouth with a place that has. */
function unnamedFeatures(view: RealmView, chartedMap: ChartedMap): Feature[] {
  const named = new Set(view.places.flatMap(({ tiles }) => tiles));
  return findFeatures(chartedMap, view.region).filter(
    ({ tiles }) => tiles.filter((tile) => named.has(tile)).length < SHARED_GROUND * tiles.length,
  );
}

export function subjectOf(view: RealmView, kingdom: string): Subject {
  const { seed, region } = view;
  const chartedMap = chartedMapOf(view);
  const named = view.places.map((place) => ({ ...place, name: nameOfPlace(seed, place) }));
  const name = namer(
    seed,
    named.map((place) => place.name),
  );
  const landmarks = landmarksOf(view, name).filter(({ tile }) => chartedMap.terrain[tile] !== UNCHARTED);
  const signs = new Map(landmarks.map(({ sign, meaning }): [Sign, LegendEntry] => [sign, { sign, meaning }]));
  const lines = view.routes.length > 0 ? (["route", "held"] as const) : (["held"] as const);
  const charted = formatPercent(view.charted / tileCount(view));
  const regionName = t(`content.regions.${region}.name`);
  return {
    seed,
    region,
    chartedMap,
    landmarks,
    features: [
      ...named,
      ...unnamedFeatures(view, chartedMap).map((each) => ({ ...each, name: name(each.kind, each.anchor) })),
    ],
    routes: view.routes.map(({ path }) => path),
    legend: [...signs.values(), ...lines.map((sign) => ({ sign, meaning: t(`realmPoster.legend.${sign}`) }))],
    words: {
      description: t("realmPoster.description", { region: regionName, charted }),
      heading: t("realmPoster.heading"),
      title: kingdom.trim() || regionName,
      region: t("realmPoster.region", { region: regionName }),
      figures: t("realmPoster.figures", { charted, time: formatClock(seconds(view.tick)) }),
      seed: t("realmPoster.seed", {
        seed,
        shape: t(`content.shapes.${view.shape}.name`),
        difficulty: t(`content.difficulties.${view.difficulty}.name`),
      }),
      imprint: t("realmPoster.imprint"),
      scale: t("realmPoster.scale"),
      legend: t("realmPoster.legend.title"),
      winds: [t("realmPoster.winds.east"), t("realmPoster.winds.south"), t("realmPoster.winds.west")],
      inFog: [t("realmPoster.fog.unknown"), t("realmPoster.fog.keeps"), t("realmPoster.fog.lantern")],
    },
  };
}
