// The map's answers to each turn of an errand.
import type { Tile } from "#core/grid";
import { AMBUSH } from "#games/realm/content/errands";
import { FORD } from "#games/realm/content/ford";
import { TILE_SIZE, onCircle } from "#stage/geometry";
import { TURN, clamp01, easeOut, fadeOut, lerp } from "#stage/maths";
import { glowArt } from "#stage/sprites/fire";
import { chevronArt } from "#stage/sprites/marks";
import { PAINT } from "#stage/sprites/palette";
import { spacedAlong } from "#stage/sprites/polyline";
import { RIVER_INK, inkArt, quillArt } from "../art/errands";
import { LIGHTHOUSE_HEIGHT } from "../art/lighthouse";
import { isEscorted } from "../errand";
import { byId } from "../lookups";
import { stretchAbove } from "../sprites/ford";
import { footOf } from "../sprites/positions";
import type { Scene } from "../sprites/scene";
import { courseThrough } from "../sprites/traces";
import { t } from "../text";
import { arcBetween, streakAlong } from "./flares";
import { type Reactions, blessParty, celebrate, jolt, over, ring } from "./flourishes";
import { SPRAYS } from "./sprays";

const AMBUSH_ARROWS = 12;
/** The pen takes this share of the time, and the ink then dries into the river. */
const INKING = { seconds: 3.6, penShare: 0.45, gap: 5 };

/** Arrows close in from the ring where the wraiths rise. */
function showAmbush(scene: Scene, tile: Tile): void {
  const foot = footOf(scene.view, tile);
  scene.effects.play(1.3, ({ air, still, tones }, progress) => {
    const radius = AMBUSH.distance * TILE_SIZE * (still ? 0.6 : lerp(1, 0.35, easeOut(progress)));
    for (let arrow = 0; arrow < AMBUSH_ARROWS; arrow++) {
      const angle = (arrow / AMBUSH_ARROWS) * TURN;
      const { x, y } = onCircle(angle, radius, foot);
      air.draw(chevronArt(tones.bad), x, y, { turn: angle + Math.PI, scale: 2, alpha: fadeOut(progress) });
    }
  });
  scene.effects.say(over(scene, tile, 104), t("map.ambush"), scene.tones.warning);
  if (scene.effects.sees(foot)) scene.effects.flash("#1b0d33", 0.3, 0.9);
  jolt(scene, tile, 3, 0.3);
}

export function showKindling(scene: Scene, tile: Tile): void {
  const lamp = over(scene, tile, LIGHTHOUSE_HEIGHT);
  for (const wave of [0, 1])
    scene.effects.ripple(footOf(scene.view, tile), PAINT.lamplight, 6 * TILE_SIZE, 1.3, wave * 0.25);
  scene.effects.burst({ ...SPRAYS.fireworks, count: 26, spread: 130 }, lamp);
  if (scene.effects.sees(lamp)) scene.effects.flash(PAINT.lamplight, 0.25, 0.9);
}

function showInking(scene: Scene, mark: number): void {
  const strokes = spacedAlong(courseThrough(scene, stretchAbove(scene.view.errand, mark)), INKING.gap);
  scene.effects.play(INKING.seconds, ({ ground, air, still, effects }, progress) => {
    const written = still ? 1 : clamp01(progress / INKING.penShare);
    const wet = strokes.slice(0, Math.ceil(strokes.length * written));
    wet.forEach(({ x, y }, drop) => {
      const pressure = 0.85 + 0.3 * Math.sin(drop * 0.23);
      ground.draw(inkArt, x, y + 5 * Math.sin(drop * 0.17), {
        scale: pressure,
        alpha: fadeOut(progress, 0.5) ** 2,
      });
    });
    const nib = wet.at(-1);
    if (!nib || written === 1) return;
    air.draw(glowArt(RIVER_INK, 38), nib.x, nib.y);
    air.draw(quillArt, nib.x, nib.y);
    effects.trickle(SPRAYS.runeMote, nib, 30);
  });
}

function showNaming(scene: Scene, tile: Tile): void {
  const { effects } = scene;
  const ford = footOf(scene.view, tile);
  for (const wave of [0, 1, 2, 3])
    effects.ripple(ford, wave % 2 ? RIVER_INK : PAINT.gold, FORD.nameRadius * TILE_SIZE, 2.6, wave * 0.7);
  effects.burst(
    { ...SPRAYS.fireworks, seconds: 3, spread: 260, toss: 0, rise: 90, stagger: 3.5, count: 70 },
    ford,
  );
  effects.flash(PAINT.flameHeart, 0.4, 3);
}

export const ERRAND_REACTIONS = {
  ambushed: (scene, { tile }) => showAmbush(scene, tile),
  wayfarerFound(scene, { kind, tile }) {
    if (kind === "forgotten") scene.effects.burst(SPRAYS.swallowed, over(scene, tile, 12));
    else celebrate(scene, tile, PAINT.gold, 90);
  },
  wayfarerBlocked(scene, { id, tile }) {
    if (!isEscorted(scene.view, id)) ring(scene, tile, scene.tones.warning, 54);
  },
  wayfarerScattered(scene, { id, tile }) {
    const [here, refuge] = [over(scene, tile, 14), byId(scene.view.wayfarers, id)?.from ?? tile];
    ring(scene, tile, scene.tones.bad, 90);
    scene.effects.burst({ ...SPRAYS.dust, count: 12, spread: 70, size: [1, 2] }, here);
    scene.effects.burst(SPRAYS.belongings, here);
    scene.effects.say(over(scene, tile, 60), t("map.scattered"), scene.tones.warning);
    if (refuge !== tile) streakAlong(scene, arcBetween(scene, here, over(scene, refuge, 14)), 0.9);
  },
  waystationReached(scene, { tile }) {
    celebrate(scene, tile, PAINT.gold, 120);
    scene.effects.burst(SPRAYS.coins, over(scene, tile, 20));
  },
  wayfarerArrived(scene, { kind, tile }) {
    celebrate(scene, tile, PAINT.gold, 4 * TILE_SIZE);
    blessParty(scene, PAINT.gold);
    scene.effects.burst({ ...SPRAYS.fireworks, count: 26, spread: 130 }, over(scene, tile, 70));
    scene.effects.say(
      over(scene, tile, 112),
      t(kind === "caravan" ? "map.delivered" : "map.home"),
      PAINT.lamplight,
    );
  },
  riverTraced(scene, { mark, tile }) {
    showInking(scene, mark);
    celebrate(scene, tile, RIVER_INK, FORD.bankRadius * TILE_SIZE);
    scene.effects.burst(SPRAYS.splash, footOf(scene.view, tile));
  },
  nameWritten: (scene, { tile }) => showNaming(scene, tile),
  forgottenSeen(scene, { tile }) {
    const heart = over(scene, tile, 22);
    scene.effects.play(2, ({ underfoot }, progress) =>
      underfoot.draw(glowArt(PAINT.lamplight, 64), heart.x, heart.y, {
        alpha: 0.8 * Math.sin(progress * Math.PI),
      }),
    );
    ring(scene, tile, PAINT.lamplight, 110);
    scene.effects.burst({ ...SPRAYS.tatters, rise: 60, seconds: 1.6 }, over(scene, tile, 44));
  },
} satisfies Partial<Reactions>;
