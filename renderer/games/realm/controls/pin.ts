// Keeps elements of the page on points of the map.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Box, Vector } from "#core/vector";
import { grown, inset, middleOf } from "#stage/geometry";
import { clearArea } from "#stage/sight";
import type { Stage } from "#stage/types";
import { useLatest } from "#ui/use-latest";

export interface Pin extends Vector {
  /** In radians, clockwise from east. The styles read it as `--turn`. */
  turn?: number;
}

/** Where a line from the middle of the box to the point leaves the box. Null if the point is inside. */
export function edgeToward(box: Box, point: Vector): Pin | null {
  const middle = middleOf(box);
  const [dx, dy] = [point.x - middle.x, point.y - middle.y];
  const reach = Math.max(Math.abs(dx) / (box.right - middle.x), Math.abs(dy) / (box.bottom - middle.y));
  return reach <= 1 ? null : { x: middle.x + dx / reach, y: middle.y + dy / reach, turn: Math.atan2(dy, dx) };
}

/** Arrows run round this, which keeps them whole and above the tool bar. */
export function arrowArea(stage: Stage): Box {
  const area = inset(clearArea(stage), 40);
  return { ...area, bottom: area.bottom - 56 };
}

const FOOT_PANELS = "[data-part=corner], [data-part=minimap], [data-part=toolbar], [data-part=legend]";
const PANEL_CLEARANCE = 32;

/** Asking lays the page out, so it is not for every frame. */
function boxesOf(panels: string): Box[] {
  return [...document.querySelectorAll(panels)]
    .map((panel) => panel.getBoundingClientRect())
    .filter(({ width }) => width > 0)
    .map((box) => grown(box, PANEL_CLEARANCE));
}

/** The panels along the map's foot. */
export function footPanels(): Box[] {
  return boxesOf(FOOT_PANELS);
}

/** The strip along the map's head, if there is one. */
export function headPanels(): Box[] {
  return boxesOf("[data-strip]");
}

/** Lowers a pin below the panels, which would hide it. */
export function below(panels: Box[], pin: Pin | null): Pin | null {
  if (!pin) return null;
  const over = panels.filter(({ left, right }) => pin.x > left && pin.x < right);
  return { ...pin, y: Math.max(pin.y, ...over.map(({ bottom }) => bottom)) };
}

/** Lifts a pin above the panels, so that it hides none of them. */
export function above(panels: Box[], pin: Pin | null): Pin | null {
  if (!pin) return null;
  const beneath = panels.filter(({ left, right }) => pin.x > left && pin.x < right);
  return { ...pin, y: Math.min(pin.y, ...beneath.map(({ top }) => top)) };
}

/** Each frame, moves a fixed element to the client pixels that `where` gives, or hides it for null. */
export function usePin<Pinned extends HTMLElement>(
  stage: Stage,
  where: () => Pin | null,
): RefObject<Pinned | null> {
  const element = useRef<Pinned>(null);
  const latest = useLatest(where);
  useLayoutEffect(() => {
    const place = (): void => {
      const pin = latest.current();
      const style = element.current?.style;
      style?.setProperty("visibility", pin ? "visible" : "hidden");
      if (!pin) return;
      style?.setProperty("translate", `${Math.round(pin.x)}px ${Math.round(pin.y)}px`);
      style?.setProperty("--turn", `${(pin.turn ?? 0).toFixed(2)}rad`);
      style?.setProperty("--tile", `${stage.camera.tilePixels}px`);
    };
    place();
    return stage.onFrame(place);
  }, [stage]);
  return element;
}
