import { entriesOf } from "#core/objects";
import { type Effect, STATS } from "#games/clans/content/stats";
import type { Trait } from "#games/clans/content/traits";
import { type Gains, YIELD_IDS } from "#games/clans/content/yields";
import { listFormat } from "#locales/formats";
import { formatDecimal, formatSigned } from "#ui/numbers";
import { t } from "../text";
import { signedPercent } from "./numbers";

/** −10% cost of buildings */
export function effectText({ stat, value }: Effect): string {
  const change = STATS[stat].unit === "percent" ? signedPercent(value) : formatSigned(value);
  return t(`clans.stats.${stat}`, { change });
}

/** One line for each thing that a keyword, a promotion or a carried treasure does. */
export function traitTexts({ strength = {}, abilities = [], ...bonuses }: Trait): string[] {
  const figures = (["moves", "sight", "range", "attacks", "healing", "mending", "plunder"] as const).filter(
    (id) => bonuses[id],
  );
  return [
    ...entriesOf(strength).map(([id, amount]) =>
      t(`clans.situations.${id}`, { change: signedPercent(amount) }),
    ),
    ...figures.map((id) => t(`clans.bonuses.${id}`, { change: formatSigned(bonuses[id]!) })),
    ...abilities.map((id) => t(`clans.abilities.${id}`)),
  ];
}

/** +2 Food, +1 Gold */
export function gainsText(gains: Gains, signed = true): string {
  const format = signed ? formatSigned : formatDecimal;
  const parts = YIELD_IDS.flatMap((id) =>
    gains[id] ? t(`clans.gains.${id}`, { amount: format(gains[id]) }) : [],
  );
  return parts.length > 0
    ? listFormat({ type: "unit", style: "short" }).format(parts)
    : t("clans.gains.none");
}
