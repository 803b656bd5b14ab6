// Loads the game's page, and loads it again if its process dies or sticks.
import { type BrowserWindow, dialog } from "electron";
import { desktop as text } from "../renderer/locales/en/saves.json";
import { Setbacks, watchPulse } from "../sim-worker/protocol/watchdog";
import type { Vault } from "../sim-worker/vault/vault";
import type { RendererKind } from "./graphics";
import { GAME_URL } from "./lockdown";

export function keepPageAlive(window: BrowserWindow, vault: Vault, renderer: RendererKind | null): void {
  const page = window.webContents;
  const crashes = new Setbacks();
  let stopWatching = (): void => {};

  function load(recovery?: "resume" | "stop"): void {
    const query = new URLSearchParams({ ...(renderer && { renderer }), ...(recovery && { recovery }) });
    page.loadURL(`${GAME_URL}?${query}`).catch((error) => console.error("Could not load the game:", error));
  }

  page.on("did-finish-load", () => {
    stopWatching();
    stopWatching = watchPulse({
      // A page that is stopped at a breakpoint is not stuck.
      ask: async () => page.isDevToolsOpened() || page.executeJavaScript("0"),
      onSilence: () => page.forcefullyCrashRenderer(),
      every(ms, call) {
        const timer = setInterval(call, ms);
        return () => clearInterval(timer);
      },
    });
  });
  window.on("closed", () => stopWatching());

  page.on("render-process-gone", async () => {
    stopWatching();
    await vault.flush().catch((error) => console.error("Could not save:", error));
    if (window.isDestroyed()) return;
    const outlook = crashes.add(performance.now());
    if (outlook !== "hopeless") return load(outlook === "passing" ? "resume" : "stop");
    await dialog.showMessageBox(window, {
      type: "error",
      message: text.keepsCrashing,
      detail: text.savesAreSafe,
    });
    window.destroy();
  });

  load();
}
