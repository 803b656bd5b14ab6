import { describe, expect, test } from "vitest";
import { spread } from "#core/areas";
import { disc, distance } from "#core/grid";
import { Run } from "#engine/run";
import { newProfile } from "#games/catalogue";
import { COMMISSION } from "#games/realm/content/features";
import { REGIONS, REGION_IDS } from "#games/realm/content/regions";
import { SHAPE_IDS } from "#games/realm/content/shapes";
import { ticks } from "#games/realm/content/time";
import { realmGame } from "#games/realm/definition";
import { keepCommissionsOpen } from "#games/realm/systems/commissions";
import { isDeep } from "#games/realm/systems/land";
import { Scene, around, at, block, fromCamp } from "../scene";

const LAKE = block(5, 10, -3, 2);
const marksOf = (scene: Scene) => scene.view.commissions[0]!.marks;
const byTheLake = () => new Scene({ surveyed: true, water: LAKE }).keep(around(at(8), 9)).wait(1);
const earnings = (scene: Scene) =>
  scene
    .heard("paid")
    .filter(({ source }) => source === "commission")
    .map(({ amounts }) => amounts);

describe("a commission", () => {
  test("pays for each mark as it is walked to, in any order, and then for them all", () => {
    const scene = byTheLake();
    const marks = marksOf(scene).toReversed();
    const { reward } = scene.view.commissions[0]!;
    const { base, perTile } = COMMISSION.markGold;
    expect(marks.length).toBeGreaterThan(1);
    for (const { tile } of marks) scene.stand(tile).walkTo(tile + 1);
    expect(earnings(scene)).toEqual([
      ...marks.map(({ tile }) => ({ gold: Math.round(base + perTile * fromCamp(tile)) })),
      reward,
    ]);
    expect(reward.knowledge).toBe(marks.length * COMMISSION.rewardPerMark.knowledge);
    expect(scene.heard("commissionDone")).toMatchObject([{ kind: "lake" }]);
    expect(scene.wait(5).view.commissions, "the same lake is not asked for twice").toEqual([]);
  });

  test("is earned by a patrol, and a mark pays once however often it is passed", () => {
    const scene = byTheLake();
    const { tile } = marksOf(scene)[0]!;
    scene
      .stand(tile - 1)
      .send({ kind: "patrol", waypoints: [tile, tile - 1] })
      .wait(20);
    expect(earnings(scene)).toHaveLength(1);
  });

  test("is never earned by Explore, or by standing about", () => {
    const scene = new Scene({ surveyed: true, water: LAKE }).wait(1).send({ kind: "explore", toward: at(8) });
    const { tile } = marksOf(scene)[0]!;
    scene.until(() => LAKE.every((each) => scene.fund({ torches: 50 }).ground(each) !== "unknown"));
    scene.stand(tile).wait(5).give({ type: "halt", unit: scene.hero.id }).stand(tile).wait(2);
    expect(earnings(scene)).toEqual([]);
  });

  test("traces a river up to its source, and climbs a peak to its middle", () => {
    const [river, summit] = [block(6, 20, 6), at(-10)];
    const { commissions } = new Scene({
      surveyed: true,
      water: [...river, ...block(21, 22, 6, 7)],
      mountain: around(summit, 1.5),
    }).wait(3).view;
    const marks = (kind: string) =>
      commissions.find((each) => each.kind === kind)!.marks.map(({ tile }) => tile);
    expect([marks("river").length > 1, marks("river").at(-1), marks("peak")]).toEqual([
      true,
      river[0],
      [summit],
    ]);
  });

  test("is followed by another, the nearest first, so that the full number stay open", () => {
    const summits = [6, -10, 14, -18, 22].map((x) => at(x));
    const scene = new Scene({ surveyed: true, mountain: summits.flatMap((tile) => around(tile, 1.5)) });
    const asked = () => scene.wait(COMMISSION.open + 1).view.commissions.map(({ marks }) => marks[0]!.tile);
    expect(asked()).toEqual(summits.slice(0, COMMISSION.open));
    scene.walkTo(summits[0]!);
    expect(asked()).toEqual(summits.slice(1, COMMISSION.open + 1));
  });
});

test.each(["one", "two", "three"])(
  "on the map of seed %s, the opening walk is paid for by the starting purse",
  (seed) => {
    const run = new Run(realmGame, realmGame.start({ seed }, newProfile()));
    const [bounds] = run.state.commissions;
    const hero = run.state.cartographers[0]!;
    expect(bounds!.kind).toBe("bounds");
    for (const { tile } of bounds!.marks)
      run.order({ type: "order", unit: hero.id, order: { kind: "go", tile }, queue: true });
    while (hero.orders.length > 0 && run.state.tick < ticks(60)) run.step();
    expect([run.state.deeds.commissionsDone, run.state.commissions.length]).toEqual([1, COMMISSION.open]);
    expect(realmGame.takeEvents(run.state).filter(({ type }) => type === "outOfTorches")).toEqual([]);
  },
);

describe.each(REGION_IDS)("in %s", (region) => {
  test.each(SHAPE_IDS)(
    "every mark that the Crown ever sets on the %s can be reached without lifting deep fog",
    (shape) => {
      for (const seed of ["ash", "birch", "cedar"]) {
        const realm = realmGame.start(
          { seed: `${seed} ${region}`, shape },
          { ...newProfile(), ascensions: REGIONS[region].fromAscensions },
        );
        const walkable = spread(realm, [realm.camp], (tile) => !isDeep(realm, tile));
        let asked = 0;
        for (; realm.commissions.length > 0; asked++) {
          const { marks } = realm.commissions.shift()!;
          for (const { tile } of marks) {
            expect(
              disc(realm, tile, COMMISSION.reach).some((near) => walkable.has(near)),
              `${seed}: ${tile}`,
            ).toBe(true);
            expect(marks.filter((other) => distance(realm, tile, other.tile) === 0)).toHaveLength(1);
          }
          keepCommissionsOpen(realm);
        }
        expect(asked, seed).toBeGreaterThan(2 * COMMISSION.open);
      }
    },
  );
});
