// @vitest-environment happy-dom
import { h } from "preact";
import { expect, test, vi } from "vitest";
import { mapOf } from "#games/realm/archive/from-view";
import { goBack } from "#input/navigation";
import { Glass } from "#screens/realm/archives/glass";
import { OpenedMap } from "#screens/realm/archives/opened-map";
import { Scene } from "#tests/sim-worker/games/realm/scene";
import { Dialog } from "#ui";
import { Desk } from "./cards/desk";

test("the pad's Back puts an opened map back on the wall, and leaves the Archives open", async () => {
  const desk = new Desk(new Scene());
  desk.context.run.archives = () => new Promise(() => {});
  const [onBack, onClose] = [vi.fn(), vi.fn()];
  const map = mapOf(desk.scene.view);
  const children = h(OpenedMap, { map, onBack, onEarlier: undefined, onLater: undefined });
  await desk.show(Dialog, { title: "Archives", onClose, children });
  goBack();
  expect(onBack).toHaveBeenCalledOnce();
  expect(onClose).not.toHaveBeenCalled();
});

test("an arrow key moves a map that is looked at closely, and at its edge is left to move the focus", async () => {
  const page = await new Desk(new Scene()).show(Glass, { label: "Map", isClose: true, onToggle() {} });
  const glass = page.querySelector<HTMLElement>("[role=region]")!;
  // There is no layout here, so the map is given room for one step.
  Object.defineProperty(glass, "clientWidth", { value: 100 });
  Object.assign(glass, { scrollBy: (x: number) => (glass.scrollLeft = Math.min(10, glass.scrollLeft + x)) });
  glass.focus();
  const isPassedOn = () =>
    glass.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", cancelable: true }));
  expect([isPassedOn(), glass.scrollLeft, isPassedOn()]).toEqual([false, 10, true]);
});
