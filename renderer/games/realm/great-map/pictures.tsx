// The Great Map's own pictures: the print of the kingdom, and the sketches of the lands on offer.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { clamp } from "#core/maths";
import { memoize } from "#core/memoize";
import { recordOf } from "#core/objects";
import { REGION_IDS } from "#games/realm/content/regions";
import type { Scenery } from "#games/realm/view/types";
import { A2, MM_PER_INCH } from "#stage/print/paper";
import { renderPrint } from "#stage/print/print-client";
import { useRealm } from "../panels/use-realm";
import { t } from "../text";
import { standingOf } from "./itinerary";
import type { Standing } from "./journey";
import type { GreatMapSubject } from "./paint/great-map";
import { SKETCH_PIXELS, paintSketch } from "./paint/sketch";

const PRINT_PIXELS = { least: 1200, most: 2400 };

function subjectOf(standing: Standing): GreatMapSubject {
  const words = {
    heading: t("greatMap.print.heading"),
    title: t("greatMap.print.title"),
    motto: t("greatMap.print.motto"),
    ford: t("ford.name"),
    regions: recordOf(REGION_IDS, (region) => t(`content.regions.${region}.name`)),
    winds: (["east", "south", "west"] as const).map((wind) => t(`realmPoster.winds.${wind}`)),
  };
  return { ...standing, words };
}

/** The address of the print, once a worker has drawn it. Without it the places stand on bare vellum. */
export function useGreatMapPrint(): string | undefined {
  const { view } = useRealm();
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const life = new AbortController();
    const pixels = clamp(innerWidth * devicePixelRatio, PRINT_PIXELS.least, PRINT_PIXELS.most);
    const worker = new Worker(new URL("./great-map-worker.ts", import.meta.url), { type: "module" });
    renderPrint(
      worker,
      subjectOf(standingOf(view.peek())),
      (pixels * MM_PER_INCH) / A2.width,
      life.signal,
    ).then(
      (print) => setUrl(URL.createObjectURL(print)),
      (error: unknown) => life.signal.aborted || console.error(error),
    );
    return () => life.abort(null);
  }, [view]);
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  return url;
}

/** One for each destination. They are asked for only once, since no choice changes them. */
export function useSketches(): Scenery[] {
  const { run } = useRealm();
  const [sketches, setSketches] = useState<Scenery[]>([]);
  useEffect(() => void run.report("sketches").then((report) => setSketches(report ?? [])), [run]);
  return sketches;
}

const paintedSketch = memoize(paintSketch);

/** The picture is reduced here, since a browser that shrinks a canvas far breaks up its fine lines. */
function show(picture: OffscreenCanvas, canvas: HTMLCanvasElement): void {
  const scale = clamp((1.5 * canvas.clientWidth * devicePixelRatio) / picture.width, 0.25, 1);
  Object.assign(canvas, { width: picture.width * scale, height: picture.height * scale });
  const ctx = canvas.getContext("2d")!;
  ctx.imageSmoothingQuality = "high";
  ctx.drawImage(picture, 0, 0, canvas.width, canvas.height);
}

export function Sketch({ scenery }: { scenery: Scenery | undefined }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!scenery) return;
    // Each is painted in a task of its own, so that a press need not wait for them all.
    const task = setTimeout(() => show(paintedSketch(scenery), canvas.current!));
    return () => clearTimeout(task);
  }, [scenery]);
  return <canvas ref={canvas} {...SKETCH_PIXELS} aria-hidden="true" />;
}
