// Vents, and the way that their lava is about to take. The lava itself is part of the land.
import { type Grid, type Tile, disc, distance } from "#core/grid";
import { memoize } from "#core/memoize";
import { LAVA } from "#games/realm/content/natures";
import { worldCentre } from "#stage/geometry";
import { frameAt, pulse } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { glowArt } from "#stage/sprites/fire";
import { ringArt } from "#stage/sprites/marks";
import { spacedAlong } from "#stage/sprites/polyline";
import { bubbleArt, dialArt } from "../art/signs";
import { lightHeight, towerGrade } from "../art/tower";
import { FOUNTAIN_FRAMES, LAVA_PAINT, VENT_HEIGHT, fissureArt, fountainArt, ventArt } from "../art/vent";
import { SPRAYS } from "../effects/sprays";
import { type Flow, headOf } from "../landmarks";
import { progressOf } from "../lookups";
import { outlinesOf } from "./outlines";
import { footOf } from "./positions";
import { type Scene, above, bobbing, signAt, stand } from "./scene";
import { courseThrough, traceLine } from "./traces";

const FISSURES = { shapes: 4, length: 42 };

/** The edge of the ground on which it would fell a tower. */
const swatheOf = memoize((course: Tile[], grid: Grid) =>
  outlinesOf(
    grid,
    course.flatMap((tile) => disc(grid, tile, LAVA.ruinRadius)),
  ),
);

/** Rings each tower that lava would fell on this course. */
export function markDoomed(scene: Scene, course: readonly Tile[]): void {
  const { view, tones } = scene;
  for (const { tile, level, fork } of view.towers) {
    if (!course.some((step) => distance(view, step, tile) <= LAVA.ruinRadius)) continue;
    const foot = footOf(view, tile);
    const top = above(scene, foot, lightHeight(towerGrade(level), fork) + 16);
    scene.underfoot.draw(ringArt(tones.bad, 27, false, 0), foot.x, foot.y + 1, {
      alpha: 1 - 0.4 * pulse(scene.time, 1),
    });
    signAt(scene, bubbleArt("felled"), top, 0, bobbing(scene));
  }
}

/** Loose lava splits the ground ahead of it, with a throb that runs the way it will go. Led lava follows arrows. */
function drawCourse(scene: Scene, flow: Flow): void {
  const line = courseThrough(scene, [...flow.molten.slice(-1), ...flow.course]);
  markDoomed(scene, flow.course);
  if (flow.sluice !== null) return traceLine(scene, line, "arrows", LAVA_PAINT.core);
  for (const edge of swatheOf(flow.course, scene.view)) traceLine(scene, edge, "dashes", scene.tones.warning);
  const gap = FISSURES.length * scene.underfoot.magnify;
  spacedAlong(line.toReversed(), gap, gap / 2).forEach(({ x, y, heading }, index) => {
    const alpha = 1 - 0.5 * pulse(scene.time + index * 0.16, 1.6);
    scene.underfoot.draw(fissureArt(index % FISSURES.shapes), x, y, { turn: heading, alpha });
  });
}

function drawVent(scene: Scene, { id, tile, doing, spell }: Flow): void {
  const foot = footOf(scene.view, tile);
  const [crater, time] = [above(scene, foot, VENT_HEIGHT), scene.time + jitter(id)];
  if (doing === "sleeping" || doing === "cooling") {
    stand(scene, ventArt("sleeping"), foot);
    scene.effects.trickle(SPRAYS.smoke, crater, 0.7);
  } else if (doing === "rumbling") {
    const due = progressOf(spell, scene.tick);
    const tremor = scene.still ? 0 : Math.sin(time * 43) * 1.8 * due;
    stand(scene, ventArt("rumbling"), { x: foot.x + tremor, y: foot.y });
    signAt(scene, dialArt(scene.tones.warning, 1 - due, "large"), crater, 0, -24);
    scene.effects.trickle(SPRAYS.fireSmoke, crater, 1 + 4 * due);
  } else {
    stand(scene, ventArt("running"), foot);
    if (doing === "running")
      stand(scene, fountainArt(frameAt(time, FOUNTAIN_FRAMES)), crater, { depth: foot.y });
    scene.effects.trickle(SPRAYS.fireEmber, crater, 3);
  }
}

function drawHead(scene: Scene, flow: Flow): void {
  const head = worldCentre(scene.view, headOf(flow));
  scene.underfoot.draw(glowArt(LAVA_PAINT.core, 38), head.x, head.y, {
    alpha: 0.4 + 0.3 * pulse(scene.time, 0.9),
  });
  scene.effects.trickle(SPRAYS.lavaSpit, head, 7);
  scene.effects.trickle(SPRAYS.fireSmoke, head, 1.5);
}

export function drawLava(scene: Scene): void {
  for (const flow of scene.view.nature?.flows ?? []) {
    drawVent(scene, flow);
    if (flow.course.length > 0) drawCourse(scene, flow);
    if (flow.doing === "running") drawHead(scene, flow);
  }
}
