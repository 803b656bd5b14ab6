import { afterEach, describe, expect, test } from "vitest";
import { perform } from "#input/actions";
import { chooseSpeed, haste, paused, speed, taleOnScreen } from "#platform/pace";
import { whatIsAt } from "#screens/realm/controls/describe";
import type { HandState, Hit } from "#screens/realm/controls/hit-test";
import { POINTER, mainIntent } from "#screens/realm/controls/intent";
import { thingsOfInterest } from "#screens/realm/controls/interests";
import { roundOfTools } from "#screens/realm/controls/orders";
import { heedFront, listenForSpeed } from "#screens/realm/controls/pace";
import { Troubles } from "#screens/realm/controls/troubles";
import { isCharted } from "#screens/realm/lookups";
import { frontNewsOf } from "#screens/realm/panels/front-news";
import { sideName, waveHeadline } from "#screens/realm/panels/front-words";
import { nodeName } from "#screens/realm/panels/wild-words";
import { realmSettings } from "#screens/realm/settings";
import { sketch, standing, tile } from "../sketch";

const mine = { id: 10, kind: "iron", tile: tile(4, 10), workers: 0, mostWorkers: 2 } as const;
const path = Array.from({ length: 15 }, (_, step) => tile(18 - step, 10));
const target = { kind: "node", id: mine.id, tile: mine.tile } as const;
const view = sketch({
  seed: "fog",
  unlocked: ["towers", "flares"],
  cartographers: [{ id: 1 }, { id: 2, doing: "fallen" }, { id: 3 }],
  nodes: [mine],
  towers: [{ id: 30, tile: tile(1, 18), state: "smothered", embers: { start: 0, end: 9 } }],
  shadows: [{ id: 50, kind: "thief", loot: 20, stride: standing(tile(11, 1)) }],
  fronts: [{ id: 7, target, path, step: 0, stride: standing(path[0]!), doing: "gathering" }],
});

function click(at: number, on: Hit["target"] = null, changes: Partial<HandState> = {}) {
  const hand = { tool: POINTER, activeUnit: 1, selection: null, queue: false, ...changes };
  return mainIntent(view, { tile: at, target: on }, hand);
}
const stand = (unit: number, at: number) => ({
  type: "order",
  unit,
  order: { kind: "stand", front: 7, tile: at },
});

describe("against a front", () => {
  test("a click beside its path or on its goal is a post, and one further off or in the unknown is a walk", () => {
    expect(click(tile(8, 11)).command).toEqual(stand(1, tile(8, 11)));
    expect(click(mine.tile, { kind: "node", id: mine.id }).command).toEqual(stand(1, mine.tile));
    expect(click(tile(8, 14)).verb).toBe("walk");
    expect(click(tile(14, 10)).verb).toBe("explore");
  });

  test("a shadow on the path is still attacked", () => {
    expect(click(tile(8, 10), { kind: "shadow", id: 50 }).verb).toBe("attack");
  });

  test("a muster sends all who are on their feet, to any post", () => {
    const { command, alongside } = click(tile(8, 16), null, { tool: { kind: "muster" } });
    expect([command, ...alongside!]).toEqual([stand(1, tile(8, 16)), stand(3, tile(8, 16))]);
  });

  test("a muster in the unknown is moved to the nearest charted ground on the path", () => {
    expect(click(tile(16, 11), null, { tool: { kind: "muster" } }).command).toEqual(
      stand(
        1,
        path.find((step) => isCharted(view, step))!,
      ),
    );
  });

  test("a click on a smothered tower relights it, and Shift queues that", () => {
    expect(click(tile(1, 18), { kind: "tower", id: 30 }, { queue: true }).command).toMatchObject({
      order: { kind: "relight", tower: 30 },
      queue: true,
    });
  });

  test("the gamepad comes to the flare first, and its cursor stops at charted posts", () => {
    expect(roundOfTools(view).map(({ kind }) => kind)).toEqual(["flare", "muster", "stand", "tower"]);
    const posts = [4, 7, 10].map((x) => ({ kind: "tile", tile: tile(x, 10) }));
    expect(thingsOfInterest(view, { kind: "stand" })).toEqual(posts);
  });

  test("the front, a smothered tower and a laden thief are troubles, and are read out", () => {
    expect(new Troubles().list(view).map(({ kind }) => kind)).toEqual(["front", "smothered", "thief"]);
    expect(whatIsAt(view, { tile: path[0]!, target: null })).toBe("A wall of fog");
    expect(whatIsAt(view, { tile: tile(11, 1), target: { kind: "shadow", id: 50 } })).toBe("Thief");
  });

  test("its goal has one name on the banner, on its panel and in the news", () => {
    const name = nodeName(view.seed, mine);
    const lost = frontNewsOf({ type: "waveLost", target: "node", tile: mine.tile, plunder: {} }, view);
    expect(waveHeadline(view, target)).toContain(name);
    expect(lost?.text).toContain(name);
  });

  test("its side is told from the camp", () => {
    const sides = [tile(2, 0), tile(0, 2), tile(9, 9)].map((at) => sideName(view, at));
    expect(sides).toEqual(["North", "West", "South-east"]);
  });
});

test("with the heading tool, a click is the side to explore", () => {
  const { command } = click(tile(15, 2), null, { tool: { kind: "heading" } });
  expect(command).toMatchObject({ order: { kind: "explore", toward: tile(15, 2) } });
});

describe("speed", () => {
  const announced = { type: "frontAnnounced", id: 7, target: "node", tile: 0 } as const;
  afterEach(() => {
    [haste.value, paused.value, taleOnScreen.value] = [1, false, null];
    chooseSpeed(1);
    realmSettings.change({ pauseAtWaves: true });
  });

  test("goes round, and ends with the realm's screen", () => {
    const stop = listenForSpeed();
    expect([1, 2, 3, 4].map(() => perform("faster") && speed.value)).toEqual([2, 4, 1, 2]);
    stop();
    expect(speed.value).toBe(1);
  });

  test("multiplies the stored speed, and never hurries a tale", () => {
    chooseSpeed(0.5);
    haste.value = 4;
    expect(speed.value).toBe(2);
    taleOnScreen.value = "homeward";
    expect(speed.value).toBe(1);
  });

  test("drops at an announcement, which pauses only where the setting asks", () => {
    haste.value = 4;
    heedFront({ ...announced, target: "beacon" });
    expect(speed.value).toBe(1);
    realmSettings.change({ pauseAtWaves: false });
    heedFront(announced);
    expect(speed.value).toBe(1);
    realmSettings.change({ pauseAtWaves: true });
    heedFront(announced);
    expect(speed.value).toBe(0);
  });
});
