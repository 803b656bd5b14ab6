// All that the poster shows, as plain data with its words already translated, ready to cross to a worker.
import { type Tile, tileCount } from "#core/grid";
import type { ArchivedMap, LandmarkKind } from "#games/realm/archive/archived-map";
import { OUTWORK_KINDS } from "#games/realm/content/natures";
import { NODE_KINDS, SITE_KINDS } from "#games/realm/content/places";
import { UNCHARTED } from "#games/realm/geometry/country";
import { type Feature, findFeatures } from "#games/realm/geometry/features";
import { formatClock, formatPercent } from "#ui/numbers";
import { placeOf } from "../archives/words";
import { type PlaceKind, freshName, nameOfPlace, placeName } from "../names";
import { t } from "../text";

export type Sign = "camp" | LandmarkKind;
/** What is drawn as a line or a patch, and not at one place. */
type Marking = "route" | "road" | "lava" | "held";

export interface Landmark {
  sign: Sign;
  tile: Tile;
  name?: string;
  /** The second at which it was built, if it was not there to be found. */
  builtAt?: number;
}

interface LegendEntry {
  sign: Sign | Marking;
  meaning: string;
}

export interface Subject {
  chartedMap: ArchivedMap;
  /** The most important first. */
  landmarks: Landmark[];
  features: (Feature & { name: string })[];
  legend: LegendEntry[];
  words: Record<"description" | "heading" | "title" | "region" | "errand" | "figures" | "seed", string> &
    Record<"imprint" | "scale" | "legend", string> &
    Record<"winds" | "inFog", string[]>;
}

/** A realm may have a hundred towers, and their names would bury the map. */
const NAMED_TOWERS = 8;
/** A feature with this share of its ground in named places is one of them. */
const SHARED_GROUND = 1 / 3;

/** Gives no name twice, for as long as it can find another. Villages and lairs keep the names they have in play. */
function namer(seed: string, inPlay: string[]): (kind: PlaceKind, tile: Tile) => string {
  const taken = [...inPlay];
  return (kind, tile) => {
    const isKnown = kind === "village" || kind === "lair";
    const name = isKnown ? placeName(seed, kind, tile) : freshName(seed, kind, tile, taken);
    taken.push(name);
    return name;
  };
}

function landmarksOf(map: ArchivedMap, name: ReturnType<typeof namer>): Landmark[] {
  const towers = map.landmarks.filter(({ kind }) => kind === "tower");
  const towerStride = Math.ceil(towers.length / NAMED_TOWERS);
  const nameOf = (landmark: ArchivedMap["landmarks"][number]): string | undefined => {
    const { kind, tile, nameless } = landmark;
    if (kind === "lair" || kind === "razed") return name("lair", tile);
    if (kind === "tower") return towers.indexOf(landmark) % towerStride === 0 ? name(kind, tile) : undefined;
    return (kind === "ruin" || kind === "village") && !nameless ? name(kind, tile) : undefined;
  };
  const camp: Landmark[] =
    map.terrain[map.camp] === UNCHARTED
      ? []
      : [{ sign: "camp", tile: map.camp, name: name("camp", map.camp) }];
  return [
    ...camp,
    ...map.landmarks.map((each) => ({
      sign: each.kind,
      tile: each.tile,
      name: nameOf(each),
      builtAt: each.builtAt,
    })),
  ];
}

function isAmong<Kind extends string>(kinds: readonly Kind[], sign: string): sign is Kind {
  return kinds.some((kind) => kind === sign);
}

function meaningOf(sign: Sign | Marking): string {
  if (isAmong(SITE_KINDS, sign)) return t(`content.sites.${sign}.name`);
  if (isAmong(NODE_KINDS, sign)) return t(`content.nodes.${sign}`);
  if (isAmong(OUTWORK_KINDS, sign)) return t(`content.outworks.${sign}.name`);
  return t(`realmPoster.legend.${sign}`);
}

function legendOf({ routes, road, lava }: ArchivedMap, landmarks: Landmark[]): LegendEntry[] {
  const signs = new Set<Sign | Marking>(landmarks.map(({ sign }) => sign));
  if (routes.length > 0) signs.add("route");
  if (road.length > 1) signs.add("road");
  if (lava.length > 0) signs.add("lava");
  return [...signs.add("held")].map((sign) => ({ sign, meaning: meaningOf(sign) }));
}

/** What is only partly charted has no name in play yet. A river may share its mouth with a place that has. */
function unnamedFeatures(map: ArchivedMap): Feature[] {
  const named = new Set(map.places.flatMap(({ tiles }) => tiles));
  return findFeatures(map, map.region).filter(
    ({ tiles }) => tiles.filter((tile) => named.has(tile)).length < SHARED_GROUND * tiles.length,
  );
}

export function chartedShareOf(map: ArchivedMap): string {
  return formatPercent(map.figures.charted / tileCount(map));
}

/** For a screen reader. */
export function descriptionOf(map: ArchivedMap): string {
  return t("realmPoster.description", { region: placeOf(map), charted: chartedShareOf(map) });
}

function wordsOf(map: ArchivedMap, kingdom: string): Subject["words"] {
  const region = t(`content.regions.${map.region}.name`);
  return {
    description: descriptionOf(map),
    heading: t("realmPoster.heading"),
    title: kingdom.trim() || region,
    region: t("realmPoster.region", { region }),
    errand: t(`realmPoster.errands.${map.errand}`),
    figures: t("realmPoster.figures", { charted: chartedShareOf(map), time: formatClock(map.seconds) }),
    seed: t("realmPoster.seed", {
      seed: map.seed,
      shape: t(`content.shapes.${map.shape}.name`),
      difficulty: t(`content.difficulties.${map.difficulty}.name`),
    }),
    imprint: t("realmPoster.imprint"),
    scale: t("realmPoster.scale"),
    legend: t("realmPoster.legend.title"),
    winds: [t("realmPoster.winds.east"), t("realmPoster.winds.south"), t("realmPoster.winds.west")],
    inFog: [t("realmPoster.fog.unknown"), t("realmPoster.fog.keeps"), t("realmPoster.fog.lantern")],
  };
}

/** Wren's Ford has no name but its own, and the scrap's words where another map has figures. */
function subjectOfFord(map: ArchivedMap): Subject {
  const title = t("ford.name");
  const landmarks: Landmark[] = [
    ...map.landmarks.flatMap(({ kind, tile }) => (kind === "ford" ? { sign: kind, tile, name: title } : [])),
    { sign: "camp", tile: map.camp },
  ];
  return {
    chartedMap: map,
    landmarks,
    features: [],
    legend: landmarks.map(({ sign }) => ({ sign, meaning: meaningOf(sign) })),
    words: {
      ...wordsOf(map, title),
      region: t("ford.finished.survey"),
      figures: t("ford.story.inscription.age"),
      seed: t("ford.story.inscription.witness"),
      inFog: [],
    },
  };
}

export function subjectOf(map: ArchivedMap, kingdom: string): Subject {
  if (map.errand === "ford") return subjectOfFord(map);
  const named = map.places.map((place) => ({ ...place, name: nameOfPlace(map, place) }));
  const name = namer(
    map.seed,
    named.map((place) => place.name),
  );
  const landmarks = landmarksOf(map, name);
  const unnamed = unnamedFeatures(map).map((each) => ({ ...each, name: name(each.kind, each.anchor) }));
  return {
    chartedMap: map,
    landmarks,
    features: [...named, ...unnamed],
    legend: legendOf(map, landmarks),
    words: wordsOf(map, kingdom),
  };
}
