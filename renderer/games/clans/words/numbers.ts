// The Clans' tables hold whole percentages, not shares.
import { formatDecimal, formatSigned, percentText } from "#ui/numbers";

/** 25% */
export function percent(amount: number): string {
  return percentText(formatDecimal(amount, 0));
}

/** +25% */
export function signedPercent(amount: number): string {
  return percentText(formatSigned(amount));
}
