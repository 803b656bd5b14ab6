import type { RelicId } from "#games/realm/content/relics";
import type { Pen } from "#stage/sprites/pen";

export type Drawings = Partial<Record<RelicId, (pen: Pen) => void>>;
