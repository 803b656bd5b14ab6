// What acting where the player is aiming would do. A refusal is shown by crosses and a barred circle, not by colour alone.
import { type Tile, distance } from "#core/grid";
import type { Command, CommandOf } from "#games/realm/commands/schema";
import { CARTOGRAPHER } from "#games/realm/content/folk";
import { HINT } from "#games/realm/content/progress";
import { worldCentre } from "#stage/geometry";
import { pulse } from "#stage/maths";
import { glowArt } from "#stage/sprites/fire";
import { forbiddenArt, pointerArt, ringArt, tileCornersArt } from "#stage/sprites/marks";
import { PAINT, ghostly } from "#stage/sprites/palette";
import { flareStakeArt } from "../art/flare";
import { tokenArt } from "../art/signs";
import { lightHeight, towerArt, towerGrade } from "../art/tower";
import { rallyFlagArt } from "../art/trinkets";
import { VILLAGE_HEIGHT } from "../art/villages";
import { workArt } from "../art/works";
import { flightTo, pointsAlong } from "../effects/flares";
import { byId, isHeld, trades } from "../lookups";
import { drawCraftChances, drawCraftPlan } from "./craft-previews";
import { drawFlarePool } from "./flares";
import { destinationOf, drawBearing, drawPatrol, drawPost } from "./orders";
import { type Plan, drawGhost, planOf, washGained } from "./plans";
import { footOf } from "./positions";
import { sightOf, traceLights } from "./reaches";
import { type Scene, above, bobbing, signAt, stand } from "./scene";
import { drawRing } from "./selection";
import { courseThrough, traceLine, traceReach, washTiles } from "./traces";
import { plotOf } from "./villages";
import {
  drawCampPlan,
  drawEscortPlan,
  drawLeapPlan,
  drawMovePlan,
  drawSurveyPlan,
  drawWardstonePlan,
} from "./warrant-previews";

function drawTowerPlan(scene: Scene, plan: Plan): void {
  const { figures } = scene.view;
  const { tile, preview, colour, stitch } = plan;
  washGained(scene, plan);
  traceLights(
    scene,
    [{ tile, radius: preview.radius ?? figures.towerRadius.value }],
    stitch("dashes"),
    colour,
  );
  drawGhost(scene, towerArt(towerGrade(figures.towerStartLevel.value), 0, "lit"), plan);
}

function drawForkPlan(scene: Scene, { tower: id, fork }: CommandOf<"forkTower">, plan: Plan): void {
  const tower = byId(scene.view.towers, id);
  if (!tower) return;
  const { radius } = plan.preview;
  traceLights(scene, [tower], "dots", PAINT.parchment, 0.6);
  washGained(scene, plan);
  if (radius) traceLights(scene, [{ tile: tower.tile, radius }], plan.stitch("dashes"), plan.colour);
  const { x, y } = footOf(scene.view, tower.tile);
  const picture = towerArt(Math.max(1, towerGrade(tower.level)), 0, "lit", fork);
  scene.air.draw(picture, x, y, { alpha: 1 - 0.35 * pulse(scene.time, 1.4) });
}

function drawWorkPlan(scene: Scene, { site: id, work }: CommandOf<"rebuildVillage">, plan: Plan): void {
  const site = byId(scene.view.sites, id);
  if (!site || site.works.includes(work)) return;
  const { radius } = plan.preview;
  washGained(scene, plan);
  if (radius) traceReach(scene, site.tile, radius, plan.stitch("dashes"), plan.colour);
  stand(scene, ghostly(workArt(work, true)), plotOf(scene, site.tile, work), { alpha: 0.85 });
}

/** Each shadow that it would catch is ringed. */
function drawFlarePlan(scene: Scene, { tile, preview, refused, colour, stitch }: Plan): void {
  const { view } = scene;
  const radius = preview.radius ?? view.figures.flareRadius.value;
  traceReach(scene, tile, radius, stitch("dashes"), refused ? colour : PAINT.flameHeart);
  if (refused) return;
  const flight = flightTo(scene, tile);
  traceLine(scene, pointsAlong(flight), "dots", PAINT.lamplight, 0.7);
  drawFlarePool(scene, tile, radius, 0.45);
  stand(scene, ghostly(flareStakeArt), footOf(view, tile));
  signAt(scene, tokenArt("flare"), flight(1), 0, -8);
  for (const { id, stride } of view.shadows) {
    if (distance(view, tile, stride.to) <= radius)
      drawRing(scene, { kind: "shadow", id }, PAINT.flameHeart, false);
  }
}

/** A walk that has already been ordered is drawn as an order, and needs no preview beside it. */
function drawWalk(scene: Scene, { unit, queue }: CommandOf<"order">, plan: Plan): void {
  const { tile, preview, colour, stitch } = plan;
  const { view, actors } = scene;
  const orders = byId(view.cartographers, unit)?.orders ?? [];
  if (!preview.path || orders.some((order) => destinationOf(view, order) === tile)) return;
  const start = queue ? undefined : actors.find("cartographer", unit);
  const course = courseThrough(scene, preview.path.slice(start ? 1 : 0), start);
  traceLine(scene, course, stitch("dots"), colour, 0.75);
}

function drawCommand(scene: Scene, command: Command, plan: Plan): void {
  const { tile, preview, colour, stitch } = plan;
  const course = courseThrough(scene, preview.path ?? []);
  switch (command.type) {
    case "order":
      if (command.order.kind === "guard") {
        traceReach(scene, tile, CARTOGRAPHER.guardRadius, stitch("dots"), colour, 0.8);
        signAt(scene, tokenArt("guard"), worldCentre(scene.view, tile));
      }
      if (command.order.kind === "stand") drawPost(scene, command.order.tile, stitch("dashes"), colour, 0.8);
      if (command.order.kind === "explore" && command.order.toward !== undefined)
        drawBearing(scene, command.order.toward, colour);
      if (command.order.kind === "escort") drawEscortPlan(scene, command.order.wayfarer, plan);
      return drawWalk(scene, command, plan);
    case "assignWorker":
    case "moveWorker":
      return traceLine(scene, course, stitch("arrows"), colour, 0.8);
    case "openRoute": {
      const direct = courseThrough(scene, [command.from, command.to]);
      return traceLine(scene, course.length > 0 ? course : direct, stitch("arrows"), colour);
    }
    case "buildTower":
      return drawTowerPlan(scene, plan);
    case "forkTower":
      return drawForkPlan(scene, command, plan);
    case "rebuildVillage":
      return drawWorkPlan(scene, command, plan);
    case "throwFlare":
      return drawFlarePlan(scene, plan);
    case "craft":
      return drawCraftPlan(scene, plan);
    case "pitchCamp":
      return drawCampPlan(scene, plan);
    case "throwSurveyFlare":
      return drawSurveyPlan(scene, plan);
    case "moveTower":
      return drawMovePlan(scene, command, plan);
    case "leap":
      return drawLeapPlan(scene, command, plan);
    case "setWardstone":
      return drawWardstonePlan(scene, plan);
    case "buyHint":
      washTiles(scene, preview.tiles ?? [], colour, 0.14);
      return traceReach(scene, tile, preview.radius ?? HINT.radius, stitch("dots"), colour);
    case "setRally":
      return stand(scene, ghostly(rallyFlagArt(0)), footOf(scene.view, tile), { alpha: 0.8 });
    default:
      return;
  }
}

/** Points at each place on held ground that a route could join. */
function drawRouteEnds(scene: Scene, from: Tile | null): void {
  const { view, tones } = scene;
  const places = [
    { tile: view.camp, height: 84 },
    ...view.nodes.map(({ tile }) => ({ tile, height: 38 })),
    ...view.towers.map(({ tile, level, fork }) => ({
      tile,
      height: lightHeight(towerGrade(level), fork) + 22,
    })),
    ...view.sites
      .filter(trades)
      .map(({ kind, tile }) => ({ tile, height: kind === "ruin" ? 62 : VILLAGE_HEIGHT })),
  ];
  for (const { tile, height } of places) {
    if (!isHeld(view, tile)) continue;
    const foot = footOf(view, tile);
    const isStart = tile === from;
    const ring = ringArt(isStart ? tones.chosen : tones.plan, 27, isStart, 0);
    scene.underfoot.draw(ring, foot.x, foot.y + 2, { alpha: 1 - 0.35 * pulse(scene.time, 1.4) });
    if (!isStart) signAt(scene, pointerArt(tones.plan), above(scene, foot, height), 0, bobbing(scene));
  }
}

function isChoosingPost({ tool, aim }: Scene): boolean {
  const order = aim?.command?.type === "order" ? aim.command.order : null;
  return tool.kind === "stand" || tool.kind === "muster" || order?.kind === "stand";
}

/** Where towers would join the fight, which is what makes one post better than another. */
function drawCover(scene: Scene): void {
  const { view } = scene;
  const ahead = view.fronts.flatMap(({ path, step }) => path.slice(step));
  const covering = view.towers.filter(
    (tower) => tower.state === "lit" && ahead.some((each) => sightOf(scene, [tower]).lit.has(each)),
  );
  const { lit } = sightOf(scene, covering);
  for (const tile of new Set(ahead.filter((each) => lit.has(each)))) {
    const { x, y } = worldCentre(view, tile);
    scene.ground.draw(glowArt(PAINT.lamplight, 64), x, y, { alpha: 0.4 });
  }
  traceLights(scene, covering, "dashes", PAINT.lamplight);
}

function drawTool(scene: Scene): void {
  const { view, tool, aim, tones } = scene;
  if (tool.kind === "route") drawRouteEnds(scene, tool.from);
  if (tool.kind === "patrol") drawPatrol(scene, tool.waypoints, tones.plan, false);
  const anchor = tool.kind === "route" ? tool.from : tool.kind === "patrol" ? tool.waypoints.at(-1) : null;
  if (typeof anchor === "number" && aim && !aim.command) {
    traceLine(scene, courseThrough(scene, [anchor, aim.tile]), "dashes", tones.plan, 0.7);
  }
  if (tool.kind === "craft") drawCraftChances(scene);
  if (isChoosingPost(scene)) drawCover(scene);
  if (tool.kind === "tower") {
    const lit = view.towers.filter(({ state }) => state === "lit");
    traceLights(scene, lit, "dots", PAINT.lamplight);
  }
}

export function drawPreviews(scene: Scene): void {
  const { aim, view, tones } = scene;
  drawTool(scene);
  if (!aim) return;
  const plan = planOf(scene, aim);
  const at = worldCentre(view, aim.tile);
  const colour = plan.refused ? tones.bad : isHeld(view, aim.tile) ? PAINT.parchment : tones.plan;
  if (!aim.target)
    scene.ground.draw(tileCornersArt(colour), at.x, at.y, { alpha: 1 - 0.3 * pulse(scene.time, 1.1) });
  else if (aim.target.kind !== "drop") drawRing(scene, aim.target, colour, false);
  if (aim.command) drawCommand(scene, aim.command, plan);
  if (plan.refused && (!aim.target || scene.tool.kind !== "pointer"))
    signAt(scene, forbiddenArt(tones.bad), at);
}
