// The game is its own files and nothing else: no other page, no network, no permission.
import { app, protocol, session } from "electron";
import { answerRequest } from "./site";

const SCHEME = "fog";
export const GAME_URL = `${SCHEME}://game/`;

export function isGameUrl(url: string): boolean {
  return url.startsWith(GAME_URL);
}

/** Must be called before the app is ready. */
export function lockDown(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  app.commandLine.appendSwitch("no-proxy-server");

  // On Linux and Windows a session fetches spelling dictionaries as soon as it exists, unless it has no language.
  app.on("session-created", (created) => {
    created.setSpellCheckerEnabled(false);
    created.setSpellCheckerLanguages([]);
  });

  app.on("web-contents-created", (_event, contents) => {
    contents.on("will-navigate", (event) => event.preventDefault());
    contents.on("will-attach-webview", (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: "deny" }));
  });

  app.once("ready", () => {
    const { defaultSession } = session;
    // The newer `protocol.handle` loads all of Node's fetch before the first page, which is a tenth of the start.
    protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => void answerRequest(url).then(answer));
    defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
    defaultSession.setPermissionCheckHandler(() => false);
    defaultSession.on("will-download", (event) => event.preventDefault());
    defaultSession.webRequest.onBeforeRequest(
      { urls: ["*://*/*", "ws://*/*", "wss://*/*", "file:///*"] },
      (_request, answer) => answer({ cancel: true }),
    );
  });
}
