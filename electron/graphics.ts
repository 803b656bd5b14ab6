// Which of Pixi's renderers the page gets. Software WebGL is several times slower than Canvas, and Canvas is
// itself slow while a software GL composites the window.
import { existsSync } from "node:fs";
import { app } from "electron";

export type RendererKind = "webgl" | "canvas";

const SOFTWARE_GL = /swiftshader|llvmpipe|softpipe|basic render/i;

/** What `--renderer` asks for, if anything. */
export function chosenRenderer(): RendererKind | null {
  const asked = app.commandLine.getSwitchValue("renderer");
  if (asked === "webgl" || asked === "canvas") return asked;
  if (asked) console.warn(`Ignoring --renderer=${asked}: it may be webgl or canvas.`);
  return null;
}

/** Must be called before the app is ready. */
export function setGraphicsSwitches(renderer: RendererKind | null): void {
  if (renderer === "canvas") app.commandLine.appendSwitch("disable-gpu-compositing");
  if (renderer !== "webgl") return;
  app.commandLine.appendSwitch("enable-unsafe-swiftshader");
  const hasNoGpu = process.platform === "linux" && !existsSync("/dev/dri") && !existsSync("/dev/nvidiactl");
  if (hasNoGpu) app.commandLine.appendSwitch("use-angle", "swiftshader");
}

/** Only the renderer's name tells: Chromium reports a software GL as accelerated. */
export async function hasSoftwareGl(): Promise<boolean> {
  const info = await app.getGPUInfo("complete").catch(() => null);
  const name = (info as { auxAttributes?: { glRenderer?: string } } | null)?.auxAttributes?.glRenderer;
  return SOFTWARE_GL.test(name ?? "");
}

export function compositesWithGl(): boolean {
  return app.getGPUFeatureStatus().gpu_compositing.startsWith("enabled");
}
