import { reducedMotion } from "../platform/settings";
import { budget } from "./budget";
import { everyFrame } from "./frames";
import { TitleScene } from "./title/scene";
import { measure, watchViewport } from "./viewport";

const BUDGETS = {
  gpu: { framesPerSecond: 30, mostRows: 2160 },
  software: { framesPerSecond: 15, mostRows: 1080 },
  low: { framesPerSecond: 10, mostRows: 720 },
};

/** Fills the host with the scene behind the title. Returns a function that removes it. */
export function mountTitleBackdrop(host: HTMLElement): () => void {
  const canvas = document.createElement("canvas");
  Object.assign(canvas.style, { position: "absolute", inset: "0", width: "100%", height: "100%" });
  host.prepend(canvas);
  const sheet = canvas.getContext("2d", { alpha: false })!;
  let scene: TitleScene | null = null;
  let time = 0;
  let drawnAt = 0;

  const layOut = (): void => {
    const { width, height, resolution } = measure(host);
    const density = Math.min(resolution, BUDGETS[budget()].mostRows / height);
    canvas.width = Math.round(width * density);
    canvas.height = Math.round(height * density);
    scene = new TitleScene(sheet);
    scene.draw(time);
  };
  const stopWatching = watchViewport(host, layOut);
  canvas.addEventListener("contextrestored", layOut);
  const stopDrawing = everyFrame((seconds) => {
    if (!reducedMotion.peek()) time += seconds;
    if (time - drawnAt < 0.9 / BUDGETS[budget()].framesPerSecond) return;
    scene?.draw(time);
    drawnAt = time;
  });
  return () => {
    stopDrawing();
    stopWatching();
    canvas.remove();
  };
}
