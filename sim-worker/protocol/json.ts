import { MOST_BYTES, MOST_NESTING, MOST_VALUES } from "./limits";
import { BadInput, messageOf } from "./outcome";

export function refuseIfOversized(size: number): void {
  if (size > MOST_BYTES) {
    throw new BadInput({ cause: "oversized", detail: `it is larger than ${MOST_BYTES / 1024 / 1024} MB` });
  }
}

/** Where the object that opens at `start` closes, or -1. The limits are held here, before anything is allocated. */
function endOfObject(text: string, start: number): number {
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === "\\") at++;
      else if (character === '"') inString = false;
    } else if (character === '"') {
      inString = true;
    } else if (character === "}" || character === "]") {
      if (--depth === 0) return at + 1;
    } else if (character === "{" || character === "[" || character === ",") {
      if (character !== "," && ++depth > MOST_NESTING) {
        throw new BadInput({ cause: "oversized", detail: `it is nested more than ${MOST_NESTING} deep` });
      }
      if (++values > MOST_VALUES) {
        throw new BadInput({ cause: "oversized", detail: `it holds more than ${MOST_VALUES} values` });
      }
    }
  }
  return -1;
}

/** Scripts write NaN and Infinity, which JSON lacks. Read as infinite, they are refused later by their field's name. */
function parseWithNonNumbers(json: string): Record<string, unknown> {
  try {
    return JSON.parse(json);
  } catch {
    return JSON.parse(json.replace(/\b(NaN|Infinity)(?=\s*[,}\]])/g, "1e999"));
  }
}

/** An editor shows lines, and only some engines give one. */
function wordSyntaxError(error: unknown, text: string, start: number): string {
  const lineAt = (position: number): number => {
    let line = 1;
    for (let at = 0; at < position; at++) if (text[at] === "\n") line++;
    return line;
  };
  return messageOf(error)
    .replace(/\s+/g, " ")
    .replace(/at position (\d+).*/, (_all, position) => `at line ${lineAt(start + Number(position))}`);
}

/** Parses the first JSON object in the text, whatever stands before and after it. */
export function parseObject(text: string): Record<string, unknown> {
  const start = text.search(/\{\s*("|$)/);
  if (start < 0) throw new BadInput({ cause: "foreign", detail: "it holds no JSON object" });
  const end = endOfObject(text, start);
  if (end < 0) throw new BadInput({ cause: "incomplete", detail: "it is cut short before its end" });
  try {
    return parseWithNonNumbers(text.slice(start, end));
  } catch (error) {
    throw new BadInput({ cause: "invalid", detail: wordSyntaxError(error, text, start) });
  }
}
