import type { JSX } from "preact";
import styles from "./fighting.module.css";

interface LossBarProps {
  full: number;
  /** Before the blow. */
  health: number;
  /** What it loses, at the two ends of its luck. */
  least: number;
  most: number;
}

/** Decoration, for where the same is given in figures. */
export function LossBar({ full, health, least, most }: LossBarProps): JSX.Element {
  const width = (points: number): { width: string } => ({ width: `${(100 * points) / full}%` });
  return (
    <span class={styles.losses} data-part="losses" aria-hidden="true">
      <i class={styles.kept} style={width(health - most)} />
      <i class={styles.atRisk} style={width(most - least)} />
      <i class={styles.lost} style={width(least)} />
    </span>
  );
}
