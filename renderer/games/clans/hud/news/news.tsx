import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Hex } from "#core/hex";
import { relationBetween } from "#games/clans/rulebook/board";
import type { Note } from "#games/clans/state/notes";
import type { ClansView } from "#games/clans/view/types";
import { Button, ICONS, Icon, type Tone } from "#ui";
import { IconButton } from "#ui/icon-button";
import { type Page, useClans } from "../../context";
import { isFoughtOn } from "../../fights/log";
import { t } from "../../text";
import { type Description, describeNote } from "../../words/notes";
import { TOPIC_OF } from "../../words/topics";
import { momentOf } from "./moments";
import styles from "./news.module.css";

/** Until the player asks for the rest. */
const MOST_SHOWN = 4;

/** Where a notice with no hex leads, if not to the clans' page or the chronicle. */
const PAGES: Partial<Record<Note["type"], Page>> = {
  techLearnt: "research",
  eraReached: "research",
  peaceCounting: "victory",
};

const OF_FIGHTS: Note["type"][] = [
  "unitAttacked",
  "formationAttacked",
  "cityAttacked",
  "unitLost",
  "cityCaptured",
];

interface Notice extends Description {
  key: string;
  hex: Hex | null;
  page: Page;
  tellsOfFight: boolean;
}

const TONE_RANKS: Record<Tone, number> = { plain: 0, good: 0, warning: 1, danger: 2 };

function rankOf({ isMajor, tone }: Notice): number {
  return (isMajor ? 3 : 0) + TONE_RANKS[tone];
}

function isAnswered({ type, seat }: Note, view: ClansView): boolean {
  const isOffer = type === "peaceOffered" || type === "yieldOffered" || type === "dealOffered";
  return isOffer && !relationBetween(view, view.seat, seat ?? view.seat)?.offer;
}

/** The weightiest first, and then the latest. An entry has no id, so its key is what it says, and how often that was said before. */
function noticesIn(view: ClansView): Notice[] {
  const said = view.news.map((entry) => JSON.stringify(entry));
  return view.news
    .flatMap(({ note, tile }, index) => {
      const before = said.slice(0, index).filter((each) => each === said[index]).length;
      const described = describeNote(note, view);
      const isMajor = described.isMajor || momentOf(note, view) !== null;
      if (isAnswered(note, view)) return [];
      return {
        ...described,
        isMajor,
        key: `${said[index]}${before}`,
        hex: tile,
        tellsOfFight: OF_FIGHTS.includes(note.type),
        page: PAGES[note.type] ?? (TOPIC_OF[note.type] === "clans" ? "clans" : "chronicle"),
      };
    })
    .reverse()
    .sort((a, b) => rankOf(b) - rankOf(a));
}

function NoticeRow({ notice, onDismiss }: { notice: Notice; onDismiss(): void }): JSX.Element {
  const { looks, pings, page, fights } = useClans();
  const { text, icon, tone, isMajor, hex } = notice;
  const fight = notice.tellsOfFight
    ? fights.reports.value.findLastIndex((report) => isFoughtOn(report, hex))
    : -1;
  const go = (): void => {
    if (hex === null) return void (page.value = notice.page);
    looks.emit(hex);
    pings.emit(hex);
  };
  return (
    <li class={styles.notice} data-surface="ink" data-tone={tone} data-major={isMajor}>
      <button type="button" class={styles.words} onClick={go}>
        <Icon glyph={icon} />
        {text}
      </button>
      {fight >= 0 && (
        <IconButton
          label={t("clansCommand.result.see")}
          icon={ICONS.eye}
          onClick={() => (fights.opened.value = fight)}
        />
      )}
      <Button
        variant="quiet"
        icon={ICONS.close}
        aria-label={t("clansHud.news.dismiss", { text })}
        onClick={onDismiss}
      />
    </li>
  );
}

/** What has happened since the player last ended a turn. */
export function News(): JSX.Element | null {
  const all = noticesIn(useClans().view.value);
  const [dismissed, setDismissed] = useState<string[]>([]);
  const [isOpen, setOpen] = useState(false);
  const notices = all.filter(({ key }) => !dismissed.includes(key));
  if (notices.length === 0) return null;

  const keep = (kept: Notice[]): void =>
    setDismissed(all.filter((each) => !kept.includes(each)).map(({ key }) => key));
  const most = Math.max(MOST_SHOWN, notices.filter(({ isMajor }) => isMajor).length);
  const more = notices.length - most;
  return (
    <section class={styles.news} data-part="news" aria-label={t("clansHud.news.name")}>
      <ul class={styles.notices}>
        {notices.slice(0, isOpen ? undefined : most).map((notice) => (
          <NoticeRow
            key={notice.key}
            notice={notice}
            onDismiss={() => keep(notices.filter((other) => other !== notice))}
          />
        ))}
      </ul>
      {notices.length > 1 && (
        <div class={styles.foot} data-surface="ink">
          {more > 0 && (
            <Button variant="quiet" size="small" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              {isOpen ? t("clansHud.news.fewer") : t("clansHud.news.more", { count: more })}
            </Button>
          )}
          <Button variant="quiet" size="small" onClick={() => keep([])}>
            {t("clansHud.news.dismissAll")}
          </Button>
        </div>
      )}
    </section>
  );
}
