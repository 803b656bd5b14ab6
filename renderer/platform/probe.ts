// A read-only window on the game, for end-to-end tests and the console. It can give no order.
import { currentRun } from "../sim/sim-client";
import type { Camera, Point } from "../stage/types";

export interface Probe {
  /** Null at the title. */
  view(): unknown;
  tick(): number | null;
  isStill(): Promise<boolean>;
  /** From map coordinates, in tiles, to client pixels. Null until a game has put its stage up. */
  toScreen(point: Point): Point | null;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

let probedCamera: Camera | null = null;

/** Returns a function that lets go of the camera. */
export function probeCamera(camera: Camera): () => void {
  probedCamera = camera;
  return () => {
    if (probedCamera === camera) probedCamera = null;
  };
}

export function installProbe(): void {
  window.probe = {
    view: () => structuredClone(currentRun.peek()?.view.peek() ?? null),
    tick: () => currentRun.peek()?.now() ?? null,
    isStill: async () => (await currentRun.peek()?.isStill()) ?? false,
    toScreen(point) {
      const onScreen = probedCamera?.toScreen(point);
      return onScreen ? { x: onScreen.x, y: onScreen.y } : null;
    },
  };
}
