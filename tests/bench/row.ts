/** A ratio to a baseline measured in the same run, and the figures behind it. */
export interface Measured {
  ratio: number;
  /** Why nothing was measured, where that is no fault of the game's. */
  skipped?: string;
  [figure: string]: unknown;
}

export interface Row {
  key: string;
  /** Null for a row that only reports. */
  target: { atMost: number } | { atLeast: number } | null;
  measure(): Promise<Measured>;
}

export const mean = (values: ArrayLike<number>) =>
  Array.from(values).reduce((sum, value) => sum + value, 0) / values.length;

export function percentile(values: ArrayLike<number>, share: number) {
  return Float64Array.from(values).sort()[Math.min(values.length - 1, Math.floor(values.length * share))]!;
}

export const median = (values: ArrayLike<number>) => percentile(values, 0.5);
