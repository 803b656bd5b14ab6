export const PATROL = {
  /** The hex that it sets out from is one of them. */
  mostWaypoints: 8,
} as const;

export const RALLY = {
  /** A soldier who finds the rally point taken waits on the nearest free hex within this. */
  radius: 3,
} as const;
