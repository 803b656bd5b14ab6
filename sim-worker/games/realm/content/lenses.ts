export const LENS_IDS = ["fog", "light", "danger", "yields", "routes"] as const;
export type LensId = (typeof LENS_IDS)[number];

/** Stands for the seconds left to ground that a light or a lock keeps. */
export const KEPT = 0xffff;

/** Where several apply to a tile, it has the last. */
export const Danger = { none: 0, hunted: 1, frontier: 2, nest: 3, course: 4, harm: 5 } as const;
