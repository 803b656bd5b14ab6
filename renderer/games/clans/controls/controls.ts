import { effect } from "@preact/signals";
import { type Cleanup, combineCleanups } from "#core/cleanup";
import { onAction } from "#input/actions";
import { device, steersByCursor } from "#input/device";
import {
  claimPlayfield,
  currentZone,
  focusPlayfield,
  focusedControl,
  focusZone,
  labelPlayfield,
  noteZone,
} from "#input/focus";
import { watchGestures } from "#input/gestures";
import { type CursorSign, mouseCursor } from "#input/mouse-cursor";
import { steerCamera } from "#stage/steering";
import type { Stage } from "#stage/types";
import type { ClansContext, Mode } from "../context";
import { clansSettings } from "../settings";
import { t } from "../text";
import { ownThingsAt } from "./aim";
import type { Hand } from "./hand";
import { HexCursor } from "./hex-cursor";
import { partnersOf } from "./linking";
import { centreOnHex, followLooks, homeOf } from "./looking";
import type { Aim } from "./meaning";
import { MapPointer } from "./pointer";

function signFor(aim: Aim | null, isInMode: boolean): CursorSign | null {
  if (aim?.kind === "attack") return aim.isNow ? "sword" : null;
  if (aim?.kind === "assault") return "sword";
  if (aim?.kind === "pin") return "pick";
  if (!aim || !isInMode) return null;
  return (
    {
      move: "flag",
      march: "flag",
      link: "flag",
      waypoint: "flag",
      rally: "flag",
      place: "tower",
      refused: "barred",
    } as const
  )[aim.kind];
}

function showMouseCursor(
  context: ClansContext,
  canvas: HTMLElement,
  hand: Hand,
  pointer: MapPointer,
): Cleanup {
  return effect(() => {
    const [hex, aim, isInMode] = [
      context.pointed.value,
      hand.aim.value,
      context.mode.value.kind !== "select",
    ];
    const isOwn =
      hex !== null && !isInMode && aim?.kind !== "pin" && ownThingsAt(context.view.value, hex).length > 0;
    const arrow =
      pointer.isOverBanner.value || isOwn
        ? mouseCursor(null, true)
        : mouseCursor(signFor(aim, isInMode), false);
    canvas.style.cursor = steersByCursor.value ? "none" : pointer.grabbing.value ? "grabbing" : arrow;
  });
}

/** Whether what is selected could still be given such an order. */
function canGoOn({ view, unit, formation, city }: ClansContext, kind: Mode["kind"]): boolean {
  if (kind === "link") return unit.value !== undefined && partnersOf(view.value, unit.value).length > 0;
  return Boolean(kind === "volley" || kind === "advance" ? formation.value : (unit.value ?? city.value));
}

function listenForModes(context: ClansContext, hand: Hand): Cleanup[] {
  const { mode, unit, city, isMyTurn, page } = context;
  const toggleMode = (): void => {
    mode.value = { kind: mode.peek().kind !== "select" ? "select" : unit.peek() ? "move" : "shoot" };
  };
  return [
    onAction("move", toggleMode, () => isMyTurn.peek() && Boolean(unit.peek() ?? city.peek())),
    onAction(
      "rally",
      () => context.toggleMode({ kind: "rally" }),
      () => isMyTurn.peek() && city.peek() !== undefined,
    ),
    onAction(
      "cancel",
      () => hand.stepBack(),
      () => !page.peek() && hand.canStepBack(),
    ),
    // A mode that was entered from a panel is used on the map.
    mode.subscribe(({ kind }) => kind !== "select" && focusPlayfield()),
    effect(() => {
      const { kind } = mode.value;
      if (kind !== "select" && !(isMyTurn.value && canGoOn(context, kind))) mode.value = { kind: "select" };
    }),
  ];
}

function listenForCursor(context: ClansContext, stage: Stage, hand: Hand, cursor: HexCursor): Cleanup[] {
  const { view, unit, city, selection } = context;
  const goHome = (): void => {
    cursor.hex = homeOf(view.peek());
    centreOnHex(context, stage, cursor.hex);
  };
  return [
    onAction("cursorUp", () => cursor.step(0, -1)),
    onAction("cursorDown", () => cursor.step(0, 1)),
    onAction("cursorLeft", () => cursor.step(-1, 0)),
    onAction("cursorRight", () => cursor.step(1, 0)),
    onAction("act", () => hand.click(cursor.hex)),
    onAction("lookAtCapital", goHome),
    steerCamera(stage, () => cursor.stayInSight()),
    context.looks.listen((hex) => (cursor.hex = hex)),
    selection.subscribe((picked) => {
      cursor.hex = picked?.kind === "hex" ? picked.hex : ((unit.peek() ?? city.peek())?.hex ?? cursor.hex);
      // What a finger last pointed at was for the last unit, and one more tap must not send this one there.
      if (device.peek() === "touch") hand.pointAt(null);
    }),
  ];
}

function toggle(setting: "hexGrid" | "hexYields"): void {
  clansSettings.change({ [setting]: !clansSettings.current.peek()[setting] });
}

/** Turns every device into pointing, selection, modes and orders. */
export function mountControls(context: ClansContext, stage: Stage, hand: Hand): Cleanup {
  const { canvas } = stage.app;
  const life = new AbortController();
  const pointer = new MapPointer(context, stage, hand);
  const cursor = new HexCursor(context, stage);

  canvas.style.outline = "none";
  watchGestures(canvas, pointer, life.signal);

  const point = (): void => {
    noteZone();
    if (steersByCursor.peek()) return hand.pointAt(focusZone.peek() === "playfield" ? cursor.hex : null);
    if (device.peek() === "mouse") pointer.point();
  };

  const cleanup = combineCleanups(
    claimPlayfield(canvas),
    labelPlayfield(canvas, () => t("clansMap.playfield")),
    showMouseCursor(context, canvas, hand, pointer),
    stage.onFrame(point),
    device.subscribe(() => hand.pointAt(null)),
    followLooks(context, stage),
    ...listenForModes(context, hand),
    ...listenForCursor(context, stage, hand, cursor),
    onAction("toggleGrid", () => toggle("hexGrid")),
    onAction("toggleYields", () => toggle("hexYields")),
    () => life.abort(),
  );
  // A replay's map may open while its bar is being scrubbed, and must leave the keys to that.
  if (currentZone() !== "dialog" && !(context.run.watching && focusedControl())) focusPlayfield();
  return cleanup;
}
