// Replays on their way out of the library, and into it. None of these rejects: a failure is shown.
import { askThrowawayWorker } from "#client/sim-worker";
import { t } from "#locales/text";
import { platform } from "#platform";
import { exportName } from "#platform/export-name";
import type { ValidReplay } from "#runtime/validate-replay";
import { REPLAY_EXTENSION, headerOf } from "#storage/log";
import { type ListedLog, logName } from "#storage/slots/logs";
import { toast } from "#ui/toasts";
import { currentKingdom, showFailure } from "../saves/current-kingdom";
import { showRefusal } from "../saves/prompts";
import { watch } from "./viewer";

const { saveStore } = platform;

/** Begins the slot name of an imported replay, which belongs to no kingdom here. */
const IMPORTED = "imported-";

export function isImported({ slot }: ListedLog): boolean {
  return slot.startsWith(IMPORTED);
}

/** The run in play is asked for afresh, so it is whole even if the disk is full. */
async function bytesOf(name: string): Promise<Uint8Array> {
  const open = currentKingdom.peek();
  const live = open && name === logName(open.slot, open.lastGood.log.number);
  const bytes = live ? (await open.snapshot()).log.bytes : await saveStore.readLog(name);
  if (!bytes) throw new Error(t("replays.gone"));
  return bytes;
}

export async function watchListed({ name, card }: ListedLog): Promise<void> {
  const bytes = await bytesOf(name).catch(showFailure);
  if (bytes && card) await watch(bytes, card);
}

export async function watchRun(): Promise<void> {
  const snapshot = await currentKingdom.peek()?.snapshot().catch(showFailure);
  if (snapshot) await watch(snapshot.log.bytes, headerOf(snapshot.log.bytes)!.card);
}

/** The replay is shown even if there is no room to keep it. */
export async function watchImported({ id, log, card }: ValidReplay): Promise<void> {
  await saveStore.writeLog(IMPORTED + id, { number: 1, bytes: log }).catch(showFailure);
  await watch(log, card);
}

export async function exportReplay({ name, card }: ListedLog): Promise<void> {
  try {
    const log = await bytesOf(name);
    const file = await askThrowawayWorker(async (runtime) => runtime.exportReplay(log));
    if (!file.ok) return showRefusal(file.problem, "replay");
    if (
      await platform.exportFile({ name: exportName(card?.name ?? "", REPLAY_EXTENSION), bytes: file.value })
    )
      toast(t("replays.exported"), { tone: "good", essential: true });
  } catch (error) {
    showFailure(error);
  }
}
