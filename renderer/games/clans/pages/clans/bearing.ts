// How another clan's leader looks at the player, and what they speak of.
import type { Seat } from "#engine/turns";
import type { AttitudeId } from "#games/clans/content/diplomacy";
import type { Appraisal } from "#games/clans/rulebook/appraisal";
import { attitudeOf, bearsGrudge } from "#games/clans/rulebook/attitude";
import { relationBetween } from "#games/clans/rulebook/board";
import { sideOf } from "#games/clans/rulebook/relations";
import type { Note } from "#games/clans/state/notes";
import type { ClansView } from "#games/clans/view/types";
import type { Mood } from "../../art/leaders/portrait";
import type { Occasion } from "../../words/leaders";

type Bearing = [mood: Mood, occasion: Occasion];

const BY_ATTITUDE: Record<AttitudeId, Bearing> = {
  friendly: ["pleased", "friendly"],
  civil: ["calm", "peace"],
  wary: ["calm", "wary"],
  hostile: ["angry", "hostile"],
};

const OFFERS = { peace: "offersPeace", yield: "yields", deal: "proposes" } as const;

/** To the latest news of the two of them. */
function reactionTo({ type, seat, other: object }: Note, other: Seat, own: Seat): Bearing | undefined {
  const isTheirs = seat === other && (object ?? own) === own;
  if (!isTheirs && !(seat === own && object === other)) return undefined;
  switch (type) {
    case "met":
      return ["calm", "greeting"];
    case "warDeclared":
      return ["angry", isTheirs ? "declares" : "war"];
    case "peaceMade":
      return ["pleased", "peace"];
    case "dealMade":
      return ["pleased", "sealed"];
    case "dealBroken":
      return isTheirs ? undefined : ["angry", "grudge"];
    case "tributePaid":
      return isTheirs ? ["angry", "grudge"] : ["pleased", "appeased"];
    case "warned":
      return ["angry", "hostile"];
    case "relented":
      return ["calm", isTheirs ? "relents" : "wary"];
    default:
      return undefined;
  }
}

/** `appraisal` is of the terms that the player has on the table, if there are any. */
export function bearingOf(view: ClansView, other: Seat, appraisal: Appraisal | null = null): Bearing {
  const relation = relationBetween(view, view.seat, other);
  if (!view.clans[other]!.alive) return ["angry", "defeat"];
  if (view.result?.winner === other) return ["pleased", "victory"];
  if (!relation) return ["calm", "greeting"];
  const { stance, offer } = relation;
  if (offer?.from === other) return ["calm", OFFERS[offer.kind]];
  if (appraisal?.agrees) return ["pleased", "accepts"];
  if (appraisal?.objection) return ["angry", "declines"];
  if (appraisal) return stance === "war" ? ["angry", "refuses"] : ["calm", "counters"];
  const { warning } = sideOf(view, other, view.seat);
  if (warning) return ["angry", `warns.${warning.cause}`];
  const reaction = view.news.map(({ note }) => reactionTo(note, other, view.seat)).findLast(Boolean);
  if (stance === "war") return reaction?.[1] === "declares" ? reaction : ["angry", "war"];
  const attitude = attitudeOf(view, other, view.seat);
  if (reaction) return reaction;
  return attitude.id !== "friendly" && bearsGrudge(attitude) ? ["angry", "grudge"] : BY_ATTITUDE[attitude.id];
}
