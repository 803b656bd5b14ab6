import { join } from "node:path";
import { type BrowserWindow, app, dialog } from "electron";
import { dialog as text } from "../renderer/locales/en/poster.json";
import type { OfferedFile } from "../renderer/platform/types";
import { writeDurably } from "../sim-worker/cli/disk";

export async function savePicture(window: BrowserWindow, { name, bytes }: OfferedFile): Promise<boolean> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath("pictures"), name),
    filters: [{ name: text.files, extensions: ["png"] }],
    properties: ["showOverwriteConfirmation", "createDirectory"],
  });
  if (!canceled) await writeDurably(filePath, bytes);
  return !canceled;
}
