import type { Pen } from "#stage/sprites/pen";
import type { Costume, Looks, Pose } from "../body";

/** One of the forgotten, as they were. The near hand is kept free, to point at themselves and then to wave. */
export interface Character {
  looks: Looks;
  costume: Costume;
  scale: number;
  /** What is their own in every pose. */
  bearing: Partial<Pose>;
  /** Drawn about the far hand. */
  holds?(pen: Pen, pose: Pose): void;
  /** Whoever came with them, drawn first, about their feet. */
  companion?(pen: Pen, walking: boolean, phase: number): void;
  /** How far they stand from the middle of their tile, to make room for the companion. */
  aside?: number;
}
