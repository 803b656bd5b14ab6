import { render } from "preact";
import { startSound } from "./audio/sound";
import { LANTERN_ROAD } from "./games/realm/sound/music/lantern-road";
import { startInput } from "./input/start";
import { connectPlatform, windowHidden } from "./platform/connect";
import { installProbe } from "./platform/probe";
import { App } from "./shell/app";
import { connectHost } from "./shell/host";
import { startKeepingSaves } from "./shell/saves/lifecycle";

async function start(): Promise<void> {
  installProbe();
  await connectPlatform();
  startInput();
  startSound(LANTERN_ROAD, windowHidden);
  await startKeepingSaves();
  render(<App />, document.getElementById("app")!);
  connectHost();
}

void start();
