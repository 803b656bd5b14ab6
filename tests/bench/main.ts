// npm run bench -- [--json] [--only KEY]. Exits with 1 if a row fails or misses its target, and with 2 for bad input.
import { Command, Option } from "commander";
import { clearProgress, factRows, showProgress, table } from "#cli/output";
import { messageOf } from "#core/result";
import { CLANS_ROWS } from "./clans-rows";
import type { Measured, Row } from "./row";
import { SCREEN_ROWS } from "./screen-rows";
import { SIMULATION_ROWS } from "./simulation-rows";

const ROWS: Row[] = [...SIMULATION_ROWS, ...CLANS_ROWS, ...SCREEN_ROWS];

function isMet({ target }: Row, { ratio }: Measured) {
  if (!target) return !Number.isNaN(ratio);
  return "atMost" in target ? ratio <= target.atMost : ratio >= target.atLeast;
}

function describe(row: Row, measured: Measured) {
  const { ratio, ...figures } = measured;
  const { key, target } = row;
  if (measured.skipped) return `${key}  not measured\n    ${measured.skipped}\n`;
  const wanted = target && ("atMost" in target ? `at most ${target.atMost}×` : `at least ${target.atLeast}×`);
  const verdict = wanted ? `  (${wanted}: ${isMet(row, measured) ? "met" : "MISSED"})` : "";
  return `${key}  ${ratio.toFixed(2)}×${verdict}\n${table(factRows(figures)).replace(/^/gm, "    ")}\n`;
}

const { json, only } = new Command("bench")
  .option("--json", "print one JSON object and nothing else")
  .addOption(new Option("--only <key...>", "run only these rows").choices(ROWS.map(({ key }) => key)))
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()
  .opts<{ json?: boolean; only?: string[] }>();

const results: Record<string, Measured> = {};
for (const row of ROWS.filter(({ key }) => only?.includes(key) ?? true)) {
  if (!json) showProgress(`measuring ${row.key}`);
  const measured = await row.measure().catch((error): Measured => ({ ratio: NaN, error: messageOf(error) }));
  results[row.key] = { ...measured, target: row.target, met: isMet(row, measured) };
  if (!isMet(row, measured) && !measured.skipped) process.exitCode = 1;
  clearProgress();
  if (!json) console.log(describe(row, measured));
}
if (json) console.log(JSON.stringify(results));
