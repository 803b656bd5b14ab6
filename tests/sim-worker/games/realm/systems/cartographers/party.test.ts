import { describe, expect, test } from "vitest";
import { CALLINGS, type Calling, MARKER } from "#games/realm/content/folk";
import { TRAITS } from "#games/realm/content/people";
import { STATS } from "#games/realm/content/stats";
import { terrainOf } from "#games/realm/content/tile-code";
import { CAMP, Scene, about, around, at, block, effectOf } from "#tests/sim-worker/games/realm/scene";

const callingOf = (calling: Calling) => (calling === "novice" ? new Scene() : new Scene().become(calling));

describe("hiring", () => {
  test("the first is free, the next cost 65, 85, 110 and 143 Gold with 5 Torches, and five is the most", () => {
    const scene = new Scene();
    for (let hire = 0; hire < 4; hire++) scene.give({ type: "hireCartographer" });
    expect(scene.heard("spent").map(({ amounts }) => amounts)).toEqual(
      [65, 85, 110, 143].map((gold) => ({ gold, torches: 5 })),
    );
    const hardiness = (trait: string) => (trait === "hardy" ? effectOf(TRAITS.hardy, "cartographerHp") : 0);
    expect(scene.view.cartographers.map(({ number, hp, trait }) => [number, hp - hardiness(trait)])).toEqual(
      [1, 2, 3, 4, 5].map((number) => [number, 50]),
    );
    expect(scene.whyNot({ type: "hireCartographer" })).toBe("partyFull");
  });

  test("a new cartographer makes for the rally point", () => {
    const scene = new Scene().give({ type: "setRally", tile: at(0, 5) }).give({ type: "hireCartographer" });
    expect(scene.wait(6).view.cartographers.map(({ stride }) => stride.to)).toEqual([CAMP, at(0, 5)]);
  });
});

describe("callings", () => {
  test.each([
    ["novice", 0.75],
    ["scout", 0.5],
    ["mapper", 1],
    ["explorer", 0.9],
  ] as const)("the %s takes %f s a tile", (calling, seconds) => {
    expect(callingOf(calling).walkTo(at(1))).toBe(seconds);
  });

  test("cycling goes through those that have been learnt", () => {
    const scene = new Scene().buy("scout").buy("explorer");
    const cycle = () => scene.give({ type: "specialise", unit: scene.hero.id }).hero.calling;
    expect([cycle(), cycle(), cycle()]).toEqual(["scout", "explorer", "scout"]);
  });

  test("changing back and forth heals nothing", () => {
    const scene = new Scene().become("mapper");
    scene.hero.hp = 17;
    expect(scene.become("scout").become("mapper").hero.hp).toBeLessThanOrEqual(17);
  });

  test("a Scout is frailer, and has a cross-shaped light", () => {
    const scene = callingOf("scout");
    scene.walkTo(at(6));
    expect(scene.hero.hp).toBe(50 + effectOf(CALLINGS.scout, "cartographerHp"));
    expect([at(7), at(6, 1), at(7, 1)].map((tile) => scene.ground(tile))).toEqual([
      "held",
      "held",
      "unknown",
    ]);
  });

  test("a Scout sees hints 2 tiles further", () => {
    const furthestHint = (scene: Scene) => {
      scene.walkTo(at(6));
      const { tiles } = scene.view;
      return block(0, 20).findLastIndex((tile) => terrainOf(tiles[tile]!));
    };
    expect(furthestHint(callingOf("scout")) - furthestHint(callingOf("novice"))).toBe(2);
  });

  test("a Mapper leaves a marker every few steps", () => {
    const spacing = effectOf(CALLINGS.mapper, "stepsPerMarker");
    const scene = callingOf("mapper");
    scene.walkTo(at(3 * spacing));
    expect(scene.view.markers).toEqual([at(spacing), at(2 * spacing), at(3 * spacing)]);
  });

  test("a marker slows the fog within 2 tiles, and outlasts it", () => {
    const scene = callingOf("mapper").stand(at(8));
    scene.send({ kind: "go", tile: at(25) }).untilHeard("markerPlaced");
    const [marker] = scene.give({ type: "halt", unit: scene.hero.id }).dismissHero().view.markers;
    scene.clear(around(marker!, 3));
    expect(scene.untilLost(marker! + 3)).toEqual(about(40));
    expect(scene.untilLost(marker! + 2)).toEqual(about(30 * MARKER.hold + 10 - 40, 1));
    expect(scene.view.markers).toEqual([marker]);
  });

  test("a Mapper gets half a Torch back on a step that lifts fog, and none on one that does not", () => {
    const scene = callingOf("mapper");
    expect(scene.cost("torches", () => scene.walkTo(at(1)))).toBe(0);
    expect(scene.stand(at(4)).cost("torches", () => scene.walkTo(at(5)))).toBe(0.5);
  });

  test("only an Explorer uncovers a hidden site", () => {
    const sitesFound = (calling: "scout" | "explorer") => {
      const scene = new Scene({ sites: [["hoard", at(9, 1)]] }).become(calling);
      scene.walkTo(at(9));
      return scene.view.sites.map(({ kind }) => kind);
    };
    expect([sitesFound("scout"), sitesFound("explorer")]).toEqual([[], ["hoard"]]);
  });
});

describe("falling", () => {
  function ambushed(scene: Scene) {
    scene.hero.hp = 5;
    scene.summon(scene.hero.stride.to + 1);
    scene.untilHeard("lost");
    scene.realm.shadows = [];
    return scene;
  }

  test("the fallen return at camp after 5 s, whole and free", () => {
    const scene = ambushed(new Scene().stand(at(15)));
    expect(scene.cost("gold", () => expect(scene.untilHeard("arrived")).toBe(5))).toBe(0);
    expect(scene.hero).toMatchObject({ hp: 50, stamina: STATS.stamina.base, stride: { to: CAMP } });
  });

  test("a standing order outlasts a fall, and an errand does not", () => {
    const post = { kind: "guard", tile: at(15) } as const;
    const scene = new Scene().stand(at(15)).send({ kind: "go", tile: at(25) });
    expect(ambushed(scene.send(post, true)).hero.orders).toEqual([post]);
  });

  test("one who fell while fleeing stands and fights after returning", () => {
    const scene = new Scene().buy("combatTraining").stand(at(15));
    scene.summon(at(14)).hp = 1000;
    ambushed(scene.send({ kind: "go", tile: at(25) })).untilHeard("arrived");
    scene.summon(at(1));
    expect(scene.wait(0.5).hero.doing).toBe("fighting");
  });

  test.each(["hard", "insane"] as const)("on %s they must be hired again", (difficulty) => {
    const scene = ambushed(new Scene({ difficulty }).stand(at(15))).wait(10);
    expect(scene.view).toMatchObject({ cartographers: [], phase: "playing" });
    expect(scene.give({ type: "hireCartographer" }).hero.number).toBe(1);
  });
});
