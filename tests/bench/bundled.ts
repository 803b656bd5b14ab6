import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { alias } from "#build/aliases";
import type * as Simulation from "./simulation";

let bundle: Promise<string> | undefined;

async function build() {
  const vite = await import("vite");
  const outDir = resolve(".cache/bench/simulation");
  await vite.build({
    configFile: false,
    resolve: { alias },
    logLevel: "error",
    build: {
      ssr: "tests/bench/simulation/index.ts",
      target: "node20",
      outDir,
      rolldownOptions: { output: { entryFileNames: "index.js" } },
    },
  });
  return pathToFileURL(resolve(outDir, "index.js")).href;
}

export const bundleUrl = () => (bundle ??= build());

/** The simulation as it ships. Run straight from source, every closure would pay for the loader's naming of it. */
export const simulation = async (): Promise<typeof Simulation> => import(await bundleUrl());
