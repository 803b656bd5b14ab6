import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { t } from "../text";

export function placeOf({ errand, region }: ArchivedMap): string {
  return errand === "ford" ? t("ford.name") : t(`content.regions.${region}.name`);
}
