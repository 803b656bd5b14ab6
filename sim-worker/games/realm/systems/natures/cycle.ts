// The tide and the day follow from the tick alone, so nothing of them is saved.
import { NATURES } from "../../content/natures";
import { ticks } from "../../content/time";
import type { SavedRealm } from "../../state/realm";
import type { Spell } from "../../view/campaign-types";

/** Null in a land with no cycle. */
export function spellOf({ nature, tick }: Pick<SavedRealm, "nature" | "tick">): Spell | null {
  const cycle = nature && NATURES[nature].cycle;
  if (!cycle) return null;
  const [easy, hard] = [ticks(cycle.easySeconds), ticks(cycle.hardSeconds)];
  const turn = tick - (tick % (easy + hard)) + easy;
  return tick < turn
    ? { isHard: false, start: turn - easy, end: turn }
    : { isHard: true, start: turn, end: turn + hard };
}
