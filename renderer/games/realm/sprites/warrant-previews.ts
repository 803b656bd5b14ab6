// What each warrant that is aimed at the map would do there.
import { distance } from "#core/grid";
import type { CommandOf } from "#games/realm/commands/schema";
import { CARAVAN, VILLAGERS } from "#games/realm/content/errands";
import { FRONT } from "#games/realm/content/fronts";
import { FORWARD_CAMP, SURVEY_FLARE } from "#games/realm/content/warrants";
import { worldCentre } from "#stage/geometry";
import { PAINT } from "#stage/sprites/palette";
import { outworkArt } from "../art/outworks";
import { tokenArt } from "../art/signs";
import { towerArt, towerGrade } from "../art/tower";
import { arcBetween, flightTo, pointsAlong } from "../effects/flares";
import { byId } from "../lookups";
import { type Plan, drawGhost, washGained } from "./plans";
import { traceLights } from "./reaches";
import { type Scene, signAt } from "./scene";
import { courseThrough, traceLine, traceReach, washTiles } from "./traces";

/** There is only one, so a line comes from the camp that would be struck. */
export function drawCampPlan(scene: Scene, plan: Plan): void {
  const { tile, colour, stitch } = plan;
  const old = scene.view.outworks.find(({ kind }) => kind === "forwardCamp");
  washGained(scene, plan);
  traceReach(scene, tile, FORWARD_CAMP.radius, stitch("dashes"), colour);
  if (old) traceLine(scene, courseThrough(scene, [old.tile, tile]), stitch("arrows"), colour, 0.7);
  drawGhost(scene, outworkArt("forwardCamp"), plan);
}

export function drawSurveyPlan(scene: Scene, { tile, preview, refused, colour, stitch }: Plan): void {
  traceReach(scene, tile, SURVEY_FLARE.radius, stitch("dashes"), colour);
  if (refused) return;
  const flight = flightTo(scene, tile);
  washTiles(scene, preview.tiles ?? [], colour, 0.24);
  traceLine(scene, pointsAlong(flight), "dots", colour, 0.7);
  signAt(scene, tokenArt("compass"), flight(1));
}

export function drawMovePlan(scene: Scene, { tower: id }: CommandOf<"moveTower">, plan: Plan): void {
  const { tile, preview, colour, stitch } = plan;
  const tower = byId(scene.view.towers, id);
  if (!tower) return;
  washGained(scene, plan);
  traceLights(scene, [{ tile, radius: preview.radius ?? tower.radius }], stitch("dashes"), colour);
  traceLine(scene, courseThrough(scene, [tower.tile, tile]), stitch("arrows"), colour, 0.8);
  drawGhost(scene, towerArt(towerGrade(tower.level), 0, "lit", tower.fork), plan);
}

export function drawLeapPlan(scene: Scene, command: CommandOf<"leap">, { colour, stitch }: Plan): void {
  const [unit, tower] = [
    scene.actors.find("cartographer", command.unit),
    scene.actors.find("tower", command.tower),
  ];
  if (unit && tower) traceLine(scene, pointsAlong(arcBetween(scene, unit, tower)), stitch("arrows"), colour);
}

/** A shield shows where each wall that is coming would be halted. */
export function drawWardstonePlan(scene: Scene, plan: Plan): void {
  const { view } = scene;
  const { tile, refused, colour, stitch } = plan;
  traceReach(scene, tile, FRONT.radius, stitch("dashes"), colour);
  drawGhost(scene, outworkArt("wardstone"), plan);
  for (const { path, step } of refused ? [] : view.fronts) {
    const halt = path.slice(step).find((each) => distance(view, each, tile) <= FRONT.radius);
    if (halt !== undefined) signAt(scene, tokenArt("guard"), worldCentre(view, halt));
  }
}

/** How near an escort must come, and the way that they would then go together. */
export function drawEscortPlan(scene: Scene, id: number, { colour, stitch }: Plan): void {
  const wayfarer = byId(scene.view.wayfarers, id);
  if (!wayfarer) return;
  const { kind, stride, path } = wayfarer;
  const range = kind === "caravan" ? CARAVAN.escortRange : VILLAGERS.callRange;
  traceReach(scene, stride.to, range, stitch("dashes"), colour, 0.8);
  traceLine(scene, courseThrough(scene, [stride.to, ...path]), stitch("arrows"), PAINT.gold, 0.8);
  signAt(scene, tokenArt("guard"), worldCentre(scene.view, stride.to), 26, 4);
}
