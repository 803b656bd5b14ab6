// Which of the realm's events are worth a toast, and in what words.
import type { UnlockId } from "../../../../sim-worker/games/realm/content/progress";
import type { RealmEvent } from "../../../../sim-worker/games/realm/events";
import { t } from "../../../locales/text";
import type { Glyph } from "../../../ui/icon";
import type { ToastOptions } from "../../../ui/toasts";
import { MAP_ICONS } from "./icons/map";
import { RELIC_ICONS } from "./icons/relics";
import { CALLING_ICONS, CURRENCY_ICONS, ORDER_ICONS, TAB_ICONS } from "./icons/things";
import { GROUP_ICONS } from "./icons/upgrades";

export interface News extends ToastOptions {
  text: string;
}

const UNLOCK_ICONS: Record<UnlockId, Glyph> = {
  knowledge: CURRENCY_ICONS.knowledge,
  workers: MAP_ICONS.worker,
  explore: ORDER_ICONS.explore,
  towers: MAP_ICONS.tower,
  influence: CURRENCY_ICONS.influence,
  scout: CALLING_ICONS.scout,
  mapper: CALLING_ICONS.mapper,
  explorer: CALLING_ICONS.explorer,
  combat: ORDER_ICONS.attack,
  routes: MAP_ICONS.route,
  stats: TAB_ICONS.stats,
  advancedEquipment: GROUP_ICONS.advanced,
  aggressiveFog: MAP_ICONS.fog,
  masterTechniques: GROUP_ICONS.master,
  deepFog: MAP_ICONS.fog,
  beacon: MAP_ICONS.beacon,
  ascension: CURRENCY_ICONS.cp,
};

export function newsOf(event: RealmEvent): News | null {
  switch (event.type) {
    case "unlocked":
      return {
        text: t(`content.unlocks.${event.unlock}.name`),
        detail: t(`content.unlocks.${event.unlock}.about`),
        icon: UNLOCK_ICONS[event.unlock],
        tone: event.unlock === "aggressiveFog" ? "danger" : "plain",
      };
    case "lost":
      return {
        text: t(`realm.news.lost.${event.who}.${event.cause}`),
        icon: MAP_ICONS[event.cause],
        tone: "danger",
      };
    case "wayCut":
      // A merchant's trouble is told once for the whole route.
      return event.who === "worker" ? { text: t("realm.news.wayCut"), tone: "warning" } : null;
    case "siteFound":
      return {
        text: t("realm.news.siteFound", { site: t(`content.sites.${event.kind}.name`) }),
        icon: MAP_ICONS[event.kind],
      };
    case "investigated":
      if (!event.first) return null;
      return {
        text: t("realm.news.investigated", { site: t(`content.sites.${event.kind}.name`) }),
        icon: MAP_ICONS[event.kind],
        tone: "good",
      };
    case "relicChosen":
      return { text: t(`content.relics.${event.relic}.name`), icon: RELIC_ICONS[event.relic], tone: "good" };
    case "routeOpened":
    case "routeCleared":
      return { text: t(`realm.news.${event.type}`), icon: MAP_ICONS.route, tone: "good" };
    case "torchesLow":
    case "nodeFogged":
    case "orderFailed":
    case "investigationInterrupted":
      return { text: t(`realm.news.${event.type}`), tone: "warning" };
    case "routeBlocked":
    case "beaconFailed":
      return { text: t(`realm.news.${event.type}`), tone: "danger" };
    default:
      return null;
  }
}
