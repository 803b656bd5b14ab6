import type { Refusal } from "#engine/run";
import { CARTOGRAPHER, ROUTE } from "#games/realm/content/folk";
import { CHARTED_GATES } from "#games/realm/content/progress";
import type { RealmTypes } from "#games/realm/types";
import { formatDecimal, formatPercent } from "#ui/numbers";
import { t } from "../text";
import { unlockCondition } from "./descriptions";

export function refusalText(refusal: Refusal<RealmTypes>): string {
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
        condition: unlockCondition(refusal.unlock),
      });
    case "deepFogSealed":
      return t("content.refusals.deepFogSealed", { charted: formatPercent(CHARTED_GATES.deepFog) });
    case "ruledOut":
      return t("content.refusals.ruledOut", { technique: t(`content.upgrades.${refusal.by}.name`) });
    case "partyFull":
      return t("content.refusals.partyFull", { most: CARTOGRAPHER.most });
    case "routeFull":
      return t("content.refusals.routeFull", { most: ROUTE.mostMerchants });
    default:
      return t(`content.refusals.${refusal.reason}`, { ...refusal });
  }
}
