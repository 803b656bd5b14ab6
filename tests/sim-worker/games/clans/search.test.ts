import { describe, expect, test } from "vitest";
import { isPlanDue, makePlan } from "#games/clans/bots/search/planner";
import { searchTree } from "#games/clans/bots/search/tree";
import { takeStandings } from "#games/clans/systems/victory";
import { Scene, at } from "./scene";

const always = () => true;

describe("the tree search", () => {
  /** A world is the options taken so far. */
  function visitsIn(valueOf: (taken: string) => number, priors: number[], hasTime = always) {
    const problem = { priors, worlds: [""], depth: 2, after: (taken, option) => taken + option, valueOf };
    return searchTree(problem, { iterations: 200, exploration: 1.25, hasTime }).map(({ visits }) => visits);
  }
  const chosen = (visits: number[]) => visits.indexOf(Math.max(...visits));

  test.each([0.001, 1, 1000])(
    "finds what pays only a step later, against the priors, at a scale of %d",
    (scale) => {
      const values = { "0": 2, "00": 2, "01": 2, "1": 1, "10": 0, "11": 10 };
      expect(chosen(visitsIn((taken) => scale * (values[taken] ?? 0), [0.7, 0.3]))).toBe(1);
    },
  );

  test("follows the priors where nothing tells the options apart", () => {
    expect(chosen(visitsIn(() => 0, [0.2, 0.5, 0.3]))).toBe(1);
  });

  test("spends its iterations, or stops at the first with no time left", () => {
    const spent = (hasTime) => visitsIn(() => 0, [0.5, 0.5], hasTime).reduce((sum, each) => sum + each);
    expect([spent(always), spent(() => false)]).toEqual([200, 1]);
  });
});

describe("a plan", () => {
  function warWith(ours: string[], theirs: string[]) {
    const scene = new Scene().war();
    scene.city(1, at(10, 6));
    ours.forEach((kind, place) => scene.unit(0, kind, at(6, 3 + place)));
    theirs.forEach((kind, place) => scene.unit(1, kind, at(11, 3 + place)));
    takeStandings(scene.chart().world);
    return scene;
  }
  const HOST = Array(6).fill("berserker");
  const choiceIn = (scene: Scene) => makePlan(scene.view(), always).options[0];

  test("strikes the nearest city of a weak enemy, and not of a strong one", () => {
    expect(choiceIn(warWith(HOST, []))).toMatchObject({ aim: "strike", city: { hex: at(10, 6) } });
    expect(choiceIn(warWith(["warrior"], HOST)).aim).not.toBe("strike");
  });

  test("is one that the rules take, even when there was no time to think", () => {
    const scene = warWith(HOST, []);
    scene.give({ type: "intend", plan: makePlan(scene.view(), () => false) });
    expect(scene.view().plan.options[0].attention).toBe(100);
  });

  test("stands for some turns, unless its target changes hands", () => {
    const scene = warWith(HOST, []).rounds(2);
    scene.give({ type: "intend", plan: makePlan(scene.view(), always) });
    const view = scene.rounds().view();
    const taken = { ...view, cities: view.cities.map((city) => ({ ...city, seat: 0 })) };
    expect([isPlanDue(view), isPlanDue(taken), isPlanDue(scene.rounds(3).view())]).toEqual([
      false,
      true,
      true,
    ]);
  });
});
