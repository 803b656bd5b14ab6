import type { Row } from "../row";
import { lateSave } from "../states";
import { seeFromAfar } from "./realm-scenes";
import { inGame } from "./windows";

const FRAMES = 20;

declare const drawn: { calls: number; sprites: number };

/**
 * The game batches as it would on a GPU only if it believes that it has one. Software GL could not keep up
 * with that, so each call is counted and not carried out, and 2D canvases stay in main memory.
 */
function standInForGpu(): void {
  const UNMASKED_RENDERER = 0x9246;
  const gl = WebGL2RenderingContext.prototype;
  const { getParameter } = gl;
  const { getContext } = OffscreenCanvas.prototype;
  Object.assign(globalThis, { drawn: { calls: 0, sprites: 0 } });
  gl.getParameter = function (name) {
    return name === UNMASKED_RENDERER ? "A GPU" : getParameter.call(this, name);
  };
  gl.drawElements = (_mode, indices) => {
    drawn.calls++;
    drawn.sprites += indices / 6;
  };
  OffscreenCanvas.prototype.getContext = function (this: OffscreenCanvas, kind: "2d", options: object) {
    return getContext.call(this, kind, { ...options, willReadFrequently: true });
  } as typeof getContext;
}

async function countDraws(frames: number): Promise<typeof drawn> {
  await new Promise(requestAnimationFrame);
  drawn.calls = drawn.sprites = 0;
  for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  return { calls: drawn.calls / frames, sprites: drawn.sprites / frames };
}

/** Draw calls a frame on WebGL with the largest region all in view, against one call for each sprite. */
export const DRAW_CALLS: Row = {
  key: "drawCalls",
  target: null,
  async measure() {
    const launch = { save: await lateSave("largest"), renderer: "webgl", atTitle: true } as const;
    const counted = await inGame(launch, async ({ game, page }) => {
      await page.addInitScript(standInForGpu);
      await page.reload();
      await game.continue();
      await seeFromAfar(game);
      return page.evaluate(countDraws, FRAMES);
    });
    if (counted.calls === 0) throw new Error("Nothing was drawn with WebGL.");
    return { ratio: counted.calls / counted.sprites, ...counted };
  },
};
