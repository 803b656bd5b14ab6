import { deflateRawSync, inflateRawSync } from "node:zlib";
import { Inflate } from "fflate";
import { describe, expect, it, vi } from "vitest";
import { tileCount, tilesWhere } from "#core/grid";
import { newProfile } from "#games/catalogue";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { packMap, unpackMap } from "#games/realm/archive/codec";
import { mapOf } from "#games/realm/archive/from-view";
import { ERRAND_IDS, type ErrandId } from "#games/realm/content/errands";
import { RUNS_BEFORE_THE_FORD } from "#games/realm/content/regions";
import { Terrain } from "#games/realm/content/terrain";
import { Ground } from "#games/realm/content/tile-code";
import type { Realm } from "#games/realm/state/realm";
import { startRealm } from "#games/realm/state/start";
import { viewRealm } from "#games/realm/view/view";
import { FIRST_VERSION_MAP, wonSession } from "#tests/support/archives";

const mapOfRealm = (realm: Realm) => mapOf(viewRealm(realm), realm.land.chartedAt);
const packedAs = (bytes: string | Buffer) => `1.${deflateRawSync(bytes).toString("base64")}`;

function edited(edit: (stored: Record<string, never>) => unknown) {
  const stored = JSON.parse(inflateRawSync(Buffer.from(FIRST_VERSION_MAP.slice(2), "base64")).toString());
  edit(stored);
  return packedAs(JSON.stringify(stored));
}

function allCharted(errand: ErrandId) {
  const realm = startRealm({ seed: "whole", errand }, { ...newProfile(), ascensions: RUNS_BEFORE_THE_FORD });
  realm.land.ground.fill(Ground.held);
  return realm;
}

describe("a map", () => {
  it("comes back as it was packed, with the player's names and the latest of times", async () => {
    const realm = (await wonSession()).run.state as Realm;
    const { camp } = realm;
    realm.places = [
      { id: 1, kind: "forest", anchor: camp, tiles: [camp + 1, camp], name: 'Badger "森" 🦡' },
      { id: 2, kind: "river", anchor: camp, tiles: [camp + 2, camp + 1, camp], name: null },
    ];
    realm.land.chartedAt[camp + 1] = 0xff;
    const map = mapOfRealm(realm);
    expect(map.places[1]!.tiles).toEqual([camp + 2, camp + 1, camp]);
    expect(unpackMap(packMap(map))).toEqual(map);
  });

  it.each(ERRAND_IDS)("of the largest region, all charted for the %s, takes a few kilobytes", (errand) => {
    const map = mapOfRealm(allCharted(errand));
    expect(packMap(map).length).toBeLessThan(6000);
    expect(unpackMap(packMap(map))).toEqual(map);
  });

  it("marks Wren's Ford only once its name is written", () => {
    const realm = allCharted("ford");
    const fords = () => mapOfRealm(realm).landmarks.filter(({ kind }) => kind === "ford");
    expect(fords()).toEqual([]);
    realm.errand.named = true;
    expect(fords()).toEqual([{ kind: "ford", tile: realm.errand.goals.at(-1) }]);
  });
});

describe("a map of the first version", () => {
  it("always opens as it was", () => {
    const map = unpackMap(FIRST_VERSION_MAP) as ArchivedMap;
    expect(map).toMatchObject({
      run: 13,
      region: "obsidianDomain",
      errand: "caravan",
      width: 86,
      seconds: 597,
    });
    expect(tilesWhere(map, (tile) => map.terrain[tile]! <= Terrain.mountain)).toHaveLength(
      map.figures.charted,
    );
    expect(tilesWhere(map, (tile) => map.held[tile] === 1)).toHaveLength(map.figures.held);
    expect(map.chartedAt).toHaveLength(tileCount(map));
    expect(Math.max(...map.chartedAt)).toBe(40);
    expect(map.lava).toHaveLength(148);
    expect(tilesWhere(map, (tile) => map.terrain[tile] === Terrain.water)).toHaveLength(603);
    expect(map).toMatchObject({ seed: "a #13c", shape: "island", twist: "proudVillages", stepSeconds: 15 });
    expect(map.routes[0]!.slice(0, 3)).toEqual([3053, 3054, 3055]);
    expect([map.landmarks.length, map.places.length, map.makers.length]).toEqual([159, 32, 6]);
    expect(map.landmarks).toContainEqual({ kind: "tower", tile: 2877, builtAt: 96 });
    expect(map.makers[0]).toEqual({ person: "odile", trait: "frugal", calling: "warden", rank: 4 });
  });

  it("outlasts the ids that it names", () => {
    const map = unpackMap(
      edited((stored) =>
        Object.assign(stored, {
          region: "atlantis",
          twist: "gone",
          landmarks: [
            { kind: "windmill", tile: 1 },
            { kind: "ruin", tile: 2 },
          ],
        }),
      ),
    );
    expect(map).toMatchObject({ region: "heartlands", twist: null, landmarks: [{ kind: "ruin", tile: 2 }] });
  });
});

describe("what is no map", () => {
  it.each([
    ["nothing", ""],
    ["no version", FIRST_VERSION_MAP.slice(2)],
    ["half of one", FIRST_VERSION_MAP.slice(0, 3002)],
    ["text", "1.not a map"],
    ["other JSON", packedAs("[1]")],
    ["a wrong size", edited((stored) => Object.assign(stored, { width: 85 }))],
    ["a camp off the map", edited((stored) => Object.assign(stored, { camp: 1e6 }))],
    ["a road that leaves it", edited((stored) => Object.assign(stored, { road: [5, -6] }))],
  ])("is damaged: %s", (_, packed) => {
    expect(unpackMap(packed)).toBe("damaged");
  });

  it("is told from a later version's", () => {
    expect(unpackMap(`2.${FIRST_VERSION_MAP.slice(2)}`)).toBe("newer");
  });

  it("is not inflated far, if it is a bomb", () => {
    const push = vi.spyOn(Inflate.prototype, "push");
    expect(unpackMap(packedAs(Buffer.alloc(30_000_000, " ")))).toBe("damaged");
    expect(push.mock.calls.length).toBeLessThan(4);
    push.mockRestore();
  });
});
