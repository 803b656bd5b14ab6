import type { JSX } from "preact";
import { keysOf } from "#core/objects";
import { Chronicle, type ChronicleRow } from "#kit/history/chronicle";
import type { Glyph } from "#ui";
import { useClans, useReport } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import { describeNote } from "../../words/notes";
import { TOPIC_OF, type Topic } from "../../words/topics";

const TOPICS = {
  cities: CLANS_ICONS.citizen,
  people: CLANS_ICONS.research,
  war: CLANS_ICONS.attack,
  clans: CLANS_ICONS.clans,
  finds: CLANS_ICONS.explore,
} satisfies Record<Topic, Glyph>;

export function ChroniclePage(): JSX.Element | null {
  const { view, page, looks, pings } = useClans();
  const entries = useReport("chronicle");
  if (!entries) return null;
  const visit = (hex: number): void => {
    page.value = null;
    looks.emit(hex);
    pings.emit(hex);
  };
  const lines = entries.map(({ tick: turn, tile, times, note }, index): ChronicleRow => ({
    ...describeNote(note, view.value),
    key: String(index),
    when: t("clansPages.chronicle.turn", { turn }),
    topic: TOPIC_OF[note.type],
    times,
    visit: tile === null ? undefined : () => visit(tile),
  }));
  const topics = keysOf(TOPICS).map((id) => ({
    id,
    name: t(`clansPages.chronicle.topics.${id}`),
    icon: TOPICS[id],
  }));
  return <Chronicle lines={lines} topics={topics} />;
}
