import { vi } from "vitest";
import type { Context2D } from "#stage/paint/canvas";
import { type Art, paintArt } from "#stage/sprites/art";

/** All that painting a picture asks of a canvas, one call or setting to a line. Node has no canvas to look at. */
export function strokesOf(picture: Art): string {
  const lines: string[] = [];
  const ctx: object = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...values: unknown[]) => {
          lines.push([String(name), ...values].join(" "));
          return ctx;
        },
      set: (_, name, value) => lines.push(`${String(name)} = ${shown(value)}`) > 0,
    },
  );
  const shown = (value: unknown) => (value === ctx ? "gradient" : String(value));
  vi.stubGlobal("Path2D", String);
  paintArt(ctx as Context2D, picture, 0, 0, 1);
  vi.unstubAllGlobals();
  return lines.join("\n");
}
