import type { Vector } from "#core/vector";
import type { Colour } from "#stage/colour";
import { worldCentre } from "#stage/geometry";
import { frameAt, pulse } from "#stage/maths";
import { RING_FRAMES, ringArt, tileCornersArt } from "#stage/sprites/marks";
import { PAINT } from "#stage/sprites/palette";
import { shadowGirth } from "../art/shadows/shadow";
import { byId } from "../lookups";
import type { Selection } from "../selection";
import { footOf } from "./positions";
import { traceLights } from "./reaches";
import type { Scene } from "./scene";
import { courseThrough, traceLine, traceReach } from "./traces";

const RING_RADII = {
  cartographer: 17,
  worker: 14,
  merchant: 16,
  /** Beyond its girth. */
  shadow: 7,
  animal: 16,
  wayfarer: 28,
  lair: 44,
  tower: 23,
  node: 29,
  site: 44,
  camp: 60,
};

function footUnder({ view, actors }: Scene, thing: Exclude<Selection, { kind: "tile" }>): Vector | undefined {
  switch (thing.kind) {
    case "route":
      return undefined;
    case "camp":
      return footOf(view, view.camp);
    case "node":
    case "lair":
    case "site": {
      const place = byId<{ id: number; tile: number }>(view[`${thing.kind}s`], thing.id);
      return place && footOf(view, place.tile);
    }
    default:
      return actors.find(thing.kind, thing.id);
  }
}

/** A chosen thing's ring has turning points. One that is only pointed at is plain. */
export function drawRing(scene: Scene, thing: Selection, colour: Colour, chosen: boolean): void {
  const { view } = scene;
  if (thing.kind === "tile") {
    const { x, y } = worldCentre(view, thing.tile);
    return scene.ground.draw(tileCornersArt(colour), x, y);
  }
  if (thing.kind === "route") {
    const course = courseThrough(scene, byId(view.routes, thing.id)?.path ?? []);
    return traceLine(scene, course, chosen ? "dashes" : "dots", colour, chosen ? 1 : 0.7);
  }
  const foot = footUnder(scene, thing);
  const frame = chosen ? frameAt(scene.time / 1.6, RING_FRAMES) : 0;
  const shadow = thing.kind === "shadow" && byId(view.shadows, thing.id);
  const ring = ringArt(
    colour,
    RING_RADII[thing.kind] + (shadow ? shadowGirth(shadow.kind) : 0),
    chosen,
    frame,
  );
  if (foot)
    scene.underfoot.draw(ring, foot.x, foot.y + 1, { alpha: chosen ? 1 - 0.25 * pulse(scene.time, 2) : 0.8 });
}

/** What the selected thing reaches, or is tied to. */
function drawConnections(scene: Scene, thing: Selection): void {
  const { view, tones } = scene;
  const point = (other: Selection): void => drawRing(scene, other, PAINT.parchment, false);
  if (thing.kind === "camp")
    traceReach(scene, view.camp, view.figures.campRadius.value, "dots", tones.plan, 0.7);
  if (!("id" in thing)) return;
  const tower = thing.kind === "tower" && byId(view.towers, thing.id);
  if (tower) traceLights(scene, [tower], "dashes", tones.plan, tower.state === "lit" ? 0.9 : 0.45);
  const site = thing.kind === "site" && byId(view.sites, thing.id);
  if (site && site.holds > 0) traceReach(scene, site.tile, site.holds, "dots", tones.plan, 0.7);
  for (const { id, node } of view.workers) {
    if (thing.kind === "node" && node === thing.id) point({ kind: "worker", id });
    if (thing.kind === "worker" && id === thing.id) point({ kind: "node", id: node });
  }
  for (const { id, route } of view.merchants) {
    if (thing.kind === "route" && route === thing.id) point({ kind: "merchant", id });
    if (thing.kind === "merchant" && id === thing.id) point({ kind: "route", id: route });
  }
}

export function drawSelection(scene: Scene): void {
  const { selection, activeUnit, tones } = scene;
  if (activeUnit !== null) drawRing(scene, { kind: "cartographer", id: activeUnit }, tones.chosen, true);
  if (!selection || (selection.kind === "cartographer" && selection.id === activeUnit)) return;
  drawRing(scene, selection, tones.chosen, true);
  drawConnections(scene, selection);
}
