import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useBannerQueue } from "#kit/banner-queue";
import { settings } from "#platform/settings";
import { Button, ICONS, announce, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans, useEvents } from "../../context";
import { t } from "../../text";
import { describeNote } from "../../words/notes";
import { isHotSeat } from "../curtain";
import { type Moment, momentOf } from "./moments";
import styles from "./news.module.css";

const SHOWN_MS = 6500;
/** Someone who plays quickly must not be told of what happened many turns ago. */
const MOST_QUEUED = 3;

function Banner({ moment, onDismiss }: { moment: Moment; onDismiss(): void }): JSX.Element {
  const { picture, occasion, title, words, isGrave, extra } = moment;
  return (
    <div
      class={classes(styles.banner, ui.framed)}
      data-part="moment"
      data-surface="parchment"
      data-grave={isGrave}
    >
      <span class={styles.picture} data-surface="ink">
        {picture}
      </span>
      <div class={styles.story}>
        <p class={styles.occasion}>{occasion}</p>
        <h2>{title}</h2>
        <p>{words}</p>
        {extra}
      </div>
      <Button
        variant="quiet"
        icon={ICONS.close}
        aria-label={t("clansHud.moments.dismiss")}
        onClick={onDismiss}
      />
    </div>
  );
}

/** The great moments, one at a time. Clicks pass through them, and play goes on. */
export function Banners(): JSX.Element | null {
  const { view, pings } = useClans();
  const { shown, change, dismiss } = useBannerQueue<Moment>(() => SHOWN_MS);
  const herald = (moment: Moment | null): void => {
    if (moment && settings.peek().toasts) change((waiting) => [...waiting, moment].slice(-MOST_QUEUED));
  };

  // In hot-seat, what happened during the others' turns happened while this screen was not there.
  useEffect(() => {
    if (isHotSeat(view.peek())) for (const { note } of view.peek().news) herald(momentOf(note, view.peek()));
  }, []);
  useEvents((event) => {
    if (event.type !== "noted") return;
    const { text, tone } = describeNote(event.note, view.peek());
    const moment = momentOf(event.note, view.peek());
    announce(text);
    if (event.hex !== null && (moment || tone === "danger")) pings.emit(event.hex);
    herald(moment);
  });
  return shown ? <Banner key={shown} moment={shown} onDismiss={dismiss} /> : null;
}
