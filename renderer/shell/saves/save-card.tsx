import type { ComponentChildren, JSX } from "preact";
import type { Card } from "../../../sim-worker/protocol/card";
import { describePlace } from "../../games/registry";
import { t } from "../../locales/text";
import { Badge, ICONS, Icon, Meter, formatClock, formatPercent } from "../../ui";
import "./saves.css";
import { Thumbnail } from "./thumbnail";

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function nameOf(card: Card | null): string {
  return card ? card.name.trim() || t("saves.unnamed") : t("saves.card.damaged");
}

export function whenOf({ savedAt }: { savedAt: number }): string {
  return dates.format(savedAt);
}

function Particulars({ card }: { card: Card }): JSX.Element {
  return (
    <>
      <p class="save-progress">
        <span>{describePlace(card.lastPlayed, card.place)?.name}</span>
        <span>{t("saves.card.progress", { percent: formatPercent(card.progress) })}</span>
      </p>
      <Meter share={card.progress} colour="var(--brass)" />
      <p class="save-progress soft">
        <span>{t("saves.card.played", { time: formatClock(card.playSeconds) })}</span>
        {card.savedAt > 0 && <span>{whenOf(card)}</span>}
      </p>
    </>
  );
}

interface SaveCardProps {
  /** Null for a damaged file. */
  card: Card | null;
  badge?: ComponentChildren;
  /** What to say of a damaged file. */
  hint?: string;
  /** Its buttons. */
  children?: ComponentChildren;
}

export function SaveCard({ card, badge, hint, children }: SaveCardProps): JSX.Element {
  const name = nameOf(card);
  return (
    <div class="save-card">
      {card ? (
        <Thumbnail
          rows={card.map}
          inks={describePlace(card.lastPlayed, card.place)?.inks}
          label={t("saves.card.map", { name })}
        />
      ) : (
        <span class="save-map warning">
          <Icon glyph={ICONS.warning} />
        </span>
      )}
      <div class="save-words">
        <div class="row">
          <h3>{name}</h3>
          {badge}
          {card?.edited && <Badge icon={ICONS.quill}>{t("saves.card.edited")}</Badge>}
        </div>
        {card ? <Particulars card={card} /> : <p class="soft">{hint}</p>}
      </div>
      {children && <div class="save-buttons">{children}</div>}
    </div>
  );
}
