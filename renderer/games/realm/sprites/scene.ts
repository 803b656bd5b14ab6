import type { Vector } from "#core/vector";
import type { RealmView } from "#games/realm/view/types";
import { pulse } from "#stage/maths";
import type { Art } from "#stage/sprites/art";
import type { DrawOptions, Surface } from "#stage/sprites/surface";
import type { Tones } from "#stage/sprites/tones";
import type { RealmEffects } from "../effects/effects";
import type { Aim, Selection, Tool } from "../selection";
import type { Actors } from "./actors";
import type { Walls } from "./walls";
import type { PlaceNames } from "./written-names";

/** From the back to the front. Only `ground` is always to the map's own scale. */
export const LAYERS = ["ground", "underfoot", "standing", "air", "signs"] as const;
export type Layer = (typeof LAYERS)[number];

/** All that one frame is drawn from, and on. */
export interface Scene extends Record<Layer, Surface> {
  view: RealmView;
  terrain: Uint8Array;
  /** With a fraction. It stops when the game is paused. */
  tick: number;
  /** Seconds, for flames and other idle animation. It stands still while motion is reduced. */
  time: number;
  still: boolean;
  /** Pools of light and other costly extras are drawn. */
  highQuality: boolean;
  /** Zoomed so far out that small print would only be clutter. */
  zoomedOut: boolean;
  tones: Tones;
  selection: Selection | null;
  activeUnit: number | null;
  tool: Tool;
  aim: Aim | null;
  actors: Actors;
  walls: Walls;
  placeNames: PlaceNames;
  effects: RealmEffects<Scene>;
}

/** Draws something upright, in front of all that stands further north. */
export function stand(scene: Scene, picture: Art, foot: Vector, options: DrawOptions = {}): void {
  scene.standing.draw(picture, foot.x, foot.y, { depth: foot.y, ...options });
}

/** The point that is `height` up a sprite, however much sprites are magnified. */
export function above(scene: Scene, foot: Vector, height: number): Vector {
  return { x: foot.x, y: foot.y - height * scene.standing.magnify };
}

/** Draws a sign, offset in its own units. */
export function signAt(scene: Scene, picture: Art, at: Vector, dx = 0, dy = 0, options?: DrawOptions): void {
  const { signs } = scene;
  signs.draw(picture, at.x + dx * signs.magnify, at.y + dy * signs.magnify, options);
}

export function bobbing(scene: Scene, height = 3): number {
  return -height * pulse(scene.time, 1.4);
}

/** Selected, or under the pointer. */
export function isHighlighted(scene: Scene, kind: Selection["kind"], id: number): boolean {
  return [scene.selection, scene.aim?.target].some(
    (one) => one?.kind === kind && "id" in one && one.id === id,
  );
}
