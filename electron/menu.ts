import { Menu, type MenuItemConstructorOptions, app } from "electron";
import { desktop as text } from "../renderer/locales/en/saves.json";

/** macOS needs its app and edit menus for Quit, Copy and Paste to have keys. The game binds all its own. */
export function installMenu(openSaveFolder: () => void): void {
  const onMac = process.platform === "darwin";
  const game: MenuItemConstructorOptions[] = [{ label: text.openSaveFolder, click: openSaveFolder }];
  if (!app.isPackaged) game.push({ role: "toggleDevTools" });
  if (!onMac) game.push({ type: "separator" }, { role: "quit" });
  const gameMenu = { label: text.gameMenu, submenu: game };
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(
      onMac ? [{ role: "appMenu" }, gameMenu, { role: "editMenu" }, { role: "windowMenu" }] : [gameMenu],
    ),
  );
}
