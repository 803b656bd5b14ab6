import { describe, expect, test } from "vitest";
import { NATURES, OUTAGE, SUMMIT_FIRE } from "#games/realm/content/natures";
import { Scene, around, at, block } from "../../scene";

const WEST = block(8, 9, -8, 8);
const EAST = block(22, 23, -8, 8);
const VALLEY = at(15);

function peaks(mountain = [...WEST, ...EAST]) {
  return new Scene({ region: "crimsonPeaks", natural: true, mountain })
    .chart(around(VALLEY, 16))
    .dismissHero();
}
const light = (scene: Scene, tile: number) => scene.give({ type: "craft", tile }).realm.outworks.at(-1)!;

describe("a tower among ridges", () => {
  test("lights the near face of one, and nothing behind it", () => {
    const scene = peaks(block(8, 8, -8, 8));
    scene.clear([at(7)]).buildTower(at(7));
    expect([at(8), at(9), at(7, 2)].map((tile) => scene.ground(tile))).toEqual(["held", "lost", "held"]);
  });

  test("looks over the ridge that it stands on", () => {
    const scene = peaks();
    scene.clear([at(8)]).buildTower(at(8));
    expect([at(5), at(12)].map((tile) => scene.ground(tile))).toEqual(["held", "held"]);
  });

  test("does not scorch a shadow behind one, and its preview leaves that ground out", () => {
    const scene = peaks(block(8, 8, -8, 8)).clear([at(7)]);
    expect(scene.preview({ type: "buildTower", tile: at(7) }).tiles).not.toContain(at(9));
    scene.buildTower(at(7));
    const [hidden, open] = [at(9), at(7, 2)].map((tile) =>
      Object.assign(scene.summon(tile), { nextActAt: 1e6 }),
    );
    scene.wait(2);
    expect([hidden!.hp === hidden!.mostHp, open!.hp < open!.mostHp]).toEqual([true, true]);
  });
});

describe("summit fires", () => {
  test("stand only on charted mountains, and each costs more emberstone than the last", () => {
    const scene = peaks();
    expect([VALLEY, at(-20)].map((tile) => scene.whyNot({ type: "craft", tile }))).toEqual([
      "needsSummit",
      "notCharted",
    ]);
    const prices = [at(9), at(9, 5)].map((tile) => scene.cost("emberstone", () => light(scene, tile)));
    const { amount, growth } = NATURES.ridges.price;
    expect(prices).toEqual([amount, Math.round(amount * growth)]);
  });

  test("that see each other hold the valley between, as the preview said", () => {
    const scene = peaks();
    light(scene, at(9));
    expect(scene.ground(VALLEY)).toBe("lost");
    const { links, gained } = scene.preview({ type: "craft", tile: at(22) });
    const before = scene.realm.held;
    light(scene, at(22));
    expect([links, gained]).toEqual([[at(9)], scene.realm.held - before]);
    scene.wait(90);
    expect([VALLEY, at(15, Math.ceil(SUMMIT_FIRE.beam) + 1)].map((tile) => scene.ground(tile))).toEqual([
      "held",
      "lost",
    ]);
  });

  test("do not see each other past a third ridge", () => {
    const scene = peaks([...WEST, ...EAST, ...block(14, 14, -8, 8)]);
    light(scene, at(9));
    expect(scene.preview({ type: "craft", tile: at(22) }).links).toEqual([]);
  });
});

describe("a squall", () => {
  function blownOut() {
    const scene = peaks();
    const fire = light(scene, at(9));
    light(scene, at(22));
    scene.summon(at(9, 6), "squall");
    scene.untilHeard("outworkOut");
    scene.realm.shadows = [];
    return { scene, fire };
  }

  test("blows a fire out, which lets the valley go until it catches again", () => {
    const { scene, fire } = blownOut();
    expect([fire.working, scene.realm.cover.lit[VALLEY]]).toEqual([false, 0]);
    expect(scene.untilHeard("outworkBack")).toBe(OUTAGE.seconds);
    expect(scene.ground(VALLEY)).toBe("held");
  });

  test("is undone at once by a cartographer at the fire", () => {
    const { scene } = blownOut();
    expect(scene.stand(at(10)).untilHeard("outworkBack")).toBeLessThanOrEqual(1);
  });

  test("takes no harm from towers while it rides a ridge", () => {
    const scene = peaks();
    scene.clear([at(7)]).buildTower(at(7));
    const [high, low] = [at(8), at(6)].map((tile) =>
      Object.assign(scene.summon(tile, "squall"), { nextActAt: 1e6 }),
    );
    scene.wait(2);
    expect([high!.hp === high!.mostHp, low!.hp < low!.mostHp]).toEqual([true, true]);
  });
});
