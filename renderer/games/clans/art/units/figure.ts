import type { ClanId } from "#games/clans/content/clans";
import type { Colour } from "#stage/colour";
import { TURN } from "#stage/maths";
import type { Pen } from "#stage/sprites/pen";
import { CLAN_COLOURS, WILD_COLOURS } from "../colours";

/** Whose a unit is, and where it is in its walk. The last three are all 0 while it stands. */
export interface Figure {
  clan: ClanId | null;
  main: Colour;
  dark: Colour;
  light: Colour;
  isWoman: boolean;
  /** From 0 to 1, round the walk. */
  phase: number;
  /** From -1 to 1: how far forward the near foot is. */
  swing: number;
  /** From -1 to 1: the near foot is off the ground below 0, and the far one above. */
  lift: number;
}

/** Draws a unit, or a piece of one. */
export type Part = (pen: Pen, figure: Figure) => void;

/** `phase` is null for one that stands. */
export function figureOf(clan: ClanId | null, isWoman: boolean, phase: number | null): Figure {
  return {
    clan,
    ...(clan ? CLAN_COLOURS[clan] : WILD_COLOURS),
    isWoman,
    phase: phase ?? 0,
    swing: phase === null ? 0 : Math.cos(phase * TURN),
    lift: phase === null ? 0 : Math.sin(phase * TURN),
  };
}

/** How far the body rises as the feet pass each other. */
export function bobOf({ lift }: Figure): number {
  return -Math.abs(lift) * 1.3;
}
