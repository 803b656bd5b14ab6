import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { reducedMotion } from "#platform/settings";
import { Button, Dialog, ICONS } from "#ui";
import { Roll } from "../ford/roll";
import { ExportButtons, RunRecap } from "../history/recap";
import { useRealm } from "../panels/use-realm";
import { fromTheBeacon } from "../poster/inking/scripts";
import { usePlayback } from "../poster/inking/use-playback";
import { t } from "../text";
import { InkedMap } from "./inked-map";
import { Makers } from "./makers";
import { useEngravingOfRun } from "./use-engraving";
import styles from "./victory.module.css";

const INKING_SECONDS = 11;

/** The runs whose maps have been seen to be inked. Coming back to the recap finds the ink dry. */
const inked = new WeakSet<object>();

/** The map of the run just won inks itself in, with the recap beside it. */
export function Victory({ onDone }: { onDone: () => void }): JSX.Element {
  const { run } = useRealm();
  const engraving = useEngravingOfRun();
  const { map } = engraving;
  const isFord = map.errand === "ford";
  const isShown = !reducedMotion.peek() && !inked.has(run);
  const { progress, playing } = usePlayback(INKING_SECONDS, engraving.plates.value !== undefined, isShown);
  useEffect(() => void inked.add(run), [run]);

  // The button that skips goes when the ink is dry, and may take the focus with it.
  const account = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) account.current!.focus();
  }, [playing.value]);

  const skip = (): void => {
    playing.value = false;
    progress.value = 1;
  };
  const actions = (
    <>
      <ExportButtons />
      <Button variant="primary" size="large" onClick={onDone}>
        {t(isFord ? "archives.victory.toEpilogue" : "seeing.recap.onward")}
      </Button>
    </>
  );
  return (
    <Dialog title={t(isFord ? "ford.name" : "seeing.recap.title")} size="vast" actions={actions}>
      <div class={styles.triumph}>
        <div>
          <InkedMap engraving={engraving} scripting={fromTheBeacon} progress={progress} />
          {playing.value && !engraving.failed.value && (
            <Button icon={ICONS.skip} class={styles.skip} onClick={skip}>
              {t("archives.victory.skip")}
            </Button>
          )}
        </div>
      </div>
      <div ref={account} class={styles.account} tabIndex={0} role="group" aria-label={t("seeing.recap.back")}>
        {isFord ? (
          <Roll />
        ) : (
          <RunRecap about={t("seeing.recap.about")}>
            <Makers makers={map.makers} />
          </RunRecap>
        )}
      </div>
    </Dialog>
  );
}
