// What is said of the post.
import type { Hex } from "#core/hex";
import { COURIERS, type CourierId, isCarrier } from "#games/clans/content/couriers";
import { WILD } from "#games/clans/content/seats";
import { type Subject, subjectOf } from "#games/clans/content/subjects";
import { cityAt } from "#games/clans/rulebook/board";
import {
  type NextTier,
  carriersAt,
  dueTurn,
  isUnderWay,
  postOf,
  reportsIn,
  techFor,
} from "#games/clans/rulebook/post/posts";
import type { Note } from "#games/clans/state/notes";
import type { Cut, MapPost } from "#games/clans/state/posts";
import type { Board, ClansView } from "#games/clans/view/types";
import { t } from "../text";
import { type Marked, mark } from "./marks";
import { cityName, itemName, nameOf, seatName } from "./names";

const courierName = (means: CourierId): string => nameOf(`couriers.${means}`);

export function postNoteText(
  { type, seat, other }: Note,
  reader: Pick<Board, "seat">,
  blanks: Record<"subject" | "clan" | "other" | "amount", string>,
): string {
  const side = seat === reader.seat ? "yours" : "theirs";
  if (type === "mapArrived") return t(`clansPost.notes.arrived.${side}`, blanks);
  if (type === "postSevered") return t(`clansPost.notes.severed.${side}`, blanks);
  if (type === "postJammed") return t(`clansPost.notes.jammed.${side}`, blanks);
  if (side === "yours") return t("clansPost.notes.caught.byYou", blanks);
  const catcher = seat === WILD ? "byBeasts" : "byClan";
  return t(`clansPost.notes.caught.${catcher}.${other === reader.seat ? "yours" : "theirs"}`, blanks);
}

/** When the next map comes. */
export function dueText(post: MapPost): string {
  if (!post.means) return t("clansPost.status.stranded");
  if (isUnderWay(post)) return t("clansPost.status.due", { turn: dueTurn(post) });
  return t(isCarrier(post.means) ? "clansPost.status.leaving" : "clansPost.status.instant");
}

export function cutText(view: ClansView, { means, cause, hex }: Cut): string {
  if (cause === "severed") return t(`clansPost.status.severed.${means === "semaphore" ? "tower" : "line"}`);
  const city = cityAt(view, hex);
  const blanks = { means: courierName(means), city: city && cityName(city.name) };
  return t(city ? "clansPost.status.jammedAt" : "clansPost.status.jammed", blanks);
}

export function nextTierText({ means, lacks }: NextTier): Marked {
  const { building, works } = COURIERS[means];
  const needs: Record<NextTier["lacks"], Subject | undefined> = {
    tech: `techs.${techFor(means)}`,
    building: building && subjectOf(building),
    works: works && `improvements.${works}`,
    pace: undefined,
  };
  const need = needs[lacks];
  return t(`clansPost.next.${lacks}`, { means: mark(`couriers.${means}`), need: need && mark(need) });
}

/** A sentence for each carrier on the hex, and for each thing that has been reported there. */
export function postFactsAt(view: ClansView, hex: Hex): string[] {
  const carriers = carriersAt(view, hex).map((carrier) => {
    const { seat, kind } = carrier;
    const post = postOf(view, carrier);
    const blanks = { means: courierName(kind), clan: seatName(view, seat) };
    if (!post) return t(`clansPost.card.${kind === "bird" ? "bird" : "carrier"}`, blanks);
    return t(`clansPost.card.${seat === view.seat ? "yours" : "forYou"}`, {
      ...blanks,
      other: seatName(view, post.to),
      turn: dueTurn(post),
    });
  });
  const reports = reportsIn(view)
    .filter((report) => report.hex === hex)
    .map(({ seat, kind, turn }) =>
      t(kind ? "clansPost.card.soldier" : "clansPost.card.city", {
        unit: kind && itemName(kind),
        clan: seatName(view, seat),
        count: view.turn - turn,
      }),
    );
  const cuts = view.posts.flatMap(({ cut }) => (cut?.hex === hex ? cutText(view, cut) : []));
  return [...new Set([...carriers, ...reports, ...cuts])];
}
