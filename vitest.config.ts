import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Left alone, Vitest keeps a core free, which on a small machine is half of it.
    maxWorkers: "100%",
    projects: [
      { test: { name: "quick", include: ["tests/**/*.test.{ts,tsx}"], testTimeout: 120_000 } },
      { test: { name: "long", include: ["tests/**/*.long.ts"], testTimeout: 3_600_000 } },
    ],
  },
});
