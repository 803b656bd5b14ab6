// What is read at Wren's Ford: each passage as it is come to, and the daybook that keeps them all.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { centreOf } from "#stage/geometry";
import { centreOn } from "#stage/sight";
import { Button, Dialog, ICONS } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useRealm, useSummary } from "../panels/use-realm";
import { t } from "../text";
import styles from "./ford.module.css";
import { type Passage, passagesSoFar, wordsOf } from "./progress";

/** The camera looks this many tiles below a passage's place, so that the slip does not hide it. */
const HEADROOM = 2;

/** The first passage that has not been put down, and how to put it down. A reload shows the latest again. */
export function useUnread(): [Passage | undefined, () => void] {
  const passages = useSummary(passagesSoFar);
  const [read, setRead] = useState(() => passages.slice(0, -1).map(({ id }) => id));
  const unread = passages.find(({ id }) => !read.includes(id));
  return [unread, () => unread && setRead([...read, unread.id])];
}

/** It lies along the foot of the map, and the world goes on behind it. */
export function Slip({ passage, onRead }: { passage: Passage; onRead: () => void }): JSX.Element {
  const { stage, view } = useRealm();
  const { title, text } = wordsOf(passage);
  useEffect(() => {
    const { x, y } = centreOf(view.peek(), passage.tile);
    centreOn(stage, { x, y: y + HEADROOM });
  }, [passage.tile]);
  const onward = (
    <Button variant="primary" class={ui.settling} autofocus aria-describedby="ford-passage" onClick={onRead}>
      {t("ford.goOn")}
    </Button>
  );
  return (
    <div class={styles.slip}>
      <Dialog
        title={title}
        surface="parchment"
        holds={false}
        closesOutside={false}
        onClose={onRead}
        actions={onward}
      >
        <p id="ford-passage" class={styles.passage}>
          {text}
        </p>
      </Dialog>
    </div>
  );
}

export function Daybook({ onClose }: { onClose: () => void }): JSX.Element {
  const passages = useSummary(passagesSoFar).map(wordsOf);
  return (
    <Dialog title={t("ford.daybook")} icon={ICONS.book} surface="parchment" onClose={onClose}>
      <ol class={styles.daybook} tabIndex={0} aria-label={t("ford.daybook")}>
        {passages.map(({ title, text }) => (
          <li key={title}>
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
