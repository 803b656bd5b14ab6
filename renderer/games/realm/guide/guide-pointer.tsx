import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { classes } from "#ui";
import { locate } from "../controls/locate";
import marksStyles from "../controls/marks.module.css";
import { type Pin, arrowArea, edgeToward, usePin } from "../controls/pin";
import { useRealm } from "../panels/use-realm";
import styles from "./guide.module.css";
import type { Subject } from "./subjects";

const DOWN = Math.PI / 2;
/** In tiles. */
const TIP_GAP = 0.3;
const MEASURE_EVERY_MS = 250;

/** The pointer's tip touches the top of the first mark on the page, or its foot if it is in the top bar. */
function atMark(marks: string[]): Pin | null {
  const elements = marks.map((mark) => document.querySelector(`[data-guide="${mark}"]`));
  const marked = elements.find((element) => element?.checkVisibility());
  const box = (marked?.querySelector("button") ?? marked)?.getBoundingClientRect();
  if (!box) return null;
  const x = (box.left + box.right) / 2;
  return box.top < innerHeight / 4 ? { x, y: box.bottom, turn: -DOWN } : { x, y: box.top, turn: DOWN };
}

interface PointerProps {
  subject: Subject;
  /** Given while the subject is out of sight. Without it, clicks pass through to the map. */
  onClick?: () => void;
}

/** A brass pointer on the real thing, or at the edge of the view on the way to it. */
export function GuidePointer({ subject, onClick }: PointerProps): JSX.Element {
  const context = useRealm();
  const { run, stage, view } = context;
  const [measured, setMeasured] = useState<Pin | null>(null);
  useEffect(() => {
    if (subject.kind !== "overlay") return undefined;
    const timer = setInterval(() => setMeasured(atMark(subject.marks)), MEASURE_EVERY_MS);
    return () => clearInterval(timer);
  }, [subject]);

  const pin = usePin<HTMLDivElement>(stage, () => {
    if (subject.kind === "overlay") return measured;
    // A walker keeps to a side of the way, so it is not drawn in the middle of its tile.
    const { kind } = subject;
    const walks = (kind === "shadow" || kind === "cartographer") && "id" in subject;
    const at = (walks && context.drawnAt(kind, subject.id)) || locate(view.peek(), subject, run.now());
    if (!at) return null;
    // From the lower left, since the map's own labels and bars sit above things.
    const tip = stage.camera.toScreen({ x: at.x - TIP_GAP, y: at.y + TIP_GAP });
    const atEdge = onClick && edgeToward(arrowArea(stage), tip);
    return atEdge ?? { ...tip, turn: -DOWN / 2 };
  });
  return (
    <div ref={pin} class={classes(marksStyles.pin, styles.guidePointer)} aria-hidden="true">
      <svg viewBox="-48 -48 96 96" class={onClick && styles.pressable} onClick={onClick}>
        <path d="M-2 0l-22-15 4 10-20-3 5 8-5 8 20-3-4 10z" />
        <path d="M-7 0h-26" />
      </svg>
    </div>
  );
}
