import { effect } from "@preact/signals";
import { type Cleanup, combineCleanups } from "#core/cleanup";
import { onAction } from "#input/actions";
import { steersByCursor } from "#input/device";
import {
  claimPlayfield,
  currentZone,
  focusPlayfield,
  focusZone,
  labelPlayfield,
  noteZone,
} from "#input/focus";
import { watchGestures } from "#input/gestures";
import type { RealmContext } from "../context";
import { isAtFord } from "../errand";
import { t } from "../text";
import { cursorFor } from "./cursors";
import { followWalker } from "./follow";
import { Hand } from "./hand";
import { listenForLooking } from "./looking";
import { MapCursor } from "./map-cursor";
import { mountMarks } from "./marks";
import { listenForOrders } from "./orders";
import { heedFront, listenForSpeed } from "./pace";
import { MapPointer } from "./pointer";

function listenForCursor(cursor: MapCursor, hand: Hand): Cleanup[] {
  return [
    onAction("cursorUp", () => cursor.step(0, -1)),
    onAction("cursorDown", () => cursor.step(0, 1)),
    onAction("cursorLeft", () => cursor.step(-1, 0)),
    onAction("cursorRight", () => cursor.step(1, 0)),
    onAction("nextThing", () => cursor.cycle(1)),
    onAction("previousThing", () => cursor.cycle(-1)),
    onAction("act", ({ shift }) => void hand.act(cursor.hit(shift), shift)),
    onAction("inspect", () => void hand.alternate(cursor.hit(false), true)),
  ];
}

/** Turns every device into aim, selection, tools and commands. */
export function mountControls(context: RealmContext): Cleanup {
  const { canvas } = context.stage.app;
  const life = new AbortController();
  const hand = new Hand(context);
  const pointer = new MapPointer(context, hand);
  const cursor = new MapCursor(context, hand);
  const walksOnly = isAtFord(context.view.peek());

  canvas.style.outline = "none";
  watchGestures(canvas, pointer, life.signal);
  for (const type of ["keydown", "keyup"] as const) {
    addEventListener(type, ({ shiftKey }) => (pointer.shift = shiftKey), { signal: life.signal });
  }

  const aim = (seconds: number): void => {
    noteZone();
    cursor.leadCamera(seconds);
    const cursorShown = steersByCursor.peek() && focusZone.peek() === "playfield";
    const pointed = steersByCursor.peek() ? null : pointer.hit();
    if (pointed) cursor.restAt(pointed.tile);
    hand.aimAt(cursorShown ? cursor.hit(pointer.shift) : pointed, pointer.shift);
  };

  const cleanup = combineCleanups(
    claimPlayfield(canvas),
    effect(() => hand.tidy()),
    labelPlayfield(canvas, () => t("controls.map.name")),
    effect(() => {
      const refused = Boolean(context.aim.value?.verdict?.refusal);
      const pointing = pointer.grabbing.value ? "grabbing" : cursorFor(hand.verb.value, refused);
      canvas.style.cursor = steersByCursor.value ? "none" : pointing;
    }),
    context.stage.onFrame(aim),
    followWalker(context),
    mountMarks(context, hand, cursor),
    ...listenForCursor(cursor, hand),
    ...listenForLooking(context, cursor),
    ...(walksOnly ? [] : listenForOrders(context)),
    ...(context.run.watching ? [] : [listenForSpeed(), context.run.events.listen(heedFront)]),
    () => life.abort(),
  );
  if (currentZone() !== "dialog") focusPlayfield();

  return cleanup;
}
