import { resolve } from "node:path";
import { BrowserWindow, app, clipboard, shell } from "electron";
import { Vault } from "../sim-worker/vault/vault";
import { Endings } from "./endings";
import { type RendererKind, chosenRenderer, setGraphicsSwitches, watchForSoftwareGl } from "./graphics";
import { answerCalls } from "./ipc";
import { lockDown } from "./lockdown";
import { installMenu } from "./menu";
import { keepPageAlive } from "./page";
import { Preferences } from "./preferences";
import { DiskFiles } from "./saves/disk-files";
import { Inbox, exportFile, fileArgument, pickFile } from "./saves/transfer";
import { openWindow } from "./window";

async function openGame(
  preferences: Preferences,
  inbox: Inbox,
  renderer: RendererKind | null,
): Promise<void> {
  const files = new DiskFiles(app.getPath("userData"));
  await files.sweep().catch(console.warn);
  const vault = new Vault(files, Date.now);
  const window = openWindow(preferences);
  const endings = new Endings(window, vault);
  const openSaveFolder = async (): Promise<void> => void shell.openPath(await files.folderPath("saves"));

  installMenu(() => void openSaveFolder().catch(console.warn));
  answerCalls(window, {
    slots: () => vault.slots(),
    backups: (slot) => vault.backups(slot),
    read: (slot) => vault.read(slot),
    readBackup: (name) => vault.readBackup(name),
    write: (slot, bytes, keepAs) => vault.write(slot, bytes, keepAs),
    backUp: (slot, bytes, occasion) => vault.backUp(slot, bytes, occasion),
    remove: (slot, keepAs) => vault.remove(slot, keepAs),
    hold: (slot, bytes) => vault.hold(slot, bytes),
    flush: () => vault.flush(),
    listening: () => inbox.deliverTo(window),
    loadSettings: () => preferences.get("settings"),
    storeSettings: (settings) => preferences.set("settings", settings),
    setFullscreen: (on) => window.setFullScreen(on),
    copyText: (text) => clipboard.writeText(text),
    pickFile: () => pickFile(window),
    exportFile: (file) => exportFile(window, file),
    openSaveFolder,
    quit: () => window.close(),
    readyToClose: () => endings.readyToClose(),
  });
  keepPageAlive(window, vault, renderer);
  if (!renderer) watchForSoftwareGl(window, preferences);
}

async function start(inbox: Inbox): Promise<void> {
  const preferences = new Preferences(app.getPath("userData"));
  app.on("will-quit", () => preferences.write());
  const chosen = chosenRenderer();
  lockDown();
  setGraphicsSwitches(chosen ?? (preferences.get("softwareGl") ? "canvas" : null));
  await app.whenReady();
  await openGame(preferences, inbox, chosen);
}

const userData = app.commandLine.getSwitchValue("user-data-dir");
if (userData) app.setPath("userData", resolve(userData));

// The lock comes before any file is touched, so a second launch only hands over its argument.
// It is given no extra data: on Linux, data that is not Latin-1 makes the second launch kill the first.
if (app.requestSingleInstanceLock()) {
  const inbox = new Inbox();
  inbox.receive(fileArgument(process.argv, process.cwd()));
  app.on("open-file", (event, path) => {
    event.preventDefault();
    inbox.receive(path);
  });
  app.on("second-instance", (_event, argv, workingFolder) => {
    const [window] = BrowserWindow.getAllWindows();
    if (window?.isMinimized()) window.restore();
    window?.focus();
    inbox.receive(fileArgument(argv, workingFolder));
  });
  app.on("window-all-closed", () => app.quit());
  void start(inbox);
} else {
  app.exit();
}
