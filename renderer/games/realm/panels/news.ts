// Which of the realm's events are worth a toast, and in what words.
import { type SiteKind, sheltersGecko } from "#games/realm/content/places";
import type { UnlockId } from "#games/realm/content/progress";
import { WEATHER } from "#games/realm/content/weather";
import { isVillage } from "#games/realm/content/wilds";
import type { RealmEvent } from "#games/realm/events";
import { speciesName } from "#screens/atlas/gifts";
import type { Glyph } from "#ui/icon";
import { ICONS } from "#ui/icons";
import type { ToastOptions } from "#ui/toasts";
import { describeBoon } from "../gifts";
import { t } from "../text";
import type { Figures } from "./blanks";
import { pairAbout, unlockAbout } from "./descriptions";
import { FRONT_ICONS } from "./icons/fronts";
import { MAP_ICONS } from "./icons/map";
import { CALLING_ICONS, CURRENCY_ICONS, ORDER_ICONS, TAB_ICONS } from "./icons/things";
import { GROUP_ICONS } from "./icons/upgrades";
import { WEATHER_ICONS } from "./icons/wilds";
import { siteHeadline } from "./wild-words";

export interface News extends ToastOptions {
  text: string;
  /** The same words are not told again for this long. */
  restSeconds?: number;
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
  flares: FRONT_ICONS.flare,
  beacon: MAP_ICONS.beacon,
  ascension: CURRENCY_ICONS.cp,
};

function adviceAfter(kind: SiteKind): string | undefined {
  if (isVillage(kind)) return t("wilds.news.tradeAdvice");
  return sheltersGecko({ kind, visited: true }) ? t("wilds.lostGecko.found") : undefined;
}

export function newsOf(event: RealmEvent, figures?: Figures): News | null {
  switch (event.type) {
    case "unlocked":
      // The beacon's holding has news of its own.
      if (event.unlock === "ascension") return null;
      return {
        text: t(`content.unlocks.${event.unlock}.name`),
        detail: unlockAbout(event.unlock, figures),
        icon: UNLOCK_ICONS[event.unlock],
        tone: event.unlock === "aggressiveFog" ? "danger" : "plain",
      };
    case "lost":
      if (event.who === "cartographer") return null;
      return {
        text: t(`realm.news.lost.${event.who}.${event.cause}`),
        icon: event.cause === "fire" ? WEATHER_ICONS.wildfire : MAP_ICONS[event.cause],
        tone: "danger",
      };
    case "wayCut":
      // A merchant's trouble is told once for the whole route.
      return event.who === "worker" ? { text: t("realm.news.wayCut"), tone: "warning" } : null;
    case "weatherComing":
    case "weatherBegan":
    case "weatherEnded": {
      const weather = t(`content.weather.${event.kind}.name`);
      const text = t(`wilds.news.${event.type}`, { weather, seconds: WEATHER.warningSeconds });
      const icon = WEATHER_ICONS[event.kind];
      if (event.type !== "weatherComing") return { text, icon };
      return { text, icon, detail: t(`content.weather.${event.kind}.about`), tone: "warning" };
    }
    case "lairFound":
      return {
        text: t("wilds.news.lairFound"),
        detail: t("wilds.news.lairAdvice"),
        icon: MAP_ICONS.lair,
        tone: "danger",
      };
    case "lairRazed":
      return {
        text: t("wilds.news.lairRazed"),
        detail: t("wilds.news.lairReward"),
        icon: MAP_ICONS.lair,
        tone: "good",
      };
    case "siteFound": {
      const detail = isVillage(event.kind) ? t("wilds.news.villageAdvice") : undefined;
      return { text: siteHeadline(event.type, event.kind), detail, icon: MAP_ICONS[event.kind] };
    }
    case "investigated": {
      const { type, kind, first } = event;
      if (!first) return null;
      return {
        text: siteHeadline(type, kind),
        detail: adviceAfter(kind),
        icon: MAP_ICONS[kind],
        tone: "good",
      };
    }
    case "relicChosen":
      return { text: t(`content.relics.${event.relic}.name`), icon: ICONS.chest, tone: "good" };
    case "pairMade":
      return {
        text: t("realm.news.pairMade", { pair: t(`content.pairs.${event.pair}.name`) }),
        detail: pairAbout(event.pair),
        icon: ICONS.star,
        tone: "good",
      };
    case "boonReceived": {
      const { name, about } = describeBoon(event.boon);
      return { text: t("realm.news.boon", { name }), detail: about, icon: ICONS.star, tone: "good" };
    }
    case "companionCame":
      return {
        text: t(`wilds.companions.${event.who}.name`),
        detail: t(`wilds.companions.${event.who}.about`),
        icon: ICONS.star,
        tone: "good",
      };
    case "specimenSighted":
      return {
        text: t("wilds.specimen.sighted", { species: speciesName(event.species) }),
        detail: t("wilds.specimen.advice"),
        icon: ICONS.eye,
      };
    case "routeOpened":
    case "routeCleared":
      return { text: t(`realm.news.${event.type}`), icon: MAP_ICONS.route, tone: "good" };
    case "torchesLow":
    case "nodeFogged":
    case "orderFailed":
    case "investigationInterrupted":
      return { text: t(`realm.news.${event.type}`), tone: "warning" };
    case "routeBlocked":
      return { text: t(`realm.news.${event.type}`), tone: "danger" };
    default:
      return null;
  }
}
