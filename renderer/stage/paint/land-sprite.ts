import { ImageSource, Sprite, Texture } from "pixi.js";
import type { Box } from "#core/vector";
import { TILE_SIZE } from "../geometry";
import { type MapRect, gapsRound } from "./map-rect";

/** A sprite that shows the latest picture of a part of the map, in its place. */
export class LandSprite {
  readonly sprite = new Sprite({ visible: false });
  private rect: MapRect | null = null;
  private source: ImageSource | null = null;

  gapsIn(view: MapRect): Box[] {
    return gapsRound(this.rect, view);
  }

  show(picture: ImageBitmap, rect: MapRect): void {
    const { sprite, source } = this;
    // A picture is megabytes, far too much to leave to the collector.
    (source?.resource as ImageBitmap | undefined)?.close();
    if (source?.pixelWidth === picture.width && source.pixelHeight === picture.height) {
      source.resource = picture;
      source.update();
    } else {
      const outgrown = sprite.texture;
      this.source = new ImageSource({ resource: picture });
      sprite.texture = new Texture({ source: this.source });
      if (source) outgrown.destroy(true);
    }
    const scale = TILE_SIZE / rect.tilePixels;
    sprite.scale.set(scale);
    sprite.position.set(rect.left * scale, rect.top * scale);
    sprite.visible = true;
    this.rect = rect;
  }

  /** Filtering is dear without a GPU, and is needed only while the picture is stretched. */
  fitTo(view: MapRect): void {
    const style = this.source?.style;
    const scaleMode = this.rect?.tilePixels === view.tilePixels ? "nearest" : "linear";
    if (!style || style.scaleMode === scaleMode) return;
    style.scaleMode = scaleMode;
    style.update();
  }

  destroy(): void {
    (this.source?.resource as ImageBitmap | undefined)?.close();
    this.sprite.destroy(this.source ? { texture: true, textureSource: true } : undefined);
  }
}
