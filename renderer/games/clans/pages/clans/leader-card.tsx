import type { ComponentChildren, JSX } from "preact";
import { ERA_IDS } from "#games/clans/content/techs";
import { STANDING_IDS } from "#games/clans/content/victory";
import { stanceBetween } from "#games/clans/rulebook/board";
import type { ClanFacts, ClansView } from "#games/clans/view/types";
import { listFormat } from "#locales/formats";
import { Badge, type Glyph, Meter, type Tone, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import type { Mood } from "../../art/leaders/portrait";
import { useClans, useView } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { Emblem } from "../../parts/emblem";
import { Term } from "../../parts/subject-tip";
import { t } from "../../text";
import { leaderName, seatName } from "../../words/names";
import { Portrait, brightColourOf } from "../parts/leader";
import styles from "./leader.module.css";

export const STANCES = {
  own: { tone: "warning", icon: CLANS_ICONS.capital },
  war: { tone: "danger", icon: CLANS_ICONS.war },
  peace: { tone: "plain", icon: CLANS_ICONS.peace },
  allied: { tone: "good", icon: CLANS_ICONS.ally },
  fallen: { tone: "plain", icon: CLANS_ICONS.raze },
} satisfies Record<string, { tone: Tone; icon: Glyph }>;

export function stanceOf(view: ClansView, { seat, alive }: ClanFacts): keyof typeof STANCES {
  if (!alive) return "fallen";
  return seat === view.seat ? "own" : stanceBetween(view, view.seat, seat);
}

/** Each bar is against the best of the known clans. */
function Standing({ clan }: { clan: ClanFacts }): JSX.Element {
  const clans = useView((view) => view.clans);
  return (
    <dl class={styles.standing}>
      {STANDING_IDS.filter((id) => id !== "crafted").map((id) => (
        <div key={id}>
          <dt>{t(`clansPages.standings.${id}`)}</dt>
          <dd>
            <Meter
              share={clan.standing[id] / Math.max(1, ...clans.map((each) => each?.standing[id] ?? 0))}
              colour={brightColourOf(clan.id)}
            />
            <span class={ui.count}>{formatNumber(clan.standing[id])}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface LeaderCardProps {
  clan: ClanFacts;
  mood: Mood;
  /** What goes under the portrait. */
  children: ComponentChildren;
}

export function LeaderCard({ clan, mood, children }: LeaderCardProps): JSX.Element {
  const view = useClans().view.value;
  const { id, seat } = clan;
  const stance = stanceOf(view, clan);
  const enemies = view.clans.filter(
    (other) => other?.alive && stanceBetween(view, seat, other.seat) === "war",
  );
  return (
    <section class={styles.leader} data-stance={stance} aria-label={leaderName(id)}>
      <div class={styles.face}>
        <Portrait clan={id} mood={mood} />
        <Badge {...STANCES[stance]}>{t(`clansPages.clans.stances.${stance}`)}</Badge>
      </div>
      <header>
        <Emblem clan={id} />
        <h3>{leaderName(id)}</h3>
        <p>
          <Term subject={`clans.${id}`} /> · <Term subject={`eras.${ERA_IDS[clan.era - 1]!}`} /> ·{" "}
          <Term subject={`governments.${clan.government}`} />
        </p>
      </header>
      {children}
      {clan.alive && enemies.length > 0 && (
        <p class={ui.danger}>
          {t("clansPages.clans.fights", {
            clans: listFormat({}).format(enemies.map((enemy) => seatName(view, enemy!.seat))),
          })}
        </p>
      )}
      <h4 class={ui.ruled}>{t("clansDiplomacy.page.standing")}</h4>
      <Standing clan={clan} />
    </section>
  );
}
