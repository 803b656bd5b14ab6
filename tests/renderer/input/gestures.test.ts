import { beforeEach, expect, test, vi } from "vitest";
import { Gestures } from "../../../renderer/input/gestures";

beforeEach(() => void vi.useFakeTimers());

function surface(grabs = false) {
  const drag = { move: vi.fn(), drop: vi.fn(), cancel: vi.fn() };
  const on = {
    hover: vi.fn(),
    tap: vi.fn(),
    alternate: vi.fn(),
    pan: vi.fn(),
    zoom: vi.fn(),
    panning: vi.fn(),
    grab: () => (grabs ? drag : null),
  };
  return { on, drag, gestures: new Gestures(on) };
}
const mouse = (clientX: number, button = 0) => ({
  pointerId: 1,
  pointerType: "mouse",
  button,
  clientX,
  clientY: 0,
  shiftKey: false,
});
const finger = (pointerId: number, x: number) => ({ ...mouse(x), pointerId, pointerType: "touch" });

test("a shaky click is still a click, where it began", () => {
  const { on, gestures } = surface();
  gestures.down(mouse(100));
  gestures.move(mouse(104));
  vi.runAllTimers();
  gestures.up(mouse(104));
  expect(on.tap.mock.calls).toEqual([[{ x: 100, y: 0 }, false]]);
  expect(on.pan).not.toHaveBeenCalled();
});

test.each([0, 1, 2])("a drag with button %i pans by the whole way, and is no click", (button) => {
  const { on, gestures } = surface(button > 0);
  gestures.down(mouse(100, button));
  for (const x of [103, 120, 150]) gestures.move(mouse(x, -1));
  gestures.up(mouse(150, button));
  expect(on.pan.mock.calls.reduce((sum, [dx]) => sum + dx, 0)).toBe(50);
  expect([...on.tap.mock.calls, ...on.alternate.mock.calls]).toEqual([]);
});

test("a long press is not also a tap", () => {
  const { on, gestures } = surface();
  gestures.down(finger(1, 100));
  vi.runAllTimers();
  gestures.up(finger(1, 100));
  expect(on.alternate).toHaveBeenCalledOnce();
  expect(on.tap).not.toHaveBeenCalled();
});

test("a second finger calls off a drag and pinches about the middle", () => {
  const { on, drag, gestures } = surface(true);
  gestures.down(finger(1, 50));
  gestures.move(finger(1, 100));
  gestures.down(finger(2, 200));
  gestures.move(finger(2, 300));
  gestures.up(finger(2, 300));
  gestures.up(finger(1, 100));
  expect(drag.cancel).toHaveBeenCalledOnce();
  expect(on.zoom.mock.calls).toEqual([[2, { x: 200, y: 0 }]]);
  expect([...drag.drop.mock.calls, ...on.tap.mock.calls]).toEqual([]);
});

test("a wheel zooms in as far as it zooms out, and a flung one is bounded", () => {
  const { on, gestures } = surface();
  for (const deltaY of [-100, 100, -1e5])
    gestures.wheel({ deltaY, deltaMode: 0, ctrlKey: false, clientX: 0, clientY: 0 });
  const [closer, further, flung] = on.zoom.mock.calls.map(([factor]) => factor);
  expect(closer).toBeGreaterThan(1);
  expect(closer * further).toBeCloseTo(1);
  expect(flung).toBeLessThan(1.5);
});

test("where holding does something, a finger that moves over 8 px pans, and one that rests holds", () => {
  const { on, drag } = surface();
  const hold = vi.fn(() => drag);
  const gestures = new Gestures({ ...on, hold });
  gestures.down(finger(1, 100));
  gestures.move(finger(1, 109));
  vi.runAllTimers();
  gestures.up(finger(1, 109));
  expect(on.pan.mock.calls).toEqual([[9, 0]]);
  expect(hold).not.toHaveBeenCalled();

  gestures.down(finger(1, 100));
  vi.runAllTimers();
  gestures.move(finger(1, 150));
  gestures.up(finger(1, 150));
  expect(drag.move.mock.calls).toEqual([[{ x: 150, y: 0 }]]);
  expect([...on.tap.mock.calls, ...on.alternate.mock.calls]).toEqual([]);
});
