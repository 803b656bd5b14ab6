// The map's answers to a region's nature, and to the crafts and warrants that are used on it.
import type { Tile } from "#core/grid";
import { FRONT } from "#games/realm/content/fronts";
import { BUOY, CINDER, LAVA, type OutworkKind, SUMMIT_FIRE, THIRST } from "#games/realm/content/natures";
import { FORWARD_CAMP, SURVEY_FLARE } from "#games/realm/content/warrants";
import type { Colour } from "#stage/colour";
import { TILE_SIZE, between, onCircle } from "#stage/geometry";
import { TURN, easeOut, fadeOut, frameAt, lerp } from "#stage/maths";
import { glowArt } from "#stage/sprites/fire";
import { PAINT, ghostly } from "#stage/sprites/palette";
import { roseArt } from "../art/flare";
import { moundArt } from "../art/ruins";
import { towerArt, towerGrade } from "../art/tower";
import { LAVA_PAINT, VENT_HEIGHT } from "../art/vent";
import { BLAZE_FRAMES, blazeArt } from "../art/weather";
import { byId } from "../lookups";
import { footOf } from "../sprites/positions";
import { type Scene, stand } from "../sprites/scene";
import { drawnRadius } from "../sprites/traces";
import { t } from "../text";
import { showBlaze } from "./blaze";
import { arcBetween, flightTo, streakAlong } from "./flares";
import { type Reactions, celebrate, jolt, over, ring } from "./flourishes";
import { SPRAYS, halo, sparks } from "./sprays";

/** The colour and the reach, in tiles, of the ring that an outwork sends out as it starts to work. */
const WAKINGS: Record<OutworkKind, [Colour, number]> = {
  summitFire: [PAINT.lamplight, SUMMIT_FIRE.radius],
  buoy: [PAINT.flameHeart, BUOY.radius],
  cistern: [PAINT.magic, THIRST.cisternReach],
  sluice: [LAVA_PAINT.core, 2],
  forwardCamp: [PAINT.lamplight, FORWARD_CAMP.radius],
  wardstone: [PAINT.magic, FRONT.radius],
};
const CINDER_FLAMES = 9;

function showWaking(scene: Scene, { kind, tile }: { kind: OutworkKind; tile: Tile }): void {
  const [colour, reach] = WAKINGS[kind];
  const isWet = kind === "buoy" || kind === "cistern";
  ring(scene, tile, colour, reach * TILE_SIZE);
  scene.effects.burst(isWet ? SPRAYS.splash : sparks(colour, 12, 46), over(scene, tile, isWet ? 10 : 30));
}

/** Any of the hints might have been the mirage, so it wavers away as a ruin. */
function showMirage(scene: Scene, tile: Tile): void {
  const foot = footOf(scene.view, tile);
  scene.effects.play(1.8, (later, progress) => {
    for (const side of [-1, 0, 1]) {
      const waver = later.still ? 0 : side * progress * 22 + Math.sin(progress * 18 + side * 2) * 4;
      const stretch = later.still ? 1 : 1 + progress * 0.9;
      later.air.draw(ghostly(moundArt), foot.x + waver, foot.y, { stretch, alpha: 0.6 * (1 - progress) });
    }
  });
  scene.effects.burst(halo(PAINT.flameHeart), foot);
  scene.effects.say(over(scene, tile, 56), t("map.mirage"), PAINT.parchment);
}

function showCinderBurst(scene: Scene, tile: Tile): void {
  const [foot, reach] = [footOf(scene.view, tile), CINDER.burstRadius * TILE_SIZE];
  scene.effects.play(0.7, (later, progress) => {
    const out = later.still ? 1 : easeOut(progress);
    later.air.draw(glowArt(LAVA_PAINT.core, 64), foot.x, foot.y - 16, {
      scale: 0.6 + out,
      alpha: 1 - progress,
    });
    for (let flame = 0; flame < CINDER_FLAMES; flame++) {
      const picture = blazeArt(later.still ? 0 : frameAt(progress * 2 + flame / 3, BLAZE_FRAMES));
      const at = onCircle((flame / CINDER_FLAMES) * TURN, reach * out * 0.85, foot);
      stand(later, picture, at, { scale: 0.65, alpha: fadeOut(progress, 0.5) });
    }
  });
  scene.effects.burst({ ...SPRAYS.lavaSpit, count: 14, spread: reach }, over(scene, tile, 16));
  jolt(scene, tile, 3, 0.25);
}

/** A compass rose opens where it falls. */
function showSurvey(scene: Scene, tile: Tile): void {
  const [star, reach] = [over(scene, tile, 30), drawnRadius(SURVEY_FLARE.radius)];
  streakAlong(scene, flightTo(scene, tile));
  scene.effects.play(1.4, ({ air, still }, progress) => {
    const scale = still ? 1 : lerp(0.3, 1.25, easeOut(progress));
    air.draw(roseArt, star.x, star.y, {
      scale,
      turn: still ? 0 : easeOut(progress) - 1,
      alpha: fadeOut(progress, 0.6),
    });
  });
  celebrate(scene, tile, PAINT.magic, reach);
}

function showMove(scene: Scene, id: number, from: Tile, tile: Tile): void {
  const tower = byId(scene.view.towers, id);
  const [old, anew] = [footOf(scene.view, from), footOf(scene.view, tile)];
  for (const foot of [old, anew]) scene.effects.burst({ ...SPRAYS.dust, spread: 40 }, foot);
  if (!tower) return;
  const picture = ghostly(towerArt(towerGrade(tower.level), 0, "lit", tower.fork));
  scene.effects.play(0.7, (later, progress) =>
    stand(later, picture, later.still ? old : between(old, anew, easeOut(progress)), {
      alpha: 0.8 * fadeOut(progress),
    }),
  );
}

export const NATURE_REACTIONS = {
  hardSpellComing(scene) {
    for (const { tile, state } of scene.view.towers)
      if (state === "lit") ring(scene, tile, scene.tones.warning, 30);
  },
  hardSpellBegan: (scene, { nature }) =>
    scene.effects.flash(nature === "tide" ? "#0f4f7a" : "#0a0620", 0.3, 2.2),
  hardSpellEnded: (scene, { nature }) =>
    scene.effects.flash(nature === "tide" ? "#f4e6c0" : "#ffb27a", 0.16, 2.2),
  outworkBuilt(scene, event) {
    if (event.kind !== "buoy") scene.effects.burst(SPRAYS.dust, footOf(scene.view, event.tile));
    showWaking(scene, event);
  },
  outworkBack: showWaking,
  outworkOut(scene, { kind, tile }) {
    ring(scene, tile, scene.tones.warning, 70);
    scene.effects.burst(kind === "cistern" ? SPRAYS.dust : SPRAYS.snuffed, over(scene, tile, 24));
  },
  outworkGone(scene, { kind, tile }) {
    scene.effects.burst(SPRAYS.dust, footOf(scene.view, tile));
    if (kind === "forwardCamp") return;
    scene.effects.burst({ ...SPRAYS.bricks, count: 12, spread: 56 }, over(scene, tile, 20));
    celebrate(scene, tile, WAKINGS[kind][0], 90);
    jolt(scene, tile, 3, 0.3);
  },
  blazeSet: (scene, { tile, tiles }) => showBlaze(scene, tile, tiles),
  lavaComing(scene, { tile }) {
    ring(scene, tile, LAVA_PAINT.body, 3 * TILE_SIZE);
    scene.effects.burst(
      { ...SPRAYS.fireSmoke, count: 8, spread: 30, stagger: 0.8 },
      over(scene, tile, VENT_HEIGHT),
    );
    jolt(scene, tile, 3, 0.9);
  },
  lavaPooled(scene, { tile }) {
    ring(scene, tile, LAVA_PAINT.core, LAVA.poolRadius * TILE_SIZE);
    scene.effects.burst({ ...SPRAYS.lavaSpit, count: 16, spread: 60 }, footOf(scene.view, tile));
  },
  mirageFaded: (scene, { tile }) => showMirage(scene, tile),
  cinderBurst: (scene, { tile }) => showCinderBurst(scene, tile),
  surveyFlareThrown: (scene, { tile }) => showSurvey(scene, tile),
  leapt(scene, { id, from, tile }) {
    streakAlong(scene, arcBetween(scene, over(scene, from, 20), over(scene, tile, 20)), 0.45);
    scene.effects.burst(halo(PAINT.lamplight), footOf(scene.view, from));
    celebrate(scene, tile, PAINT.lamplight, 80);
    const actor = scene.actors.find("cartographer", id);
    if (actor) actor.last.blessed = scene.actors.clock;
  },
  towerMoved: (scene, { id, from, tile }) => showMove(scene, id, from, tile),
} satisfies Partial<Reactions>;
