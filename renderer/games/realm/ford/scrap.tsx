import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Dialog, ICONS, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useRealm } from "../panels/use-realm";
import { t } from "../text";
import styles from "./scrap.module.css";
import { afterKey, afterPen, lettersOf } from "./writing";

/** The river as the map has it, from the spring down to the ford. */
const RIVER = "M74 16c10 8 26 9 42 5s26-8 40 0 30 14 34 26-6 20-18 25-34 6-54 9-36 2-54 8-30-2-46-3";

function Quill(): JSX.Element {
  return (
    <svg class={styles.quill} viewBox="0 0 60 80" stroke="#2b1f12" stroke-linejoin="round">
      <path
        d="M14 56C13 36 30 10 58 2c-2 9-4 14-9 19l3 1c-3 7-7 11-13 15l3 1c-6 9-16 15-28 18z"
        fill="#fbf5e2"
      />
      <path d="M7 68C18 46 32 24 52 8M24 39l-1-9M31 29v-8M24 39l9-1M33 27l9-2" fill="none" />
      <path d="M1 79l4-13 5 2z" fill="#2b1f12" />
    </svg>
  );
}

/** The name is written back in: by typing it, or by pressing the pen, which any device can. */
export function Scrap({ onClose }: { onClose: () => void }): JSX.Element {
  const context = useRealm();
  const lines = Object.values(t("ford.story.inscription", { returnObjects: true }));
  const letters = lettersOf(lines);
  const [written, setWritten] = useState(0);
  const isTyping = useRef(false);
  const next = letters[written];
  const inked = letters.slice(0, written);

  const write = (): void => setWritten((before) => afterPen(letters, before));
  const type = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey } = event;
    // To someone who is typing, Space is a gap between words, and must not press the pen.
    if ([...key].length > 1 || ctrlKey || metaKey || (key === " " && !isTyping.current)) return;
    event.preventDefault();
    isTyping.current = true;
    setWritten((before) => afterKey(letters, before, key));
  };
  const pen = (
    <Button
      variant="primary"
      size="large"
      class={classes(!next && ui.settling)}
      icon={ICONS.quill}
      autofocus
      data-repeats
      onClick={next ? write : () => void context.give({ type: "writeName" })}
    >
      {t(next ? "ford.scrap.pen" : "ford.scrap.dry")}
    </Button>
  );

  return (
    <div onKeyDown={type}>
      <Dialog title={t("ford.scrap.title")} onClose={onClose} closesOutside={false} actions={pen}>
        <div
          class={styles.scrap}
          data-part="scrap"
          data-named={next?.line !== 0}
          aria-hidden="true"
          onClick={write}
        >
          <svg class={styles.river} viewBox="0 0 220 100">
            <path d={RIVER} />
            <path d={RIVER} pathLength={1} style={{ strokeDashoffset: 1 - written / letters.length }} />
            <path class={styles.crossing} d="M104 74l3 18M111 73l3 18" />
          </svg>
          {lines.map((_, line) => (
            <p key={line} data-reached={!next || line <= next.line}>
              {letters.map(
                (letter, at) =>
                  letter.line === line && (
                    <span key={at} data-inked={at < written}>
                      {letter === next && <Quill />}
                      {letter.text}
                    </span>
                  ),
              )}
            </p>
          ))}
        </div>
        <p class={classes(styles.hint, ui.soft)}>
          {t(`ford.scrap.${!next ? "done" : next.line === 0 ? "name" : "rest"}`)}
        </p>
        <p class={ui.forReaders} role="status">
          {lines
            .map((_, line) => inked.flatMap((letter) => (letter.line === line ? letter.text : [])).join(""))
            .join(" ")}
        </p>
      </Dialog>
    </div>
  );
}
