import type { Camera, Point } from "./types";

const views = new WeakMap<object, { centre: Point; tilePixels: number }>();

/** Puts the camera back where it was when this run was last on screen. Returns a function that notes where it is. */
export function rememberView(run: object, camera: Camera): () => void {
  const last = views.get(run);
  if (last) {
    camera.zoomBy(last.tilePixels / camera.tilePixels);
    camera.lookAt(last.centre, true);
  }
  return () => {
    const { left, top, right, bottom } = camera.bounds();
    views.set(run, {
      centre: { x: (left + right) / 2, y: (top + bottom) / 2 },
      tilePixels: camera.tilePixels,
    });
  };
}
