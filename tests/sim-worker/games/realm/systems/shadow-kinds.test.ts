import { describe, expect, test } from "vitest";
import { GIANT_TRAIL, SHADOWS, SHADOW_KINDS, THIEF } from "#games/realm/content/shadow-kinds";
import { ticks } from "#games/realm/content/time";
import { SWEEP_TICKS } from "#games/realm/systems/fog";
import { TOUGH, dummy, harmTo, raiseWall } from "../fronts";
import { CAMP, Scene, about, around, at, block, fromCamp } from "../scene";

const SPOT = at(15);

function lit() {
  const scene = new Scene().keep(around(SPOT, 9)).dismissHero();
  return { scene, tower: scene.buildTower(SPOT) };
}

test.each(SHADOW_KINDS)("a %s takes its share of a tower's harm, and less in a wall", (kind) => {
  const { scene } = lit();
  const { towerDamage, harmInWall } = scene.buy("towerDamage", 3).realm.stats;
  const shadow = dummy(scene, SPOT + 4, kind);
  const harm = () => harmTo(shadow, () => scene.wait(1));
  expect(harm()).toBe(Math.ceil(towerDamage * SHADOWS[kind].towerHarm));
  raiseWall(scene, SPOT + 5);
  expect(harm()).toBe(Math.ceil(towerDamage * harmInWall * SHADOWS[kind].towerHarm));
});

test.each(SHADOW_KINDS)(
  "a %s takes all of a cartographer's blow, even in a wall, and gives its own",
  (kind) => {
    const scene = new Scene().stand(SPOT).buy("combatTraining").fund({ gold: 0 });
    raiseWall(scene, SPOT + 3);
    scene.realm.shadows[0]!.stride = { ...scene.realm.shadows[0]!.stride, to: SPOT + 5 };
    const shadow = Object.assign(scene.summon(SPOT + 1, kind), { hp: TOUGH });
    scene.until(() => scene.heard("struck").some(({ by }) => by === "shadow"));
    const blow = (byId: number) => scene.heard("struck").find((event) => event.byId === byId)!.damage;
    const { attackDamage, shadowDamage } = scene.realm.stats;
    expect([blow(scene.hero.id), blow(shadow.id)]).toEqual([
      attackDamage,
      Math.round(shadowDamage * SHADOWS[kind].damage),
    ]);
  },
);

describe("a snuffer", () => {
  test("passes a cartographer by for a lamp, drinks for a while, and smothers it", () => {
    const { scene, tower } = lit();
    const snuffer = Object.assign(scene.stand(at(22)).summon(at(20), "snuffer"), { hp: TOUGH });
    scene.until(() => snuffer.doing === "attacking");
    expect(scene.untilHeard("towerSmothered")).toBe(SHADOWS.snuffer.attackSeconds);
    expect([tower.state, scene.heard("struck").filter(({ by }) => by === "shadow")]).toEqual([
      "smothered",
      [],
    ]);
  });

  test("is stopped by a cartographer who guards the lamp", () => {
    const { scene, tower } = lit();
    scene.stand(SPOT).buy("combatTraining", 5).summon(at(20), "snuffer");
    scene.untilHeard("shadowBanished");
    expect(tower.state).toBe("lit");
  });

  test("has no appetite for a stone", () => {
    const { scene, tower } = lit();
    scene.give({ type: "forkTower", tower: tower.id, fork: "stone" }).summon(SPOT + 1, "snuffer").hp = TOUGH;
    scene.untilHeard("shadowFaded");
    expect(tower.state).toBe("lit");
  });
});

describe("a thief", () => {
  function robbed(gold: number) {
    const scene = new Scene().keep(around(CAMP, 9)).dismissHero().fund({ gold });
    const thief = scene.summon(at(7), "thief");
    scene.untilHeard("robbed");
    return { scene, thief };
  }

  test("robs the stores of a sum and a share, runs back the way it came, and gets away", () => {
    const { scene, thief } = robbed(1000);
    const loot = Math.ceil(THIEF.goldPerLevel + THIEF.purseShare * 1000);
    expect([scene.view.shadows[0]!.loot, scene.purse("gold")]).toEqual([loot, 1000 - loot]);
    expect(scene.untilHeard("thiefEscaped")).toBe(THIEF.escapeSeconds);
    expect([thief.stride.to, scene.purse("gold"), scene.heard("robbed").length]).toEqual([
      at(7),
      1000 - loot,
      1,
    ]);
  });

  test("takes no more than there is", () => {
    const { scene, thief } = robbed(2.5);
    expect([thief.loot, scene.purse("gold")]).toEqual([2, 0.5]);
  });

  test("robs a merchant on the road, and leaves them unhurt", () => {
    const scene = new Scene({ nodes: [["iron", at(20)]] }).keep(block(0, 20)).dismissHero();
    scene.openRoute(at(20), CAMP);
    scene.summon(at(18, 1), "thief");
    scene.untilHeard("robbed");
    expect([fromCamp(scene.heard("robbed")[0]!.tile) > 10, scene.heard("struck")]).toEqual([true, []]);
  });

  test("is pinned by a flare, which stops its clock", () => {
    const { scene, thief } = robbed(1000);
    thief.hp = TOUGH;
    scene.give({ type: "throwFlare", tile: thief.stride.to });
    expect(scene.untilHeard("thiefEscaped")).toEqual(
      about(THIEF.escapeSeconds + scene.realm.stats.flareSeconds),
    );
  });

  test("banished, gives back all that it took", () => {
    const { scene, thief } = robbed(1000);
    thief.hp = 1;
    scene.give({ type: "throwFlare", tile: thief.stride.to }).untilHeard("shadowBanished");
    expect(scene.heard("paid").filter(({ source }) => source === "recovered")).toMatchObject([
      { amounts: { gold: thief.loot } },
    ]);
  });
});

describe("a giant", () => {
  test("trails fog through a tower's light, which comes back in a while", () => {
    const { scene } = lit();
    const giant = Object.assign(scene.summon(SPOT + 5, "giant"), { hp: TOUGH });
    scene.until(() => giant.stride.to !== SPOT + 5);
    scene.realm.shadows = [];
    expect(scene.wait(1).ground(SPOT + 5)).toBe("lost");
    expect(scene.until(() => scene.ground(SPOT + 5) === "held")).toBe(GIANT_TRAIL.seconds - 1);
  });

  test.each([...Array(SWEEP_TICKS).keys()])(
    "smothers a tower that it trails fog over, and never fells it so (tick %i)",
    (delay) => {
      const { scene, tower } = lit();
      scene.stand(SPOT + 6).wait(delay / ticks(1));
      scene.summon(SPOT + 1, "giant").hp = TOUGH;
      scene.until(() => scene.realm.trails.length > 0);
      expect(scene.wait(1).realm.towers).toEqual([{ ...tower, state: "smothered" }]);
    },
  );

  test("leaves one trail on a tile, however many tread it", () => {
    const { scene } = lit();
    for (let giant = 0; giant < 3; giant++) scene.summon(SPOT + 6, "giant");
    scene.until(() => scene.realm.trails.length > 0);
    expect(scene.realm.trails).toHaveLength(1);
  });
});
