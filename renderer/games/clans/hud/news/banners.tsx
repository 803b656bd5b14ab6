import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useBannerQueue } from "#kit/banner-queue";
import { settings } from "#platform/settings";
import { Button, ICONS, announce, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans, useEvents, useView } from "../../context";
import { t } from "../../text";
import { useLull } from "../../use-lull";
import { describeNote } from "../../words/notes";
import { isHotSeat } from "../curtain";
import { type Moment, momentOf } from "./moments";
import styles from "./news.module.css";

const SHOWN_MS = 6500;
/** The rest are in the news. */
const MOST_QUEUED = 3;

function withMoment(waiting: Moment[], moment: Moment): Moment[] {
  const rank = ({ isGrave, isUrgent }: Moment): number => Number(isGrave ?? 0) + Number(isUrgent ?? 0);
  return [...waiting, moment].sort((a, b) => rank(b) - rank(a)).slice(0, MOST_QUEUED);
}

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
  const { view, pings, cues } = useClans();
  // What the others did is told only once the map has shown it.
  const isDue = useLull(useView(({ toMove, seat }) => toMove === seat));
  const { shown, change, dismiss } = useBannerQueue<Moment>(() => SHOWN_MS, !isDue);
  const herald = (moment: Moment | null): void => {
    if (moment && settings.peek().toasts) change((waiting) => withMoment(waiting, moment));
  };

  // In hot-seat, what happened during the others' turns happened while this screen was not there.
  useEffect(() => {
    if (isHotSeat(view.peek())) for (const { note } of view.peek().news) herald(momentOf(note, view.peek()));
  }, []);
  // One that is shown gives way to a fight under it, and none outlasts its turn.
  useEffect(
    () =>
      cues.listen(({ kind, command: { type } }) => {
        if (kind !== "given") return;
        if (type === "endTurn") change(() => []);
        if (type === "attack" || type === "shoot") change((waiting) => waiting.slice(1));
      }),
    [],
  );
  useEvents((event) => {
    if (event.type !== "noted") return;
    const { text, tone } = describeNote(event.note, view.peek());
    const moment = momentOf(event.note, view.peek());
    announce(text);
    if (event.hex !== null && (moment || tone === "danger")) pings.emit(event.hex);
    herald(moment);
  });
  return shown && !view.value.result ? <Banner key={shown} moment={shown} onDismiss={dismiss} /> : null;
}
