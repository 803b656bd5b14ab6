import type { JSX } from "preact";
import { STANDING_IDS } from "#games/clans/content/victory";
import { ERA_IDS } from "#games/clans/content/techs";
import { relationBetween, stanceBetween } from "#games/clans/rulebook/board";
import type { ClanFacts, ClansView } from "#games/clans/view/types";
import { listFormat } from "#locales/formats";
import { Badge, type Glyph, ICONS, Icon, Meter, type Tone, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans, useView } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { Emblem } from "../../parts/emblem";
import { Term } from "../../parts/subject-tip";
import { t } from "../../text";
import { leaderLine } from "../../words/leaders";
import { aboutOf, leaderName, seatName } from "../../words/names";
import { Portrait, Speech, brightColourOf } from "../parts/leader";
import { bearingOf } from "./bearing";
import styles from "./clans.module.css";
import { Dealings } from "./dealings";

const STANCES = {
  own: { tone: "warning", icon: CLANS_ICONS.capital },
  war: { tone: "danger", icon: CLANS_ICONS.war },
  peace: { tone: "plain", icon: CLANS_ICONS.peace },
  allied: { tone: "good", icon: CLANS_ICONS.ally },
  fallen: { tone: "plain", icon: CLANS_ICONS.raze },
} satisfies Record<string, { tone: Tone; icon: Glyph }>;

function stanceOf(view: ClansView, { seat, alive }: ClanFacts): keyof typeof STANCES {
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

function ClanCard({ clan }: { clan: ClanFacts }): JSX.Element {
  const view = useClans().view.value;
  const { id, seat } = clan;
  const stance = stanceOf(view, clan);
  const relation = relationBetween(view, view.seat, seat);
  const [mood, occasion] = seat === view.seat ? (["calm", null] as const) : bearingOf(view, seat);
  const enemies = view.clans.filter(
    (other) => other?.alive && stanceBetween(view, seat, other.seat) === "war",
  );
  return (
    <li class={styles.clan} data-stance={stance} data-offers={relation?.offer?.from === seat}>
      <div class={styles.face}>
        <Portrait clan={id} mood={mood} />
        <Badge {...STANCES[stance]}>{t(`clansPages.clans.stances.${stance}`)}</Badge>
      </div>
      <header>
        <Emblem clan={id} />
        <h3>{leaderName(id)}</h3>
        <Term subject={`clans.${id}`} />
      </header>
      {occasion ? (
        <Speech line={leaderLine(id, occasion)} />
      ) : (
        <p class={ui.soft}>{aboutOf(`clans.${id}`)}</p>
      )}
      <div class={styles.facts}>
        <p>
          <Term subject={`eras.${ERA_IDS[clan.era - 1]!}`} /> ·{" "}
          <Term subject={`governments.${clan.government}`} />
        </p>
        <Standing clan={clan} />
        {clan.alive && enemies.length > 0 && (
          <p class={ui.danger}>
            {t("clansPages.clans.fights", {
              clans: listFormat({}).format(enemies.map((enemy) => seatName(view, enemy!.seat))),
            })}
          </p>
        )}
      </div>
      <footer>{clan.alive && relation && <Dealings other={seat} relation={relation} />}</footer>
    </li>
  );
}

export function ClansPage(): JSX.Element {
  const { clans, seat: own } = useClans().view.value;
  const seats = [own, ...[...clans.keys()].filter((seat) => seat !== own)];
  return (
    <ul class={styles.clans}>
      {seats.map((seat) =>
        clans[seat] ? (
          <ClanCard key={seat} clan={clans[seat]} />
        ) : (
          <li key={seat} class={styles.stranger}>
            <p class={ui.empty}>
              <Icon glyph={ICONS.compass} />
              {t("clansPages.clans.unmet")}
            </p>
          </li>
        ),
      )}
    </ul>
  );
}
