import { expect, test } from "vitest";
import { UNLOCK_IDS } from "#games/realm/content/progress";
import { add, percent, times } from "#games/realm/content/stats";
import { actionWords } from "#screens/realm/panels/aim-words";
import { unlockCondition } from "#screens/realm/panels/descriptions";
import { newsOf } from "#screens/realm/panels/news";
import { refusalText } from "#screens/realm/panels/refusal-text";
import { activityOf, effectText, statText } from "#screens/realm/panels/words";
import { english } from "#tests/support/english";
import { sketch } from "../sketch";

test("a refusal names what is missing", () => {
  expect(refusalText({ reason: "tooPoor", currency: "gold", need: 1250 })).toMatch(/1,250.*Gold|Gold.*1,250/);
  expect(refusalText({ reason: "siteResting", seconds: 42 })).toContain("42");
  expect(refusalText({ reason: "tooLittleHeld", percent: 50 })).toContain("50");
});

test.each(UNLOCK_IDS)("a refusal for want of %s says how to unlock it", (unlock) => {
  expect(refusalText({ reason: "locked", unlock })).toContain(unlockCondition(unlock));
});

test("Ascension's opening is no news, since the beacon's holding is", () => {
  expect(newsOf({ type: "unlocked", unlock: "ascension" })).toBeNull();
});

test.each(UNLOCK_IDS.filter((id) => id !== "ascension"))(
  "the news of %s has every figure filled in",
  (unlock) => {
    expect(newsOf({ type: "unlocked", unlock })!.detail).toMatch(/^[^{]+$/);
  },
);

test("figures and bonuses read in their own units", () => {
  expect([statText("goldPrices", 0.95), statText("fogDelay", 33), statText("liftsDeepFog", 1)]).toEqual([
    "95%",
    "33 s",
    "Yes",
  ]);
  const effects = [
    add("torchCap", 10),
    add("shadowScrollChance", 0.02),
    percent("shadowRate", -25),
    times("fogDelay", 0.5),
    add("fogDelay", 3),
  ];
  expect(effects.map(effectText)).toEqual(["+10", "+2%", "−25%", "×0.5", "+3 s"]);
});

test("the roster shows a standing order, unless something more pressing is happening", () => {
  const orders = [{ kind: "explore" } as const];
  expect(activityOf({ doing: "burning", orders })).toBe("explore");
  expect(activityOf({ doing: "needsTorches", orders })).toBe("needsTorches");
  expect(activityOf({ doing: "burning", orders: [{ kind: "go", tile: 3 }] })).toBe("burning");
});

test("a loss is news and names its cause, and routine work is not", () => {
  const loss = newsOf({ type: "lost", who: "worker", cause: "fog", id: 1, tile: 1 });
  expect(loss).toMatchObject({ text: "A worker was lost to the fog", tone: "danger" });
  expect(newsOf({ type: "paid", tile: 1, amounts: { gold: 5 }, source: "delivery" })).toBeNull();
});

test("a tool that takes several clicks says what the next one does", () => {
  const aim = { tile: 1, target: null, command: null, verdict: null };
  const { routeNeedsPlace, routeFrom, waypointOrClose } = english.realm.aim;
  expect(actionWords(sketch(), aim, { kind: "route", from: null })).toBe(routeNeedsPlace);
  expect(actionWords(sketch(), { ...aim, target: { kind: "camp" } }, { kind: "route", from: null })).toBe(
    routeFrom,
  );
  expect(actionWords(sketch(), aim, { kind: "patrol", waypoints: [4, 9] })).toBe(waypointOrClose);
});
