import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { ticks } from "#games/realm/content/time";
import type { RealmContext } from "#screens/realm/context";
import { nextTask } from "#screens/realm/errand";
import { tellOfNature } from "#screens/realm/panels/campaign-news";
import { craftText, natureText } from "#screens/realm/panels/descriptions";
import { toasts } from "#ui/toasts";
import { sketch, tile } from "../sketch";

vi.mock("#ui/announcer", () => ({ announce: () => {} }));

test("a lighthouse that is found is offered before a nearer one that is not", () => {
  const goals = [tile(13, 2), tile(10, 18)].map((at) => ({ tile: at, done: false }));
  const errand = { kind: "lighthouses", goals };
  expect(nextTask(sketch({ errand }), null)).toMatchObject({ goal: 0, state: "uncharted" });
  const sites = [{ id: 7, tile: tile(10, 18), visited: false }];
  expect(nextTask(sketch({ errand, sites }), null)).toMatchObject({ goal: 1, state: "dark" });
});

test("a run states its nature and craft as it begins, and not when it is taken up later", () => {
  const toldAt = (tick: number) => {
    const view = signal(sketch({ tick, nature: { id: "tide", craft: "buoy" } }));
    const stop = tellOfNature({ view, run: { watching: false } } as unknown as RealmContext);
    const told = toasts.peek().map(({ detail }) => detail);
    stop();
    return told.join();
  };
  expect(toldAt(0)).toContain(natureText("tide"));
  expect(toldAt(0)).toContain(craftText("buoy"));
  expect(toldAt(ticks(300))).toBe("");
});
