import { type CursorSign, mouseCursor } from "#input/mouse-cursor";
import type { Verb } from "./intent";

const SIGN_FOR: Record<Verb, CursorSign | null> = {
  nothing: null,
  walk: null,
  select: null,
  explore: "lantern",
  collect: "plus",
  attack: "sword",
  investigate: "lens",
  hint: "lens",
  assign: "pick",
  moveWorker: "pick",
  build: "tower",
  routeFrom: "road",
  routeTo: "road",
  rally: "flag",
  unrally: "flag",
  guard: "flag",
  waypoint: "flag",
  closeLoop: "flag",
  stand: "shield",
  muster: "shield",
  heading: "lantern",
  relight: "lantern",
  flare: "burst",
  escort: "shield",
  mend: "lantern",
  craft: "pick",
  forwardCamp: "flag",
  surveyFlare: "lens",
  wardstone: "shield",
  moveTower: "tower",
};

/** A value for the CSS `cursor` property. */
export function cursorFor(verb: Verb, refused: boolean): string {
  return mouseCursor(refused ? "barred" : SIGN_FOR[verb], verb === "select");
}
