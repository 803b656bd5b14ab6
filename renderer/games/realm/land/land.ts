import { CanvasSource, Sprite, Texture } from "pixi.js";
import type { RealmView } from "../../../../sim-worker/games/realm/view/types";
import { xOf, yOf } from "../../../../sim-worker/protocol/grid";
import { reducedMotion } from "../../../platform/settings";
import { budget } from "../../../stage/budget";
import { lerp } from "../../../stage/paint/maths";
import { createSheet } from "../../../stage/paint/sheet";

import { type Point, TILE_SIZE } from "../../../stage/types";
import type { RealmContext } from "../context";
import { type Frame, covers, frameAhead } from "./frame";
import { LandPainter, type Moment } from "./land-painter";
import { burningTiles, flicker, lightsOf } from "./lights";
import { skyAt, windOver } from "./sky";

/** What each kind of machine can afford. Effort is for baking, in each frame that does not repaint. */
const BUDGETS = {
  gpu: { repaintsPerSecond: 30, fogPixels: 120_000, effort: 10 },
  software: { repaintsPerSecond: 15, fogPixels: 60_000, effort: 6 },
  low: { repaintsPerSecond: 10, fogPixels: 25_000, effort: 4 },
};
/** How far ahead of a moving view the picture is painted, in CSS pixels. */
const LEAD = 112;
/** Chunks are baked for a new zoom only once it has held this long. */
const ZOOM_SETTLES_SECONDS = 0.1;
const ANGER = { aggressive: 0.4, surge: 1, perSecond: 0.3, haste: 2.4 };
/** The fog takes about this long to come round to a new wind. */
const VEER_SECONDS = 2;

function angerOf({ beacon, unlocked }: RealmView): number {
  if (beacon.state === "surge") return ANGER.surge;
  return unlocked.includes("aggressiveFog") ? ANGER.aggressive : 0;
}

/** Keeps one sprite painted with the land in view. */
class Land {
  private readonly sprite = new Sprite({ label: "land" });
  private sheet = createSheet(1, 1);
  private painter: LandPainter;
  private painted: Frame | null = null;
  /** The next picture, whose fog is ready. */
  private planned: Frame | null = null;
  private lastView: Frame | null = null;
  private sincePlan = 0;
  private sinceZoom = Infinity;
  private time = 0;
  private anger: number;
  private wind: Point;
  private drift: Point = { x: 0, y: 0 };

  constructor(private readonly context: RealmContext) {
    this.anger = angerOf(context.view.peek());
    this.wind = windOver(context.view.peek());
    this.painter = new LandPainter(context.run.scenery, this.moment());
    context.stage.world.addChildAt(this.sprite, 0);
  }

  update(seconds: number): void {
    const { repaintsPerSecond, fogPixels, effort } = BUDGETS[budget()];
    const view = this.frameInView();
    const last = this.lastView ?? view;
    this.lastView = view;
    this.sinceZoom = view.tilePixels === last.tilePixels ? this.sinceZoom + seconds : 0;
    this.sincePlan += seconds;
    this.passTime(seconds);
    if (!this.painted) this.painter.terrain.work(view, Infinity);

    // Baking, shading the fog and painting each get a frame to themselves, unless frames are too few for that.
    const isHurried = seconds * repaintsPerSecond > 0.4;
    const isBare = !this.painted || !covers(this.painted, view);
    if (this.planned && !covers(this.planned, view)) this.planned = null;
    const plans = !this.planned && (isBare || this.sincePlan >= 0.9 / repaintsPerSecond);
    const paints = this.planned !== null || (plans && (isBare || isHurried));
    if ((isHurried || !(plans || paints)) && this.sinceZoom >= ZOOM_SETTLES_SECONDS) {
      this.painter.terrain.work(view, effort * Math.max(1, seconds * 30));
    }
    if (plans) this.plan(view, last, fogPixels);
    if (paints) this.paint(view);
    this.smoothIf(this.painted?.tilePixels !== view.tilePixels);
  }

  destroy(): void {
    this.sprite.destroy({ texture: true, textureSource: true });
  }

  private passTime(seconds: number): void {
    const gap = angerOf(this.context.view.peek()) - this.anger;
    this.anger += Math.sign(gap) * Math.min(Math.abs(gap), seconds * ANGER.perSecond);
    if (reducedMotion.peek()) return;
    const passed = seconds * (1 + ANGER.haste * this.anger);
    const [blowing, veer] = [windOver(this.context.view.peek()), Math.min(1, seconds / VEER_SECONDS)];
    this.time += passed;
    this.wind = { x: lerp(this.wind.x, blowing.x, veer), y: lerp(this.wind.y, blowing.y, veer) };
    this.drift = { x: this.drift.x + this.wind.x * passed, y: this.drift.y + this.wind.y * passed };
  }

  private moment(): Moment {
    const view = this.context.view.peek();
    const tick = this.context.run.now();
    const lights = lightsOf(view, tick).map((light) => flicker(light, this.time));
    return {
      tiles: view.tiles,
      burning: burningTiles(view, tick),
      lights,
      time: this.time,
      anger: this.anger,
      drift: this.drift,
      sky: skyAt(view, tick),
    };
  }

  private frameInView(): Frame {
    const { app, camera } = this.context.stage;
    const tilePixels = Math.round(camera.tilePixels * app.renderer.resolution);
    const { left, top } = camera.bounds();
    const { width, height } = app.canvas;
    return {
      left: Math.round(left * tilePixels),
      top: Math.round(top * tilePixels),
      width,
      height,
      tilePixels,
    };
  }

  private get lead(): number {
    return Math.round(LEAD * this.context.stage.app.renderer.resolution);
  }

  private plan(view: Frame, last: Frame, fogPixels: number): void {
    this.planned = frameAhead(view, last, this.lead);
    this.painter.advance(this.moment(), this.sincePlan);
    this.painter.shadeFog(
      this.planned,
      Math.max(2, Math.round(Math.sqrt((view.width * view.height) / fogPixels))),
    );
    this.sincePlan = 0;
  }

  private paint(view: Frame): void {
    const frame = this.planned!;
    this.fitSheet(view.width + this.lead, view.height + this.lead);
    this.painter.paint(this.sheet, frame);
    this.context.overprint?.(this.sheet, frame);
    this.sprite.texture.source.update();
    const scale = TILE_SIZE / frame.tilePixels;
    this.sprite.scale.set(scale);
    this.sprite.position.set(frame.left * scale, frame.top * scale);
    [this.painted, this.planned] = [frame, null];
  }

  /** Filtering is dear without a GPU, and is needed only while the picture is stretched. */
  private smoothIf(isStretched: boolean): void {
    const { style } = this.sprite.texture.source;
    const scaleMode = isStretched ? "linear" : "nearest";
    if (style.scaleMode === scaleMode) return;
    style.scaleMode = scaleMode;
    style.update();
  }

  private fitSheet(width: number, height: number): void {
    if (this.sheet.canvas.width === width && this.sheet.canvas.height === height) return;
    const outgrown = this.sprite.texture;
    this.sheet = createSheet(width, height, { opaque: true });
    // When the graphics driver resets, every canvas comes back blank, so all that was baked is made again.
    this.sheet.canvas.addEventListener("contextrestored", () => {
      this.painter = new LandPainter(this.context.run.scenery, this.moment());
      this.painted = this.planned = null;
    });
    this.sprite.texture = new Texture({
      source: new CanvasSource({ resource: this.sheet.canvas }),
    });
    if (outgrown !== Texture.EMPTY) outgrown.destroy(true);
  }
}

/** Draws the terrain and the fog under everything else, and points the camera at the camp. */
export function mountLand(context: RealmContext): () => void {
  const { stage, run } = context;
  const { scenery } = run;
  stage.camera.confineTo(scenery);
  stage.camera.lookAt({ x: xOf(scenery, scenery.camp) + 0.5, y: yOf(scenery, scenery.camp) + 0.5 }, true);
  const land = new Land(context);
  const stop = stage.onFrame((seconds) => land.update(seconds));
  return () => {
    stop();
    land.destroy();
  };
}
