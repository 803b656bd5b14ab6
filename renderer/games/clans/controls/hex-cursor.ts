import { contains, tileAt, xOf, yOf } from "#core/grid";
import { type Hex, hexAtPoint, hexCentre } from "#core/hex";
import type { Vector } from "#core/vector";
import { inset, middleOf } from "#stage/geometry";
import { inSight, overshoot } from "#stage/sight";
import type { Stage } from "#stage/types";
import type { ClansContext } from "../context";
import { homeOf, openArea } from "./looking";

/** The camera keeps this many hexes in view beyond the cursor. */
const ELBOW_ROOM = 2.2;

/** What the keyboard and the gamepad point with. Up and down keep to a column, and so zigzag. */
export class HexCursor {
  hex: Hex;

  constructor(
    private readonly context: ClansContext,
    private readonly stage: Stage,
  ) {
    this.hex = homeOf(context.view.peek());
  }

  step(dx: number, dy: number): void {
    const { camera } = this.stage;
    const view = this.context.view.peek();
    const [x, y] = [xOf(view, this.hex) + dx, yOf(view, this.hex) + dy];
    // A cursor that the view has left behind comes back to the middle of it.
    if (!inSight(this.stage, hexCentre(view, this.hex), -ELBOW_ROOM * camera.tilePixels))
      this.hex = hexAtPoint(view, camera.toMap(middleOf(openArea(this.context, this.stage))));
    else if (contains(view, x, y)) this.hex = tileAt(view, x, y);
    const over = this.overshoot(ELBOW_ROOM);
    if (over.x === 0 && over.y === 0) return;
    const middle = middleOf(camera.bounds());
    camera.lookAt({ x: middle.x + over.x, y: middle.y + over.y });
  }

  /** The view is being panned, and takes the cursor with it. */
  stayInSight(): void {
    const view = this.context.view.peek();
    const [{ x, y }, over] = [hexCentre(view, this.hex), this.overshoot(1)];
    this.hex = hexAtPoint(view, { x: x - over.x, y: y - over.y });
  }

  /** How far it lies beyond so many hexes from the edge of the view, in hexes. */
  private overshoot(margin: number): Vector {
    const { camera } = this.stage;
    const room = inset(openArea(this.context, this.stage), margin * camera.tilePixels);
    const { x, y } = overshoot(room, camera.toScreen(hexCentre(this.context.view.peek(), this.hex)));
    return { x: x / camera.tilePixels, y: y / camera.tilePixels };
  }
}
