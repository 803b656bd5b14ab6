import { formatDecimal } from "#ui";
import { t } from "../text";

export function outOf(have: number, most: number): string {
  return t("clansHud.outOf", { have: formatDecimal(have, 1), most: formatDecimal(most, 1) });
}

export function turnsText(count: number): string {
  return t("clansHud.turns", { count });
}
