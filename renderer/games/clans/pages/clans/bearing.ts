import type { Seat } from "#engine/turns";
import { relationBetween } from "#games/clans/rulebook/board";
import type { Note } from "#games/clans/state/notes";
import type { ClansView } from "#games/clans/view/types";
import type { Mood } from "../../art/leaders/portrait";
import type { Occasion } from "../../words/leaders";

type Bearing = [mood: Mood, occasion: Occasion];

/** How another clan's leader looks at the player, and what they speak of. */
export function bearingOf(view: ClansView, other: Seat): Bearing {
  const { stance, offer, since } = relationBetween(view, view.seat, other) ?? {};
  const hasJust = (type: Note["type"]): boolean =>
    view.news.some(({ note }) => note.type === type && note.seat === other);
  if (!view.clans[other]!.alive) return ["angry", "defeat"];
  if (view.result?.winner === other) return ["pleased", "victory"];
  if (offer?.from === other) return ["calm", offer.kind === "peace" ? "offersPeace" : "yields"];
  if (stance === "war") {
    if (hasJust("offerRefused")) return ["angry", "refuses"];
    return ["angry", hasJust("warDeclared") && since! >= view.turn - 1 ? "declares" : "war"];
  }
  if (hasJust("met")) return ["calm", "greeting"];
  return [stance === "allied" || hasJust("peaceMade") ? "pleased" : "calm", "peace"];
}
