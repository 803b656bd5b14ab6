import type { JSX } from "preact";
import { keysOf } from "#core/objects";
import type { Note } from "#games/clans/state/notes";
import { Chronicle, type ChronicleRow } from "#kit/history/chronicle";
import type { Glyph } from "#ui";
import { useClans, useReport } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import { describeNote } from "../../words/notes";

const TOPICS = {
  cities: CLANS_ICONS.citizen,
  people: CLANS_ICONS.research,
  war: CLANS_ICONS.attack,
  clans: CLANS_ICONS.clans,
  finds: CLANS_ICONS.explore,
} satisfies Record<string, Glyph>;

const TOPIC_OF: Record<Note["type"], keyof typeof TOPICS> = {
  cityFounded: "cities",
  cityGrew: "cities",
  cityStarved: "cities",
  made: "cities",
  crafted: "cities",
  wonderBuilt: "cities",
  itemDropped: "cities",
  techLearnt: "people",
  eraReached: "people",
  goldenAgeBegan: "people",
  goldenAgeEnded: "people",
  moodChanged: "people",
  coffersFull: "people",
  deserted: "people",
  shortage: "people",
  cityCaptured: "war",
  cityRazed: "war",
  cityAttacked: "war",
  unitAttacked: "war",
  unitAlarmed: "war",
  formationAttacked: "war",
  formationAlarmed: "war",
  formationHalted: "finds",
  unitLost: "war",
  unitCaptured: "war",
  unitEscorted: "war",
  unitDisbanded: "war",
  promotionEarned: "war",
  pillaged: "war",
  met: "clans",
  dealOffered: "clans",
  dealMade: "clans",
  dealEnded: "clans",
  dealBroken: "clans",
  warned: "clans",
  relented: "clans",
  tributePaid: "clans",
  ownCityRazed: "war",
  warDeclared: "clans",
  peaceOffered: "clans",
  yieldOffered: "clans",
  offerRefused: "clans",
  peaceMade: "clans",
  yielded: "clans",
  clanFell: "clans",
  peaceCounting: "clans",
  mapArrived: "clans",
  carrierCaught: "clans",
  postSevered: "clans",
  postJammed: "clans",
  villageFound: "finds",
  lairCleared: "finds",
  treasureFound: "finds",
  unitHalted: "finds",
};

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
