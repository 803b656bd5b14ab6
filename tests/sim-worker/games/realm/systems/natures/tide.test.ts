import { expect, test } from "vitest";
import { CYCLE_WARNING_SECONDS, NATURES } from "#games/realm/content/natures";
import { Scene, around, at, block, nearest } from "../../scene";

const { easySeconds, hardSeconds } = NATURES.tide.cycle!;
const ISLE = at(20);
const OPEN_WATER = at(11, 3);

/** A strait runs the whole height of the map, between the camp and an iron mine. */
function strait() {
  const scene = new Scene({
    region: "azureExpanse",
    natural: true,
    water: block(8, 16, -20, 19),
    nodes: [["iron", ISLE]],
  });
  return scene.chart(around(at(12), 12));
}
const causewayOf = (scene: Scene) => block(12, 12, -6, 6).filter((tile) => scene.surface(tile) !== "bare");

test("the tide is announced, comes in, and goes out", () => {
  const scene = strait();
  const events = ["hardSpellComing", "hardSpellBegan", "hardSpellEnded"] as const;
  expect(events.map((type) => scene.untilHeard(type))).toEqual([
    easySeconds - CYCLE_WARNING_SECONDS,
    CYCLE_WARNING_SECONDS,
    hardSeconds,
  ]);
});

test("the ebb uncovers the shores and one causeway, and the flood drowns them", () => {
  const scene = strait();
  const [causeway, ...others] = causewayOf(scene);
  const surfaces = () => [at(8, 5), causeway!, OPEN_WATER].map((tile) => scene.surface(tile));
  expect([surfaces(), others]).toEqual([["flat", "flat", "bare"], []]);
  scene.untilHeard("hardSpellBegan");
  expect(surfaces()).toEqual(["shoal", "shoal", "swell"]);
});

test("a tower holds open water only at low tide, and a buoy holds it always", () => {
  const scene = strait();
  scene.clear([at(7, 3)]).buildTower(at(7, 3));
  expect(scene.ground(OPEN_WATER)).toBe("held");
  expect(scene.untilLost(OPEN_WATER)).toBeGreaterThan(easySeconds - 5);
  expect(scene.ground(at(8, 3))).toBe("held");
  scene.untilHeard("hardSpellEnded");
  expect(scene.ground(OPEN_WATER)).toBe("held");
  scene.give({ type: "craft", tile: at(12, 3) }).wait(easySeconds + hardSeconds - 1);
  expect([scene.ground(OPEN_WATER), scene.surface(OPEN_WATER)]).toEqual(["held", "lane"]);
});

test("a buoy needs water, and a tower dry land", () => {
  const scene = strait().clear([at(5), at(9)]);
  expect(scene.whyNot({ type: "craft", tile: at(5) })).toBe("needsWater");
  expect(scene.whyNot({ type: "buildTower", tile: at(9) })).toBe("needsDryLand");
});

test("a worker crosses by the causeway and waits for the ebb, unless there are boats", () => {
  const waits = (buoy: boolean) => {
    const scene = strait().keep(around(at(12), 12));
    if (buoy) scene.give({ type: "craft", tile: at(12, 1) });
    const worker = scene.hireWorker(ISLE);
    let waited = 0;
    for (let second = 0; second < 2 * (easySeconds + hardSeconds); second++) {
      waited += +(scene.wait(1).realm.workers[0]!.doing === "waiting");
      expect(
        ["bare", "swell"].includes(scene.surface(worker.stride.to)) &&
          scene.realm.land.terrain[worker.stride.to] === 2,
      ).toBe(false);
    }
    expect(scene.heard("wayCut")).toEqual([]);
    return waited;
  };
  expect([waits(false) > 20, waits(true)]).toEqual([true, 0]);
});

test("fog is slower to lift from the water than from a boat", () => {
  const lifting = (buoy: boolean) => {
    const scene = new Scene({ region: "azureExpanse", natural: true, water: block(8, 26, -20, 19) }).stand(
      at(16, 8),
    );
    if (buoy) scene.give({ type: "craft", tile: at(16, 8) });
    return scene.walkTo(at(17, 8));
  };
  expect(lifting(false)).toBeGreaterThan(2 * lifting(true));
});

test("the beacon's reckoning is for high tide, even at the ebb", () => {
  const reckoned = (natural: boolean) => {
    const scene = new Scene({ region: "azureExpanse", natural, water: block(8, 16, -20, 19) })
      .unsealDeepFog()
      .chart(nearest(0.5));
    scene.clear([at(7, 5)]).buildTower(at(7, 5));
    return { held: scene.realm.cover.lit.filter(Boolean).length, inSurge: scene.view.beacon.heldInSurge };
  };
  const [tidal, still] = [reckoned(true), reckoned(false)];
  expect([tidal.held === still.held, tidal.inSurge < still.inSurge]).toEqual([true, true]);
});

test("the drowned rise only at high tide, from the water, and put buoys out", () => {
  const scene = new Scene({ region: "azureExpanse", natural: true, water: block(8, 26, -20, 19) })
    .chart(around(at(14), 3))
    .dismissHero();
  scene.give({ type: "craft", tile: at(14) }).realm.nextNativeAt = 0;
  expect(scene.untilHeard("shadowEmerged")).toBe(easySeconds);
  expect(scene.heard("shadowEmerged")).toMatchObject([{ kind: "drowned" }]);
  scene.untilHeard("outworkOut");
  expect(scene.surface(at(14, 2))).toBe("swell");
});
