import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { lastTurn } from "#games/clans/rulebook/victory";
import { useBannerQueue } from "#kit/banner-queue";
import { announce } from "#ui";
import { useView } from "../../context";
import { t } from "../../text";
import styles from "./turn.module.css";

/** As long as its animation. */
const SHOWN_MS = 1600;
/** From this many turns before the end, it counts down. */
const COUNTDOWN = 10;

/** Names the turn for a moment, as the player's part of it begins. */
export function TurnNotice(): JSX.Element | null {
  const { shown, change } = useBannerQueue<number>(() => SHOWN_MS);
  const turn = useView(({ toMove, seat, result, turn }) => (toMove === seat && !result ? turn : null));
  useEffect(() => {
    change(() => (turn === null ? [] : [turn]));
    if (turn !== null) announce(t("clansHud.turn.yours", { turn }));
  }, [turn]);
  const last = useView(lastTurn);
  if (shown === undefined) return null;
  const count = last - shown + 1;
  return (
    <p key={shown} class={styles.notice} data-part="turn-notice" aria-hidden="true">
      {count > COUNTDOWN ? t("clansHud.calendar.turn", { turn: shown }) : t("clansHud.turn.left", { count })}
    </p>
  );
}
