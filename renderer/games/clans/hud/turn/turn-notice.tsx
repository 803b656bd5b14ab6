import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useBannerQueue } from "#kit/banner-queue";
import { announce } from "#ui";
import { useView } from "../../context";
import { t } from "../../text";
import styles from "./turn.module.css";

/** As long as its animation. */
const SHOWN_MS = 1600;

/** Names the turn for a moment, as the player's part of it begins. */
export function TurnNotice(): JSX.Element | null {
  const { shown, change } = useBannerQueue<number>(() => SHOWN_MS);
  const turn = useView(({ toMove, seat, result, turn }) => (toMove === seat && !result ? turn : null));
  useEffect(() => {
    change(() => (turn === null ? [] : [turn]));
    if (turn !== null) announce(t("clansHud.turn.yours", { turn }));
  }, [turn]);
  if (shown === undefined) return null;
  return (
    <p key={shown} class={styles.notice} data-part="turn-notice" aria-hidden="true">
      {t("clansHud.calendar.turn", { turn: shown })}
    </p>
  );
}
