import type { Page } from "@playwright/test";

export interface Frames {
  perSecond: number;
  /** The frame that all but one in a hundred were quicker than. */
  slowMs: number;
}

export function countFrames(page: Page, seconds: number): Promise<Frames> {
  return page.evaluate(async (ms) => {
    const nextFrame = () => new Promise<number>(requestAnimationFrame);
    const times = [await nextFrame()];
    while (times.at(-1)! - times[0]! < ms) times.push(await nextFrame());
    const gaps = times.slice(1).map((time, index) => time - times[index]!);
    return {
      perSecond: (1000 * gaps.length) / (times.at(-1)! - times[0]!),
      slowMs: gaps.sort((a, b) => a - b)[Math.floor(gaps.length * 0.99)]!,
    };
  }, seconds * 1000);
}

/**
 * Holds the panning keys, so that the view crosses the map diagonally at full speed and turns back near each edge.
 * Returns a function that lets go of them, and tells in what share of the frames the view moved.
 */
export async function keepPanning(page: Page): Promise<() => Promise<number>> {
  const panning = await page.evaluateHandle(() => {
    const { width, height } = window.probe.view() as { width: number; height: number };
    const press = (type: string, code: string) =>
      document.activeElement!.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    const axes = [
      { way: "x", middle: innerWidth / 2, keys: ["KeyD", "KeyA"] },
      { way: "y", middle: innerHeight / 2, keys: ["KeyS", "KeyW"] },
    ] as const;
    const held = ["KeyD", "KeyS"];
    const tally = { frames: 0, moved: 0 };
    let last = "";
    let request = requestAnimationFrame(function steer() {
      request = requestAnimationFrame(steer);
      const near = window.probe.toScreen({ x: 0.2 * width, y: 0.2 * height })!;
      const far = window.probe.toScreen({ x: 0.8 * width, y: 0.8 * height })!;
      axes.forEach(({ way, middle, keys: [forward, back] }, index) => {
        const wanted = middle < near[way] ? forward : middle > far[way] ? back : held[index]!;
        if (wanted === held[index] && tally.frames > 0) return;
        press("keyup", held[index]!);
        press("keydown", (held[index] = wanted));
      });
      tally.frames++;
      if (last !== (last = JSON.stringify(near))) tally.moved++;
    });
    return () => {
      cancelAnimationFrame(request);
      for (const code of held) press("keyup", code);
      return tally.moved / tally.frames;
    };
  });
  return () => panning.evaluate((stop) => stop());
}
