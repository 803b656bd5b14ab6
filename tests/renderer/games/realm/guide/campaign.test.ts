import { expect, test } from "vitest";
import { disc } from "#core/grid";
import { Run } from "#engine/run";
import { newProfile } from "#games/catalogue";
import type { ErrandId } from "#games/realm/content/errands";
import { NATURES } from "#games/realm/content/natures";
import { REGIONS, REGION_IDS, RUNS_BEFORE_THE_FORD, type RegionId } from "#games/realm/content/regions";
import { ticks } from "#games/realm/content/time";
import { realmGame } from "#games/realm/definition";
import { enlistCartographer } from "#games/realm/systems/cartographers/party";
import { liftFog } from "#games/realm/systems/charting";
import { type HandState, hitTest } from "#screens/realm/controls/hit-test";
import { POINTER, alternateIntent, mainIntent } from "#screens/realm/controls/intent";
import { thingsOfInterest } from "#screens/realm/controls/interests";
import { alongStride } from "#screens/realm/controls/locate";
import { roundOfTools } from "#screens/realm/controls/orders";
import { Troubles } from "#screens/realm/controls/troubles";
import { isInHand, nextTask, tasksOf } from "#screens/realm/errand";
import { CAMPAIGN } from "#screens/realm/guide/campaign";
import { nextGoal } from "#screens/realm/guide/goals";
import { LESSONS, RealmTeacher } from "#screens/realm/guide/teacher";
import { hasCrafted } from "#screens/realm/landmarks";
import { campaignNewsOf } from "#screens/realm/panels/campaign-news";
import { shownCurrencies } from "#screens/realm/panels/hud/purse";
import { centreOf } from "#stage/geometry";
import { sketch, standing, tile } from "../sketch";

const LATER_REGIONS = REGION_IDS.filter((id) => REGIONS[id].nature);
const OTHER_LESSONS = LESSONS.filter((lesson) => !CAMPAIGN.includes(lesson)).map(({ id }) => id);

function begin(region: RegionId, errand: ErrandId = "beacon", upgrades = {}) {
  const ascensions = errand === "ford" ? RUNS_BEFORE_THE_FORD : REGIONS[region].fromAscensions;
  const profile = { ...newProfile(), ascensions, upgrades };
  const run = new Run(realmGame, realmGame.start({ seed: "ash", errand }, profile));
  const hand: HandState = {
    tool: POINTER,
    activeUnit: run.state.cartographers[0]!.id,
    selection: null,
    queue: false,
  };
  const view = () => realmGame.view(run.state);
  const click = (at: number, tool = POINTER) => {
    const [now, held] = [view(), { ...hand, tool }];
    const hit = hitTest(now, centreOf(now, at), (_, { stride }) => alongStride(now, stride, now.tick), held)!;
    return mainIntent(now, hit, held);
  };
  return { run, hand, view, click };
}

test.each(LATER_REGIONS)("in %s the guide names the nature, and then has its craft used once", (region) => {
  const { run, view, click } = begin(region);
  const realm = run.state;
  const { craft, price } = NATURES[realm.nature!];
  const teacher = new RealmTeacher(OTHER_LESSONS);
  const taught = new Set<string>();
  let tool = POINTER;
  while (!hasCrafted(view()) && realm.tick < ticks(150)) {
    liftFog(realm, realm.camp, disc(realm, realm.camp, 15));
    for (let step = 0; step < ticks(5); step++) run.step();
    const { lesson, subject } = teacher.teach({ ...view(), tool }) ?? {};
    if (lesson) taught.add(lesson.id);
    if (lesson?.by === "toolCraft") tool = { kind: "craft" };
    if (subject?.kind === "tile") expect(run.order(click(subject.tile, tool).command!)).toBeNull();
  }
  expect([...taught]).toEqual([realm.nature, expect.stringMatching(/^take/), craft]);
  expect(teacher.teach({ ...view(), tool })?.lesson.id ?? "resource").toBe("resource");
  expect(shownCurrencies(view()).at(-1)).toBe(price.resource);
  expect(shownCurrencies(view()).at(-2)).toBe("cp");
});

test.each(["lighthouses", "caravan", "lairs", "villagers"] as const)(
  "the %s errand's one press is taken, puts a task in hand, and ends its lesson",
  (errand) => {
    const { run, hand, view } = begin("heartlands", errand);
    const teacher = new RealmTeacher(OTHER_LESSONS);
    expect(teacher.teach({ ...view(), tool: POINTER }), "with nobody to spare").toBeNull();
    enlistCartographer(run.state);
    expect(teacher.teach({ ...view(), tool: POINTER })?.lesson.id).toBe(errand);
    expect(tasksOf(view())).toHaveLength(view().errand.goals.length);

    const task = nextTask(view(), hand.activeUnit)!;
    expect(isInHand(task)).toBe(false);
    expect(run.order({ type: "order", unit: hand.activeUnit!, order: task.order! })).toBeNull();
    expect(nextTask(view(), hand.activeUnit)).toMatchObject({ goal: task.goal, state: "underWay" });
    expect(teacher.teach({ ...view(), tool: POINTER })).toBeNull();
  },
);

test("the warrants' drawer is pointed out, whichever of them was bought", () => {
  const { view } = begin("heartlands", "beacon", { challenge: 1 });
  expect(new RealmTeacher(OTHER_LESSONS).teach({ ...view(), tool: POINTER })?.lesson.id).toBe("warrants");
});

test("a click on villagers escorts them, even in fog that was never charted", () => {
  const { run, view, click } = begin("crimsonPeaks", "villagers");
  const band = view().wayfarers[0]!;
  const { command, select } = click(band.stride.to);
  expect(command).toMatchObject({ order: { kind: "escort", wayfarer: band.id } });
  expect(select).toEqual({ kind: "wayfarer", id: band.id });
  expect(run.order(command!)).toBeNull();
});

test("the gamepad's round has the craft, and only the warrants that are owned", () => {
  const kindsIn = (...start: Parameters<typeof begin>) =>
    roundOfTools(begin(...start).view()).map(({ kind }) => kind);
  expect(kindsIn("heartlands")).not.toContain("craft");
  const round = kindsIn("crimsonPeaks", "beacon", { wardstone: 1 });
  expect(round).toEqual(expect.arrayContaining(["craft", "wardstone"]));
  expect(round).not.toContain("forwardCamp");
});

test("against a front the wardstone comes early in the round, and its stops are free ground", () => {
  const now = begin("crimsonPeaks", "beacon", { wardstone: 1 }).view();
  const path = [6, 5, 4, 3, 2, 1, 0].map((east) => now.camp + east);
  const view = sketch({ ...now, fronts: [{ path, step: 0, stride: standing(path[0]!), doing: "marching" }] });
  expect(roundOfTools(view)[3]).toEqual({ kind: "wardstone" });
  const [post] = thingsOfInterest(view, { kind: "wardstone" });
  const built = { ...view, outworks: [{ ...post, kind: "wardstone" }] };
  expect(thingsOfInterest(sketch(built), { kind: "wardstone" })).not.toContainEqual(post);
  expect(thingsOfInterest(sketch(built), { kind: "stand" })).toContainEqual(post);
});

test("at Wren's Ford every click walks, and nothing is selected", () => {
  const { hand, view, click } = begin("heartlands", "ford");
  const { camp } = view();
  expect(click(camp)).toEqual({
    verb: "walk",
    command: { type: "order", unit: hand.activeUnit, order: { kind: "go", tile: camp } },
  });
  expect(
    alternateIntent(view(), { tile: camp, target: { kind: "camp" } }, hand, false).select,
  ).toBeUndefined();
});

test("the goal line asks for less of the map with an errand, and for the errand before the beacon", () => {
  const beacon = { state: "unlit", chartedNeeded: 240, heldNeeded: 160 };
  const late = { beacon, errand: { done: false }, unlocked: ["aggressiveFog"], charted: 160, held: 160 };
  const ignoringAll = (parts: object) => nextGoal(sketch({ ...late, ...parts }), () => true);
  expect(nextGoal(sketch(late)).id).toBe("errand");
  expect(ignoringAll({})).toMatchObject({ id: "deep", share: expect.closeTo(0.45) });
  expect(ignoringAll({ unlocked: ["aggressiveFog", "deepFog"], charted: 240 }).id).toBe("errand");
});

test("a stranded caravan is trouble until it has an escort, and a carrier's troubles are never told", () => {
  const wayfarers = [
    { id: 1, kind: "caravan", doing: "blocked", stride: standing(tile(3, 3)) },
    { id: 2, kind: "carrier", doing: "blocked", stride: standing(tile(15, 15)) },
  ];
  const cartographers = [{ orders: [{ kind: "escort", wayfarer: 1 }] }];
  expect(new Troubles().list(sketch({ wayfarers }))).toEqual([{ kind: "stranded", tile: tile(3, 3) }]);
  expect(new Troubles().list(sketch({ wayfarers, cartographers }))).toEqual([]);

  const scattered = { type: "wayfarerScattered", id: 1, tile: 0 } as const;
  expect(campaignNewsOf({ ...scattered, kind: "caravan" })?.tone).toBe("danger");
  expect(campaignNewsOf({ ...scattered, kind: "carrier" })).toBeNull();
});
