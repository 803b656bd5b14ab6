import type { Game } from "../support";

export function cameraAtRest({ page }: Game) {
  return page.evaluate(async () => {
    let last = "";
    for (let stillFrames = 0; stillFrames < 12;) {
      await new Promise(requestAnimationFrame);
      const now = JSON.stringify([0, 1].map((x) => window.probe.toScreen({ x, y: 0 })));
      stillFrames = now === last ? stillFrames + 1 : 0;
      last = now;
    }
  });
}

async function zoomAllTheWay(game: Game, deltaY: number) {
  for (let turns = 0; turns < 7; turns++) await game.page.mouse.wheel(0, deltaY);
  await cameraAtRest(game);
}

export const zoomRightIn = (game: Game) => zoomAllTheWay(game, -400);
export const zoomRightOut = (game: Game) => zoomAllTheWay(game, 400);
