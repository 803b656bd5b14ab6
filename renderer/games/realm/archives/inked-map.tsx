import { type ReadonlySignal, effect, signal, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { combineCleanups } from "#core/cleanup";
import { hasGpu } from "#stage/renderer-choice";
import type { Engraving } from "../poster/inking/engraving";
import { Inking } from "../poster/inking/inking";
import type { Scripting } from "../poster/inking/scripts";
import { descriptionOf } from "../poster/subject";
import { t } from "../text";
import { BeingDrawn } from "./being-drawn";
import styles from "./inked-map.module.css";
import { MapPicture } from "./map-picture";

interface InkedMapProps {
  engraving: Engraving;
  scripting: Scripting;
  progress: ReadonlySignal<number>;
}

/** The poster, at some moment of being inked. It is as wide as its parent. Its sketch stands in until it is engraved. */
export function InkedMap({ engraving, scripting, progress }: InkedMapProps): JSX.Element {
  const { map } = engraving;
  const [cover, plates, failed] = [engraving.cover.value, engraving.plates.value, engraving.failed.value];
  const canvas = useRef<HTMLCanvasElement>(null);
  const isFinished = useComputed(() => progress.value === 1).value;

  useLayoutEffect(() => {
    if (!cover) return undefined;
    const element = canvas.current!;
    const ctx = element.getContext("2d", { willReadFrequently: !hasGpu() })!;
    const inking = new Inking(scripting(map, cover.layout), cover, plates);
    const across = signal(element.clientWidth);
    const observer = new ResizeObserver(() => (across.value = element.clientWidth));
    observer.observe(element);
    const stop = effect(() => {
      const { width: most, height } = cover.fog;
      const width = Math.max(1, Math.min(most, Math.round(across.value * devicePixelRatio)));
      if (element.width !== width)
        Object.assign(element, { width, height: Math.round((width * height) / most) });
      inking.draw(ctx, progress.value);
    });
    return combineCleanups(stop, () => observer.disconnect());
  }, [cover, plates]);

  const isSketched = !plates && (isFinished || failed);
  const isAwaited = !plates && !failed;
  const state = plates ? (isFinished ? "finished" : "inking") : isSketched ? "sketched" : "waiting";
  return (
    <div class={styles.sheet} data-part="inked-map" data-state={state} aria-busy={isAwaited}>
      <canvas ref={canvas} role="img" aria-label={descriptionOf(map)} data-drawn={cover !== undefined} />
      {isSketched && <MapPicture map={map} />}
      {state === "waiting" && <i class={styles.beacon} />}
      {isAwaited && <BeingDrawn />}
      {failed && <p role="status">{t("archives.notDrawn")}</p>}
    </div>
  );
}
