// The turns in the fight against a front. The wall itself is drawn from the view.
import type { Tile } from "#core/grid";
import { type Amounts, CURRENCIES } from "#games/realm/content/currencies";
import { FRONT } from "#games/realm/content/fronts";
import { TILE_SIZE } from "#stage/geometry";
import { PAINT } from "#stage/sprites/palette";
import { footOf } from "../sprites/positions";
import type { Scene } from "../sprites/scene";
import { t } from "../text";
import { celebrate, over, ring } from "./flourishes";
import { lossArt } from "./gains";
import { SPRAYS } from "./sprays";

export const WALL_RADIUS = FRONT.radius * TILE_SIZE;

function showPlunder(scene: Scene, tile: Tile, amounts: Amounts): void {
  for (const currency of CURRENCIES) {
    const amount = amounts[currency] ?? 0;
    if (amount === 0) continue;
    const [kind, at] = [`${currency} taken`, over(scene, tile, 56)];
    scene.effects.float({ kind, amount, at, picture: (sum) => lossArt(sum, currency), seconds: 1.8 });
  }
}

export function showRobbery(scene: Scene, id: number, tile: Tile): void {
  const thief = scene.actors.find("shadow", id);
  if (thief) thief.last.struck = scene.actors.clock;
  ring(scene, tile, scene.tones.bad, 54);
  scene.effects.burst(SPRAYS.coins, over(scene, tile, 16), over(scene, tile, 30));
}

export function showHalt(scene: Scene, tile: Tile): void {
  ring(scene, tile, PAINT.lamplight, WALL_RADIUS);
  scene.effects.say(over(scene, tile, 96), t("map.halted"), PAINT.lamplight);
}

export function showBreaking(scene: Scene, tile: Tile): void {
  const { effects } = scene;
  const heart = over(scene, tile, 20);
  celebrate(scene, tile, PAINT.lamplight, WALL_RADIUS * 1.2);
  effects.ripple(footOf(scene.view, tile), PAINT.flameHeart, WALL_RADIUS * 2, 1.1, 0.15);
  effects.burst(
    { ...SPRAYS.swallowed, count: 16, seconds: 1.3, spread: WALL_RADIUS * 1.5, size: [3, 1] },
    heart,
  );
  effects.say(over(scene, tile, 70), t("map.broken"), PAINT.flameHeart);
  if (effects.sees(heart)) effects.shake(3, 0.3);
}

export function showOverrun(scene: Scene, tile: Tile, plunder: Amounts): void {
  const { effects } = scene;
  const heart = over(scene, tile, 12);
  ring(scene, tile, scene.tones.bad, WALL_RADIUS * 1.4);
  effects.burst(
    { ...SPRAYS.gloomSwirl, count: 16, seconds: 1.4, spread: WALL_RADIUS, size: [3, 1] },
    heart,
    heart,
  );
  effects.flash("#1b0d33", 0.4, 1.2);
  if (effects.sees(heart)) effects.shake(6, 0.5);
  showPlunder(scene, tile, plunder);
}
