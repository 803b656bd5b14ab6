import { render } from "preact";
import { startInput } from "./input/start";
import { connectPlatform } from "./platform/connect";
import { installProbe } from "./platform/probe";
import { App } from "./shell/app";
import { startKeepingSaves } from "./shell/saves/lifecycle";

async function start(): Promise<void> {
  installProbe();
  await connectPlatform();
  startInput();
  await startKeepingSaves();
  render(<App />, document.getElementById("app")!);
}

void start();
