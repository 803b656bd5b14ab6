import { expect, test } from "vitest";
import { apart } from "#core/vector";
import { at, stagedView } from "#screens/realm/gallery/diorama/staged-realm";
import { Actors } from "#screens/realm/sprites/actors";
import { footOf } from "#screens/realm/sprites/positions";

const staged = stagedView("heartlands", 0);
const worker = (id: number, from: number, to = from) => ({
  ...staged.workers[0]!,
  id,
  stride: { from, to, start: 0, end: 10 },
});
const viewWith = (...workers: typeof staged.workers) => ({ ...staged, cartographers: [], workers });
/** Long enough for every actor to catch up with its place. */
const SETTLE = 5;

test("a walker is drawn part of the way along its step, facing the way it goes", () => {
  const actors = new Actors();
  const [from, to] = [footOf(staged, at(3, 3)), footOf(staged, at(2, 3))];
  actors.update(viewWith(worker(1, at(3, 3), at(2, 3))), 5, SETTLE);
  const actor = actors.find("worker", 1)!;
  expect(Math.abs(actor.x - (from.x + to.x) / 2)).toBeLessThanOrEqual(6);
  expect(actor).toMatchObject({ flip: true, walking: true });
});

test.each([
  ["open ground", at(3, 3)],
  ["a node", staged.nodes[0]!.tile],
  ["the camp", staged.camp],
])("twelve who stand on %s each have a place of their own", (_, tile) => {
  const actors = new Actors();
  const workers = Array.from({ length: 12 }, (_, id) => worker(id, tile));
  actors.update(viewWith(...workers), 20, SETTLE);
  const placed = workers.map(({ id }) => actors.find("worker", id)!);
  const gaps = placed.flatMap((a, index) => placed.slice(0, index).map((b) => apart(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(5);
});

test("nobody shuffles along when a neighbour leaves, and a newcomer takes the empty place", () => {
  const actors = new Actors();
  const placeOf = (id: number) =>
    [actors.find("worker", id)!.x, actors.find("worker", id)!.y].map(Math.round);
  actors.update(viewWith(worker(1, 50), worker(2, 50)), 20, SETTLE);
  const before = [placeOf(1), placeOf(2)];
  actors.update(viewWith(worker(2, 50), worker(3, 50)), 21, SETTLE);
  expect([placeOf(3), placeOf(2)]).toEqual(before);
});

test("only those who arrive after the first frame make an entrance", () => {
  const actors = new Actors();
  actors.update(viewWith(worker(1, 50)), 20, 0.1);
  actors.update(viewWith(worker(1, 50), worker(2, 50)), 21, 0.1);
  expect([1, 2].map((id) => actors.since(actors.find("worker", id)!, "entered"))).toEqual([Infinity, 0]);
});

test("one who is gone is seen leaving, and is then forgotten", () => {
  const actors = new Actors();
  actors.update(viewWith(worker(1, 50)), 20, 0.1);
  actors.update(viewWith(), 21, 0.1);
  expect(actors.leaving.map(({ id }) => id)).toEqual([1]);
  actors.update(viewWith(), 22, 1);
  expect([actors.leaving, actors.find("worker", 1)]).toEqual([[], undefined]);
});

/** The two who are nearest each other, after a second of frames. */
function leastGap(view: typeof staged, role: "worker" | "shadow") {
  const actors = new Actors();
  for (let frame = 0; frame < 60; frame++) actors.update(view, 5, 1 / 60);
  const placed = view[`${role}s`].map(({ id }) => actors.find(role, id)!);
  return Math.min(...placed.flatMap((a, index) => placed.slice(0, index).map((b) => apart(a, b))));
}

test("workers in step on one path walk apart", () => {
  const workers = Array.from({ length: 6 }, (_, id) => worker(id, at(3, 3), at(4, 3)));
  expect(leastGap(viewWith(...workers), "worker")).toBeGreaterThan(16);
});

test("a dozen shadows on one step of a wall spread out", () => {
  const { stride } = worker(0, at(3, 3), at(4, 3));
  const shadows = Array.from({ length: 12 }, (_, id) => ({ ...staged.shadows[0]!, id, stride }));
  expect(leastGap({ ...viewWith(), shadows }, "shadow")).toBeGreaterThan(26);
});
