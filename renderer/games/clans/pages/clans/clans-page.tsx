import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "#engine/turns";
import { attitudeOf } from "#games/clans/rulebook/attitude";
import { relationBetween } from "#games/clans/rulebook/board";
import { othersKnown, warnersOf } from "#games/clans/rulebook/relations";
import type { ClanFacts, ClansView } from "#games/clans/view/types";
import { ICONS, Icon, type Tone, toneClass } from "#ui";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import { seatName } from "../../words/names";
import { Portrait } from "../parts/leader";
import { ATTITUDE_TONES } from "./attitude";
import { Audience, OwnClan } from "./audience";
import { bearingOf } from "./bearing";
import styles from "./clans.module.css";
import { STANCES, stanceOf } from "./leader-card";

function isOffering(view: ClansView, seat: Seat): boolean {
  return relationBetween(view, view.seat, seat)?.offer?.from === seat;
}

/** Whoever waits for an answer, or else has threatened, or else was last in the news. */
function mostPressing(view: ClansView): Seat {
  const others = othersKnown(view);
  const inNews = view.news.flatMap(({ note }) => others.filter((seat) => seat === note.seat));
  return (
    others.find((seat) => isOffering(view, seat)) ??
    warnersOf(view)[0] ??
    inNews.at(-1) ??
    others[0] ??
    view.seat
  );
}

function captionOf(view: ClansView, clan: ClanFacts): [string, Tone] {
  const { seat, isComputer } = clan;
  const stance = stanceOf(view, clan);
  if (warnersOf(view).includes(seat)) return [t("clansDiplomacy.page.threatens"), "danger"];
  if (stance !== "peace" || !isComputer || !othersKnown(view).includes(seat))
    return [t(`clansPages.clans.stances.${stance}`), STANCES[stance].tone];
  const { id } = attitudeOf(view, seat, view.seat);
  return [t(`clansDiplomacy.attitude.levels.${id}`), ATTITUDE_TONES[id]];
}

function ClanTab(props: { clan: ClanFacts; isShown: boolean; onChoose(): void }): JSX.Element {
  const view = useClans().view.value;
  const { id, seat } = props.clan;
  const stance = stanceOf(view, props.clan);
  const [caption, tone] = captionOf(view, props.clan);
  const mark = isOffering(view, seat) ? "offer" : warnersOf(view).includes(seat) ? "warning" : undefined;
  return (
    <button
      type="button"
      class={styles.tab}
      aria-pressed={props.isShown}
      data-stance={stance}
      data-mark={mark}
      onClick={props.onChoose}
    >
      <Portrait clan={id} mood={seat === view.seat ? "calm" : bearingOf(view, seat)[0]} />
      <strong>{seatName(view, seat)}</strong>
      <small class={toneClass(tone)}>{caption}</small>
      {mark && (
        <span class={styles.mark} role="img" aria-label={t(`clansDiplomacy.page.marks.${mark}`)}>
          <Icon glyph={mark === "offer" ? CLANS_ICONS.deal : CLANS_ICONS.war} />
        </span>
      )}
    </button>
  );
}

export function ClansPage(): JSX.Element {
  const view = useClans().view.value;
  const { clans, seat: own } = view;
  const [chosen, choose] = useState(() => mostPressing(view));
  const shown = clans[chosen] ?? clans[own]!;
  const seats = [own, ...[...clans.keys()].filter((seat) => seat !== own)];
  return (
    <div class={styles.clans}>
      <div class={styles.tabs} role="group" aria-label={t("clansDiplomacy.page.tabs")}>
        {seats.map((seat) =>
          clans[seat] ? (
            <ClanTab
              key={seat}
              clan={clans[seat]}
              isShown={seat === shown.seat}
              onChoose={() => choose(seat)}
            />
          ) : (
            <p key={seat} class={styles.stranger}>
              <Icon glyph={ICONS.compass} />
              {t("clansDiplomacy.page.unmet")}
            </p>
          ),
        )}
      </div>
      {shown.seat === own ? (
        <OwnClan clan={shown} />
      ) : (
        <Audience key={`${shown.seat} ${stanceOf(view, shown)}`} clan={shown} />
      )}
    </div>
  );
}
