import type { Refusal } from "#engine/run";
import { ROUTE } from "#games/realm/content/folk";
import type { RealmTypes } from "#games/realm/types";
import { formatDecimal } from "#ui/numbers";
import { t } from "../text";
import { type Figures, figureIn } from "./blanks";
import { gateText, unlockCondition } from "./descriptions";

export function refusalText(refusal: Refusal<RealmTypes>, figures?: Figures): string {
  switch (refusal.reason) {
    case "malformed":
      return t("realm.malformed");
    case "watching":
      return t("replays.noOrders");
    case "tooPoor":
      return t("content.refusals.tooPoor", {
        currency: t(`content.currencies.${refusal.currency}.name`),
        need: formatDecimal(refusal.need),
      });
    case "locked":
      return t("content.refusals.locked", {
        unlock: t(`content.unlocks.${refusal.unlock}.name`),
        condition: unlockCondition(refusal.unlock, figures),
      });
    case "deepFogSealed":
      return t("content.refusals.deepFogSealed", { charted: gateText("deepFog", figures) });
    case "ruledOut":
      return t("content.refusals.ruledOut", { technique: t(`content.upgrades.${refusal.by}.name`) });
    case "partyFull":
      return t("content.refusals.partyFull", { most: figureIn(figures, "partySize") });
    case "routeFull":
      return t("content.refusals.routeFull", { most: ROUTE.mostMerchants });
    case "noWarrant":
      return t("content.refusals.noWarrant", { warrant: t(`content.upgrades.${refusal.warrant}.name`) });
    default:
      return t(`content.refusals.${refusal.reason}`, { ...refusal });
  }
}
