// The small gestures that reactions are made of.
import type { Tile } from "#core/grid";
import type { Vector } from "#core/vector";
import type { Combatant, RealmEvent } from "#games/realm/events";
import type { Colour } from "#stage/colour";
import { footOf } from "../sprites/positions";
import { type Scene, above } from "../sprites/scene";
import { halo, sparks } from "./sprays";

export type Reactions = {
  [Type in RealmEvent["type"]]: (scene: Scene, event: RealmEvent & { type: Type }) => void;
};

export function over(scene: Scene, tile: Tile, height = 44): Vector {
  return above(scene, footOf(scene.view, tile), height);
}

export function ring(scene: Scene, tile: Tile, colour: Colour, radius = 40): void {
  scene.effects.ripple(footOf(scene.view, tile), colour, radius, 0.4 + radius / 250);
}

export function celebrate(scene: Scene, tile: Tile, colour: Colour, radius = 40): void {
  ring(scene, tile, colour, radius);
  scene.effects.burst(sparks(colour, Math.round(radius / 6), radius * 0.8), over(scene, tile, 16));
}

/** Shakes the map, if the tile is in view. */
export function jolt(scene: Scene, tile: Tile, pixels: number, seconds: number): void {
  if (scene.effects.sees(footOf(scene.view, tile))) scene.effects.shake(pixels, seconds);
}

export function bless(scene: Scene, role: Combatant, id: number, colour: Colour): void {
  const actor = scene.actors.find(role, id);
  if (!actor) return;
  actor.last.blessed = scene.actors.clock;
  if (role === "cartographer" || role === "tower") scene.effects.burst(halo(colour), actor);
}

export function blessParty(scene: Scene, colour: Colour): void {
  for (const { id } of scene.view.cartographers) bless(scene, "cartographer", id, colour);
}
