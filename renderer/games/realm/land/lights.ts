import type { Tile } from "#core/grid";
import type { Vector } from "#core/vector";
import { BUOY, type OutworkKind, SUMMIT_FIRE } from "#games/realm/content/natures";
import { FORWARD_CAMP } from "#games/realm/content/warrants";
import type { RealmView, Scenery } from "#games/realm/view/types";
import { between, centreOf } from "#stage/geometry";
import { fadeOut } from "#stage/maths";
import { hash, noise } from "#stage/paint/noise";
import { progressOf } from "../lookups";
import { poolsUnderBeams } from "./beams";
import { raysFrom } from "./sight";
import { glowsOf, streamsOf } from "./surfaces/lava";

/** A pool of warm light on the ground, in tiles. */
export interface Light extends Vector {
  radius: number;
  /** From 0 to 1. */
  strength: number;
  /** From 0 to 1, and each light's own, so that no two flicker together. */
  phase: number;
  /** Among ridges, how far it gets each way. */
  rays?: Float32Array;
}

/** A buoy lights only water, so its pool is small and its lane shows the rest. */
const OUTWORK_LIGHTS: Partial<Record<OutworkKind, [radius: number, strength: number]>> = {
  summitFire: [SUMMIT_FIRE.radius + 0.6, 1],
  buoy: [BUOY.radius / 2, 0.7],
  forwardCamp: [FORWARD_CAMP.radius + 0.6, 0.85],
};

/** How far the lanterns have got with each tile that they are burning clear. */
export function burningTiles({ cartographers }: RealmView, tick: number): Map<Tile, number> {
  return new Map(
    cartographers.flatMap(({ burning, task }) =>
      task ? burning.map((tile) => [tile, progressOf(task, tick)] as const) : [],
    ),
  );
}

export function lightsOf(view: RealmView, scenery: Scenery, tick: number): Light[] {
  const at = (tile: Tile, radius: number, strength: number, id = tile): Light => ({
    ...centreOf(view, tile),
    radius,
    strength,
    phase: hash(id, 0, 0),
  });
  const lanterns = view.cartographers
    .filter(({ doing }) => doing !== "fallen")
    .map(({ id, stride, lightRadius }) => {
      const from = at(stride.from, lightRadius + 0.7, 0.75, id);
      return { ...from, ...between(from, centreOf(view, stride.to), progressOf(stride, tick)) };
    });
  return [
    at(view.camp, view.figures.campRadius.value + (view.beacon.state === "unlit" ? 0.6 : 2), 0.9),
    ...view.towers
      .filter(({ state }) => state === "lit")
      .map(({ tile, radius }) =>
        // Among ridges it is bright further out, so that their shadows show.
        view.nature?.id === "ridges"
          ? { ...at(tile, radius * 1.15, 1), rays: raysFrom(scenery, tile, radius) }
          : at(tile, radius * 0.8, 0.8),
      ),
    ...view.sites
      .filter(({ holds }) => holds > 0)
      .map(({ kind, tile, holds }) => at(tile, holds + 0.4, kind === "lighthouse" ? 0.9 : 0.55)),
    ...view.outworks.flatMap(({ kind, tile, working }) => {
      const light = OUTWORK_LIGHTS[kind];
      return light && working ? at(tile, ...light) : [];
    }),
    ...poolsUnderBeams(view).map((pool, index) => ({
      ...pool,
      radius: SUMMIT_FIRE.beam + 0.6,
      strength: 0.45,
      phase: hash(index, 0, 0),
    })),
    ...streamsOf(view, tick).flatMap((stream) =>
      glowsOf(stream).map((glow, step) => ({
        ...glow,
        strength: 0.3 + 0.35 * stream.heat,
        phase: hash(step, 0, 0),
      })),
    ),
    ...view.fires.map((tile) => at(tile, 2.2, 0.9)),
    ...view.flares.map(({ tile, radius, span }) =>
      at(tile, radius + 0.8, fadeOut(progressOf(span, tick), 0.2)),
    ),
    ...lanterns,
    ...[...burningTiles(view, tick)].map(([tile, burnt]) => at(tile, 0.9, 0.15 + 0.4 * burnt)),
  ];
}

export function flicker(light: Light, seconds: number): Light {
  const gust = noise(seconds * 2.6, light.phase * 99, 0) + 0.5 * noise(seconds * 6.1, light.phase * 99, 1);
  return {
    ...light,
    strength: light.strength * (0.92 + 0.1 * gust),
    radius: light.radius * (1 + 0.02 * gust),
  };
}
