import type { JSX } from "preact";
import { ownCity, ownUnit } from "#games/clans/rulebook/board";
import { bandOf } from "#games/clans/rulebook/combat";
import { type Waiting, waitingIn } from "#games/clans/rulebook/waiting";
import type { ClansView } from "#games/clans/view/types";
import { Prompt } from "#input/prompt";
import { type Glyph, Icon } from "#ui";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import { formationName } from "../../words/formations";
import { cityName, itemName, nameOf, seatName } from "../../words/names";
import { goToNext } from "./going";
import styles from "./turn.module.css";

const ICONS: Record<Waiting["kind"], Glyph> = {
  offer: CLANS_ICONS.deal,
  warning: CLANS_ICONS.war,
  research: CLANS_ICONS.research,
  government: CLANS_ICONS.government,
  defence: CLANS_ICONS.war,
  treasure: CLANS_ICONS.treasure,
  queue: CLANS_ICONS.production,
  promotion: CLANS_ICONS.promote,
  orders: CLANS_ICONS.move,
};

interface Chore {
  kind: Waiting["kind"];
  all: Waiting[];
  words: string;
}

function wordsFor(view: ClansView, first: Waiting, count: number): string {
  switch (first.kind) {
    case "offer":
    case "warning":
      return t(`clansHud.waiting.${first.kind}`, { name: seatName(view, first.from) });
    case "research":
      return t("clansHud.waiting.research");
    case "government":
      return t("clansHud.waiting.government", { name: nameOf(`governments.${first.government}`) });
    case "defence":
    case "queue":
      return t(`clansHud.waiting.${first.kind}`, { count, name: cityName(ownCity(view, first.city)!.name) });
    case "promotion":
    case "treasure":
      return t(`clansHud.waiting.${first.kind}`, { count, name: itemName(ownUnit(view, first.unit)!.kind) });
    case "orders": {
      const unit = ownUnit(view, first.unit)!;
      const { shape, members } = bandOf(view, unit);
      const name = shape ? formationName(shape, members.length) : itemName(unit.kind);
      return t("clansHud.waiting.orders", { count, name });
    }
  }
}

/** What waits, in one row for each kind, so that a late turn's list is as short as an early one's. */
export function choresIn(view: ClansView): Chore[] {
  const waiting = waitingIn(view);
  return [...new Set(waiting.map(({ kind }) => kind))].map((kind) => {
    const all = waiting.filter((each) => each.kind === kind);
    return { kind, all, words: wordsFor(view, all[0]!, all.length) };
  });
}

export function WaitingList({ chores }: { chores: Chore[] }): JSX.Element {
  const context = useClans();
  return (
    <ul class={styles.chores} data-part="waiting" data-repeats aria-label={t("clansHud.waiting.name")}>
      {chores.map(({ kind, all, words }, index) => (
        <li key={kind}>
          <button type="button" data-surface="ink" data-kind={kind} onClick={() => goToNext(context, all)}>
            <Icon glyph={ICONS[kind]} />
            <span class={styles.choreWords}>{words}</span>
            {index === chores.length - 1 && (
              <span class={styles.key} aria-hidden="true">
                <Prompt action="nextWaiting" />
              </span>
            )}
          </button>
        </li>
      ))}
    </ul>
  );
}
