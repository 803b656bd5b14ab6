import { describe, expect, test } from "vitest";
import { hexDistance } from "#core/hex";
import { waitingIn } from "#games/clans/rulebook/waiting";
import { handOver } from "#games/clans/systems/conquest";
import { Scene, at } from "./scene";

const asksForOrders = (scene: Scene) => waitingIn(scene.view()).some(({ kind }) => kind === "orders");

describe("a patrol", () => {
  function onPatrol(scene: Scene, ...waypoints: number[]) {
    const guard = scene.unit(0, "warrior", at(6, 6));
    scene.give({ type: "patrol", unit: guard.id, waypoints: [...waypoints, guard.hex] });
    return guard;
  }

  test("walks its loop for ever, turning in mid-march, and asks for nothing", () => {
    const scene = new Scene();
    const guard = onPatrol(scene, at(9, 6));
    const stops = Array.from({ length: 6 }, () => (scene.rounds(), guard.hex));
    expect(stops).toEqual([8, 8, 6, 8, 8, 6].map((x) => at(x, 6)));
    expect(asksForOrders(scene)).toBe(false);
  });

  test("stops and tells its owner on sighting an enemy, but not a clan at peace", () => {
    const [war, peace] = [new Scene().war(), new Scene().meet()];
    const [alarmed, calm] = [war, peace].map((scene) => {
      scene.unit(1, "warrior", at(10, 6));
      const guard = onPatrol(scene, at(9, 6));
      scene.rounds();
      return guard;
    });
    expect([alarmed.order, calm.order]).toEqual([null, "patrol"]);
    expect(war.notes(0, "unitAlarmed")).toHaveLength(1);
    expect(asksForOrders(war)).toBe(true);
  });

  test("is stopped by an enemy who has come up between its turns", () => {
    const scene = new Scene().war();
    const guard = onPatrol(scene, at(8, 6));
    scene.endTurn().unit(1, "warrior", at(10, 6));
    scene.endTurn();
    expect(guard).toMatchObject({ hex: at(8, 6), order: null });
  });

  test("passes over a waypoint that a friend has taken, and ends when all are cut off", () => {
    const scene = new Scene();
    const guard = onPatrol(scene, at(7, 6), at(6, 8));
    scene.unit(0, "archer", at(7, 6), { autoJoin: false });
    expect(scene.rounds() && guard.hex).toBe(at(6, 8));
    scene.paint({ relief: "mountain" }, at(5, 7), at(6, 7), at(5, 8), at(7, 8), at(5, 9), at(6, 9)).rounds();
    expect(guard.order).toBeNull();
    expect(scene.notes(0, "unitHalted")).toHaveLength(1);
  });

  test("is refused to a civilian, and for a loop that cannot be walked", () => {
    const scene = new Scene().paint({ relief: "mountain" }, at(7, 6));
    const [guard, worker] = [scene.unit(0, "warrior", at(6, 6)), scene.unit(0, "worker", at(6, 6))];
    const why = (unit, ...waypoints) => scene.try({ type: "patrol", unit: unit.id, waypoints })?.reason;
    expect(why(worker, at(5, 6), at(6, 6))).toBe("notForUnit");
    expect(why(guard, at(7, 6), at(6, 6))).toBe("noWay");
    expect(why(guard, at(5, 6), at(5, 6))).toBe("alreadyThere");
    expect(why(guard, at(5, 6), 9999)).toBe("offMap");
  });
});

describe("a rally point", () => {
  const RALLY = at(7, 3);

  function rallying() {
    const scene = new Scene();
    scene.clan().gold = 5000;
    return scene.give({ type: "setRally", city: scene.home().id, hex: RALLY });
  }

  function raise(scene: Scene, item = "warrior") {
    const city = scene.home().id;
    scene.give({ type: "enqueue", city, item, hex: null }).give({ type: "buy", city, index: 0 });
    return scene.world.units.at(-1)!;
  }

  test("gathers the city's soldiers about it, where they ask for nothing, and leaves its workers alone", () => {
    const scene = rallying();
    const soldiers = [raise(scene), raise(scene), raise(scene)];
    const worker = raise(scene, "worker");
    expect(worker.order).toBeNull();
    scene.give({ type: "setOrder", unit: worker.id, order: "sleep" }).rounds(6);
    expect(soldiers.map(({ hex }) => hexDistance(scene.world, hex, RALLY)).sort()).toEqual([0, 1, 1]);
    expect(asksForOrders(scene)).toBe(false);
  });

  test("gives way to an order by hand", () => {
    const scene = rallying();
    const soldier = raise(scene);
    scene
      .rounds()
      .give({ type: "move", unit: soldier.id, to: at(2, 4) })
      .rounds(3);
    expect(soldier).toMatchObject({ hex: at(2, 4), order: null });
  });

  test("can be undone and cleared, cannot be on water, and goes when the city changes hands", () => {
    const scene = rallying();
    expect(scene.give({ type: "undo" }).home().rally).toBeNull();
    const set = (hex) => scene.try({ type: "setRally", city: scene.home().id, hex })?.reason;
    scene.paint({ biome: "ocean" }, at(3, 3));
    expect([at(3, 3), RALLY, null, null, RALLY].map(set)).toEqual([
      "badGround",
      undefined,
      undefined,
      "alreadyDone",
      undefined,
    ]);
    handOver(scene.world, scene.home(), 1);
    expect(scene.home().rally).toBeNull();
  });
});
