import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { replay } from "../../../../sim-worker/cli/replay";
import { realmGame } from "../../../../sim-worker/games/realm/definition";

const FOLDER = fileURLToPath(new URL("../../../fixtures/replays/", import.meta.url));
const names = readdirSync(FOLDER);
const isCurrent = (name: string) => name.startsWith(`realm-${realmGame.rulesVersion}-`);

test("the present rules have golden replays", () => {
  expect(names.filter(isCurrent)).not.toEqual([]);
});

test.each(names)("%s plays through to its hash, or opens at its end if the rules are older", async (name) => {
  const { verified, divergence, ticks } = await replay(FOLDER + name);
  expect(divergence, "a change that moves this hash must raise rulesVersion").toBeNull();
  expect(verified).toBe(isCurrent(name));
  expect(ticks).toBeGreaterThan(0);
});
