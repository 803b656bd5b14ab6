import type { Refusal } from "#engine/run";
import type { Seat } from "#engine/turns";
import { ROOM_PER_HEX } from "#games/clans/content/buildings";
import { CITY } from "#games/clans/content/cities";
import { FORMATION } from "#games/clans/content/formations";
import { ERA_IDS } from "#games/clans/content/techs";
import { HOPELESS_ODDS } from "#games/clans/content/victory";
import { isFriend } from "#games/clans/rulebook/board";
import { ownKindOf } from "#games/clans/rulebook/production";
import type { ClansTypes } from "#games/clans/types";
import type { ClansView } from "#games/clans/view/types";
import { tableText } from "#locales/text";
import { formatNumber } from "#ui/numbers";
import { t } from "../text";
import { itemName, nameOf, seatName } from "./names";

const LIMITS = {
  members: FORMATION.mostMembers,
  room: ROOM_PER_HEX,
  queue: CITY.mostQueued,
  odds: HOPELESS_ODDS,
};

/** War can be declared neither on an ally nor on a stranger, so it is not suggested. */
function peaceText(view: ClansView, seat: Seat): string {
  if (!view.clans[seat]) return t("clans.refusals.stranger");
  return t(isFriend(view, seat) ? "clans.refusals.ally" : "clans.refusals.atPeace", {
    clan: seatName(view, seat),
  });
}

export function refusalText(refusal: Refusal<ClansTypes>, view: ClansView): string {
  switch (refusal.reason) {
    case "atPeace":
      return peaceText(view, refusal.seat);
    case "tooNear":
      return t("clans.refusals.tooNear", { spacing: refusal.spacing });
    case "needsTech":
      return t("clans.refusals.needsTech", { tech: nameOf(`techs.${refusal.tech}`) });
    case "needsResource":
      return t("clans.refusals.needsResource", { resource: nameOf(`resources.${refusal.resource}`) });
    case "needsBuilding":
      return t("clans.refusals.needsBuilding", {
        building: itemName(ownKindOf(view.clan.id, refusal.building)),
      });
    case "needsEra":
      return t("clans.refusals.needsEra", { era: nameOf(`eras.${ERA_IDS[refusal.era - 1]!}`) });
    case "needsGold":
      return t("clans.refusals.needsGold", {
        price: formatNumber(refusal.gold),
        gold: formatNumber(view.clan.gold),
      });
    case "tooSoon":
      return t("clans.refusals.tooSoon", { count: refusal.turns });
    default:
      return tableText("clans.refusals", refusal.reason, LIMITS);
  }
}
