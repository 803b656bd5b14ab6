import type { Pen } from "#stage/sprites/pen";
import type { Expression } from "./face";

export type Mood = "calm" | "pleased" | "angry";

/** Half a portrait's side. */
export const HALF = 40;

/** A bust, in layers from back to front. */
export interface Portrait {
  expressions: Record<Mood, Expression>;
  backdrop(pen: Pen): void;
  shoulders(pen: Pen): void;
  head(pen: Pen, expression: Expression): void;
  /** What is held up in front. */
  token(pen: Pen, mood: Mood): void;
}
