import { signal } from "@preact/signals";
import { type Hex, hexAtPoint, hexExtent } from "#core/hex";
import type { Vector } from "#core/vector";
import { device } from "#input/device";
import type { GestureHandlers } from "#input/gestures";
import { isWithin } from "#stage/geometry";
import type { Stage } from "#stage/types";
import type { ClansContext } from "../context";
import { type BannerHit, bannerAt } from "../sprites/banners";
import type { Hand } from "./hand";

/** The mouse, or fingers, on the map. */
export class MapPointer implements GestureHandlers {
  readonly grabbing = signal(false);
  readonly isOverBanner = signal(false);
  private screen: Vector | null = null;

  constructor(
    private readonly context: ClansContext,
    private readonly stage: Stage,
    private readonly hand: Hand,
  ) {}

  /** For each frame, since the map can move under a mouse that is still. */
  point(): void {
    const at = this.grabbing.peek() ? null : this.screen;
    const city = at && this.bannerAt(at)?.city;
    this.isOverBanner.value = Boolean(city);
    // A unit is sent to the ground behind a banner.
    this.hand.pointAt(city && !this.context.unit.peek() ? city.hex : at && this.hexAt(at));
  }

  hover(at: Vector | null): void {
    this.screen = at;
  }

  tap(at: Vector, _shift: boolean, doubled: boolean): void {
    if (doubled && this.hand.hasJustOrdered) return;
    const [banner, hex] = [this.bannerAt(at), this.hexAt(at)];
    if (doubled && !banner && hex !== null && this.hand.singleOut(hex)) return;
    if (banner) this.hand.clickBanner(banner);
    else if (hex !== null) this.hand.click(hex, device.peek() === "touch");
  }

  alternate(at: Vector): void {
    const hex = this.hexAt(at);
    if (hex !== null) this.hand.order(hex);
  }

  grab(): null {
    return null;
  }

  pan(dx: number, dy: number): void {
    this.stage.camera.panBy(-dx, -dy);
  }

  zoom(factor: number, around: Vector): void {
    this.stage.camera.zoomBy(factor, around);
  }

  panning(active: boolean): void {
    this.grabbing.value = active;
  }

  private hexAt(screen: Vector): Hex | null {
    const [view, point] = [this.context.view.peek(), this.stage.camera.toMap(screen)];
    const { width, height } = hexExtent(view);
    return isWithin({ left: 0, top: 0, right: width, bottom: height }, point)
      ? hexAtPoint(view, point)
      : null;
  }

  /** In a mode, every press is for a hex. The selected city shows no banner. */
  private bannerAt(screen: Vector): BannerHit | undefined {
    const { camera } = this.stage;
    if (this.context.mode.peek().kind !== "select") return undefined;
    const hit = bannerAt(this.context.view.peek(), camera.toMap(screen), camera.tilePixels);
    return hit?.city.id === this.context.city.peek()?.id ? undefined : hit;
  }
}
