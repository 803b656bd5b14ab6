// Saves on their way in and out, by file and by share string.
import { SAVE_EXTENSION } from "../../../sim-worker/protocol/card";
import { MOST_BYTES } from "../../../sim-worker/protocol/limits";
import { looksLikeReplay } from "../../../sim-worker/protocol/log";
import { cardOf } from "../../../sim-worker/vault/envelope";
import { t } from "../../locales/text";
import { platform } from "../../platform";
import type { OfferedFile } from "../../platform/types";
import { askThrowawayWorker } from "../../sim/sim-worker";
import { toast } from "../../ui/toasts";
import { examine, examineReplay } from "./examiner";
import { keeper, showFailure } from "./open-kingdom";
import { ask } from "./prompts";

const MOST_FILE_NAME_LETTERS = 40;

/** A save in hand, or a slot's id. */
export type Exportable = Uint8Array | string;

async function bytesOf(source: Exportable): Promise<Uint8Array> {
  if (typeof source !== "string") return source;
  const open = keeper.peek();
  const bytes = open?.slot === source ? (await open.snapshot()).save : await platform.vault.read(source);
  if (!bytes) throw new Error(t("saves.toasts.gone"));
  return bytes;
}

/** The prefix keeps a kingdom called CON from naming a device on Windows. */
export function exportName(kingdomName: string, extension = SAVE_EXTENSION): string {
  const words = kingdomName.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = [...["fog", ...words].join("-")].slice(0, MOST_FILE_NAME_LETTERS).join("");
  return `${stem}.${extension}`;
}

export async function exportFile(source: Exportable): Promise<void> {
  try {
    const bytes = await bytesOf(source);
    const name = exportName(cardOf(bytes)?.name ?? "");
    if (await platform.exportFile({ name, bytes }))
      toast(t("saves.toasts.exported"), { tone: "good", essential: true });
  } catch (error) {
    showFailure(error);
  }
}

export async function copyShareString(source: Exportable): Promise<void> {
  try {
    const bytes = await bytesOf(source);
    await platform.copyText(await askThrowawayWorker((host) => host.shareString(bytes)));
    toast(t("saves.toasts.copied"), { tone: "good", essential: true });
  } catch (error) {
    showFailure(error);
  }
}

async function previewReplay(bytes: Uint8Array): Promise<boolean> {
  const found = await examineReplay(bytes);
  void ask(
    found.ok
      ? { kind: "replay", found: found.value }
      : { kind: "refused", problem: found.problem, subject: "replay" },
  );
  return found.ok;
}

/** Shows what was found, or why nothing was. No slot changes until the player agrees. */
export async function previewFile({ name, bytes }: OfferedFile): Promise<boolean> {
  if (looksLikeReplay(name, bytes)) return previewReplay(bytes);
  const found = await examine(bytes);
  void ask(found.ok ? { kind: "preview", found: found.value } : { kind: "refused", problem: found.problem });
  return found.ok;
}

export function previewText(text: string): Promise<boolean> {
  return previewFile({ name: "", bytes: new TextEncoder().encode(text.slice(0, MOST_BYTES + 1)) });
}

export async function previewPickedFile(): Promise<boolean> {
  const file = await platform.pickFile().catch(showFailure);
  return file ? previewFile(file) : false;
}
