import { expect, test } from "vitest";
import { waitingIn } from "#games/clans/rulebook/waiting";
import { Scene, at } from "./scene";

const waitingFor = (scene: Scene, kind: string) =>
  waitingIn(scene.view(0)).filter((each) => each.kind === kind);

function invaded() {
  const scene = new Scene().knows(0, "stonecutting").war();
  for (const hex of [at(4, 2), at(3, 3)]) scene.unit(1, "warrior", hex);
  return scene;
}

test("an invaded city asks to be defended, until it is making a soldier or a wall", () => {
  const scene = invaded();
  const city = scene.home().id;
  scene.give({ type: "enqueue", city, item: "worker", hex: null });
  scene.give({ type: "enqueue", city, item: "warrior", hex: null });
  expect(waitingFor(scene, "defence")).toEqual([{ kind: "defence", city }]);
  scene.give({ type: "prioritise", city, index: 1 });
  expect(waitingFor(scene, "defence")).toEqual([]);
});

test("the governor of an invaded city builds its walls first", () => {
  const scene = invaded();
  scene.give({ type: "setGovernor", city: scene.home().id, governed: true }).rounds(1);
  expect(scene.home().queue).toMatchObject([{ id: "walls" }]);
});

test("a government is put forward for one turn, as it is learnt", () => {
  const scene = new Scene().knows(0, "stonecutting", "runes");
  scene.clan().science = 500;
  scene.give({ type: "research", tech: "ancestorRites" }).rounds(1);
  expect(waitingFor(scene, "government")).toEqual([{ kind: "government", government: "monarchy" }]);
  expect(waitingFor(scene.rounds(1), "government")).toEqual([]);
});

test("an idle treasure waits for the mightiest soldier who could take it", () => {
  const scene = new Scene();
  scene.clan().treasures.push("wyrmbane", "almanac");
  scene.unit(0, "berserker", at(12, 6));
  scene.unit(0, "wanderer", at(2, 2));
  const { id: unit } = scene.unit(0, "warrior", at(3, 2));
  expect(waitingFor(scene, "treasure")).toEqual([{ kind: "treasure", unit }]);
  scene.give({ type: "equip", unit, treasure: "wyrmbane" });
  expect(waitingFor(scene, "treasure")).toEqual([]);
});

test("Gold that piles up is pointed out once for each chest", () => {
  const scene = new Scene();
  scene.clan().gold = 499;
  expect(scene.rounds(3).notes(0, "coffersFull")).toEqual([{ type: "coffersFull", amount: 500 }]);
});
