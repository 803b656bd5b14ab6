import { signal } from "@preact/signals";
import type { Vector } from "#core/vector";
import { device } from "#input/device";
import type { Drag, GestureHandlers } from "#input/gestures";
import type { RealmContext } from "../context";
import { isAtFord } from "../errand";
import { type Tool, WARRANT_TOOLS } from "../selection";
import type { Hand } from "./hand";
import { type Hit, routeEndAt } from "./hit-test";
import { POINTER } from "./intent";

/** A finger cannot hover, so with these tools a first tap shows the price and a second pays it. */
export const PREVIEWED_TOOLS: Tool["kind"][] = [
  "tower",
  "worker",
  "hint",
  "flare",
  "craft",
  "moveTower",
  ...WARRANT_TOOLS,
];

/** The mouse, or fingers, on the map. */
export class MapPointer implements GestureHandlers {
  readonly grabbing = signal(false);
  shift = false;
  private screen: Vector | null = null;
  private previewed: { point: Vector; tool: Tool } | null = null;

  constructor(
    private readonly context: RealmContext,
    private readonly hand: Hand,
  ) {}

  hit(): Hit | null {
    if (this.previewed?.tool === this.context.tool.peek())
      return this.hand.hitAt(this.previewed.point, false);
    return this.screen && !this.grabbing.peek() ? this.hitAt(this.screen) : null;
  }

  hover(at: Vector | null, shift: boolean): void {
    this.screen = at;
    this.shift = shift;
    this.previewed = null;
  }

  tap(at: Vector, shift: boolean, doubled: boolean): void {
    this.shift = shift;
    const hit = this.hitAt(at);
    const tool = this.context.tool.peek();
    // Only a patrol has a use for a double click, which lays its last waypoint and closes it.
    if (doubled && tool.kind !== "patrol") return;
    if (device.peek() === "touch") {
      this.screen = null;
      const confirmed = !PREVIEWED_TOOLS.includes(tool.kind) || this.hit()?.tile === hit?.tile;
      this.previewed = confirmed ? null : { point: this.toMap(at), tool };
      if (!confirmed) return;
    }
    void this.hand.act(hit, shift);
  }

  alternate(at: Vector): void {
    void this.hand.alternate(this.hand.hitAt(this.toMap(at), false), device.peek() === "touch");
  }

  /** A drag from a place draws a route. */
  grab(from: Vector): Drag | null {
    const { tool } = this.context;
    const view = this.context.view.peek();
    const before = tool.peek().kind;
    const drawing = before === "route" || (before === "pointer" && view.unlocked.includes("routes"));
    const canTrade = !this.context.run.watching && !isAtFord(view);
    const start = drawing && canTrade ? routeEndAt(view, this.toMap(from), 0) : undefined;
    if (!start) return null;

    const route: Tool = { kind: "route", from: start.tile };
    tool.value = route;
    const finish = (): void => {
      if (device.peek() === "touch") this.screen = null;
      if (tool.peek() === route) tool.value = before === "route" ? { kind: "route", from: null } : POINTER;
    };
    return {
      move: (to) => void (this.screen = to),
      drop: (at) => {
        const hit = tool.peek() === route ? this.hitAt(at) : null;
        if (hit?.target && hit.tile !== start.tile) void this.hand.act(hit, false).then(finish);
        else finish();
      },
      cancel: finish,
    };
  }

  pan(dx: number, dy: number): void {
    this.context.stage.camera.panBy(-dx, -dy);
  }

  zoom(factor: number, around: Vector): void {
    this.context.stage.camera.zoomBy(factor, around);
  }

  panning(active: boolean): void {
    this.grabbing.value = active;
  }

  private toMap(screen: Vector): Vector {
    return this.context.stage.camera.toMap(screen);
  }

  private hitAt(screen: Vector): Hit | null {
    return this.hand.hitAt(this.toMap(screen), this.shift);
  }
}
