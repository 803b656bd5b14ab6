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
import { BeingDrawn } from "../archives/being-drawn";
import { reduceOnto } from "../archives/reduce";
import { useRealm } from "../panels/use-realm";
import { t } from "../text";
import { standingOf } from "./itinerary";
import type { Standing } from "./journey";
import type { GreatMapSubject } from "./paint/great-map";
import { paintSketch } from "./paint/sketch";
import styles from "./pictures.module.css";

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

/** The address of the print, once a worker has drawn it. It is null if that fails, and the vellum stays bare. */
export function useGreatMapPrint(): string | null | undefined {
  const { view } = useRealm();
  const [url, setUrl] = useState<string | null>();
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
      (error: unknown) => {
        if (life.signal.aborted) return;
        console.error(error);
        setUrl(null);
      },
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

/** A small picture that takes a moment to paint. `subject` is undefined until it is known. */
export function Painting<Subject>({
  subject,
  paint,
}: {
  subject: Subject | undefined;
  paint: (subject: Subject) => OffscreenCanvas;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [painted, setPainted] = useState<Subject>();
  useEffect(() => {
    if (subject === undefined) return;
    // Each is painted in a task of its own, so that a press need not wait for them all.
    const task = setTimeout(() => {
      // An effect is cleaned up a little after its canvas has gone.
      if (!canvas.current) return;
      reduceOnto(canvas.current, paint(subject));
      setPainted(subject);
    });
    return () => clearTimeout(task);
  }, [subject, paint]);
  return (
    <span class={styles.painting} aria-hidden="true">
      <canvas ref={canvas} />
      {painted === undefined && <BeingDrawn />}
    </span>
  );
}

export function Sketch({ scenery }: { scenery: Scenery | undefined }): JSX.Element {
  return <Painting subject={scenery} paint={paintedSketch} />;
}
