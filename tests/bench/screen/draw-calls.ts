import { zoomRightOut } from "../../e2e/input/zoom";
import type { Row } from "../row";
import { lateSave } from "../states";
import { inGame } from "./windows";

const FRAMES = 20;

/** The game batches as it would on a GPU only if it believes that it has one. */
function claimGpu(): void {
  const { prototype } = WebGL2RenderingContext;
  const { getParameter } = prototype;
  const UNMASKED_RENDERER = 0x9246;
  prototype.getParameter = function (name) {
    return name === UNMASKED_RENDERER ? "A GPU" : getParameter.call(this, name);
  };
}

async function countDraws(frames: number): Promise<{ calls: number; sprites: number }> {
  const { prototype } = WebGL2RenderingContext;
  const { drawElements } = prototype;
  const seen = { calls: 0, indices: 0 };
  prototype.drawElements = function (mode, count, type, offset) {
    seen.calls++;
    seen.indices += count;
    drawElements.call(this, mode, count, type, offset);
  };
  for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  prototype.drawElements = drawElements;
  return { calls: seen.calls / frames, sprites: seen.indices / 6 / frames };
}

/** Draw calls a frame on WebGL with the largest region all in view, against one call for each sprite. */
export const DRAW_CALLS: Row = {
  key: "drawCalls",
  target: null,
  async measure() {
    const launch = { save: await lateSave("largest"), renderer: "webgl", atTitle: true } as const;
    const counted = await inGame(launch, async ({ game, page }) => {
      await page.addInitScript(claimGpu);
      await page.reload();
      await game.continue();
      await page.mouse.move(640, 360);
      await zoomRightOut(game);
      return page.evaluate(countDraws, FRAMES);
    });
    if (counted.calls === 0) throw new Error("Nothing was drawn with WebGL.");
    return { ratio: counted.calls / counted.sprites, ...counted };
  },
};
