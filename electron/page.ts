// Loads the game's page, and loads it again if its process dies or sticks.
import { type BrowserWindow, dialog } from "electron";
import { RestartLimit, watchPulse } from "#core/watchdog";
import { desktop as text } from "#locales/en/saves.json";
import type { SaveStore } from "#storage/slots/save-store";
import type { RendererKind } from "./graphics";
import { GAME_URL } from "./lockdown";
import { thinkingQuery } from "./thinking";

export function keepPageAlive(
  window: BrowserWindow,
  saveStore: SaveStore,
  renderer: RendererKind | null,
): void {
  const page = window.webContents;
  const crashes = new RestartLimit();
  let stopWatching = (): void => {};

  function load(recovery?: "resume" | "stop"): void {
    const query = new URLSearchParams({
      ...(renderer && { renderer }),
      ...(recovery && { recovery }),
      ...thinkingQuery(process.env),
    });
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
    await saveStore.flush().catch((error) => console.error("Could not save:", error));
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
