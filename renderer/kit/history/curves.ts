import { formatClock, formatNumber } from "#ui/numbers";

interface Curve {
  name: string;
  /** One of the theme's colours, without its dashes: `gold`. */
  colour: string;
  values: number[];
}

/** What one graph shows. Each curve has a value for each of `times`. */
export interface GraphData {
  title: string;
  times: number[];
  /** Whether `times` are turns. Otherwise they are seconds. */
  inTurns?: boolean;
  curves: Curve[];
  format(value: number): string;
  /** For counts, which jump. */
  stepped?: boolean;
}

/** Each curve of a graph has its own stroke, so that none depends on colour. */
export const DASHES: readonly number[][] = [[], [8, 5], [0.5, 4.5], [10, 5, 0.5, 5], [3, 5]];

export function timeText({ inTurns }: GraphData, time: number): string {
  return inTurns ? formatNumber(time) : formatClock(time);
}

/** Indexes spread evenly over a list, with its first and last. */
export function spreadOver(length: number, most: number): number[] {
  const count = Math.min(length, most);
  return Array.from({ length: count }, (_, step) =>
    Math.round((step * (length - 1)) / Math.max(1, count - 1)),
  );
}
