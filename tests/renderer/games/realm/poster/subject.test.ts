import { describe, expect, it } from "vitest";
import { disc, tilesWhere } from "#core/grid";
import { newProfile } from "#games/catalogue";
import { mapOf } from "#games/realm/archive/from-view";
import { SHAPE_IDS, type ShapeId } from "#games/realm/content/shapes";
import { Ground } from "#games/realm/content/tile-code";
import { isVillage } from "#games/realm/content/wilds";
import { UNCHARTED } from "#games/realm/geometry/country";
import type { Realm } from "#games/realm/state/realm";
import { startRealm } from "#games/realm/state/start";
import { viewRealm } from "#games/realm/view/view";
import { placeName } from "#screens/realm/names";
import { layOut } from "#screens/realm/poster/layout";
import { furnitureSizes } from "#screens/realm/poster/paint/furniture";
import { subjectOf } from "#screens/realm/poster/subject";
import { boxAround, centreOf, overlap } from "#stage/geometry";
import { FRAME } from "#stage/print/border";

function chartedTo(radius: number, shape: ShapeId = "kingdom", ascensions = 0): Realm {
  const realm = startRealm({ seed: "poster", shape }, { ...newProfile(), ascensions });
  for (const tile of disc(realm, realm.camp, radius)) realm.land.ground[tile] = Ground.held;
  return realm;
}

const subjectFor = (realm: Realm) => subjectOf(mapOf(viewRealm(realm)), "Avalon");

describe("the poster's subject", () => {
  it("is the same whatever lies under the fog, hinted or not", () => {
    const realm = chartedTo(14);
    const before = subjectFor(realm);
    const { ground, terrain, hinted, deep } = realm.land;
    for (const tile of tilesWhere(realm, (each) => ground[each] === Ground.unknown)) {
      terrain[tile] = (terrain[tile]! + 1) % 4;
      hinted[tile] = deep[tile] = 1;
    }
    const isCharted = ({ tile }: { tile: number }): boolean => ground[tile] !== Ground.unknown;
    expect(realm.sites.every(isCharted)).toBe(false);
    realm.sites = realm.sites.filter(isCharted);
    realm.nodes = realm.nodes.filter(isCharted);
    realm.lairs = realm.lairs.filter(isCharted);
    expect(subjectFor(realm)).toEqual(before);
  });

  it("names a village as the game does, once it is rediscovered", () => {
    const realm = chartedTo(99);
    const village = realm.sites.find(({ kind }) => isVillage(kind))!;
    const nameOf = (visited: boolean) => {
      const view = viewRealm(realm);
      const sites = view.sites.map((site) => ({ ...site, visited }));
      return subjectOf(mapOf({ ...view, sites }), "").landmarks.find(({ tile }) => tile === village.tile)!
        .name;
    };
    expect(nameOf(false)).toBeUndefined();
    expect(nameOf(true)).toBe(placeName("poster", "village", village.tile));
  });

  it("takes a place's name from play, the player's own included, and names its ground only once", () => {
    const realm = chartedTo(99);
    const { kind, anchor, tiles } = subjectFor(realm).features.find(({ kind }) => kind === "forest")!;
    realm.places = [{ id: 1, kind, anchor, tiles, name: "Badger 森" }];
    const { features } = subjectFor(realm);
    expect(features.filter((each) => each.tiles.includes(anchor)).map(({ name }) => name)).toEqual([
      "Badger 森",
    ]);
  });

  it("gives no two features one name, and explains every sign, on the largest map", () => {
    const { features, landmarks, legend } = subjectFor(chartedTo(99, "kingdom", 12));
    expect(features.length).toBeGreaterThan(30);
    expect(new Set(features.map(({ name }) => name)).size).toBe(features.length);
    expect(legend.map(({ sign }) => sign)).toEqual(expect.arrayContaining(landmarks.map(({ sign }) => sign)));
  });
});

describe("the poster's layout", () => {
  const cases = SHAPE_IDS.flatMap(
    (shape) =>
      [
        [shape, 0, 0],
        [shape, 24, 3],
        [shape, 99, 12],
      ] as const,
  );

  it.each(cases)(
    "hides no ground of a %s charted to %i tiles after %i Ascensions",
    (shape, radius, ascensions) => {
      const subject = subjectFor(chartedTo(radius, shape, ascensions));
      const { chartedMap } = subject;
      const { tile, origin, furniture } = layOut(chartedMap, FRAME, furnitureSizes(subject));
      const pieces = Object.values(furniture);
      const hidden = tilesWhere(chartedMap, (each) => {
        const { x, y } = centreOf(chartedMap, each);
        const ground = boxAround({ x: origin.x + x * tile, y: origin.y + y * tile }, tile / 2);
        const isFramed =
          ground.left > FRAME.left &&
          ground.right < FRAME.right &&
          ground.top > FRAME.top &&
          ground.bottom < FRAME.bottom;
        return (
          chartedMap.terrain[each] !== UNCHARTED &&
          (!isFramed || pieces.some((piece) => overlap(piece, ground)))
        );
      });
      expect(hidden).toEqual([]);
      for (const piece of pieces) expect(pieces.filter((other) => overlap(piece, other))).toEqual([piece]);
      expect(tile).toBeGreaterThan(3.5);
    },
  );
});
