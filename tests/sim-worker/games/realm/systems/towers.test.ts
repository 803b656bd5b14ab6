import { describe, expect, test } from "vitest";
import { FORKS, IMPROVEMENT, TOWER } from "#games/realm/content/places";
import { Fade, fadeOf } from "#games/realm/content/tile-code";
import { CAMP, Scene, about, around, at, block } from "../scene";

const SPOT = at(15);

function lit() {
  const scene = new Scene().clear(around(SPOT, 8));
  return { scene, tower: scene.buildTower(SPOT) };
}

const heldNear = (scene: Scene) => around(SPOT, 8).filter((tile) => scene.ground(tile) === "held");

describe("building", () => {
  test("towers cost 75, 94, 117 and 146 Gold, with 10 Torches each", () => {
    const scene = new Scene();
    for (const tile of block(-2, 1, 1)) scene.give({ type: "buildTower", tile });
    expect(scene.heard("spent").map(({ amounts }) => amounts)).toEqual(
      [75, 94, 117, 146].map((gold) => ({ gold, torches: 10 })),
    );
  });

  test("one takes 2 s to raise, even on ground about to be lost", () => {
    const scene = new Scene().clear([SPOT]).wait(39);
    expect(scene.give({ type: "buildTower", tile: SPOT }).untilHeard("towerLit")).toBe(2);
  });

  test("the preview shows the ground that it will hold, and how much of that is new", () => {
    const scene = new Scene().clear(around(CAMP, 12));
    const { tiles, gained, radius, upkeep } = scene.preview({ type: "buildTower", tile: at(1) });
    expect([tiles, gained, radius, upkeep]).toEqual([around(at(1), 5), 81 - 29, 5, 0.1]);
  });
});

describe("a lit tower", () => {
  test("stops regrowth within 5 tiles", () => {
    expect(heldNear(lit().scene.wait(60))).toEqual(around(SPOT, 5));
  });

  test("clears again what was charted, and charts nothing", () => {
    const scene = new Scene().clear([SPOT]).chart([at(19), at(21)]);
    scene.buildTower(SPOT);
    expect([at(18), at(19), at(21)].map((tile) => scene.ground(tile))).toEqual(["unknown", "held", "lost"]);
  });

  test("burns 0.1 Torch and earns 0.1 Influence a second, exactly", () => {
    const { scene } = lit();
    expect(scene.cost("torches", () => scene.wait(30))).toBe(3);
    expect(scene.gain("influence", () => scene.wait(10))).toBe(1);
  });

  test("each level costs Knowledge, adds to its reach and earns as much again", () => {
    const { scene, tower } = lit();
    scene.give({ type: "forkTower", tower: tower.id, fork: "fierce" });
    const price = scene.cost("knowledge", () => scene.give({ type: "improve", target: tower.id }));
    expect(price).toBe(Math.round(IMPROVEMENT.knowledge.tower * IMPROVEMENT.growth ** 2));
    expect(scene.gain("influence", () => scene.wait(60))).toBe(18);
    expect(heldNear(scene)).toEqual(around(SPOT, 5 + FORKS.fierce.reach + 2 * TOWER.radiusPerLevel));
  });

  test("deals 5 damage a second to every shadow in reach", () => {
    const { scene } = lit();
    const shadows = [at(20), at(15, 5), at(21)].map((tile) => scene.summon(tile));
    for (const shadow of shadows) shadow.nextActAt += 100;
    scene.wait(3);
    expect(shadows.map(({ hp }) => hp)).toEqual([15, 15, 30]);
  });

  test("mends, which a dark one does not", () => {
    const { scene, tower } = lit();
    tower.hp = 10;
    expect(scene.wait(5).view.towers[0]!.hp).toBe(10 + 5 * TOWER.mendPerSecond);
    scene.give({ type: "douseTower", tower: tower.id, doused: true });
    expect(scene.wait(5).view.towers[0]!.hp).toBe(10 + 5 * TOWER.mendPerSecond);
  });
});

describe("going dark", () => {
  test("towers get Torches before cartographers do", () => {
    const { scene } = lit();
    scene.fund({ torches: 3 }).send({ kind: "explore" }).wait(90);
    expect(scene.heard("outOfTorches").length).toBeGreaterThan(1);
    expect(scene.heard("towerDark")).toEqual([]);
  });

  test("with no Torches some go dark, and are lit again when Torches come", () => {
    const scene = new Scene().fund({ torches: 100 });
    for (const tile of block(-2, 2, 1)) scene.buildTower(tile);
    const states = () => new Set(scene.view.towers.map(({ state }) => state));
    scene.fund({ torches: 0 }).wait(2);
    expect(states()).toEqual(new Set(["lit", "starved"]));
    scene.give({ type: "buyTorches", amount: "handful" }).step();
    expect(states()).toEqual(new Set(["lit"]));
  });

  test("a doused tower burns and earns nothing, and costs a little to light again", () => {
    const { scene, tower } = lit();
    const douse = (doused: boolean) => scene.give({ type: "douseTower", tower: tower.id, doused });
    expect(douse(true).cost("torches", () => scene.wait(9))).toBe(0);
    expect(scene.gain("influence", () => scene.wait(9))).toBe(0);
    expect(scene.cost("torches", () => douse(false))).toBe(TOWER.relightTorches);
    expect(scene.wait(60).ground(at(20))).toBe("held");
  });

  test("a dark tower crumbles when the fog takes its tile", () => {
    const { scene, tower } = lit();
    scene.wait(1).give({ type: "douseTower", tower: tower.id, doused: true });
    expect(scene.untilHeard("lost")).toEqual(about(40));
    expect(scene.heard("lost")).toMatchObject([{ who: "tower", cause: "fog" }]);
    expect(scene.view.towers).toEqual([]);
  });

  test("when one falls, the tiles that only it held start fading at once", () => {
    const { scene, tower } = lit();
    scene.keep([at(13)]).buildTower(at(22));
    scene.summon(at(14)).hp = 1000;
    tower.hp = 1;
    scene.untilHeard("lost");
    const fades = [at(12), at(13), at(18)].map((tile) => fadeOf(scene.view.tiles[tile]!));
    expect(fades).toEqual([Fade.first, Fade.fresh, Fade.fresh]);
    expect(scene.untilLost(at(12))).toEqual(about(10));
  });
});

test("Territory Lock makes permanent only what towers light when it is bought", () => {
  const { scene, tower } = lit();
  expect(scene.preview({ type: "buyUpgrade", upgrade: "territoryLock" }).tiles).toEqual(around(SPOT, 5));
  scene.buy("territoryLock").give({ type: "forkTower", tower: tower.id, fork: "wide" });
  scene.give({ type: "douseTower", tower: tower.id, doused: true }).wait(120);
  expect(heldNear(scene)).toEqual(around(SPOT, 5));
});
