import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Cleanup, combineCleanups } from "#core/cleanup";
import type { Box } from "#core/vector";
import type { Size } from "#stage/geometry";
import type { Stage } from "#stage/types";
import styles from "./minimap.module.css";

/** The map changes slowly, and is taken in this often. The camera's frame moves at once. */
const UPDATE_SECONDS = 0.25;

export interface MinimapPainter {
  /** Takes in the map as it is now, for a canvas of this size. */
  update(pixels: Size): void;
  /** Moves on whatever is animated, and returns whether anything is. */
  advance?(seconds: number): boolean;
  draw(ctx: CanvasRenderingContext2D, inView: Box): void;
}

function keepDrawn(canvas: HTMLCanvasElement, stage: Stage, painter: MinimapPainter): Cleanup {
  // Not opaque: the browser would cut the map beneath into strips round it, whose seams can show when stretched.
  const ctx = canvas.getContext("2d")!;
  let age = Infinity;
  let drawnFor = "";
  const sizes = new ResizeObserver(() => {
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    age = Infinity;
  });
  sizes.observe(canvas);
  const draw = (seconds: number): void => {
    const inView = stage.camera.bounds();
    const pose = JSON.stringify(inView);
    const isAnimated = painter.advance?.(seconds);
    // The canvas has no size while a style sheet hides it.
    if (canvas.width === 0) return;
    age += seconds;
    if (age >= UPDATE_SECONDS) {
      age = 0;
      painter.update(canvas);
    } else if (pose === drawnFor && !isAnimated) return;
    drawnFor = pose;
    painter.draw(ctx, inView);
  };
  return combineCleanups(() => sizes.disconnect(), stage.onFrame(draw));
}

interface MinimapProps {
  label: string;
  stage: Stage;
  /** In the camera's units. */
  map: Size;
  painter: MinimapPainter;
}

/** A press or a drag on the minimap looks there. It is a shortcut for pointers: keys and pads pan the map itself. */
export function Minimap({ label, stage, map: { width, height }, painter }: MinimapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => keepDrawn(canvas.current!, stage, painter), [stage, painter]);

  const look = ({ clientX, clientY }: PointerEvent, instant: boolean): void => {
    const box = canvas.current!.getBoundingClientRect();
    const point = {
      x: ((clientX - box.left) / box.width) * width,
      y: ((clientY - box.top) / box.height) * height,
    };
    stage.camera.lookAt(point, instant);
  };
  return (
    <div
      class={styles.minimap}
      data-part="minimap"
      role="img"
      aria-label={label}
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
