// What the active cartographer has been told to do.
import type { Tile } from "#core/grid";
import { type Vector, minus, unit as unitVector } from "#core/vector";
import type { Order } from "#games/realm/commands/schema";
import { CARTOGRAPHER } from "#games/realm/content/folk";
import { FRONT } from "#games/realm/content/fronts";
import type { RealmView } from "#games/realm/view/types";
import type { Colour } from "#stage/colour";
import { worldCentre } from "#stage/geometry";
import { chevronArt, crossArt, goalArt } from "#stage/sprites/marks";
import { PAINT } from "#stage/sprites/palette";
import { badgeArt } from "#stage/sprites/signs";
import type { SignIcon } from "../art/icons";
import { tokenArt } from "../art/signs";
import { byId } from "../lookups";
import { type Scene, signAt } from "./scene";
import { type StitchName, courseThrough, traceLine, traceReach } from "./traces";

const TOKENS: Partial<Record<Order["kind"], SignIcon>> = {
  home: "tired",
  attack: "attack",
  guard: "guard",
  escort: "guard",
  relight: "flame",
};

export function destinationOf(view: RealmView, order: Order): Tile | undefined {
  switch (order.kind) {
    case "go":
    case "guard":
    case "stand":
      return order.tile;
    case "home":
      return view.camp;
    case "investigate":
      return byId(view.sites, order.site)?.tile;
    case "relight":
      return byId(view.towers, order.tower)?.tile;
    case "attack":
      return byId(view.shadows, order.shadow)?.stride.to ?? byId(view.lairs, order.shadow)?.tile;
    case "escort":
      return byId(view.wayfarers, order.wayfarer)?.stride.to;
    case "patrol":
      return order.waypoints[0];
    case "explore":
      return undefined;
  }
}

function drawWaypoint(scene: Scene, at: Vector, number: number, colour: Colour): void {
  scene.underfoot.draw(goalArt(colour), at.x, at.y);
  signAt(scene, badgeArt(String(number), PAINT.parchment), at, 0, -13);
}

export function drawPatrol(scene: Scene, waypoints: Tile[], colour: Colour, closed: boolean): void {
  const points = waypoints.map((tile) => worldCentre(scene.view, tile));
  const isLoop = closed && points.length > 2;
  const line = isLoop ? [...points, ...points.slice(0, 1)] : points;
  traceLine(scene, line, closed && !isLoop ? "dashes" : "arrows", colour, 0.8);
  points.forEach((at, index) => drawWaypoint(scene, at, index + 1, colour));
}

/** The side of the camp that an explorer keeps to. */
export function drawBearing(scene: Scene, toward: Tile, colour: Colour): void {
  const [camp, goal] = [worldCentre(scene.view, scene.view.camp), worldCentre(scene.view, toward)];
  const heading = unitVector(minus(goal, camp));
  const turn = Math.atan2(heading.y, heading.x);
  traceLine(scene, [camp, goal], "arrows", colour, 0.45);
  signAt(scene, tokenArt("compass"), goal);
  for (const out of [18, 26])
    signAt(scene, chevronArt(colour), goal, heading.x * out, heading.y * out, { turn });
}

/** A post against a front, and how near a wall can come before the lantern there halts it. */
export function drawPost(scene: Scene, tile: Tile, stitch: StitchName, colour: Colour, alpha: number): void {
  const at = worldCentre(scene.view, tile);
  traceReach(scene, tile, FRONT.lanternReach, stitch, colour, alpha);
  scene.underfoot.draw(goalArt(colour), at.x, at.y);
  signAt(scene, tokenArt("guard"), at, 22, 18);
}

/** Every post is shown, whoever is in hand, since it says which fronts are answered. */
export function drawPosts(scene: Scene): void {
  const orders = scene.view.cartographers.flatMap((unit) => unit.orders);
  const posts = new Set(orders.flatMap((order) => (order.kind === "stand" ? order.tile : [])));
  for (const tile of posts) drawPost(scene, tile, "dots", PAINT.lamplight, 0.55);
}

export function drawOrders(scene: Scene): void {
  const { view } = scene;
  const unit = byId(view.cartographers, scene.activeUnit);
  const actor = unit && scene.actors.find("cartographer", unit.id);
  if (!unit || !actor) return;
  const colour = PAINT.parchment;
  traceLine(scene, courseThrough(scene, unit.path, actor), "dots", colour, 0.9);

  let last = worldCentre(view, unit.path.at(-1) ?? unit.stride.to);
  for (const [index, order] of unit.orders.entries()) {
    if (order.kind === "patrol") drawPatrol(scene, order.waypoints, colour, true);
    if (order.kind === "explore" && order.toward !== undefined) drawBearing(scene, order.toward, colour);
    if (order.kind === "explore" && unit.path.length > 0)
      signAt(scene, tokenArt("compass"), last, 0, 0, { alpha: 0.85 });
    const tile = destinationOf(view, order);
    if (tile === undefined) continue;
    const at = worldCentre(view, tile);
    const token = TOKENS[order.kind];
    if (index > 0) traceLine(scene, [last, at], "dashes", colour, 0.55);
    if (order.kind === "guard") traceReach(scene, tile, CARTOGRAPHER.guardRadius, "dots", colour, 0.5);
    if (token) signAt(scene, tokenArt(token), at, 20, 16);
    if (order.kind === "go" && unit.orders.length > 1) drawWaypoint(scene, at, index + 1, colour);
    else if (order.kind === "go") scene.underfoot.draw(crossArt(PAINT.darkWood, 7), at.x, at.y);
    last = at;
  }
}
