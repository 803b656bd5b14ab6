import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { alias } from "./build/aliases.ts";

/** The renderer and its worker. build/targets.ts has the parts that run in Node and Electron. */
export default defineConfig({
  root: fileURLToPath(new URL("renderer", import.meta.url)),
  cacheDir: "../.cache/vite",
  base: "./",
  resolve: { alias },
  server: { host: "127.0.0.1" },
  // The scan for dependencies does not follow a worker, and finding one late would reload the page.
  optimizeDeps: { entries: ["**/*.html", "../sim-worker/{worker,thinker}.ts"] },
  worker: { format: "es" },
  build: {
    outDir: "../dist/renderer",
    emptyOutDir: true,
    // The content security policy admits no inline font.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    // Chunks export by the source's names, so that tests can read the very build that players get.
    rolldownOptions: { output: { minifyInternalExports: false } },
  },
});
