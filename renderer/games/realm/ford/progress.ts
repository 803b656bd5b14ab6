// Where the player has got to at Wren's Ford. It all follows from the view, so a reload goes on from the same place.
import { type Tile, distance } from "#core/grid";
import { leastBy } from "#core/maths";
import { FORGOTTEN_MARKS } from "#games/realm/content/ford";
import type { RealmView } from "#games/realm/view/types";
import { type English, t } from "../text";

type Story = English["ford"]["story"];

const WREN = FORGOTTEN_MARKS.length - 1;
/** The beacon is looked at this far up. */
const BEACON_ROWS = 2;

/** What there is to do next. */
export type Step =
  | { kind: "spring" | "trace" | "see" | "wren"; tile: Tile; done: number; all: number }
  | { kind: "write" | "beacon" | "rest" };

export interface Passage {
  id:
    | "opening"
    | `marks.${keyof Story["marks"]}`
    | "named"
    | `forgotten.${keyof Story["forgotten"]}`
    | "beacon";
  /** The place that it tells of. */
  tile: Tile;
}

export function nextStep(view: RealmView): Step {
  const { errand, wayfarers, beacon, cartographers, camp } = view;
  const done = errand.goals.findIndex((goal) => !goal.done);
  const mark = errand.goals[done];
  if (mark) return { kind: done === 0 ? "spring" : "trace", tile: mark.tile, done, all: errand.goals.length };
  if (!errand.named) return { kind: "write" };

  const here = cartographers[0]?.stride.to ?? camp;
  const unseen = wayfarers.filter(({ doing }) => doing !== "arrived");
  const nearest = leastBy(unseen, ({ to }) => distance(view, here, to));
  if (!nearest) return { kind: beacon.state === "held" ? "rest" : "beacon" };
  const kind = nearest.ref === WREN ? "wren" : "see";
  return { kind, tile: nearest.to, done: wayfarers.length - unseen.length, all: WREN };
}

/** Every passage that has been come to, in the story's order. */
export function passagesSoFar({ errand, wayfarers, beacon, camp, width }: RealmView): Passage[] {
  const marks = errand.goals.flatMap(({ tile, done }, mark) => (done ? { id: `marks.${mark}`, tile } : []));
  const seen = wayfarers.filter(({ doing }) => doing === "arrived");
  return [
    { id: "opening", tile: camp },
    ...marks,
    ...(errand.named ? [{ id: "named", tile: errand.goals.at(-1)!.tile }] : []),
    ...seen.map(({ ref, to }) => ({ id: `forgotten.${ref}`, tile: to })),
    ...(beacon.state === "held" ? [{ id: "beacon", tile: camp - BEACON_ROWS * width }] : []),
  ] as Passage[];
}

export function wordsOf({ id }: Passage): { title: string; text: string } {
  return { title: t(`ford.story.${id}.title`), text: t(`ford.story.${id}.text`) };
}
