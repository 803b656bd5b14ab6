// What the schema cannot see: that grids fit the map, tiles are on it, and references lead somewhere.
// With these, any state that loads also runs.
import { type FieldPath, ensure } from "#core/ensure";
import { tileCount } from "#core/grid";
import { entriesOf } from "#core/objects";
import { tilesNamedBy } from "../commands/schema";
import { SURGE } from "../content/fronts";
import { mostLevelsOf } from "../content/upgrades";
import { MOST_COUNT, MOST_LISTED } from "./entities";
import type { SavedRealm } from "./realm";
import { CARAVAN } from "../content/errands";
import { FORGOTTEN_MARKS } from "../content/ford";
import { REGIONS } from "../content/regions";
import { destinationsOf } from "../systems/destinations";

const LISTS = [
  "cartographers",
  "workers",
  "merchants",
  "shadows",
  "towers",
  "nodes",
  "sites",
  "routes",
  "drops",
  "lairs",
  "animals",
  "fronts",
  "flares",
  "lanterns",
  "places",
  "commissions",
  "wayfarers",
  "outworks",
  "flows",
] as const;

function checkTiles(realm: SavedRealm): void {
  const isOnMap = (tile: number | null): boolean => tile === null || tile < tileCount(realm);
  const onMap = (tiles: (number | null)[], ...path: FieldPath): void =>
    ensure(tiles.every(isOnMap), path, "names a tile that is off the map");

  onMap([realm.camp], "camp");
  onMap([realm.geckoRun?.from ?? null, realm.geckoRun?.to ?? null], "geckoRun");
  onMap(realm.markers, "markers");
  for (const list of ["oases", "dunes"] as const) onMap(realm[list], list);
  for (const list of ["goals", "road"] as const) onMap(realm.errand[list], "errand", list);
  for (const { tile } of realm.mirages) onMap([tile], "mirages");
  onMap([realm.standing.rally], "standing", "rally");
  onMap(realm.standing.vacancies, "standing", "vacancies");
  onMap([realm.watch.exploreHere], "watch", "exploreHere");
  realm.chronicle.forEach(({ tile }, index) => onMap([tile], "chronicle", index, "tile"));
  onMap([realm.sky.weather?.tile ?? null], "sky", "weather", "tile");
  for (const { tile } of realm.sky.fires) onMap([tile], "sky", "fires");
  for (const { tile } of realm.sky.scorched) onMap([tile], "sky", "scorched");
  for (const { tile } of realm.trails) onMap([tile], "trails");
  for (const { path } of realm.beacon.toCome) onMap(path, "beacon", "toCome");
  onMap([realm.waves.lastTarget], "waves", "lastTarget");
  for (const list of LISTS) {
    realm[list].forEach((item, index) => {
      if ("target" in item) onMap([item.target.tile], list, index, "target");
      if ("anchor" in item) onMap([item.anchor, ...item.tiles], list, index, "tiles");
      if ("marks" in item)
        onMap([item.feature?.anchor ?? null, ...item.marks.map(({ tile }) => tile)], list, index, "marks");
      if ("tile" in item) onMap([item.tile], list, index, "tile");
      if ("stride" in item) onMap([item.stride.from, item.stride.to], list, index, "stride");
      if ("path" in item) onMap(item.path, list, index, "path");
      if ("from" in item) onMap([item.from, item.to], list, index);
      if ("molten" in item) onMap([...item.molten, ...item.course], list, index);
      if ("facing" in item) onMap([item.facing], list, index, "facing");
      if ("origin" in item) onMap([item.origin], list, index, "origin");
      if ("orders" in item) onMap(item.orders.flatMap(tilesNamedBy), list, index, "orders");
    });
  }
}

function checkReferences(realm: SavedRealm): void {
  const ids = new Set<number>();
  for (const list of LISTS) {
    realm[list].forEach(({ id }, index) => {
      ensure(!ids.has(id), [list, index, "id"], "is used twice");
      ensure(id < realm.nextId, [list, index, "id"], "is not below nextId");
      ids.add(id);
    });
  }
  const has = (list: { id: number }[], wanted: number): boolean => list.some(({ id }) => id === wanted);
  for (const [index, { node }] of realm.workers.entries())
    ensure(has(realm.nodes, node), ["workers", index, "node"], "names no node");
  for (const [index, { route }] of realm.merchants.entries())
    ensure(has(realm.routes, route), ["merchants", index, "route"], "names no route");
  for (const [index, { front }] of realm.shadows.entries())
    ensure(front === null || has(realm.fronts, front), ["shadows", index, "front"], "names no front");
  for (const [index, { step, path }] of realm.fronts.entries())
    ensure(step < path.length, ["fronts", index, "step"], "is past the end of its path");
  for (const [index, { state, embers }] of realm.towers.entries())
    ensure(
      (state === "smothered") === (embers !== null),
      ["towers", index, "embers"],
      "must be set just when it is smothered",
    );
}

/** A front that belongs to neither a wave nor this surge would never end, and would crowd out those to come. */
function checkFronts({ fronts, beacon }: SavedRealm): void {
  for (const [index, { target }] of fronts.entries())
    ensure(
      (target.kind === "beacon") === (beacon.state === "surge"),
      ["fronts", index, "target"],
      "must be the beacon just when it surges",
    );
  ensure(
    fronts.length + beacon.toCome.length <= SURGE.fronts.length,
    ["beacon", "toCome"],
    "holds more fronts than a surge has left",
  );
}

function checkCampaign(realm: SavedRealm): void {
  const { errand, wayfarers, outworks, itinerary, nature, region } = realm;
  ensure(nature === null || nature === REGIONS[region].nature, ["nature"], "is not the region's");
  if (errand.kind === "caravan") {
    ensure(errand.road.length > CARAVAN.stages, ["errand", "road"], "is too short");
    ensure(
      wayfarers.some(({ kind }) => kind === "caravan"),
      ["wayfarers"],
      "holds no caravan",
    );
  }
  ensure(errand.kind !== "ford" || errand.goals.length > 0, ["errand", "goals"], "is empty");
  for (const [index, { kind, ref }] of wayfarers.entries()) {
    const belongs =
      kind === "carrier"
        ? outworks.some((outwork) => outwork.id === ref && outwork.kind === "cistern")
        : kind === "forgotten"
          ? errand.kind === "ford" && ref !== null && ref < FORGOTTEN_MARKS.length
          : kind === errand.kind;
    ensure(belongs, ["wayfarers", index], "belongs to nothing in this run");
  }
  const offered = itinerary ? destinationsOf(realm).length : 1;
  ensure((itinerary?.destination ?? 0) < offered, ["itinerary", "destination"], "is not on offer");
}

/** Throws a ZodError that names the first field that makes no sense. */
export function checkInvariants(realm: SavedRealm): void {
  const size = tileCount(realm);
  for (const [name, { length }] of Object.entries(realm.land)) {
    ensure(length === size, ["land", name], `has ${length} tiles, not ${size}`);
  }
  for (const [id, level] of entriesOf(realm.upgrades)) {
    ensure(level <= mostLevelsOf(id), ["upgrades", id], `is above its last level, ${mostLevelsOf(id)}`);
  }
  ensure(new Set(realm.relics).size === realm.relics.length, ["relics"], "holds a relic twice");
  for (const [index, { works }] of realm.sites.entries())
    ensure(new Set(works).size === works.length, ["sites", index, "works"], "holds a work twice");
  checkTiles(realm);
  checkReferences(realm);
  checkFronts(realm);
  checkCampaign(realm);
}

/** Checks a state on its way in. What counts up by ones must have room to, or the next save would fail. */
export function checkHeadroom(realm: SavedRealm): void {
  const { nextId, tally, waves, beacon } = realm;
  const hasRoom = (value: number, ...path: FieldPath): void =>
    ensure(value <= MOST_COUNT / 2, path, `is above ${MOST_COUNT / 2}`);
  hasRoom(nextId, "nextId");
  for (const name of ["held", "lost"] as const) hasRoom(waves[name], "waves", name);
  for (const name of ["tries", "broken"] as const) hasRoom(beacon[name], "beacon", name);
  for (const name of ["tilesExplored", "ruinsInvestigated", "shadowsBanished"] as const)
    hasRoom(tally[name], "tally", name);
  for (const [name, value] of entriesOf(tally.losses)) hasRoom(value, "tally", "losses", name);
  for (const list of [
    "shadows",
    "lairs",
    "flares",
    "trails",
    "lanterns",
    "places",
    "commissioned",
    "outworks",
    "wayfarers",
  ] as const)
    ensure(realm[list].length <= MOST_LISTED / 2, [list], `holds more than ${MOST_LISTED / 2}`);
}
