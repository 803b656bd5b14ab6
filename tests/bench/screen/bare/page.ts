// An empty Pixi stage that is drawn every frame, and a worker that only says hello.
import { Application } from "pixi.js";

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const greeted = new Promise((resolve) => worker.addEventListener("message", resolve));
const app = new Application();

void Promise.all([app.init({ preference: ["canvas"], width: 1280, height: 720 }), greeted]).then(() => {
  document.body.append(app.canvas);
  app.render();
  performance.mark("ready");
});
