/** Valve's text format: quoted keys, each with a quoted value or a block. */
export interface Block {
  [key: string]: string | number | Block;
}

const quoted = (text: string | number): string => `"${String(text).replace(/["\\]/g, "\\$&")}"`;

export function vdf(block: Block, indent = ""): string {
  return Object.entries(block)
    .map(([key, value]) =>
      typeof value === "object"
        ? `${indent}${quoted(key)}\n${indent}{\n${vdf(value, `${indent}\t`)}${indent}}\n`
        : `${indent}${quoted(key)} ${quoted(value)}\n`,
    )
    .join("");
}
