import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/e2e",
  globalSetup: "./tests/e2e/support/display.ts",
  // Each test runs a whole Electron, drawing with no GPU.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 45_000 },
  forbidOnly: true,
  reporter: "list",
});
