// Wren's Ford: the river that was scraped from the map, its name, and those who wait to be seen.
import type { Tile } from "#core/grid";
import { type Vector, moved } from "#core/vector";
import type { ErrandView } from "#games/realm/view/campaign-types";
import { TILE_SIZE, worldCentre } from "#stage/geometry";
import { pulse } from "#stage/maths";
import { glowArt } from "#stage/sprites/fire";
import { goalArt } from "#stage/sprites/marks";
import { PAINT } from "#stage/sprites/palette";
import { spacedAlong } from "#stage/sprites/polyline";
import { GOAL_EMBLEMS, RIVER_INK, SCRAPE_SHAPES, goalShieldArt, scrapeArt, tracedArt } from "../art/errands";
import { crossingArt } from "../art/footings";
import { tokenArt } from "../art/signs";
import { SPRAYS } from "../effects/sprays";
import { isHeld } from "../lookups";
import { t } from "../text";
import { beckon } from "./beckon";
import type { PlacedName } from "./name-layout";
import { letterIn } from "./place-names";
import { footOf } from "./positions";
import { type Scene, above, bobbing, signAt } from "./scene";
import { courseThrough } from "./traces";

const SCRAPE_GAP = 21;
const NAME = { size: 46, length: 6.6 * TILE_SIZE, angle: -0.04, bow: 0.00022 };
/** From the ford: below the near post, in the room between three of the forgotten. */
const NAME_OFFSET = { x: 1.5 * TILE_SIZE, y: 1.6 * TILE_SIZE };
/** It is written at a fraction of the pace of other names. */
const NAME_PACE = 0.45;
const FORGOTTEN_HEIGHT = 58;

/** The river between a mark and the one before it. The first mark is the spring, and has none above it. */
export function stretchAbove({ road, goals }: ErrandView, mark: number): Tile[] {
  const placeOf = (index: number): number => road.indexOf(goals[Math.max(0, index)]?.tile ?? -1);
  return road.slice(placeOf(mark - 1), placeOf(mark) + 1);
}

function fordName(ford: Vector): PlacedName {
  return { ...NAME, ...moved(ford, NAME_OFFSET), id: -1, kind: "river", text: t("ford.name") };
}

/** The next stretch is plainer than the rest, and shimmers downstream. */
function drawScrapedRiver(scene: Scene, errand: ErrandView, next: number): void {
  const { underfoot, time } = scene;
  for (let mark = next; mark < errand.goals.length; mark++) {
    const line = courseThrough(scene, stretchAbove(errand, mark));
    spacedAlong(line, SCRAPE_GAP * underfoot.magnify).forEach(({ x, y, heading }, index) => {
      const alpha = mark === next ? 1 - 0.45 * pulse(time - index * 0.14, 2.4) : 0.5;
      underfoot.draw(scrapeArt(index % SCRAPE_SHAPES), x, y, { turn: heading, alpha, depth: -1 });
    });
  }
}

function drawNextMark(scene: Scene, tile: Tile): void {
  const at = worldCentre(scene.view, tile);
  scene.underfoot.draw(glowArt(RIVER_INK, 64), at.x, at.y, { alpha: 0.35 + 0.25 * pulse(scene.time, 2.2) });
  scene.underfoot.draw(goalArt(PAINT.parchment), at.x, at.y);
  beckon(scene, at, RIVER_INK);
  signAt(scene, goalShieldArt(GOAL_EMBLEMS.ford, false), at, 0, bobbing(scene, 4) - 10);
  scene.effects.trickle(SPRAYS.runeMote, at, 4);
}

function drawWaiting(scene: Scene): void {
  for (const { kind, doing, stride } of scene.view.wayfarers) {
    if (kind !== "forgotten" || doing !== "waiting") continue;
    const foot = footOf(scene.view, stride.to);
    beckon(scene, foot, PAINT.parchment, 3);
    signAt(scene, tokenArt("eye"), above(scene, foot, FORGOTTEN_HEIGHT), 0, bobbing(scene) - 8);
  }
}

export function drawFord(scene: Scene): void {
  const { view, placeNames, actors } = scene;
  const { errand } = view;
  const next = errand.goals.findIndex(({ done }) => !done);
  const ford = errand.goals.at(-1)!.tile;
  if (next >= 0) drawScrapedRiver(scene, errand, next);
  for (const { tile, done } of errand.goals) {
    const { x, y } = worldCentre(view, tile);
    if (tile === ford ? isHeld(view, tile) : done)
      scene.underfoot.draw(tile === ford ? crossingArt : tracedArt, x, y);
  }
  const age = placeNames.ageOfFord(errand.named, actors.clock);
  // With every mark traced, the ford still beckons until its name is written.
  if (age === null) drawNextMark(scene, errand.goals[next]?.tile ?? ford);
  else letterIn(scene, fordName(worldCentre(view, ford)), age * NAME_PACE, 1);
  drawWaiting(scene);
}
