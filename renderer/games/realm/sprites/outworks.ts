import type { Vector } from "#core/vector";
import type { OutworkKind } from "#games/realm/content/natures";
import type { OutworkView } from "#games/realm/view/campaign-types";
import { TURN, frameAt, pulse } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { FLAME_FRAMES, flameArt, glowArt } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import {
  BUOY_LAMP_HEIGHT,
  SUMMIT_FIRE_HEIGHT,
  SUMMIT_FLAME,
  WARDSTONE_CRACKS,
  WATER_LEVELS,
  buoyArt,
  buoyWakeArt,
  cisternArt,
  forwardCampArt,
  sluiceArt,
  summitFireArt,
  wardstoneArt,
} from "../art/outworks";
import { bubbleArt, dialArt } from "../art/signs";
import { SPRAYS } from "../effects/sprays";
import { progressOf } from "../lookups";
import { drawPlace } from "./draw-place";
import { footOf } from "./positions";
import { type Scene, above, bobbing, signAt, stand } from "./scene";

function shareLeft({ tick }: Scene, { spell }: OutworkView): number {
  return spell ? 1 - progressOf(spell, tick) : 1;
}

function drawHalo(scene: Scene, lamp: Vector, foot: Vector, radius: number, time: number): void {
  const options = { depth: foot.y - 1, alpha: 0.35 + 0.25 * pulse(time, 2) };
  if (scene.highQuality) stand(scene, glowArt(PAINT.lamplight, radius), lamp, options);
}

/** It asks for a cartographer, and shows how long it would take to come back by itself. */
function drawOutage(scene: Scene, outwork: OutworkView, foot: Vector, lamp: Vector): void {
  signAt(scene, bubbleArt("lantern"), lamp, 0, bobbing(scene) - 12);
  signAt(scene, dialArt(PAINT.flame, 1 - shareLeft(scene, outwork)), foot, 0, 16);
  scene.effects.trickle(SPRAYS.smoke, lamp, 1.4);
}

const PAINTERS: Record<OutworkKind, (scene: Scene, outwork: OutworkView, foot: Vector) => void> = {
  summitFire(scene, outwork, foot) {
    const { id, working } = outwork;
    const [basket, time] = [above(scene, foot, SUMMIT_FIRE_HEIGHT), scene.time + jitter(id) * 2];
    stand(scene, summitFireArt(working), foot);
    if (!working) return drawOutage(scene, outwork, foot, basket);
    drawHalo(scene, above(scene, basket, 12), foot, 48, time);
    stand(scene, flameArt(SUMMIT_FLAME, "warm", frameAt(time * 1.3, FLAME_FRAMES)), basket, {
      depth: foot.y,
    });
    scene.effects.trickle(SPRAYS.fireEmber, above(scene, basket, 20), 3);
  },
  buoy(scene, outwork, foot) {
    const time = scene.time + jitter(outwork.id) * 3;
    const afloat = above(scene, foot, 1.6 * Math.sin((time / 2.6) * TURN));
    const lamp = above(scene, afloat, BUOY_LAMP_HEIGHT);
    scene.underfoot.draw(buoyWakeArt, foot.x, foot.y, { alpha: 1 - 0.5 * pulse(time, 2.6) });
    stand(scene, buoyArt(outwork.working), afloat, { depth: foot.y });
    if (outwork.working) drawHalo(scene, lamp, foot, 26, time);
    else drawOutage(scene, outwork, foot, lamp);
  },
  cistern(scene, outwork, foot) {
    const level = outwork.working ? Math.max(1, Math.ceil(shareLeft(scene, outwork) * WATER_LEVELS)) : 0;
    drawPlace(scene, cisternArt(level), outwork.tile);
    if (level === 0) signAt(scene, bubbleArt("thirst"), above(scene, foot, 46), 0, bobbing(scene));
  },
  sluice(scene, { id }, foot) {
    const holding = scene.view.nature?.flows.some(({ sluice, doing }) => sluice === id && doing === "pooled");
    stand(scene, sluiceArt(holding ?? false), foot);
    if (holding) scene.effects.trickle(SPRAYS.fireEmber, foot, 2);
  },
  forwardCamp: (scene, _outwork, foot) => stand(scene, forwardCampArt, foot),
  wardstone(scene, outwork, foot) {
    const left = shareLeft(scene, outwork);
    const heart = above(scene, foot, 25);
    const cracks = outwork.spell ? Math.max(1, Math.ceil((1 - left) * WARDSTONE_CRACKS)) : 0;
    stand(scene, wardstoneArt(cracks), foot);
    scene.effects.trickle(SPRAYS.runeMote, heart, outwork.spell ? 12 : 1);
    if (!outwork.spell) return;
    stand(scene, glowArt(PAINT.magic, 44), heart, {
      depth: foot.y - 1,
      alpha: 0.5 + 0.4 * pulse(scene.time, 0.8),
    });
    signAt(scene, dialArt(PAINT.magic, left, "large"), foot, 0, 20);
  },
};

export function drawOutworks(scene: Scene): void {
  for (const outwork of scene.view.outworks)
    PAINTERS[outwork.kind](scene, outwork, footOf(scene.view, outwork.tile));
}
