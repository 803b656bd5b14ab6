import type { JSX } from "preact";
import type { Tile } from "#core/grid";
import { CHRONICLE_TOPICS, type ChronicleTopic } from "#games/realm/content/history";
import type { ChronicleLine } from "#games/realm/reports/history";
import type { Note } from "#games/realm/state/notes";
import type { RealmView } from "#games/realm/view/types";
import { Chronicle, type ChronicleRow } from "#kit/history/chronicle";
import { type Glyph, ICONS } from "#ui";
import { whereIs } from "../controls/describe";
import { placesOf } from "../controls/locate";
import { MAP_ICONS } from "../panels/icons/map";
import { lookAtTile } from "../panels/parts/looking";
import { useRealm, useReport } from "../panels/use-realm";
import type { Selection } from "../selection";
import { t } from "../text";
import { lineOf, placeOfNote } from "./lines";

const TOPIC_ICONS: Record<ChronicleTopic, Glyph> = {
  finds: MAP_ICONS.ruin,
  works: MAP_ICONS.tower,
  perils: MAP_ICONS.shadow,
  wilds: MAP_ICONS.forest,
  progress: ICONS.star,
};

/** A line keeps only a tile of its road: the middle of a new one, or where the fog cut it. */
function routeAt(view: RealmView, note: Note, tile: Tile): Selection | null {
  const through = view.routes.filter(({ path }) => path.includes(tile));
  const likeliest = through.find(({ path, blocked }) =>
    note.type === "routeOpened" ? path[path.length >> 1] === tile : blocked,
  );
  const route = likeliest ?? through[0];
  return route ? { kind: "route", id: route.id } : null;
}

/** What a line of the chronicle is about, as it stands now. Null if that has gone from the spot. */
function subjectOf(view: RealmView, note: Note, tile: Tile): Selection | null {
  if (note.type === "routeOpened" || note.type === "routeBlocked") return routeAt(view, note, tile);
  return placesOf(view).find((place) => place.tile === tile)?.target ?? null;
}

export function ChronicleTab(): JSX.Element | null {
  const context = useRealm();
  const entries = useReport("chronicle");
  if (!entries) return null;

  const placed = (entry: ChronicleLine): ChronicleRow => {
    const { tile } = entry;
    const view = context.view.peek();
    const line = lineOf(entry, view);
    if (tile === null) return line;
    const visit = (): void => {
      lookAtTile(context, tile);
      context.selection.value = subjectOf(context.view.peek(), entry.note, tile);
    };
    const [name, where] = [placeOfNote(view, entry.note, tile), whereIs(view, tile)];
    return { detail: name ? t("seeing.namedPlace", { name, where }) : where, ...line, visit };
  };
  const topics = CHRONICLE_TOPICS.map((id) => ({
    id,
    name: t(`seeing.topics.${id}`),
    icon: TOPIC_ICONS[id],
  }));
  return <Chronicle lines={entries.map(placed)} topics={topics} />;
}
