import type { TreasureId } from "#games/clans/content/treasures";
import type { Pen } from "#stage/sprites/pen";

/** Each treasure is drawn about the origin, within 22 units of it. */
export type Drawings = Partial<Record<TreasureId, (pen: Pen) => void>>;
