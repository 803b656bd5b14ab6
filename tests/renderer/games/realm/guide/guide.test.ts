import { expect, test } from "vitest";
import { Run } from "#engine/run";
import { newProfile } from "#games/catalogue";
import { ticks } from "#games/realm/content/time";
import { realmGame } from "#games/realm/definition";
import { type HandState, hitTest } from "#screens/realm/controls/hit-test";
import { POINTER, mainIntent } from "#screens/realm/controls/intent";
import { alongStride, locate } from "#screens/realm/controls/locate";
import { GoalKeeper, PATIENCE_SECONDS, nextGoal } from "#screens/realm/guide/goals";
import { Prompter, QUIET_SECONDS } from "#screens/realm/guide/suggestions";
import { LESSONS, RealmTeacher, hasOutgrownBasics } from "#screens/realm/guide/teacher";
import { Scene, around, at } from "#tests/sim-worker/games/realm/scene";
import { sketch } from "../sketch";

const begin = (seed: string) => new Run(realmGame, realmGame.start({ seed }, newProfile()));

/** A newcomer who does only what the guide shows, every two seconds, for six minutes. */
function obey(seed: string) {
  const run = begin(seed);
  const teacher = new RealmTeacher();
  const taught = new Set<string>();
  let tool: HandState["tool"] = POINTER;
  while (run.state.tick < ticks(360)) {
    for (let step = 0; step < ticks(2); step++) run.step();
    const view = realmGame.view(run.state);
    const teaching = teacher.teach({ ...view, tool });
    if (!teaching) continue;
    const { lesson, subject } = teaching;
    taught.add(lesson.id);
    if (lesson.by === "toolTower") tool = { kind: "tower" };
    if (lesson.by === "toolFlare") tool = { kind: "flare" };
    if (/^(combat|waveCombat)$/.test(lesson.id))
      expect(run.order({ type: "buyUpgrade", upgrade: "combatTraining" })).toBeNull();
    if (lesson.by !== "map" || subject.kind === "overlay") continue;
    const hand: HandState = {
      tool,
      activeUnit: view.cartographers[0]!.id,
      selection: null,
      queue: false,
    };
    const point = locate(view, subject, view.tick)!;
    const hit = hitTest(view, point, (_, { stride }) => alongStride(view, stride, view.tick), hand)!;
    const intent = mainIntent(view, hit, hand);
    if (intent.command) expect(run.order(intent.command), lesson.id).toBeNull();
    tool = intent.tool ?? tool;
  }
  return { taught: [...taught], view: realmGame.view(run.state) };
}

test.each(["ash", "birch", "cedar", "elm", "fir", "oak"])(
  "on seed %s, clicking where the guide points is never refused, and leads to workers, a tower and a wave held",
  (seed) => {
    const { taught, view } = obey(seed);
    expect(taught.slice(0, 2)).toEqual(["explore", "worker"]);
    expect(view.milestones).toContain("lightBringer");
    expect(view.workers.length).toBeGreaterThanOrEqual(2);
    expect(view.waves, taught.join(" ")).toMatchObject({ held: 1, lost: 0 });
  },
);

test("the first lesson waits for the player, unless it is passed over", () => {
  const view = realmGame.view(begin("ash").state);
  const teacher = new RealmTeacher();
  teacher.teach({ ...view, tool: POINTER });
  expect(teacher.teach({ ...view, tick: ticks(600), tool: POINTER })?.lesson.id).toBe("explore");
  teacher.pass("explore");
  expect(teacher.teach({ ...view, tick: ticks(600), tool: POINTER })?.lesson.id).not.toBe("explore");
  expect([view, { ...view, ascensions: 1 }].map(hasOutgrownBasics)).toEqual([false, true]);
});

test("a lesson that was passed over stays so for the next teacher", () => {
  const view = realmGame.view(begin("ash").state);
  const passed: string[] = [];
  const first = new RealmTeacher([], (id) => passed.push(id));
  first.pass("explore");
  first.pass("explore");
  expect(passed).toEqual(["explore"]);
  expect(
    new RealmTeacher([...passed, "no such lesson"]).teach({ ...view, tool: POINTER })?.lesson.id,
  ).not.toBe("explore");
});

const allBut = (lesson: string) => LESSONS.map(({ id }) => id).filter((id) => id !== lesson);

test("a lesson that was done is not taught again by the next teacher, once the deed is over", () => {
  const scene = new Scene();
  const passed = allBut("wander");
  const first = new RealmTeacher(passed, (id) => passed.push(id));
  expect(first.teach({ ...scene.view, tool: POINTER }), "with one cartographer").toBeNull();
  scene.give({ type: "hireCartographer" });
  expect(first.teach({ ...scene.view, tool: POINTER })?.lesson.id).toBe("wander");
  expect(first.teach({ ...scene.send({ kind: "explore" }).view, tool: POINTER })).toBeNull();
  scene.give({ type: "halt", unit: scene.hero.id });
  expect(new RealmTeacher(passed).teach({ ...scene.view, tool: POINTER })).toBeNull();
});

test("the guide points only at a shadow that is out in the open, and at the nearest to the party", () => {
  const scene = new Scene().keep(around(at(0), 6)).buy("combatTraining");
  const pointedAt = () => new RealmTeacher(allBut("attack")).teach({ ...scene.view, tool: POINTER })?.subject;
  scene.summon(at(7)).doing = "hunting";
  scene.summon(at(-6)).doing = "leaving";
  scene.summon(at(0, 3));
  expect(scene.view.shadows).toHaveLength(3);
  expect(pointedAt()).toBeUndefined();

  const [far, near] = [scene.summon(at(0, -6)), scene.summon(at(4))];
  far.doing = near.doing = "hunting";
  expect(pointedAt()).toEqual({ kind: "shadow", id: near.id });
});

test("there is a next goal at every stage from half charted to the next realm", () => {
  const figures = { liftsDeepFog: { value: 0 } };
  const deep = { unlocked: ["aggressiveFog", "deepFog"], figures, charted: 250, held: 100 };
  const stages = [
    { ...deep, unlocked: ["aggressiveFog"] },
    deep,
    { ...deep, cartographers: [{ calling: "explorer" }] },
    { ...deep, charted: 320 },
    { ...deep, charted: 320, held: 200 },
    { beacon: { state: "surge", surge: { start: 0, end: 1800 }, heldNeeded: 200, heldInSurge: 0 } },
    { beacon: { state: "held" } },
    { phase: "ascended" },
  ];
  expect(stages.map((stage) => nextGoal(sketch(stage)).id).join(" ")).toBe(
    "deep explorer chart hold light surge ascend onward",
  );
  expect(nextGoal(sketch(stages[3])).progress).toEqual({ kind: "share", now: 0.25, needed: 0.5 });
});

test("the first lost ground stops the game, ahead of the lesson that was up", () => {
  const scene = new Scene({ newcomer: true });
  const teacher = new RealmTeacher();
  expect(teacher.teach({ ...scene.view, tool: POINTER })?.lesson.id).toBe("explore");
  scene.lose(around(at(9), 1.5));
  const { lesson, subject } = teacher.teach({ ...scene.view, tool: POINTER })!;
  expect([lesson.id, lesson.stops]).toEqual(["groundLost", true]);
  expect(around(at(9), 1.5).map((tile) => ({ kind: "tile", tile }))).toContainEqual(subject);
});

test("an idle player is prompted within half a minute, and then with something else", () => {
  const { view } = new Scene({ sites: [["ruin", at(3)]] });
  const prompter = new Prompter(0);
  const after = (wait: number) => prompter.suggest({ ...view, tick: ticks(wait) })?.suggestion.id;
  expect([after(QUIET_SECONDS - 1), after(30), after(2 * QUIET_SECONDS)]).toEqual([
    undefined,
    "chart",
    "ruin",
  ]);
  prompter.hush(ticks(60));
  expect(after(61)).toBeUndefined();
});

test("the goal line moves on from a goal that is ignored, but never from the way to the beacon", () => {
  const { view } = new Scene();
  const keeper = new GoalKeeper();
  const goals = Array.from(
    { length: 7 },
    (_, turn) => keeper.follow({ ...view, tick: ticks(turn * PATIENCE_SECONDS.saving) }).id,
  );
  expect(goals.join(" ")).toBe("worker tower ruin party half half half");
});

test("the guide opens by pointing at the camp's bounds", () => {
  const view = realmGame.view(begin("ash").state);
  const { marks } = view.commissions.find(({ kind }) => kind === "bounds")!;
  expect(new RealmTeacher().teach({ ...view, tool: POINTER })?.subject).toEqual({
    kind: "tile",
    tile: marks[0]!.tile,
  });
});

test("forks and rebuilding are taught once they can be had, even after the basics, and end when they are done", () => {
  const scene = new Scene({ sites: [["smiths", at(2)]], profile: { ascensions: 1 } }).keep(around(at(0), 5));
  const teacher = new RealmTeacher(allBut("fork").filter((id) => id !== "rebuild"));
  const subject = () => teacher.teach({ ...scene.view, tool: POINTER })?.subject;
  expect(subject()).toBeUndefined();
  const { id } = scene.buildTower(at(-3));
  expect(subject()).toEqual({ kind: "tower", id });
  scene.give({ type: "forkTower", tower: id, fork: "wide" }).investigate(at(2));
  const site = scene.idAt(at(2));
  expect(subject()).toEqual({ kind: "site", id: site });
  scene.give({ type: "rebuildVillage", site, work: "lamp" });
  expect(subject()).toBeUndefined();
});
