import type { Refusal } from "../../../../sim-worker/engine/run";
import type { RealmTypes } from "../../../../sim-worker/games/realm/types";
import { t } from "../../../locales/text";
import { formatDecimal } from "../../../ui/numbers";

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
        condition: t(`content.unlocks.${refusal.unlock}.condition`),
      });
    default:
      return t(`content.refusals.${refusal.reason}`, { ...refusal });
  }
}
