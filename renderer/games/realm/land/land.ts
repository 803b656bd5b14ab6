import { type Cleanup, combineCleanups } from "#core/cleanup";
import { budget } from "#stage/budget";
import { centreOf } from "#stage/geometry";
import type { Banding } from "#stage/paint/bands";
import { LandSprite } from "#stage/paint/land-sprite";
import { type MapRect, rectAhead, rectInView, rectLater, wholeMap } from "#stage/paint/map-rect";
import { PaintingWorker } from "#stage/paint/painting-worker";
import { canUploadFromWorkerGpu } from "#stage/renderer-choice";
import type { RealmContext } from "../context";
import { FogMotion } from "./fog/fog-motion";
import type { LandWorker } from "./land-worker";
import { Underlay } from "./underlay";

/** What each kind of machine can afford. Effort is for baking, in each frame that does not repaint. */
const BUDGETS = {
  gpu: { repaintsPerSecond: 30, fogPixels: 120_000, effort: 10 },
  software: { repaintsPerSecond: 15, fogPixels: 60_000, effort: 6 },
  low: { repaintsPerSecond: 10, fogPixels: 25_000, effort: 4 },
};
/** How far the picture reaches past the view, in CSS pixels: on every side, and further ahead of a moving one. */
const REACH = { margin: 16, lead: 128 };
/** A picture takes about this many frames to come, so the next is asked for that long before it is needed. */
const FRAMES_TO_PAINT = 3;
/** Chunks are baked for a new zoom only once it has held this long. */
const ZOOM_SETTLES_SECONDS = 0.1;
const UNDERLAY = { everySeconds: 3, fogCell: 5 };

/** Keeps the land in view painted, by telling the worker what to paint and bake next. */
class Land {
  private readonly landSprite = new LandSprite();
  private readonly underlay: Underlay;
  private painter: PaintingWorker<LandWorker>;
  private readonly fogMotion: FogMotion;
  private banding: Banding | null = null;
  private lastView: MapRect | null = null;
  private readonly since = { picture: Infinity, underlay: Infinity, zoom: Infinity };
  /** A slow frame reports less time than it took, and the land must keep up with the rules, so it goes by the clock. */
  private paintedAt = -Infinity;
  /** Set by each picture, which may have moved the ground on, and cleared once nothing is left to bake. */
  private mayNeedBaking = false;
  private hasBakedSincePicture = true;

  constructor(private readonly context: RealmContext) {
    this.painter = this.startWorker(canUploadFromWorkerGpu());
    this.fogMotion = new FogMotion(context.run.scenery, context.view.peek());
    this.underlay = new Underlay(wholeMap(context.run.scenery));
    for (const layer of [this.landSprite.sprite, this.underlay.container])
      context.stage.world.addChildAt(layer, 0);
  }

  update(seconds: number): void {
    const { since } = this;
    const view = rectInView(this.context.stage);
    const last = this.lastView ?? view;
    this.lastView = view;
    since.zoom = view.tilePixels === last.tilePixels ? since.zoom + seconds : 0;
    since.picture += seconds;
    since.underlay += seconds;
    this.fogMotion.advance(seconds, this.context.view.peek());

    const gaps = this.landSprite.gapsIn(view);
    this.landSprite.fitTo(view);
    this.underlay.fill(gaps);
    if (gaps.length > 0 || this.fogMotion.isRollingBack) this.context.stage.wake();
    if (this.painter.isFree) this.giveNextJob(view, last);
  }

  destroy(): void {
    this.painter.stop();
    this.landSprite.destroy();
    this.underlay.destroy();
  }

  /** A canvas on the GPU throws while its driver resets. Then the land is painted afresh, and without the GPU. */
  private startWorker(onGpu: boolean): PaintingWorker<LandWorker> {
    const { land, run } = this.context;
    const worker = new Worker(new URL("./land-worker.ts", import.meta.url), { type: "module" });
    const opened = new PaintingWorker<LandWorker>(worker, (fault) => {
      opened.stop();
      if (onGpu) this.painter = this.startWorker(false);
      else land.value = fault;
    });
    this.banding = null;
    opened.give((painter) => painter.open(run.scenery, onGpu));
    return opened;
  }

  private giveNextJob(view: MapRect, last: MapRect): void {
    const { since } = this;
    const { repaintsPerSecond, effort } = BUDGETS[budget()];
    const bakes = this.mayNeedBaking && since.zoom >= ZOOM_SETTLES_SECONDS;
    const isDue = since.picture >= 0.9 / repaintsPerSecond;
    const isRunningOut = this.landSprite.gapsIn(rectLater(view, last, FRAMES_TO_PAINT)).length > 0;
    // However slow the machine, baking gets a turn between two pictures.
    if (bakes && !(this.hasBakedSincePicture && (isDue || isRunningOut))) this.bake(view, effort);
    else if (isDue || isRunningOut) this.paint(view, last);
  }

  private bake(view: MapRect, effort: number): void {
    this.hasBakedSincePicture = true;
    this.painter.give(async (painter) => {
      this.mayNeedBaking = await painter.bake(view, effort);
      if (this.mayNeedBaking) this.context.stage.wake();
    });
  }

  private paint(view: MapRect, last: MapRect): void {
    const { context, since } = this;
    const { resolution } = context.stage.app.renderer;
    const [lead, margin] = [Math.round(REACH.lead * resolution), Math.round(REACH.margin * resolution)];
    const rect = rectAhead(view, last, lead, margin);
    const { fogPixels } = BUDGETS[budget()];
    const fogCell = Math.max(2, Math.round(Math.sqrt((view.width * view.height) / fogPixels)));
    const state = this.fogMotion.stateOf(context.view.peek(), context.run.now());
    const now = performance.now() / 1000;
    const [seconds, isBandingNew] = [now - this.paintedAt, this.banding !== context.banding];
    [since.picture, this.paintedAt, this.banding] = [0, now, context.banding];

    this.painter.give(async (painter) => {
      if (isBandingNew) await painter.shade(this.banding);
      // The worker takes its calls in order, so the second need not wait for the answer to the first.
      const [, picture] = await Promise.all([
        painter.advance(state, seconds, view),
        painter.paint(rect, fogCell),
      ]);
      this.landSprite.show(picture, rect);
      [this.mayNeedBaking, this.hasBakedSincePicture] = [true, false];
      context.land.value = "shown";
      if (since.underlay < UNDERLAY.everySeconds) return;
      since.underlay = 0;
      this.underlay.show(await painter.paint(this.underlay.rect, UNDERLAY.fogCell));
    });
  }
}

/** Draws the terrain and the fog under everything else, and points the camera where it was left, or at the camp. */
export function mountLand(context: RealmContext): Cleanup {
  const { stage, run } = context;
  const { scenery } = run;
  stage.camera.confineTo(scenery);
  stage.camera.lookAt(centreOf(scenery, scenery.camp), true);
  run.bookmark.restoreView(stage.camera);
  const land = new Land(context);
  return combineCleanups(
    () => land.destroy(),
    stage.onFrame((seconds) => land.update(seconds)),
  );
}
