// The news of the cartographers themselves, and of what they have surveyed.
import type { PersonId } from "#games/realm/content/people";
import type { RealmEvent } from "#games/realm/events";
import type { RealmView } from "#games/realm/view/types";
import { ICONS } from "#ui/icons";
import { nameOfPlace } from "../names";
import { t } from "../text";
import { CALLING_ICONS, ORDER_ICONS } from "./icons/things";
import type { News } from "./news";
import { commissionTask } from "./wild-words";
import { rankName } from "./words";

/** `people` says who each cartographer is, or was, by id: one who is lost for good has left the view. */
export function surveyNewsOf(event: RealmEvent, view: RealmView, people: Map<number, PersonId>): News | null {
  const person = "person" in event ? event.person : event.type === "lost" && people.get(event.id);
  const name = person && t(`content.people.${person}`);
  switch (event.type) {
    case "lost":
      if (!name) return null;
      return {
        text: t(`realm.news.lost.cartographer.${event.cause}`, { name }),
        icon: CALLING_ICONS.novice,
        tone: "danger",
      };
    case "lanternDropped":
      return { text: t("survey.lantern.dropped", { name }), icon: CALLING_ICONS.explorer, tone: "warning" };
    case "lanternRecovered":
      return { text: t("survey.lantern.recovered", { name }), icon: CALLING_ICONS.explorer, tone: "good" };
    case "rankGained":
      return {
        text: t("survey.rankGained", { name, rank: rankName(event.rank) }),
        icon: ICONS.star,
        tone: "good",
      };
    case "placeNamed":
      return {
        text: t("survey.places.named", {
          name: nameOfPlace(view, { kind: event.kind, anchor: event.tile }),
        }),
        // The first is enough to teach it.
        detail: view.places.length <= 1 ? t("survey.places.namedAdvice") : undefined,
        icon: ICONS.quill,
        tone: "good",
      };
    case "commissionDone":
      return {
        text: t("survey.commissions.done"),
        detail: commissionTask(view, event),
        icon: ORDER_ICONS.rally,
        tone: "good",
      };
    default:
      return null;
  }
}
