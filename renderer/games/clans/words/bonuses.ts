// What a difficulty gives the computer's clans. It is read off the table, so that nothing can be left unsaid.
import { DIFFICULTIES, type DifficultyId } from "#games/clans/content/setup";
import type { UnitId } from "#games/clans/content/units";
import { listFormat } from "#locales/formats";
import { t } from "../text";
import { effectText } from "./effects";
import { itemName } from "./names";

export function bonusesAt(difficulty: DifficultyId): string {
  const units: UnitId[] = DIFFICULTIES[difficulty].units;
  const extras = [...new Set(units)].map((kind) =>
    t("clansPages.setup.extraUnit", {
      unit: itemName(kind),
      count: units.filter((each) => each === kind).length,
    }),
  );
  const bonuses = DIFFICULTIES[difficulty].effects.map(effectText);
  if (extras.length > 0)
    bonuses.push(t("clansPages.setup.extraUnits", { units: listFormat({}).format(extras) }));
  if (bonuses.length === 0) return t("clansPages.setup.noBonuses");
  return t("clansPages.setup.bonuses", { bonuses: bonuses.join(" · ") });
}
