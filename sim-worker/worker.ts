// The worker's entry point. It and the thinker's are the only files in the simulation that read a clock.
import { type Endpoint, expose, wrap } from "comlink";
import { WORKER_READY } from "#runtime/handshake";
import { Runtime } from "#runtime/runtime";
import type { Thinker } from "#runtime/thinking";

// The simulation is compiled with no DOM or worker types, so the little that this file needs is declared here.
declare const performance: { now(): number };
declare function setTimeout(call: () => void, ms: number): number;
declare function clearTimeout(timer: number): void;
declare function postMessage(message: string): void;
declare const URL: new (path: string, base: string) => object;
declare const Worker: new (
  url: object,
  options: { type: "module" },
) => Endpoint & { terminate(): void; onerror: (event: { message?: string }) => void };

function startThinker(): Thinker {
  const worker = new Worker(new URL("./thinker.ts", (import.meta as { url: string }).url), {
    type: "module",
  });
  const remote = wrap<Thinker["think"]>(worker);
  // A call to a worker that has failed never settles.
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? "The computer's players could not start."));
  });
  return {
    think: (...question) => Promise.race([remote(...question), failed]),
    stop: () => worker.terminate(),
  };
}

const clock = {
  now: () => performance.now(),
  after(ms: number, call: () => void) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
};

expose(new Runtime(clock, startThinker));
postMessage(WORKER_READY);
