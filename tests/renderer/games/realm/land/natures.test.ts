import { describe, expect, test } from "vitest";
import { tileAt, tileCount, xOf } from "#core/grid";
import { CYCLE_WARNING_SECONDS } from "#games/realm/content/natures";
import { newRealmProfile } from "#games/realm/content/profile";
import { REGIONS, type RegionId } from "#games/realm/content/regions";
import { Surface } from "#games/realm/content/surfaces";
import { Terrain } from "#games/realm/content/terrain";
import { Fade, Ground, encodeTile } from "#games/realm/content/tile-code";
import { ticks } from "#games/realm/content/time";
import { realmGame } from "#games/realm/definition";
import { reportLight } from "#games/realm/reports/ground";
import type { Flow } from "#games/realm/state/nature";
import { spellOf } from "#games/realm/systems/natures/cycle";
import type { Scenery } from "#games/realm/view/types";
import { sceneryOf, viewRealm } from "#games/realm/view/view";
import { beamsOf, poolsUnderBeams } from "#screens/realm/land/beams";
import { lightsOf } from "#screens/realm/land/lights";
import { pinsOf } from "#screens/realm/land/minimap/pins";
import { isReached, raysFrom } from "#screens/realm/land/sight";
import { nightAt } from "#screens/realm/land/sky";
import { Covers, EDGE, STEP_SECONDS } from "#screens/realm/land/surfaces/covers";
import { streamsOf } from "#screens/realm/land/surfaces/lava";

const MAP = { width: 24, height: 12 };
const mapOf = (terrainAt: (x: number) => number): Scenery => ({
  ...MAP,
  seed: "natures",
  region: "heartlands",
  camp: 0,
  terrain: new Uint8Array(tileCount(MAP)).map((_, tile) => terrainAt(xOf(MAP, tile))),
});
const everywhere = (surface: number) => new Uint8Array(tileCount(MAP)).fill(surface);
const ground = (kind: number) => new Uint16Array(tileCount(MAP)).fill(encodeTile(kind, Fade.fresh, 0, 0));
const HELD = ground(Ground.held);

const startIn = (region: RegionId) =>
  realmGame.start(
    { seed: "natures", errand: "lighthouses" },
    { ...newRealmProfile(), ascensions: REGIONS[region].fromAscensions },
  );

describe("a surface", () => {
  test("shows in the middle of every tile that has it, even a lone one, and asks for repainting only near it", () => {
    const [covers, surface] = [new Covers(mapOf(() => Terrain.grass)), everywhere(Surface.bare)];
    const lone = [2, 5, 8].flatMap((x) => [2, 5, 8].map((y) => [x, y] as const));
    for (const [x, y] of lone) surface[tileAt(MAP, x, y)] = Surface.thicket;
    covers.follow(surface, HELD, Infinity);
    expect(lone.filter(([x, y]) => covers.at("thicket", x + 0.5, y + 0.5) < EDGE)).toEqual([]);
    expect(covers.at("thicket", 12.5, 5.5)).toBe(0);

    const revisions = () =>
      [0, 16].map((left) => covers.revisionIn({ left, top: 0, right: left + 6, bottom: 6 }));
    covers.follow(surface, HELD, STEP_SECONDS);
    expect(revisions()).toEqual([1, 0]);
    surface[tileAt(MAP, 2, 2)] = Surface.ash;
    covers.follow(surface, HELD, STEP_SECONDS);
    expect(revisions()).toEqual([3, 0]);
  });

  test("is flooded step by step, and the shallows stay", () => {
    const covers = new Covers(mapOf(() => Terrain.water));
    covers.follow(everywhere(Surface.flat), HELD, Infinity);
    const bare = Array.from({ length: 8 }, () => {
      covers.follow(everywhere(Surface.shoal), HELD, STEP_SECONDS);
      return covers.at("flat", 6, 6);
    });
    expect(new Set(bare).size).toBeGreaterThan(4);
    expect(bare).toEqual(bare.toSorted((a, b) => b - a));
    expect([bare.at(-1), covers.at("shallows", 6, 6)]).toEqual([0, 1]);
  });

  test.each([15, 3, 1])("agrees with the tide within two seconds, at %d pictures a second", (rate) => {
    const covers = new Covers(mapOf(() => Terrain.water));
    covers.follow(everywhere(Surface.flat), HELD, Infinity);
    const afterTurnTo = (surface: number) => {
      for (let picture = 0; picture < 2 * rate; picture++) covers.follow(everywhere(surface), HELD, 1 / rate);
      return [covers.at("flat", 6, 6), covers.at("swell", 6, 6)];
    };
    expect(afterTurnTo(Surface.swell)).toEqual([0, 1]);
    expect(afterTurnTo(Surface.flat)).toEqual([1, 0]);
  });

  test("is found as it is when its ground is charted", () => {
    const covers = new Covers(mapOf(() => Terrain.water));
    covers.follow(everywhere(Surface.bare), ground(Ground.unknown), Infinity);
    covers.follow(everywhere(Surface.flat), HELD, STEP_SECONDS);
    expect(covers.at("flat", 6, 6)).toBe(1);
  });
});

test("a tower's light falls on a ridge, and not behind it", () => {
  const rays = raysFrom(
    mapOf((x) => (x === 10 ? Terrain.mountain : Terrain.grass)),
    tileAt(MAP, 8, 6),
    5,
  );
  expect([-5, 2, 3, 4].map((east) => isReached(rays, east, 0))).toEqual([true, true, false, false]);
});

test("three fires in a row are joined by two beams, and their valley is lit once", () => {
  const tiles = [2, 11, 20].map((x) => tileAt(MAP, x, 6));
  const outworks = tiles.map((tile, id) => ({
    id,
    tile,
    kind: "summitFire" as const,
    working: true,
    spell: null,
    links: tiles.filter((other) => other !== tile),
  }));
  expect(beamsOf({ ...MAP, outworks }).map(([from, to]) => to.x - from.x)).toEqual([9, 9]);
  expect(poolsUnderBeams({ ...MAP, outworks })).toHaveLength(6);
});

test("four fires in a ring are joined by the three shortest beams", () => {
  const tiles = [tileAt(MAP, 2, 2), tileAt(MAP, 20, 2), tileAt(MAP, 16, 9), tileAt(MAP, 5, 9)];
  const outworks = tiles.map((tile, id) => ({
    id,
    tile,
    kind: "summitFire" as const,
    working: true,
    spell: null,
    links: [tiles.at(id - 1)!, tiles[(id + 1) % tiles.length]!],
  }));
  expect(beamsOf({ ...MAP, outworks }).map(([from, to]) => Math.abs(to.x - from.x))).toEqual([3, 4, 11]);
});

test("night falls through its warning and lifts after it, with no leap, and only in the Obsidian Domain", () => {
  const [obsidian, azure] = [viewRealm(startIn("obsidianDomain")), viewRealm(startIn("azureExpanse"))];
  const nightIn = ({ nature }: typeof azure, tick: number) =>
    nightAt({ nature: { ...nature!, spell: spellOf({ nature: nature!.id, tick }) } }, tick);
  const nightfall = obsidian.nature!.spell!.end;
  const hours = Array.from({ length: 2 * nightfall }, (_, tick) => nightIn(obsidian, tick));
  expect([hours[0], hours[nightfall - ticks(CYCLE_WARNING_SECONDS)], hours[nightfall], hours.at(-1)]).toEqual(
    [0, 0, 1, 0],
  );
  expect(hours.slice(1).filter((night, tick) => Math.abs(night - hours[tick]!) > 0.05)).toEqual([]);
  expect(nightIn(azure, azure.nature!.spell!.end)).toBe(0);
});

describe("lava", () => {
  const realm = startIn("obsidianDomain");
  const molten = Array.from({ length: 12 }, (_, step) => realm.camp + step);
  const flow: Flow = {
    id: 1,
    tile: realm.camp,
    doing: "running",
    spell: { start: 0, end: 10 },
    molten,
    course: [],
    sluice: null,
  };
  realm.flows = [flow];
  const view = viewRealm(realm);

  test("creeps on between its steps, and neither shows nor shines on uncharted ground", () => {
    expect([0, 5, 10].map((tick) => streamsOf(view, tick)[0]!.length)).toEqual([10, 10.5, 11]);
    const { x, isSeen } = streamsOf(view, 10)[0]!.way.at(-1)!;
    expect(isSeen).toBe(false);
    expect(lightsOf(view, sceneryOf(realm), 10).filter((light) => light.x >= x - 1)).toEqual([]);
  });

  test("counts as one light under the lens, however long it is", () => {
    expect(reportLight(realm).lights[realm.camp]).toBe(2);
  });
});

test("the minimap marks an errand's goals before their ground is charted", () => {
  const view = viewRealm(startIn("crimsonPeaks"));
  const marked = pinsOf(view).flatMap(([kind, tile]) => (kind === "goal" ? tile : []));
  expect(marked.length).toBeGreaterThan(0);
  expect(marked).toEqual(view.errand.goals.map(({ tile }) => tile));
});
