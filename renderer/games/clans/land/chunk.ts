import type { Container } from "pixi.js";
import type { Box } from "#core/vector";
import { LandSprite } from "#stage/paint/land-sprite";
import type { MapRect } from "#stage/paint/map-rect";

/** In device pixels. */
export const CHUNK = 256;
/** Each picture overlaps the next by this much, or seams would open while they are stretched. */
const BLEED = 2;
const FADE_SECONDS = 0.22;

/** One square of the land at one zoom. A new picture fades in over the old, so that fog seems to lift. */
export class Chunk {
  readonly rect: MapRect;
  /** Whether a picture is wanted that has not been asked for. */
  isStale = true;
  private picture: LandSprite | null = null;
  private former: LandSprite | null = null;

  constructor(
    readonly area: Box,
    tilePixels: number,
    private parent: Container | null,
  ) {
    const [left, top] = [Math.round(area.left * tilePixels), Math.round(area.top * tilePixels)];
    this.rect = { left, top, width: CHUNK + BLEED, height: CHUNK + BLEED, tilePixels };
  }

  get isPainted(): boolean {
    return this.picture !== null;
  }

  receive(bitmap: ImageBitmap, fades: boolean): void {
    if (!this.parent) return bitmap.close();
    this.endFade();
    this.former = this.picture;
    this.picture = new LandSprite();
    this.picture.show(bitmap, this.rect);
    this.parent.addChild(this.picture.sprite);
    if (fades && this.former?.sprite.visible) this.picture.sprite.alpha = 0;
    else this.endFade();
  }

  /** A view of null hides it. */
  showIn(view: MapRect | null, seconds: number): void {
    if (!this.picture) return;
    const { sprite } = this.picture;
    sprite.visible = view !== null;
    if (this.former) sprite.alpha += seconds / FADE_SECONDS;
    if (!view || sprite.alpha >= 1) this.endFade();
    if (view) this.picture.fitTo(view);
  }

  /** A picture that is still on its way is thrown out when it comes. */
  destroy(): void {
    this.endFade();
    this.picture?.destroy();
    this.picture = this.parent = null;
  }

  private endFade(): void {
    this.former?.destroy();
    this.former = null;
    if (this.picture) this.picture.sprite.alpha = 1;
  }
}
