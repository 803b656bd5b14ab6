import type { Currency } from "#games/realm/content/currencies";
import type { Colour } from "#stage/colour";
import type { Art } from "#stage/sprites/art";
import { FACES } from "#stage/sprites/signs";
import { textArt } from "#stage/sprites/text";
import { formatDecimal } from "#ui/numbers";
import { amountArt } from "../art/signs";
import { t } from "../text";

/** Fractions matter only in small sums. */
function rounded(amount: number): string {
  return formatDecimal(amount, amount < 10 ? 1 : 0);
}

export function gainArt(amount: number, currency: Currency): Art {
  return amountArt(t("map.gain", { amount: rounded(amount) }), currency);
}

export function lossArt(amount: number, currency: Currency): Art {
  return amountArt(t("map.loss", { amount: rounded(amount) }), currency);
}

export function damageArt(amount: number, colour: Colour): Art {
  return textArt(t("map.loss", { amount: rounded(amount) }), FACES.damage, colour);
}
