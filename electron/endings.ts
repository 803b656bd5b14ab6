// Every way that play can stop, and the save that goes with it.
import { setTimeout as pause } from "node:timers/promises";
import { type BrowserWindow, dialog, powerMonitor } from "electron";
import { desktop as text } from "../renderer/locales/en/saves.json";
import { messageOf } from "../sim-worker/protocol/outcome";
import type { Vault } from "../sim-worker/vault/vault";
import { tell } from "./ipc";

/** A page that takes longer than this to hand over its save is stuck, and the one held already will do. */
const PAGE_PATIENCE_MS = 8000;

export class Endings {
  private closing = false;
  private pageIsReady: () => void = () => {};

  constructor(
    private readonly window: BrowserWindow,
    private readonly vault: Vault,
  ) {
    window.on("close", (event) => {
      event.preventDefault();
      void this.close();
    });

    // Windows announces a shutdown to the window, and the others to the power monitor. Neither will wait long.
    const shutDown = (event?: { preventDefault(): void }): void => {
      event?.preventDefault();
      void this.flushQuietly().then(() => window.destroy());
    };
    window.on("query-session-end", shutDown);
    powerMonitor.on("shutdown", shutDown);

    const tellHidden = (asleep: boolean): void => tell(window, "hidden", asleep || window.isMinimized());
    window.on("minimize", () => tell(window, "hidden", true));
    window.on("restore", () => tell(window, "hidden", false));
    powerMonitor.on("resume", () => tellHidden(false));
    powerMonitor.on("suspend", () => {
      void this.flushQuietly();
      tellHidden(true);
    });
  }

  readyToClose(): void {
    this.pageIsReady();
  }

  private flushQuietly(): Promise<void> {
    return this.vault.flush().catch((error) => console.error("Could not save:", error));
  }

  private async close(): Promise<void> {
    if (this.closing) return;
    this.closing = true;
    const handedOver = new Promise<void>((resolve) => (this.pageIsReady = resolve));
    tell(this.window, "closing", null);
    await Promise.race([handedOver, pause(PAGE_PATIENCE_MS)]);
    if (
      await this.vault.flush().then(
        () => true,
        (error) => this.quitUnsaved(error),
      )
    )
      this.window.destroy();
    this.closing = false;
  }

  private async quitUnsaved(error: unknown): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: "warning",
      message: text.unsaved,
      detail: messageOf(error),
      buttons: [text.stay, text.quitAnyway],
      defaultId: 0,
      cancelId: 0,
    });
    return response === 1;
  }
}
