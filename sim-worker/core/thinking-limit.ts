/** Whole milliseconds, as `FOG_THINK_MS` and the page's address give them. Null for anything else. */
export function thinkingLimitIn(text: string | null | undefined): number | null {
  return /^\d+$/.test(text?.trim() ?? "") ? Number(text) : null;
}
