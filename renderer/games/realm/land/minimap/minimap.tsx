import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../../locales/text";
import type { RealmContext } from "../../context";
import { LOOKS } from "../looks";
import { Chart } from "./chart";
import "./minimap.css";
import { Pings } from "./pings";

/** The frame follows the camera at once. The rest changes slowly, and is redrawn this often. */
const REDRAW_SECONDS = { quiet: 0.25, pinging: 0.05 };

function keepDrawn(canvas: HTMLCanvasElement, { stage, view, run }: RealmContext): () => void {
  const sheet = canvas.getContext("2d", { alpha: false })!;
  const chart = new Chart(view.peek(), LOOKS[run.scenery.region]);
  const pings = new Pings(run.scenery);
  const stopHearing = run.events.listen((event) => pings.hear(event));
  let age = Infinity;
  let drawnFor = "";
  const sizes = new ResizeObserver(() => {
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    age = Infinity;
  });
  sizes.observe(canvas);
  const stop = stage.onFrame((seconds) => {
    const inView = stage.camera.bounds();
    const pose = JSON.stringify(inView);
    pings.advance(seconds);
    if ((age += seconds) < REDRAW_SECONDS[pings.live.length > 0 ? "pinging" : "quiet"] && pose === drawnFor)
      return;
    [age, drawnFor] = [0, pose];
    chart.draw(sheet, view.peek(), inView, pings.live);
  });
  return () => {
    stop();
    stopHearing();
    sizes.disconnect();
  };
}

/** A press or a drag on it looks there. It is a shortcut for pointers: keys and pads pan the map itself. */
export function Minimap({ context }: { context: RealmContext }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = context.run.scenery;
  useEffect(() => keepDrawn(canvas.current!, context), [context]);

  const look = ({ clientX, clientY }: PointerEvent, instant: boolean): void => {
    const box = canvas.current!.getBoundingClientRect();
    const point = {
      x: ((clientX - box.left) / box.width) * width,
      y: ((clientY - box.top) / box.height) * height,
    };
    context.stage.camera.lookAt(point, instant);
  };
  return (
    <div
      class="minimap"
      role="img"
      aria-label={t("map.minimap")}
      style={{ aspectRatio: `${width} / ${height}` }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        look(event, false);
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && look(event, true)}
    >
      <canvas ref={canvas} />
    </div>
  );
}
