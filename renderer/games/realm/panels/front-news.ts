// The news of waves and the surge.
import { BEACON } from "#games/realm/content/threats";
import type { RealmEvent } from "#games/realm/events";
import type { RealmView } from "#games/realm/view/types";
import { formatClock } from "#ui/numbers";
import { t } from "../text";
import { goalName } from "./front-words";
import { FRONT_ICONS, SHADOW_ICONS } from "./icons/fronts";
import { MAP_ICONS } from "./icons/map";
import type { News } from "./news";
import { amountsText } from "./words";

/** A setback stays up for longer than it takes to read, since the player may be looking elsewhere. */
const SETBACK = { tone: "danger", essential: true, seconds: 12 } as const;

export function frontNewsOf(event: RealmEvent, view: RealmView): News | null {
  switch (event.type) {
    case "waveLost": {
      const { target, tile, plunder } = event;
      if (target === "beacon") return null;
      return {
        ...SETBACK,
        text: t(`fronts.news.lost.${target}`, { name: goalName(view, target, tile) }),
        detail:
          target === "stores"
            ? t("fronts.news.winPlunderBack", { plunder: amountsText(plunder) })
            : t("fronts.news.winBack"),
        icon: MAP_ICONS.lair,
      };
    }
    case "beaconFailed":
      return {
        ...SETBACK,
        text: t("realm.news.beaconFailed"),
        detail: t("fronts.news.failedAdvice", { time: formatClock(BEACON.waitSeconds) }),
        icon: MAP_ICONS.beacon,
      };
    case "beaconHeld":
      return {
        text: t("fronts.news.beaconHeld"),
        detail: t("fronts.news.heldAdvice"),
        icon: MAP_ICONS.beacon,
        tone: "good",
      };
    case "frontBroken":
      if (event.target !== "beacon") return null;
      return { text: t("fronts.news.frontBroken"), icon: FRONT_ICONS.stand, tone: "good" };
    case "placeWonBack":
      return { text: t("fronts.news.wonBack"), icon: FRONT_ICONS.stand, tone: "good" };
    case "robbed":
      return {
        text: t("fronts.news.robbed"),
        detail: t("fronts.news.robbedAdvice", { amount: amountsText({ gold: event.gold }) }),
        icon: SHADOW_ICONS.thief,
        tone: "danger",
      };
    case "thiefEscaped":
      return {
        text: t("fronts.news.escaped"),
        detail: t("fronts.news.escapedWith", { amount: amountsText({ gold: event.gold }) }),
        icon: SHADOW_ICONS.thief,
        tone: "warning",
      };
    case "towerSmothered":
      return {
        text: t("fronts.news.smothered"),
        detail: t("fronts.news.smotheredAdvice"),
        icon: FRONT_ICONS.smothered,
        tone: "danger",
      };
    default:
      return null;
  }
}
