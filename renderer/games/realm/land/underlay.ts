import { Container, ImageSource, Rectangle, Sprite, Texture } from "pixi.js";
import type { Box } from "#core/vector";
import { TILE_SIZE } from "#stage/geometry";
import type { MapRect } from "#stage/paint/map-rect";

const SIDES = 4;

/**
 * The whole map, coarsely, for the moment in which the camera has outrun the picture. Only the gaps are drawn:
 * stretching it over the whole view would slow the very frames that are already late.
 */
export class Underlay {
  readonly container = new Container({ eventMode: "none" });
  private source: ImageSource | null = null;
  private readonly strips: Sprite[] = [];

  constructor(readonly rect: MapRect) {}

  show(picture: ImageBitmap): void {
    if (this.source) {
      (this.source.resource as ImageBitmap).close();
      this.source.resource = picture;
      return this.source.update();
    }
    const source = (this.source = new ImageSource({ resource: picture }));
    for (let side = 0; side < SIDES; side++) {
      const texture = new Texture({ source, frame: new Rectangle(0, 0, 1, 1), dynamic: true });
      const scale = TILE_SIZE / this.rect.tilePixels;
      this.strips.push(this.container.addChild(new Sprite({ texture, scale, visible: false })));
    }
  }

  /** `gaps` are in tiles. */
  fill(gaps: Box[]): void {
    const { left, top, width, height, tilePixels } = this.rect;
    this.strips.forEach((strip, side) => {
      const gap = gaps[side];
      strip.visible = gap !== undefined;
      if (!gap) return;
      // Whole pixels, and one more all round, since filtering stops short at a strip's edge.
      const [x, y] = [Math.floor(gap.left * tilePixels) - 1, Math.floor(gap.top * tilePixels) - 1];
      const [right, bottom] = [Math.ceil(gap.right * tilePixels) + 1, Math.ceil(gap.bottom * tilePixels) + 1];
      const part = strip.texture.frame.set(x - left, y - top, right - x, bottom - y);
      part.fit(new Rectangle(0, 0, width, height));
      strip.visible = !part.isEmpty();
      strip.texture.update();
      strip.position.set((left + part.x) * strip.scale.x, (top + part.y) * strip.scale.y);
    });
  }

  destroy(): void {
    (this.source?.resource as ImageBitmap | undefined)?.close();
    this.container.destroy({ children: true, texture: true });
    this.source?.destroy();
  }
}
