import { TORCH_WARNING } from "#games/realm/content/currencies";
import type { Span, TowerView } from "#games/realm/view/types";
import { easeOut, fadeOut, frameAt, lerp, pulse } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { FLAME_FRAMES, flameArt, glowArt } from "#stage/sprites/fire";
import { PAINT, benighted, reddened, sketched } from "#stage/sprites/palette";
import { barArt } from "#stage/sprites/signs";
import { STONE_LIGHT } from "../art/forks";
import { bubbleArt, dialArt } from "../art/signs";
import { MOST_EMBERS, SMOTHER_FRAMES, embersArt, smotherArt } from "../art/smother";
import { TOWER_DAMAGES, lightHeight, scaffoldArt, towerArt, towerGrade } from "../art/tower";
import { SPRAYS } from "../effects/sprays";
import { isHeld, progressOf } from "../lookups";
import type { Actor } from "./actors";
import { drawActor, drawHealth } from "./draw-actor";
import { type Scene, above, bobbing, isHighlighted, signAt, stand } from "./scene";
import { showTowerThrough } from "./show-through";

const LEAP_SECONDS = 0.3;
/** The health bar shows for this long after a blow. */
const ALARM_SECONDS = 3;

function drawRising(scene: Scene, tower: TowerView, actor: Actor): void {
  const progress = progressOf(tower.building, scene.tick);
  const picture = towerArt(towerGrade(tower.level), 0, "starved");
  drawActor(scene, actor, picture, { scale: 1, stretch: lerp(0.2, 1, easeOut(progress)) });
  stand(scene, scaffoldArt, actor, { alpha: fadeOut(progress, 0.15) });
  signAt(scene, barArt(scene.tones.plan, 28, 3, progress), actor, 0, 14);
  scene.effects.trickle(SPRAYS.buildingDust, actor, 9);
}

const HALOS = {
  plain: [PAINT.lamplight, 26],
  wide: [PAINT.lamplight, 48],
  fierce: ["#ff5a2a", 22],
  stone: [STONE_LIGHT, 28],
} as const;

/** Only a tower that has not forked burns an open fire. */
function drawLight(scene: Scene, { level, fork }: TowerView, actor: Actor, guttering: boolean): void {
  const light = above(scene, actor, actor.height);
  const time = scene.time + jitter(actor.id) * 2;
  const leap = Math.max(0, 1 - scene.actors.since(actor, "struck") / LEAP_SECONDS);
  const alpha = (guttering ? 0.15 : 0.35) + pulse(time, 2) * 0.2 + leap * 0.4;
  const [colour, radius] = HALOS[fork ?? "plain"];
  if (scene.highQuality)
    stand(scene, glowArt(colour, radius), above(scene, light, 5), { depth: actor.y - 1, alpha });
  if (fork) return;
  const flame = flameArt(
    guttering ? 11 : 17 + towerGrade(level) * 2,
    "warm",
    frameAt(time * 1.3, FLAME_FRAMES),
  );
  stand(scene, flame, light, { depth: actor.y, scale: 1 + leap * 0.4 });
  scene.effects.trickle(SPRAYS.fireEmber, light, 0.8);
}

/** The dial turns to the colour of danger with this share of the embers left. */
const LAST_EMBERS = 0.3;

function drawSmothered(scene: Scene, actor: Actor, embers: Span): void {
  const left = 1 - progressOf(embers, scene.tick);
  const brazier = above(scene, actor, actor.height);
  const time = scene.time + jitter(actor.id);
  const glow = { depth: actor.y, alpha: 1 - 0.35 * pulse(time, 1.3) };
  stand(scene, embersArt(Math.ceil(left * MOST_EMBERS)), brazier, glow);
  stand(scene, smotherArt(actor.height, frameAt(time / 1.5, SMOTHER_FRAMES)), actor);
  signAt(scene, dialArt(left < LAST_EMBERS ? scene.tones.bad : PAINT.flame, left, "large"), actor, 0, 12);
  scene.effects.trickle(SPRAYS.fireSmoke, brazier, 1.2);
}

export function drawTowers(scene: Scene): void {
  const { view } = scene;
  const lowOnTorches = view.purse.torches < view.figures.torchCap.value * TORCH_WARNING.towersFlash;
  for (const tower of view.towers) {
    const actor = scene.actors.find("tower", tower.id);
    if (!actor) continue;
    const grade = towerGrade(tower.level);
    actor.height = lightHeight(grade, tower.fork);
    if (tower.state === "building") {
      drawRising(scene, tower, actor);
      continue;
    }
    const health = tower.hp / tower.mostHp;
    const damage = Math.min(TOWER_DAMAGES - 1, Math.floor((1 - health) * TOWER_DAMAGES + 0.3));
    if (tower.state === "smothered") {
      drawActor(scene, actor, benighted(towerArt(grade, damage, "starved", tower.fork)));
      if (tower.embers) drawSmothered(scene, actor, tower.embers);
      continue;
    }
    const picture = towerArt(grade, damage, tower.state, tower.fork);
    drawActor(scene, actor, isHeld(view, tower.tile) ? picture : sketched(picture));
    showTowerThrough(scene, tower.tile, actor, picture);

    if (tower.state === "lit") {
      const guttering = lowOnTorches && tower.fork !== "stone";
      drawLight(scene, tower, actor, guttering);
      const alarm = scene.still ? 0.3 : pulse(scene.time, 2) ** 4 * 0.6;
      if (guttering) stand(scene, reddened(picture), actor, { alpha: alarm });
    } else if (tower.state === "starved") {
      signAt(scene, bubbleArt("torches"), above(scene, actor, actor.height), 0, bobbing(scene) - 8);
      scene.effects.trickle(SPRAYS.smoke, above(scene, actor, actor.height), 1);
    }
    const highlighted = isHighlighted(scene, "tower", tower.id);
    if (highlighted || scene.actors.since(actor, "hit") < ALARM_SECONDS)
      drawHealth(scene, actor, health, scene.tones.good, true);
  }
}
