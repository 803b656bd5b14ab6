// electron-store, made safe to load late.
import { app } from "electron";

export { default as Store } from "electron-store";

// As it loads, its dependency takes these from Chromium, and would end the process before the game had been saved.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.removeAllListeners(signal);
  process.once(signal, () => app.quit());
}
