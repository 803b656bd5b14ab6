import { type Cleanup, combineCleanups } from "#core/cleanup";
import { type Vector, apart } from "#core/vector";
import type { Order } from "#games/realm/commands/schema";
import { steersByCursor } from "#input/device";
import { reducedMotion } from "#platform/settings";
import { inset, middleOf } from "#stage/geometry";
import { clearArea, inSight, overshoot } from "#stage/sight";
import type { RealmContext } from "../context";
import { byId } from "../lookups";
import { alongStride } from "./locate";

/** The camera begins to ease along when the walker is within this share of the view from its edge. */
const MARGIN = 0.16;
const EASE_PER_SECOND = 2.5;
/** The camera has been moved by someone else if it is this many pixels from where we left it. */
const NUDGE = 2;
const FOLLOWED: Order["kind"][] = ["go", "home", "investigate", "attack", "escort"];

/** Keeps a cartographer whom the player has sent in view, until the player looks elsewhere. */
export function followWalker(context: RealmContext): Cleanup {
  const { stage } = context;
  let walker: number | null = null;
  let leftAt: { corner: Vector; shape: string } | null = null;

  const pose = (): NonNullable<typeof leftAt> => ({
    corner: stage.camera.toScreen({ x: 0, y: 0 }),
    shape: JSON.stringify([stage.camera.tilePixels, stage.app.screen]),
  });

  const ease = (seconds: number): void => {
    if (walker === null) return;
    const view = context.view.peek();
    const unit = byId(view.cartographers, walker);
    const now = pose();
    const lookedAway = leftAt?.shape === now.shape && apart(leftAt.corner, now.corner) > NUDGE;
    if (lookedAway || unit?.id !== context.activeUnit.peek()) walker = null;
    if (!unit || walker === null) return;

    const at = alongStride(view, unit.stride, context.run.now());
    const isSent = unit.orders[0] && FOLLOWED.includes(unit.orders[0].kind);
    if (isSent && inSight(stage, at)) {
      const area = clearArea(stage);
      const calm = inset(area, (area.right - area.left) * MARGIN, (area.bottom - area.top) * MARGIN);
      const screen = stage.camera.toScreen(at);
      const over = overshoot(calm, screen);
      const [from, to] = [unit.stride.start, unit.stride.end].map((tick) =>
        alongStride(view, unit.stride, tick),
      );
      const outward = over.x * (to!.x - from!.x) + over.y * (to!.y - from!.y) > 0;
      const share = 1 - Math.exp(-seconds * EASE_PER_SECOND);
      const middle = middleOf(area);
      // With reduced motion, one cut replaces the long drift.
      if (outward && reducedMotion.peek()) stage.camera.panBy(screen.x - middle.x, screen.y - middle.y);
      else if (outward) stage.camera.panBy(over.x * share, over.y * share);
    }
    leftAt = pose();
  };

  const stopListening = context.cues.listen(({ kind, command }) => {
    if (kind !== "accepted" || command.type !== "order") return;
    // The map cursor leads the camera itself.
    walker = !steersByCursor.peek() && FOLLOWED.includes(command.order.kind) ? command.unit : null;
    leftAt = null;
  });
  return combineCleanups(stopListening, stage.onFrame(ease));
}
