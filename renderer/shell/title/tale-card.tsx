import type { JSX } from "preact";
import type { GameId } from "#games/catalogue";
import { NO_ACHIEVEMENTS } from "#kingdom/achievements";
import { useShell } from "#kit/shell";
import { t } from "#locales/text";
import { GAMES } from "#screens/registry";
import type { Card } from "#storage/card";
import { Button, Icon, Meter, Tip, Tooltip } from "#ui";
import styles from "./tale-card.module.css";

/** Opens a tale in the kingdom that Continue names, and shows how far that kingdom has got in it. */
export function TaleCard({ game, kingdom }: { game: GameId; kingdom?: Card | null }): JSX.Element {
  const { visit } = useShell();
  const manifest = GAMES[game];
  const { name, about, icon } = manifest.label();
  const { cover } = manifest;
  const share = cover?.progressIn(kingdom?.profile.honours ?? NO_ACHIEVEMENTS) ?? 0;
  const untouched = t(kingdom?.lastPlayed === game ? "shell.title.begun" : "shell.title.untold");
  const tip = (
    <Tip title={name}>
      <p>{about}</p>
    </Tip>
  );
  return (
    <Tooltip content={tip}>
      <Button class={styles.taleCard} aria-labelledby={`tale-${game}`} onClick={() => void visit(game)}>
        {cover ? (
          <svg
            class={styles.cover}
            viewBox="0 0 200 80"
            preserveAspectRatio="xMidYMid slice"
            aria-hidden="true"
          >
            <cover.Picture />
          </svg>
        ) : (
          <Icon glyph={icon} />
        )}
        <span id={`tale-${game}`}>{name}</span>
        <small>
          {share > 0 ? (cover?.describe?.(share) ?? manifest.describeProgress(share)) : untouched}
        </small>
        <Meter share={share} colour="var(--brass)" />
      </Button>
    </Tooltip>
  );
}
