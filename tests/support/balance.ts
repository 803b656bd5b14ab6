import { spawnSync } from "node:child_process";
import { expect } from "vitest";

/** Runs `fog-sim balance` with these options, and prints its table. */
export function expectBandsMet(...options: string[]) {
  const { status, stdout } = spawnSync("npm", ["run", "-s", "sim", "--", "balance", ...options], {
    encoding: "utf8",
    shell: process.platform === "win32",
  });
  console.log(stdout);
  expect(stdout).not.toContain("MISSED");
  expect(status).toBe(0);
}
