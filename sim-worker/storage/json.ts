// JSON within the limits. They are held in writing too, so the game reads whatever it writes.
import { strToU8 } from "fflate";
import { visit } from "jsonc-parser";
import { lengthOf } from "#core/bytes";
import { MOST_BYTES, MOST_NESTING, MOST_VALUES } from "#core/limits";
import { BadInput } from "#core/result";

const QUOTED_LENGTH = 24;

export function refuseIfOversized(size: number): void {
  if (size > MOST_BYTES) {
    throw new BadInput({
      cause: "oversized",
      detail: { id: "tooManyBytes", most: MOST_BYTES / 1024 / 1024 },
    });
  }
}

function refuseIfTooMany(values: number): void {
  if (values > MOST_VALUES) {
    throw new BadInput({ cause: "oversized", detail: { id: "tooManyValues", most: MOST_VALUES } });
  }
}

export interface JsonSize {
  length: number;
  values: number;
}

/** The limits are for a whole file, however many pieces it is made of. */
export function totalWithinLimits(pieces: JsonSize[]): JsonSize {
  const total = { length: lengthOf(pieces), values: pieces.reduce((sum, { values }) => sum + values, 0) };
  refuseIfOversized(total.length);
  refuseIfTooMany(total.values);
  return total;
}

/** The quote that closes the string which opens at `start`, or else the end of the text. A long one is leapt over. */
function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

/**
 * Measures the object that opens at `start`, inside `outerDepth` others. Its length is -1 if it never closes.
 * The limits are held here, before anything is allocated.
 */
export function measureObject(text: string, start = 0, outerDepth = 0): JsonSize {
  let depth = outerDepth;
  let values = 0;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      at = endOfString(text, at);
    } else if (character === "}" || character === "]") {
      if (--depth === outerDepth) return { length: at + 1 - start, values };
    } else if (character === "{" || character === "[" || character === ",") {
      if (character !== "," && ++depth > MOST_NESTING) {
        throw new BadInput({ cause: "oversized", detail: { id: "tooDeep", most: MOST_NESTING } });
      }
      refuseIfTooMany(++values);
    }
  }
  return { length: -1, values };
}

/** Where the first JSON object in the text starts and ends, whatever stands before and after it. */
export function findObject(text: string): [start: number, end: number] {
  const start = text.search(/\{\s*("|$)/);
  if (start < 0) throw new BadInput({ cause: "foreign", detail: { id: "noJson" } });
  const { length } = measureObject(text, start);
  if (length < 0) throw new BadInput({ cause: "incomplete", detail: { id: "cutShort" } });
  return [start, start + length];
}

/** Scripts write NaN and Infinity, which JSON lacks. Read as infinite, they are refused later by their field's name. */
function withNonNumbers(json: string): string {
  return json.replace(/\b(NaN|Infinity)(?=\s*[,}\]])/g, "1e999");
}

/** An editor shows lines. Engines seldom give one, and word their errors in English. */
function refuseSyntax(json: string, before: string): never {
  const problemAt = (at: number): BadInput => {
    let line = 1;
    for (const character of before + json.slice(0, at)) if (character === "\n") line++;
    const near = json.slice(at, at + QUOTED_LENGTH).replace(/[\r\n].*/s, "");
    return new BadInput({ cause: "invalid", detail: { id: "badJson", line, near } });
  };
  const onError = (_code: unknown, at: number): never => {
    throw problemAt(at);
  };
  visit(json, { onError }, { disallowComments: true });
  throw problemAt(0);
}

function parseOrNull(json: string): Record<string, unknown> | null {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

export function parseObject(text: string, [start, end] = findObject(text)): Record<string, unknown> {
  const json = text.slice(start, end);
  const parsed = parseOrNull(json) ?? parseOrNull(withNonNumbers(json));
  return parsed ?? refuseSyntax(withNonNumbers(json), text.slice(0, start));
}

function escape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** All ASCII, so that no editor's code page can harm it. */
export function asciiJson(value: object, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(/[\u0080-\uffff]/g, escape);
}

/** Throws `BadInput` rather than write what would be refused. */
export function writeJson(value: object, indent?: number): Uint8Array {
  const json = asciiJson(value, indent);
  totalWithinLimits([measureObject(json)]);
  return strToU8(json);
}
