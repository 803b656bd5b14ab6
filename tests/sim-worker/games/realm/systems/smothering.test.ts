import { describe, expect, test } from "vitest";
import { SMOTHERED } from "#games/realm/content/fronts";
import { FORKS, FORK_IDS, IMPROVEMENT, TOWER } from "#games/realm/content/places";
import { dummy, harmTo, raiseWall, rout } from "../fronts";
import { Scene, about, around, at } from "../scene";

const SPOT = at(12);

function lit() {
  const scene = new Scene().chart(around(SPOT, 12)).clear([SPOT]);
  return { scene, tower: scene.buildTower(SPOT) };
}

function smothered() {
  const { scene, tower } = lit();
  const wall = raiseWall(scene, SPOT);
  return { scene, tower, wall, relight: { kind: "relight", tower: tower.id } as const };
}

describe("a tower that a wall rolls over", () => {
  test("is dark, burns and earns nothing, and falls when its embers die", () => {
    const { scene, tower, wall } = smothered();
    expect([tower.state, rout(scene, wall).realm.cover.lit[SPOT]]).toEqual(["smothered", 0]);
    expect([
      scene.cost("torches", () => scene.wait(3)),
      scene.gain("influence", () => scene.wait(3)),
    ]).toEqual([0, 0]);
    expect(scene.untilHeard("lost")).toEqual(about(scene.realm.stats.emberSeconds - 6));
    expect(scene.view.towers).toEqual([]);
  });

  test("is relit by a cartographer, who runs there for nothing, and its ground comes back", () => {
    const { scene, tower, wall, relight } = smothered();
    rout(scene.wait(1), wall)
      .send({ kind: "guard", tile: at(1) })
      .send(relight);
    expect(scene.cost("torches", () => scene.until(() => scene.hero.doing === "relighting"))).toBe(0);
    expect(scene.untilHeard("towerRelit")).toBe(SMOTHERED.relightSeconds);
    expect([tower.state, tower.embers, scene.ground(SPOT)]).toEqual(["lit", null, "held"]);
    expect(scene.wait(1).hero.orders).toEqual([{ kind: "guard", tile: at(1) }]);
  });

  test("cannot be relit until the wall has gone, or a flare burns it off", () => {
    const { scene, tower, relight } = smothered();
    expect(scene.send(relight).wait(15).hero).toMatchObject({ doing: "idle", orders: [relight] });
    expect(tower.state).toBe("smothered");
    scene.give({ type: "throwFlare", tile: SPOT });
    expect(scene.untilHeard("towerRelit")).toEqual(about(SMOTHERED.relightSeconds));
  });

  test("ends the errand to relight it by falling", () => {
    const { scene, relight } = smothered();
    scene.send(relight).untilHeard("lost");
    expect(scene.wait(1).hero.orders).toEqual([]);
  });

  test("as a stone, burns on and keeps its ground, and stands even if it is doused", () => {
    const { scene, tower } = lit();
    raiseWall(scene.give({ type: "forkTower", tower: tower.id, fork: "stone" }), SPOT);
    expect([scene.wait(5).ground(SPOT + 1), tower.state]).toEqual(["held", "lit"]);
    scene.give({ type: "douseTower", tower: tower.id, doused: true }).wait(5);
    expect([scene.ground(SPOT + 1), scene.realm.towers]).toEqual(["lost", [tower]]);
  });
});

describe("forks", () => {
  test.each(FORK_IDS)("%s is level 2, with the reach, harm and upkeep that its preview shows", (fork) => {
    const { scene, tower } = lit();
    const command = { type: "forkTower", tower: tower.id, fork } as const;
    const { towerRadius, towerDamage, towerUpkeep } = scene.realm.stats;
    const { reach, harm, upkeep } = FORKS[fork];
    const radius = towerRadius + TOWER.radiusPerLevel + reach;
    const promised = { radius, damage: Math.round(towerDamage * harm), upkeep: towerUpkeep * upkeep };
    const lost = Math.max(0, around(SPOT, towerRadius).length - around(SPOT, radius).length);
    expect(scene.preview(command)).toMatchObject({ ...promised, lost });

    expect(scene.cost("knowledge", () => scene.give(command))).toBe(
      Math.round(IMPROVEMENT.knowledge.tower * IMPROVEMENT.growth),
    );
    expect(scene.view.towers).toMatchObject([{ ...promised, level: 2, fork, forking: null }]);
    expect(scene.cost("torches", () => scene.wait(60))).toBeCloseTo(60 * promised.upkeep);
    const held = around(SPOT, radius + 1).filter((tile) => scene.ground(tile) === "held");
    expect(held).toEqual(around(SPOT, radius));
    expect(harmTo(dummy(scene, SPOT + 2), () => scene.wait(1))).toBe(promised.damage);
  });

  test("a tower that is past level 1 already forks for nothing, and keeps its level", () => {
    const { scene, tower } = lit();
    tower.level = 4;
    const fork = () => scene.give({ type: "forkTower", tower: tower.id, fork: "wide" });
    expect([scene.cost("knowledge", fork), tower.level]).toEqual([0, 4]);
  });

  test("a smothered tower cannot turn to stone to save itself", () => {
    const { scene, tower } = smothered();
    expect(scene.whyNot({ type: "forkTower", tower: tower.id, fork: "stone" })).toBe("smothered");
  });
});
