export const SHAPE_IDS = ["kingdom", "island", "archipelago", "valley", "crossroads"] as const;
export type ShapeId = (typeof SHAPE_IDS)[number];

export interface Shape {
  /** How much wider and taller it is than the plain map. The area stays the same. */
  stretch: { width: number; height: number };
  /** Shares of the map, added to the region's own. */
  extra: { lakes: number; mountains: number };
  /** How strongly its outline overrules the noise of the land. */
  relief: number;
}

const PLAIN = { width: 1, height: 1 } as const;

export const SHAPES: Record<ShapeId, Shape> = {
  kingdom: { stretch: PLAIN, extra: { lakes: 0, mountains: 0 }, relief: 0 },
  island: { stretch: { width: 0.9, height: 1.11 }, extra: { lakes: 0.27, mountains: 0 }, relief: 1.6 },
  archipelago: { stretch: PLAIN, extra: { lakes: 0.34, mountains: -0.03 }, relief: 1.3 },
  valley: { stretch: { width: 1.25, height: 0.8 }, extra: { lakes: 0.01, mountains: 0.2 }, relief: 1.5 },
  crossroads: { stretch: { width: 0.82, height: 1.22 }, extra: { lakes: 0, mountains: 0.2 }, relief: 1.5 },
};
