import { fileURLToPath } from "node:url";
import { type Rolldown, build } from "vite";
import type * as Studio from "./sound/studio";
import { expect, test } from "./support";

declare const studio: typeof Studio;

async function studioScript() {
  const entry = fileURLToPath(new URL("sound/studio.ts", import.meta.url));
  const lib = { entry, name: "studio", formats: ["iife" as const] };
  const built = await build({ configFile: false, logLevel: "silent", build: { write: false, lib } });
  return (built as Rolldown.RolldownOutput[])[0]!.output[0].code;
}

test("every effect, ambience and piece can be heard, and none clips at full volume", async ({ launch }) => {
  const { page } = await launch();
  await page.evaluate(`${await studioScript()}; void 0`);
  const takes = [];
for (const name of await page.evaluate(() => studio.names)) {
takes.push(await page.evaluate((take) => studio.measure(take), name));}
  const count = (kind: string) => takes.filter(({ name }) => name.startsWith(kind)).length;
  expect(count("effect")).toBeGreaterThanOrEqual(20);
  expect([count("music"), count("ambience")]).toEqual([3, 6]);
  for (const { name, peak, quietest } of takes) {
    expect.soft(peak, name).toBeGreaterThan(0.02);
    expect.soft(peak, name).toBeLessThan(1);
    if (/^(music|ambience)/.test(name)) expect.soft(quietest, name).toBeGreaterThan(0.003);
  }
});
