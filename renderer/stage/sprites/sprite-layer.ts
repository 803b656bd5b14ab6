import { Container, Sprite, Texture } from "pixi.js";
import { type Stage, TILE_SIZE } from "../types";
import type { Art } from "./art";
import { Atlas } from "./atlas";
import type { Stamp, Surface } from "./surface";

/** What the camera shows, in world units. */
export interface Sight {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** Device pixels to a world unit. */
  density: number;
}

export function sightOf({ camera, app }: Stage): Sight {
  const { left, top, right, bottom } = camera.bounds();
  return {
    left: left * TILE_SIZE,
    top: top * TILE_SIZE,
    right: right * TILE_SIZE,
    bottom: bottom * TILE_SIZE,
    density: (camera.tilePixels / TILE_SIZE) * app.renderer.resolution,
  };
}

interface Entry {
  picture: Art;
  x: number;
  y: number;
  stamp: Stamp;
}

const PLAIN: Stamp = {};
const FAINTEST = 0.02;

/** Turns each frame's `draw` calls into pooled sprites, culled and sorted. Callers keep no display objects. */
export class SpriteLayer implements Surface {
  readonly container = new Container({ eventMode: "none" });
  magnify = 1;
  private readonly atlas = new Atlas();
  private readonly sprites: Sprite[] = [];
  private readonly entries: Entry[] = [];
  private sight: Sight = { left: 0, top: 0, right: 0, bottom: 0, density: 1 };
  private shown = 0;

  begin(sight: Sight, magnify: number, elapsedSeconds: number): void {
    this.sight = sight;
    this.magnify = magnify;
    this.entries.length = 0;
    this.atlas.prepare(sight.density * magnify, elapsedSeconds);
  }

  draw(picture: Art, x: number, y: number, stamp = PLAIN): void {
    const { alpha = 1, scale = 1, stretch = 1 } = stamp;
    if (alpha < FAINTEST || scale <= 0) return;
    const { left, top, right, bottom } = this.sight;
    const size = Math.max(picture.left, picture.right, picture.up, picture.down);
    const reach = size * scale * Math.max(1, stretch) * this.magnify;
    if (x + reach < left || x - reach > right || y + reach < top || y - reach > bottom) return;
    this.entries.push({ picture, x, y, stamp });
  }

  end(): void {
    this.entries.sort((a, b) => (a.stamp.depth ?? 0) - (b.stamp.depth ?? 0));
    this.entries.forEach((entry, index) => this.show(this.sprites[index] ?? this.addSprite(), entry));
    for (const spare of this.sprites.slice(this.entries.length, this.shown)) {
      spare.visible = false;
      spare.texture = Texture.EMPTY;
    }
    this.shown = this.entries.length;
    this.atlas.upload();
  }

  destroy(): void {
    this.container.destroy({ children: true });
    this.atlas.destroy();
  }

  private addSprite(): Sprite {
    const sprite = this.container.addChild(new Sprite({ roundPixels: true }));
    this.sprites.push(sprite);
    return sprite;
  }

  private show(sprite: Sprite, { picture, x, y, stamp }: Entry): void {
    const { alpha = 1, scale = 1, stretch = 1, flip = false, turn = 0 } = stamp;
    const { texture, origin, density } = this.atlas.frameOf(picture);
    const size = (scale * this.magnify) / density;
    sprite.texture = texture;
    sprite.pivot.set(origin.x, origin.y);
    sprite.position.set(x, y);
    sprite.scale.set(flip ? -size : size, size * stretch);
    sprite.rotation = turn;
    sprite.alpha = Math.min(1, alpha);
    sprite.visible = true;
  }
}
