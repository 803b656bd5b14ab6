// The least that an Electron app can be: one window on one page.
import { join } from "node:path";
import { BrowserWindow, app } from "electron";

app.setPath("userData", app.commandLine.getSwitchValue("user-data-dir"));
// The game does the same for its Canvas renderer, which is slow without it.
app.commandLine.appendSwitch("disable-gpu-compositing");
app.whenReady().then(() => {
  const window = new BrowserWindow({
    width: 1280,
    height: 720,
    useContentSize: true,
    autoHideMenuBar: true,
    webPreferences: { spellcheck: false },
  });
  window.webContents.session.setSpellCheckerLanguages([]);
  return window.loadFile(join(import.meta.dirname, "../../../../.cache/bench/bare/index.html"));
});
