import { zoomRightOut } from "../../e2e/input/zoom";
import type { Game } from "../../e2e/support/game";
import { lateSave } from "../states";
import type { Scene } from "./frame-rate";
import { keepPanning } from "./frames";

async function panWhilePlaying(game: Game) {
  const [before, began] = [await game.view(), performance.now()];
  const stop = await keepPanning(game.page);
  return async () => {
    const movingShare = await stop();
    const { tick, width, height } = await game.view();
    const ticksPerSecond = (1000 * (tick - before.tick)) / (performance.now() - began);
    if (movingShare < 0.9) throw new Error(`The view moved in only ${movingShare} of the frames.`);
    if (ticksPerSecond < 18) throw new Error(`The game ran at only ${ticksPerSecond} ticks a second.`);
    return { map: `${width} × ${height}`, ticksPerSecond };
  };
}

export const LATE_REALM: Scene = { save: () => lateSave("first"), play: panWhilePlaying };

export const LARGEST_REALM_FROM_AFAR: Scene = {
  save: () => lateSave("largest"),
  async play(game) {
    await game.page.mouse.move(640, 360);
    await zoomRightOut(game);
    return panWhilePlaying(game);
  },
};
