import type { Game } from "../support";

/** Turns the wheel as far as it goes, and waits for the view to come to rest. */
async function zoomAllTheWay({ page }: Game, deltaY: number) {
  for (let turns = 0; turns < 7; turns++) await page.mouse.wheel(0, deltaY);
  await page.evaluate(async () => {
    for (let still = 0, last = ""; still < 6;) {
      await new Promise(requestAnimationFrame);
      const now = JSON.stringify([0, 1].map((x) => window.probe.toScreen({ x, y: 0 })));
      still = now === last ? still + 1 : 0;
      last = now;
    }
  });
}

export const zoomRightIn = (game: Game) => zoomAllTheWay(game, -400);
export const zoomRightOut = (game: Game) => zoomAllTheWay(game, 400);
