export function clock(seconds: number | null): string {
  if (seconds === null || !Number.isFinite(seconds)) return "never";
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function percent(share: number): string {
  return `${Number((share * 100).toFixed(1))}%`;
}

export function table(rows: string[][]): string {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const padded = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column]!)));
  return padded.map((cells) => cells.join("  ").trimEnd()).join("\n");
}

/** A result as rows of name and value, with nested fields named by their path. */
export function factRows(facts: object, prefix = ""): string[][] {
  return Object.entries(facts).flatMap(([name, value]: [string, unknown]) => {
    if (typeof value === "object" && value !== null) return factRows(value, `${prefix}${name}.`);
    if (prefix === "times.") return [[prefix + name, clock(value as number | null)]];
    return [[prefix + name, typeof value === "number" ? String(Number(value.toFixed(3))) : String(value)]];
  });
}

/** Progress goes to stderr: rewritten in place on a terminal, and a line at a time anywhere else. */
export function showProgress(text: string): void {
  process.stderr.write(process.stderr.isTTY ? `\x1b[K${text}\r` : `${text}\n`);
}

export function showNote(text: string): void {
  clearProgress();
  console.error(text);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write("\x1b[K");
}
