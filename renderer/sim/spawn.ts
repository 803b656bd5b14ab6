import { type Remote, wrap } from "comlink";
import { WORKER_READY } from "../../sim-worker/protocol/handshake";

/** Resolves once the worker is listening, and rejects if it could not start. */
export function whenReady<Api>(worker: Worker): Promise<Remote<Api>> {
  return new Promise((resolve, reject) => {
    worker.addEventListener("error", (event) => reject(new Error(event.message)), { once: true });
    worker.addEventListener("message", function awaitHandshake({ data }) {
      if (data !== WORKER_READY) return;
      worker.removeEventListener("message", awaitHandshake);
      resolve(wrap<Api>(worker));
    });
  });
}

export function spawnSimWorker(): Worker {
  return new Worker(new URL("../../sim-worker/worker.ts", import.meta.url), { type: "module" });
}
