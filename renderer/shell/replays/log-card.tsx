import type { ComponentChildren, JSX } from "preact";
import { t } from "#locales/text";
import type { LogCard as Card } from "#storage/log";
import { Badge, ICONS, type Tone, classes, formatClock } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { manifestNamed } from "../games";
import { CardFrame } from "../saves/card-frame";
import { whenOf } from "../saves/save-card";
import styles from "../saves/saves.module.css";
import replaysStyles from "./replays.module.css";

const TONES: Record<Card["outcome"], Tone> = { unfinished: "plain", won: "good", lost: "danger" };

export function nameOfRun(card: Card | null): string {
  return card ? card.name.trim() || t("replays.card.unnamed") : t("replays.card.damaged");
}

function Particulars({ card, savedAt }: { card: Card; savedAt: number }): JSX.Element {
  const { game, place, progress, setup, from, to, turn } = card;
  const times = { from: formatClock(from), to: formatClock(to), turn: Math.max(1, turn ?? 0) };
  const timedSpan = from === 0 ? "whole" : from < to ? "part" : "moment";
  const span = turn === undefined ? timedSpan : "turns";
  return (
    <>
      <p class={styles.saveProgress} data-part="save-progress">
        <span>
          {[
            manifestNamed(game)?.describePlace(place)?.name,
            ...(manifestNamed(game)?.describeSetup?.(setup) ?? []),
          ]
            .filter(Boolean)
            .join(" · ")}
        </span>
        <span>{manifestNamed(game)?.describeProgress(progress)}</span>
      </p>
      {setup.seed && (
        <p class={classes(replaysStyles.logSeed, ui.soft)} data-part="log-seed">
          {t("replays.card.seed", { seed: setup.seed })}
        </p>
      )}
      <p class={classes(styles.saveProgress, ui.soft)} data-part="save-progress">
        <span>{t(`replays.card.${span}`, times)}</span>
        {savedAt > 0 && <span>{t("saves.card.saved", { when: whenOf({ savedAt }) })}</span>}
      </p>
    </>
  );
}

interface LogCardProps {
  /** Null for a damaged file. */
  card: Card | null;
  savedAt?: number;
  badge?: ComponentChildren;
  /** Its buttons. */
  children?: ComponentChildren;
}

export function LogCard({ card, savedAt = 0, badge, children }: LogCardProps): JSX.Element {
  const name = nameOfRun(card);
  return (
    <CardFrame
      name={name}
      map={card && { rows: card.map, game: card.game, place: card.place }}
      buttons={children}
    >
      <div class={ui.row}>
        <h3>{name}</h3>
        {card && <Badge tone={TONES[card.outcome]}>{t(`replays.card.outcomes.${card.outcome}`)}</Badge>}
        {card?.setup.daily && <Badge icon={ICONS.star}>{t("replays.card.daily")}</Badge>}
        {card?.edited && <Badge icon={ICONS.quill}>{t("saves.card.edited")}</Badge>}
        {badge}
      </div>
      {card ? (
        <Particulars card={card} savedAt={savedAt} />
      ) : (
        <p class={ui.soft}>{t("replays.card.damagedHint")}</p>
      )}
    </CardFrame>
  );
}
