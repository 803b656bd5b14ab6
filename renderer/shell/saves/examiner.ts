import type { Examined } from "../../../sim-worker/host/examine";
import { type Outcome, messageOf } from "../../../sim-worker/protocol/outcome";
import { askThrowawayWorker } from "../../sim/sim-worker";

/** Whatever the bytes do to the worker that reads them, the running game is untouched. */
export async function examine(bytes: Uint8Array, newName?: string): Promise<Outcome<Examined>> {
  try {
    return await askThrowawayWorker(async (host) => host.examine(bytes, newName));
  } catch (error) {
    return { ok: false, problem: { cause: "unplayable", detail: messageOf(error) } };
  }
}

export function examineStored(
  reading: Promise<Uint8Array | null>,
  newName?: string,
): Promise<Outcome<Examined>> {
  return reading.then(
    (bytes) => examine(bytes ?? new Uint8Array(), newName),
    (error) => ({ ok: false, problem: { cause: "inaccessible", detail: messageOf(error) } }),
  );
}
