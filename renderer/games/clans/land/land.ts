import { type ReadonlySignal, computed } from "@preact/signals";
import { type Cleanup, combineCleanups } from "#core/cleanup";
import { reducedMotion } from "#platform/settings";
import { type MapRect, rectInView } from "#stage/paint/map-rect";
import { PaintingWorker } from "#stage/paint/painting-worker";
import type { Stage } from "#stage/types";
import type { LandWorker } from "./land-worker";
import { type LandView, landscapeOf } from "./landscape";
import { Patchwork } from "./patchwork";

interface LandOptions {
  showsGrid: ReadonlySignal<boolean>;
  /** Called once, when all that is in view has first been painted. */
  onShown(): void;
  /** Nothing more is painted after this. */
  onFailure(error: unknown): void;
}

/** Draws the ground and the fog under everything else on the stage. It leaves the camera alone. */
export function mountLand(stage: Stage, view: ReadonlySignal<LandView>, options: LandOptions): Cleanup {
  const landscape = computed(() => landscapeOf(view.value, options.showsGrid.value));
  const patchwork = new Patchwork(landscape.peek());
  const worker = new Worker(new URL("./land-worker.ts", import.meta.url), { type: "module" });
  const painter = new PaintingWorker<LandWorker>(worker, (fault) => options.onFailure(fault));
  let hasBeenShown = false;

  const paintNext = (inView: MapRect): void => {
    const chunks = patchwork.takeChunksToPaint(inView);
    if (chunks.length === 0) return;
    const rects = chunks.map(({ rect }) => rect);
    painter.give(async (remote) => {
      const pictures = await remote.paint(patchwork.land, rects);
      chunks.forEach((chunk, at) => chunk.receive(pictures[at]!, !reducedMotion.peek()));
      stage.wake();
    });
  };
  const update = (seconds: number): void => {
    const inView = rectInView(stage);
    patchwork.turnTo(landscape.peek());
    patchwork.show(inView, seconds);
    if (painter.isFree) paintNext(inView);
    if (hasBeenShown || !patchwork.isSharp) return;
    hasBeenShown = true;
    options.onShown();
  };

  stage.world.addChildAt(patchwork.container, 0);
  return combineCleanups(
    () => patchwork.destroy(),
    () => painter.stop(),
    landscape.subscribe(() => stage.wake()),
    stage.onFrame(update),
  );
}
