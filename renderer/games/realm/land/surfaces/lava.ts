// Molten lava. It moves and makes its own light, so it is painted afresh each time, and over the dusk.
import type { Box, Vector } from "#core/vector";
import { LAVA } from "#games/realm/content/natures";
import type { RealmView } from "#games/realm/view/types";
import { TILE_SIZE, between, centreOf, inWorld, isWithin, onCircle } from "#stage/geometry";
import { TURN, clamp01, ramp } from "#stage/maths";
import { type Context2D, fill, stroke } from "#stage/paint/canvas";
import { hash, noise } from "#stage/paint/noise";
import { type Xy, oval, polygon } from "#stage/paint/paths";
import { isCharted, progressOf } from "../../lookups";

export interface Stream {
  /** From the vent on. What runs over uncharted ground is not shown. */
  way: (Vector & { isSeen: boolean })[];
  /** How far along the way its head is, in steps. */
  length: number;
  /** From 1 down to 0 as it cools. */
  heat: number;
  isPooled: boolean;
}

/** From the bank to the core: how wide each is, in tiles, and the heat below which it has gone. */
const MOLTEN = [
  { colour: "#ff5a1430", reach: 0.85, until: -0.4 },
  { colour: "#4a0e08", reach: 0.55, until: -0.4 },
  { colour: "#d42c10", reach: 0.48, until: -0.3 },
  { colour: "#ff8420", reach: 0.4, until: 0.1 },
  { colour: "#ffd04a", reach: 0.26, until: 0.3 },
  { colour: "#fff8cc", reach: 0.1, until: 0.5 },
] as const;
const LOBES_PER_STEP = 5;
const POOL = { lobes: 7, spread: 1.15 };
const RAFTS = { perStep: 4, speed: 0.3, colour: "#3c100c", rim: "#e8401480" };

export function streamsOf(view: RealmView, tick: number): Stream[] {
  return (view.nature?.flows ?? [])
    .filter(({ molten }) => molten.length > 0)
    .map(({ molten, doing, spell }) => ({
      way: molten.map((tile) => ({ ...centreOf(view, tile), isSeen: isCharted(view, tile) })),
      length: Math.max(0, molten.length - 1 - (doing === "running" ? 1 - progressOf(spell, tick) : 0)),
      heat: doing === "cooling" ? 1 - progressOf(spell, tick) : 1,
      isPooled: doing === "pooled",
    }));
}

/** Where a stream lights the ground, and how far. */
export function glowsOf({ way, isPooled }: Stream): (Vector & { radius: number })[] {
  const last = way.length - 1;
  return way.flatMap(({ x, y, isSeen }, step) => {
    const radius = isPooled && step === last ? LAVA.poolRadius : LAVA.lightRadius;
    return isSeen && (step % 2 === 0 || step === last) ? { x, y, radius } : [];
  });
}

/** The corners of its way are cut, and it meanders. */
function pointAlong({ way }: Stream, along: number): Vector {
  const straight = (at: number): Vector => {
    const step = Math.max(0, Math.min(way.length - 1, at));
    return between(way[Math.floor(step)]!, way[Math.ceil(step)]!, step % 1);
  };
  const { x, y } = between(straight(along - 0.5), straight(along + 0.5), 0.5);
  return { x: x + 0.14 * noise(x / 1.4, y / 1.4, 51), y: y + 0.14 * noise(x / 1.4, y / 1.4, 52) };
}

/** In world units. */
export function drawLava(ctx: Context2D, stream: Stream, area: Box, seconds: number): void {
  const { way, length, heat, isPooled } = stream;
  const shown = (alongs: number[]): (Vector & { along: number })[] =>
    alongs
      .filter((along) => way[Math.round(along)]!.isSeen && isWithin(area, way[Math.round(along)]!, 2))
      .map((along) => ({ ...pointAlong(stream, along), along }));
  const spaced = (perStep: number, from: number): number[] =>
    Array.from(
      { length: Math.max(0, Math.floor((length - from) * perStep) + 1) },
      (_, at) => from + at / perStep,
    );
  const lobes = shown([...spaced(LOBES_PER_STEP, 0), length]);

  const lobesOf = (reach: number, layer: number): Path2D => {
    const path = new Path2D();
    // The banks stand still, and the hotter a layer is, the more it surges downstream.
    const liveliness = Math.max(0, layer - 2);
    for (const { x, y, along } of lobes) {
      const surge = (salt: number): number => liveliness * noise(along * 1.1 - seconds * 0.6, layer, salt);
      const width = reach * (1 + 0.34 * noise(x * 0.9, y * 0.9, 54) + 0.26 * surge(53));
      if (width > 0)
        oval(
          (x + 0.07 * surge(55)) * TILE_SIZE,
          (y + 0.07 * surge(56)) * TILE_SIZE,
          width * TILE_SIZE,
          undefined,
          path,
        );
    }
    const head = way.at(-1)!;
    for (let lobe = 0; isPooled && head.isSeen && lobe < POOL.lobes; lobe++) {
      const { x, y } = onCircle(
        (lobe / POOL.lobes) * TURN,
        POOL.spread * reach * (0.6 + 0.6 * hash(lobe, 0, 57)),
      );
      const width = reach * (1.25 + 0.2 * liveliness * noise(lobe * 1.7, seconds * 0.5, layer));
      if (width > 0)
        oval((head.x + x) * TILE_SIZE, (head.y + 0.7 * y) * TILE_SIZE, width * TILE_SIZE, undefined, path);
    }
    return path;
  };
  MOLTEN.forEach(({ colour, reach, until }, layer) =>
    fill(ctx, lobesOf(reach * clamp01((heat - until) * 2), layer), colour),
  );

  // Rafts of crust ride down it, near the banks.
  const rafts = new Path2D();
  const drifted = seconds * RAFTS.speed;
  for (const { x, y, along } of shown(spaced(RAFTS.perStep, drifted % (1 / RAFTS.perStep)))) {
    const roll = (salt: number): number => hash(Math.round((along - drifted) * RAFTS.perStep), 0, salt);
    const size = (2 + 5 * roll(1) ** 2) * ramp(0, 0.6, Math.min(along, length - along));
    const middle = inWorld(onCircle(roll(2) * TURN, 0.3, { x, y }));
    const corners = [0, 1, 2, 3, 4].map((corner) =>
      onCircle((corner / 5) * TURN + along, size * (0.6 + 0.8 * roll(3 + corner)), middle),
    );
    polygon(
      corners.map((corner): Xy => [corner.x, corner.y]),
      rafts,
    );
  }
  stroke(ctx, rafts, RAFTS.rim, 2);
  fill(ctx, rafts, RAFTS.colour);
}
