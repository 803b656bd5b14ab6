import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { STYLES } from "../poster/paint/styles";
import styles from "./archives.module.css";
import { reduceOnto } from "./reduce";
import { sketchOf } from "./sketch";

/** Sketches that are due. One is drawn in each frame, so that a wall of them holds nothing up. */
const due = new Set<() => void>();
let isDrawing = false;

function drawNext(): void {
  const [draw] = due;
  isDrawing = draw !== undefined;
  if (!draw) return;
  requestAnimationFrame(drawNext);
  due.delete(draw);
  draw();
}

function queue(draw: () => void): void {
  due.add(draw);
  if (!isDrawing) drawNext();
}

/**
 * A small inked picture of a map, as wide as its parent, and named by what holds it. It is drawn only while it is in
 * view. The paper is its background, which can be styled away.
 */
export function MapPicture({ map }: { map: ArchivedMap }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current!;
    const draw = (): void => {
      observer.disconnect();
      reduceOnto(element, sketchOf(map));
    };
    const observer = new IntersectionObserver((sightings) =>
      sightings.at(-1)!.isIntersecting ? queue(draw) : due.delete(draw),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      due.delete(draw);
    };
  }, [map]);
  return (
    <canvas
      ref={canvas}
      class={styles.picture}
      data-part="map-picture"
      style={{ "--fog": STYLES[map.region].washes.fog }}
      aria-hidden="true"
    />
  );
}
