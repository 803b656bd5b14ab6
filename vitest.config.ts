import { defineConfig } from "vitest/config";
import { alias } from "./build/aliases.ts";

const QUICK = "**/*.test.{ts,tsx}";

export default defineConfig({
  resolve: { alias },
  test: {
    // Left alone, Vitest keeps a core free, which on a small machine is half of it.
    maxWorkers: "100%",
    testTimeout: 120_000,
    projects: [
      // The simulation keeps no state in its modules, so its tests load and warm them once.
      {
        extends: true,
        test: {
          name: "quick-sim",
          include: [`tests/sim-worker/${QUICK}`],
          isolate: false,
          restoreMocks: true,
        },
      },
      { extends: true, test: { name: "quick", include: [`tests/${QUICK}`], exclude: ["tests/sim-worker"] } },
      { extends: true, test: { name: "long", include: ["tests/**/*.long.ts"], testTimeout: 3_600_000 } },
    ],
  },
});
