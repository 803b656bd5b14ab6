import { expect, test } from "vitest";
import { entriesOf } from "#core/objects";
import {
  REBUILDING,
  VILLAGE_KINDS,
  type VillageKind,
  WARES,
  WORK_IDS,
  type Work,
} from "#games/realm/content/wilds";
import { dummy, harmTo, raiseWall } from "../fronts";
import { Scene, around, at, nearest } from "../scene";

const [GREEN, OTHER] = [at(15), at(-15)];

function rediscovered(kind: VillageKind = "smiths") {
  const scene = new Scene({
    sites: [
      [kind, GREEN],
      ["scribes", OTHER],
    ],
  });
  for (const tile of [GREEN, OTHER]) scene.stand(tile).investigate(tile);
  return scene.dismissHero();
}

const work = (scene: Scene, which: Work, tile = GREEN) =>
  ({ type: "rebuildVillage", site: scene.idAt(tile), work: which }) as const;

test("the works come in any order, and each stage in any village costs more than the last", () => {
  const scene = rediscovered();
  const order = WORK_IDS.toReversed();
  const commands = [...order.map((which) => work(scene, which)), work(scene, "lamp", OTHER)];
  const { gold, growth } = REBUILDING.price;
  expect(commands.map((command) => scene.cost("gold", () => scene.give(command)))).toEqual(
    commands.map((_, stage) => Math.round(gold * growth ** stage)),
  );
  expect(scene.view.sites.map(({ works }) => works)).toEqual([order, ["lamp"]]);
  expect(scene.whyNot(work(scene, "market"))).toBe("atMostLevel");
});

test("only a village can be rebuilt", () => {
  const scene = new Scene({ sites: [["ruin", at(2)]] });
  scene.investigate(at(2));
  expect(scene.whyNot(work(scene, "lamp", at(2)))).toBe("gone");
});

test.each(VILLAGE_KINDS)("the %s' market sends their wares, once for each stage, as previewed", (kind) => {
  const scene = rediscovered(kind).fund({ torches: 0 });
  const sent = () => {
    const before = scene.heard("paid").length;
    return scene
      .wait(REBUILDING.marketSeconds)
      .heard("paid")
      .slice(before)
      .map(({ amounts }) => amounts);
  };
  expect([sent(), scene.preview(work(scene, "market")).pays]).toEqual([[], WARES[kind]]);
  scene.give(work(scene, "market"));
  expect(sent()).toEqual([WARES[kind]]);
  scene.give(work(scene, "lamp"));
  for (const [currency, amount] of entriesOf(WARES[kind]))
    expect(scene.gain(currency, sent)).toEqual(expect.closeTo(2 * amount, 1));
});

test("a lamp holds the charted ground that its preview shows, and burns no Torches", () => {
  const scene = rediscovered().chart(around(GREEN, 9));
  const { tiles } = scene.preview(work(scene, "lamp"));
  expect(tiles).toEqual(around(GREEN, scene.realm.stats.towerRadius + REBUILDING.lampReach));
  expect(scene.give(work(scene, "lamp")).cost("torches", () => scene.wait(60))).toBe(0);
  expect(around(GREEN, 9).filter((tile) => scene.ground(tile) === "held")).toEqual(tiles);
});

test("a militia strikes the nearest shadow only, and no wall shields it", () => {
  const scene = rediscovered();
  const { damage } = scene.preview(work(scene, "militia"));
  raiseWall(scene.give(work(scene, "militia")), GREEN + 4);
  const [nearer, further] = [dummy(scene, GREEN + 2), dummy(scene, GREEN + 3)];
  scene.realm.shadows[0]!.stride = further.stride;
  expect([harmTo(nearer, () => scene.wait(3)), further.hp]).toEqual([3 * damage!, further.mostHp]);
});

test("in the surge, a militia leaves its village for the beacon", () => {
  const scene = rediscovered().clear(nearest(0.8));
  scene.give(work(scene, "militia")).lightCalmBeacon();
  const shadows = [dummy(scene, GREEN + 1), dummy(scene, at(2))];
  scene.wait(2);
  expect(shadows.map(({ hp, mostHp }) => hp < mostHp)).toEqual([false, true]);
});
