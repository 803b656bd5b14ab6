// The keys and sticks that move the view and pick a cartographer.
import type { CartographerView } from "../../../../sim-worker/games/realm/view/types";
import { type ActionId, onAction } from "../../../input/actions";
import { isPadHeld, lookStick } from "../../../input/gamepad";
import { isHeld } from "../../../input/keyboard";
import type { RealmContext } from "../context";
import type { MapCursor } from "./map-cursor";
import { centreOn } from "./sight";
import { type Target, locate, sameTarget } from "./whereabouts";

const PAN_PIXELS_PER_SECOND = 900;
/** How quickly panning gathers speed. */
const PAN_RESPONSE = 16;

const ZOOM = { step: 1.12, heldPerSecond: 2.6 };
const UNIT_KEYS = ["unit1", "unit2", "unit3", "unit4", "unit5"] as const;

function steerCamera({ stage }: RealmContext, cursor: MapCursor): () => void {
  const velocity = { x: 0, y: 0 };
  const axis = (less: ActionId, more: ActionId): number =>
    Number(isHeld(more) || isPadHeld(more)) - Number(isHeld(less) || isPadHeld(less));
  return stage.onFrame((seconds) => {
    const stick = lookStick();
    const share = 1 - Math.exp(-seconds * PAN_RESPONSE);
    const wanted = { x: axis("panLeft", "panRight") + stick.x, y: axis("panUp", "panDown") + stick.y };
    // It never coasts, which would overshoot, and break off a glide that began as the key came up.
    for (const way of ["x", "y"] as const) {
      velocity[way] = wanted[way] === 0 ? 0 : velocity[way] + (wanted[way] - velocity[way]) * share;
    }
    const pixels = PAN_PIXELS_PER_SECOND * seconds;
    if (velocity.x !== 0 || velocity.y !== 0) {
      stage.camera.panBy(velocity.x * pixels, velocity.y * pixels);
      cursor.stayInSight();
    }
    const zoom = axis("zoomOut", "zoomIn");
    if (zoom !== 0) stage.camera.zoomBy(ZOOM.heldPerSecond ** (zoom * seconds));
  });
}

export function lookAt(context: RealmContext, cursor: MapCursor, target: Target): void {
  const at = locate(context.view.peek(), target, context.run.now());
  cursor.jumpTo(target);
  if (at) centreOn(context.stage, at);
}

export function listenForLooking(context: RealmContext, cursor: MapCursor): (() => void)[] {
  const { activeUnit, selection, stage, view } = context;
  const pick = (unit: CartographerView | undefined, alwaysLook = false): void => {
    if (!unit) return;
    const target = { kind: "cartographer", id: unit.id } as const;
    if (alwaysLook || sameTarget(selection.peek(), target)) lookAt(context, cursor, target);
    activeUnit.value = unit.id;
    selection.value = target;
  };
  const nextUnit = (): void => {
    const party = view.peek().cartographers;
    pick(party[(party.findIndex(({ id }) => id === activeUnit.peek()) + 1) % party.length], true);
  };
  return [
    steerCamera(context, cursor),
    ...UNIT_KEYS.map((key, index) =>
      onAction(key, () => pick(view.peek().cartographers.find(({ number }) => number === index + 1))),
    ),
    onAction("nextUnit", nextUnit),
    onAction("lookAtCamp", () => lookAt(context, cursor, { kind: "camp" })),
    onAction("zoomIn", () => stage.camera.zoomBy(ZOOM.step)),
    onAction("zoomOut", () => stage.camera.zoomBy(1 / ZOOM.step)),
  ];
}
