import type { Pen } from "#stage/sprites/pen";
import type { CLAN_COLOURS } from "../../colours";

type Colours = (typeof CLAN_COLOURS)[keyof typeof CLAN_COLOURS];

/** Stands on the origin, within 23 units of it on each side and some 54 above. */
export type BuildingDrawing = (pen: Pen, clan: Colours) => void;
