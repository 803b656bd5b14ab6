import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Vector } from "#core/vector";
import { device } from "#input/device";
import { Triggers } from "#input/prompt";
import { centreOn } from "#stage/sight";
import { Button, ICONS, announce, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useRealm } from "../panels/use-realm";
import { t } from "../text";
import { GuidePointer } from "./guide-pointer";
import styles from "./guide.module.css";
import { type Way, stepsFor } from "./steps";
import type { Subject } from "./subjects";

export interface Advice {
  title: string;
  text: string;
  subject: Subject;
  by?: Way;
  stops?: true;
  urgent?: true;
  /** The lesson's id, unless it is only a suggestion. */
  lesson?: string;
}

interface CardProps {
  advice: Advice;
  /** Where its subject is, if that is out of sight. */
  unseen: Vector | null;
  onNext: () => void;
  onSkip: () => void;
}

export function GuideCard({ advice, unseen, onNext, onSkip }: CardProps): JSX.Element {
  const { stage } = useRealm();
  const { title, text, subject, by, stops } = advice;
  useEffect(() => announce(text), [text]);

  const show = unseen ? (): void => centreOn(stage, unseen) : undefined;
  const steps = !show && by ? stepsFor(by, device.value) : [];
  return (
    <>
      <section
        class={classes(styles.guideCard, ui.framed)}
        data-part="guide-card"
        data-surface="parchment"
        aria-label={t("guide.title")}
      >
        <h2>{title}</h2>
        <p key={text}>{text}</p>
        <p class={classes(ui.row, styles.row, ui.soft)}>
          {show && (
            <Button size="small" icon={ICONS.eye} onClick={show}>
              {t("guide.show")}
            </Button>
          )}
          {steps.map(([words, triggers]) => (
            <span key={words}>
              <Triggers triggers={triggers} /> {t(`guide.how.${words}`)}
            </span>
          ))}
        </p>
        <footer>
          <Button size="small" variant="quiet" onClick={onSkip}>
            {t("guide.skip")}
          </Button>
          <Button size="small" variant={stops ? "primary" : "quiet"} onClick={onNext}>
            {t(stops ? "guide.goOn" : "guide.next")}
          </Button>
        </footer>
      </section>
      <GuidePointer subject={subject} onClick={show} />
    </>
  );
}
