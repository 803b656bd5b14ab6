import { TREASURES, type TreasureId } from "#games/clans/content/treasures";
import { effectText, traitTexts } from "./effects";

/** What it does, in one line. */
export function treasureText(id: TreasureId): string {
  const { trait, effects = [] } = TREASURES[id];
  return (trait ? traitTexts(trait) : effects.map(effectText)).join(" · ");
}
