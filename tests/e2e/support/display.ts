import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts Xvfb where Linux has no display, and returns a function that stops it. */
export default async function ensureDisplay() {
  if (process.platform !== "linux" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return;
  const options = ["-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"];
  const xvfb = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  const failed = once(xvfb, "exit").catch(() => {});
  const started = await Promise.race([once(xvfb.stdout, "data"), failed.then(() => null)]);
  if (!started)
    throw new Error("There is no display, and Xvfb would not start. On Debian: apt-get install xvfb");
  process.env.DISPLAY = `:${String(started[0]).trim()}`;
  return () => {
    delete process.env.DISPLAY;
    xvfb.kill();
  };
}
