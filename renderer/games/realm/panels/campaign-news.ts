// The news of the errand and of the region's nature. What happens often is told seldom, and a carrier's troubles never.
import { computed } from "@preact/signals";
import type { Cleanup } from "#core/cleanup";
import { CYCLE_WARNING_SECONDS, LAVA } from "#games/realm/content/natures";
import { NATIVE_KINDS } from "#games/realm/content/shadow-kinds";
import { ticks } from "#games/realm/content/time";
import type { RealmEvent } from "#games/realm/events";
import { dismissToast, toast } from "#ui/toasts";
import type { RealmContext } from "../context";
import { t } from "../text";
import { cycleOf } from "./campaign-words";
import { craftText, natureText } from "./descriptions";
import { CAMPAIGN_ICONS, ERRAND_ICONS, OUTWORK_ICONS, WAYFARER_ICONS } from "./icons/campaign";
import { SHADOW_ICONS } from "./icons/fronts";
import { NATURE_ICONS } from "./icons/natures";
import type { News } from "./news";

const REST_SECONDS = { outage: 60, mirage: 60, native: 600 };
/** A run younger than this has only just begun, and its nature is told for as long. */
const ARRIVAL_SECONDS = 40;

function natureNewsOf(event: RealmEvent): News | null {
  switch (event.type) {
    case "hardSpellComing": {
      const cycle = cycleOf({ id: event.nature })!;
      const spell = t(`content.natures.${cycle}.hardSpell`);
      return {
        text: t("campaign.news.hardSpell", { spell, seconds: CYCLE_WARNING_SECONDS }),
        icon: cycle === "tide" ? CAMPAIGN_ICONS.highTide : CAMPAIGN_ICONS.night,
        tone: "warning",
      };
    }
    case "outworkOut": {
      const { kind } = event;
      if (kind !== "summitFire" && kind !== "buoy" && kind !== "cistern") return null;
      return {
        text: t(`campaign.news.out.${kind}`),
        detail: t(kind === "cistern" ? "campaign.news.dryAdvice" : "campaign.news.mendAdvice"),
        icon: OUTWORK_ICONS[kind],
        tone: "warning",
        restSeconds: REST_SECONDS.outage,
      };
    }
    case "outworkGone":
      if (event.kind !== "sluice") return null;
      return { text: t("campaign.news.sluiceBroken"), icon: OUTWORK_ICONS.sluice, tone: "danger" };
    case "lavaComing":
      return {
        text: t("campaign.news.lavaComing"),
        detail: t("campaign.news.lavaAdvice", { seconds: LAVA.warningSeconds }),
        icon: OUTWORK_ICONS.sluice,
        tone: "danger",
      };
    case "lavaPooled":
      return { text: t("campaign.news.lavaPooled"), icon: OUTWORK_ICONS.sluice, tone: "good" };
    case "mirageFaded":
      return { text: t("campaign.news.mirage"), restSeconds: REST_SECONDS.mirage };
    case "shadowEmerged": {
      const kind = NATIVE_KINDS.find((native) => native === event.kind);
      if (!kind) return null;
      const { name, about, answer } = t(`content.shadows.${kind}`, { returnObjects: true });
      return {
        text: t("campaign.news.native", { shadow: name }),
        detail: t("campaign.news.nativeAdvice", { about, answer }),
        icon: SHADOW_ICONS[kind],
        tone: "warning",
        restSeconds: REST_SECONDS.native,
      };
    }
    default:
      return null;
  }
}

function errandNewsOf(event: RealmEvent): News | null {
  if (event.type === "ambushed")
    return { text: t("campaign.news.ambushed"), icon: SHADOW_ICONS.wraith, tone: "danger" };
  if (!("kind" in event) || (event.kind !== "caravan" && event.kind !== "villagers")) return null;
  const { kind } = event;
  const icon = WAYFARER_ICONS[kind];
  switch (event.type) {
    case "wayfarerFound":
      return { text: t("campaign.news.found"), icon, tone: "good" };
    case "waystationReached":
      return { text: t("campaign.news.waystation"), icon, tone: "good" };
    case "wayfarerArrived":
      return { text: t(`campaign.news.arrived.${kind}`), icon, tone: "good" };
    case "wayfarerScattered":
      return {
        text: t(`campaign.news.scattered.${kind}`),
        detail: t(`campaign.news.scatteredAdvice.${kind}`),
        icon,
        tone: "danger",
      };
    default:
      return null;
  }
}

export function campaignNewsOf(event: RealmEvent): News | null {
  return natureNewsOf(event) ?? errandNewsOf(event);
}

/** No one event finishes every errand, so this watches the view. */
export function tellOfErrand({ view }: RealmContext): Cleanup {
  let wasDone = view.peek().errand.done;
  return computed(() => view.value.errand.done).subscribe((isDone) => {
    const icon = ERRAND_ICONS[view.peek().errand.kind];
    if (isDone && !wasDone) toast(t("campaign.news.errandDone"), { icon, tone: "good" });
    wasDone = isDone;
  });
}

/** The guide teaches a nature only once, and may be off, so every run begins by stating its own. */
export function tellOfNature({ view, run }: RealmContext): Cleanup {
  const { nature, tick, phase } = view.peek();
  if (!nature || phase !== "playing" || run.watching || tick >= ticks(ARRIVAL_SECONDS)) return () => {};
  const name = t(`content.natures.${nature.id}.name`);
  toast(name, {
    detail: t("campaign.news.arrival", {
      nature: natureText(nature.id),
      craft: t(`content.crafts.${nature.craft}.name`),
      about: craftText(nature.craft),
    }),
    icon: NATURE_ICONS[nature.id],
    seconds: ARRIVAL_SECONDS,
    essential: true,
  });
  return () => dismissToast(name);
}
