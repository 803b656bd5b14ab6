import type { BrowserWindow } from "electron";
import { dialog as text } from "../renderer/locales/en/poster.json";
import type { OfferedFile } from "../renderer/platform/types";
import { saveAs } from "./save-as";

export function savePicture(window: BrowserWindow, file: OfferedFile): Promise<boolean> {
  return saveAs(window, file, "pictures", { name: text.files, extensions: ["png"] });
}
