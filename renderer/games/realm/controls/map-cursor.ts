import type { Tile } from "#core/grid";
import type { Vector } from "#core/vector";
import { centreOf, inset, middleOf, tileUnder } from "#stage/geometry";
import { centreOn, clearArea, inSight, overshoot } from "#stage/sight";
import type { RealmContext } from "../context";
import { byId } from "../lookups";
import type { Hand } from "./hand";
import type { Hit } from "./hit-test";
import { thingsOfInterest } from "./interests";
import { type Target, locate, sameTarget } from "./locate";

/** The camera keeps this many tiles in view beyond the cursor. */
const ELBOW_ROOM = 2;
const EASE_PER_SECOND = 14;

/** What the keyboard and the gamepad point with. It rests on a tile, or stays with a thing that it jumped to. */
export class MapCursor {
  private tile: Tile;
  private riding: Target | null = null;
  /** The pixels that the camera has yet to move to make room for the last step. */
  private owed: Vector = { x: 0, y: 0 };

  constructor(
    private readonly context: RealmContext,
    private readonly hand: Hand,
  ) {
    const view = context.view.peek();
    this.tile = view.cartographers[0]?.stride.to ?? view.camp;
  }

  hit(queue: boolean): Hit | null {
    const view = this.context.view.peek();
    const at = this.riding && locate(view, this.riding, this.context.run.now());
    if (!at) this.riding = null;
    this.tile = (at && tileUnder(view, at)) ?? this.tile;
    const { riding, tile } = this;
    if (riding && riding.kind !== "tile" && this.context.tool.peek().kind === "pointer") {
      return { tile, target: riding };
    }
    // A little high in the tile, clear of the heads of the figures on the next row.
    const { x, y } = centreOf(view, tile);
    const hit = this.hand.hitAt({ x, y: y - 0.19 }, queue);
    // The cursor is exact, so it needs none of the allowance that is made for a hurried click.
    const target = hit?.target;
    const nearMiss = target?.kind === "drop" && byId(view.drops, target.id)?.stride.to !== tile;
    return hit?.tile === tile && !nearMiss ? hit : { tile, target: null };
  }

  step(dx: number, dy: number): void {
    const { stage } = this.context;
    const view = this.context.view.peek();
    const here = centreOf(view, this.tile);
    // A cursor that the view has left behind comes back to the middle of it.
    const lost = !inSight(stage, here, -ELBOW_ROOM * stage.camera.tilePixels);
    const next = lost ? stage.camera.toMap(middleOf(clearArea(stage))) : { x: here.x + dx, y: here.y + dy };
    this.tile = tileUnder(view, next) ?? this.tile;
    this.riding = null;
    const room = inset(clearArea(stage), ELBOW_ROOM * stage.camera.tilePixels);
    this.owed = overshoot(room, stage.camera.toScreen(centreOf(view, this.tile)));
  }

  jumpTo(target: Target): void {
    const { stage, run } = this.context;
    const at = locate(this.context.view.peek(), target, run.now());
    if (!at) return;
    this.riding = target;
    this.owed = { x: 0, y: 0 };
    if (!inSight(stage, at, ELBOW_ROOM * stage.camera.tilePixels)) centreOn(stage, at);
  }

  /** Rests on a tile without moving the camera. */
  restAt(tile: Tile): void {
    this.tile = tile;
    this.riding = null;
  }

  /** The view is being panned, and takes the cursor with it. */
  stayInSight(): void {
    const { stage } = this.context;
    const view = this.context.view.peek();
    const screen = stage.camera.toScreen(centreOf(view, this.tile));
    const { x, y } = overshoot(inset(clearArea(stage), stage.camera.tilePixels), screen);
    const tile = tileUnder(view, stage.camera.toMap({ x: screen.x - x, y: screen.y - y }));
    if (tile !== null && tile !== this.tile) this.restAt(tile);
  }

  cycle(step: 1 | -1): void {
    const things = thingsOfInterest(this.context.view.peek(), this.context.tool.peek());
    const here = things.findIndex((thing) =>
      sameTarget(thing, this.riding ?? this.hit(false)?.target ?? null),
    );
    const next = things.at(here < 0 ? Math.min(0, step) : (here + step) % things.length);
    if (next) this.jumpTo(next);
  }

  leadCamera(seconds: number): void {
    const { x, y } = this.owed;
    if (Math.hypot(x, y) < 0.5) return;
    const share = 1 - Math.exp(-seconds * EASE_PER_SECOND);
    this.context.stage.camera.panBy(x * share, y * share);
    this.owed = { x: x * (1 - share), y: y * (1 - share) };
  }
}
