import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type * as Comlink from "comlink";
import type { SimHost } from "../../sim-worker/host/sim-host";
import { ROOT, expect, test } from "./support";

function fogSim(...args: string[]) {
  return JSON.parse(
    execFileSync("npm", ["run", "-s", "sim", "--", ...args, "--json"], { cwd: ROOT, encoding: "utf8" }),
  );
}

interface Job {
  workerUrl: string;
  replay: string;
  lastTick: number;
  framesPerSecond: number;
  reloadAt?: number;
}

/** Runs in the page, and plays the part of the screen to the worker that the game itself uses. */
async function playInWorker({ workerUrl, replay, lastTick, framesPerSecond, reloadAt }: Job) {
  const { wrap, proxy } = Reflect.get(window, "Comlink") as typeof Comlink;

  async function playUntil(tick: number, save?: Uint8Array) {
    const worker = new Worker(workerUrl, { type: "module" });
    await new Promise((ready) => worker.addEventListener("message", ready, { once: true }));
    const host = wrap<SimHost>(worker);
    await (save ? host.open(save) : host.found("Replay", "realm", { seed: "any" }));
    const from = (await host.status()).tick;
    await host.follow(new TextEncoder().encode(replay));

    const screen = setInterval(() => void host.acknowledge(), 1000 / framesPerSecond);
    await new Promise<void>((done, fail) => {
      let shown = from;
      const receive: Parameters<SimHost["connect"]>[0] = (frame) => {
        if (frame.kind === "fault") return fail(new Error(frame.message));
        // Playback stands still once it has diverged.
        if (frame.tick >= tick || frame.tick === shown) done();
        shown = frame.tick;
      };
      void host.connect(proxy(receive)).then(() => host.setSpeed(64));
    });
    clearInterval(screen);
    await host.setSpeed(0);
    const result = { ...(await host.status()), from, save: await host.save() };
    worker.terminate();
    return result;
  }

  const halfway = reloadAt === undefined ? undefined : await playUntil(reloadAt);
  const { save, ...end } = await playUntil(lastTick, halfway?.save);
  return end;
}

test("a recorded run gives one hash in Node and in the app's worker, at any frame rate and across a reload", async ({
  launch,
}, info) => {
  const file = info.outputPath("run.cfreplay");
  const { hash, ticks } = fogSim("play", "--seed", "determinism", "--minutes", "7", "--replay", file);
  expect(fogSim("replay", file)).toMatchObject({ hash, ticks });

  const { page } = await launch();
  await page.evaluate(readFileSync(join(ROOT, "node_modules/comlink/dist/umd/comlink.js"), "utf8"));
  const worker = readdirSync(join(ROOT, "dist/renderer/assets")).find((name) => name.startsWith("worker-"));
  const job = { workerUrl: `assets/${worker}`, replay: readFileSync(file, "utf8"), lastTick: ticks };
  const agreed = { hash, tick: ticks, divergence: null };

  for (const framesPerSecond of [30, 144]) {
    expect(await page.evaluate(playInWorker, { ...job, framesPerSecond })).toMatchObject(agreed);
  }
  const reloaded = await page.evaluate(playInWorker, { ...job, framesPerSecond: 60, reloadAt: ticks / 2 });
  expect(reloaded).toMatchObject(agreed);
  expect(reloaded.from).toBeGreaterThanOrEqual(ticks / 2);
  expect(reloaded.from).toBeLessThan(ticks);
});
