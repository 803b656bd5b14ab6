import { type Tile, distance } from "#core/grid";
import type { RealmView } from "#games/realm/view/types";
import { chargesOf, marksOf } from "../errand";
import type { Tool } from "../selection";
import { craftSites } from "./craft-sites";
import { type Target, placesOf, sameTarget } from "./locate";
import { postsAgainst, whereToLook } from "./posts";

/** The stops that the map cursor jumps between: fronts, foes, the party, places from the camp outward, marks, then glimpses. */
export function thingsOfInterest(view: RealmView, tool: Tool): Target[] {
  const outward = <Thing extends { tile: Tile }>(things: Thing[]): Thing[] =>
    things.toSorted((a, b) => distance(view, view.camp, a.tile) - distance(view, view.camp, b.tile));
  const places = outward(placesOf(view));
  const spot = (tile: Tile): Target => ({ kind: "tile", tile });
  const shadows = view.shadows.map(({ id }): Target => ({ kind: "shadow", id }));
  const posts = [...new Set(view.fronts.flatMap((front) => postsAgainst(view, front)))];
  const smothered = view.towers.flatMap(({ id, embers }): Target[] =>
    embers ? [{ kind: "tower", id }] : [],
  );
  const isUnlisted = (place: Target): boolean =>
    place.kind !== "lair" && !smothered.some((tower) => sameTarget(tower, place));
  switch (tool.kind) {
    case "stand":
    case "muster":
      return posts.map(spot);
    case "wardstone":
      return posts.filter((post) => !places.some(({ tile }) => tile === post)).map(spot);
    case "flare":
      return [...view.fronts.map(({ stride }) => spot(stride.to)), ...shadows];
    case "craft":
      return craftSites(view).map(spot);
    case "surveyFlare":
      return outward([...marksOf(view), ...view.hints]).map(({ tile }) => spot(tile));
    case "route":
      return places.filter(({ trades }) => trades).map(({ target }) => target);
    case "worker":
    case "moveWorker":
      return places.map(({ target }) => target).filter(({ kind }) => kind === "node");
    case "patrol":
      return [...new Set([...tool.waypoints.slice(0, 1), ...places.map(({ tile }) => tile)])].map(spot);
    default:
      return [
        ...smothered,
        ...view.fronts.map((front) => spot(whereToLook(front))),
        ...shadows,
        ...outward(view.lairs.filter(({ hp }) => hp > 0)).map(({ id }): Target => ({ kind: "lair", id })),
        ...view.cartographers.map(({ id }): Target => ({ kind: "cartographer", id })),
        ...chargesOf(view).map(({ id }): Target => ({ kind: "wayfarer", id })),
        ...places.map(({ target }) => target).filter(isUnlisted),
        ...outward(marksOf(view)).map(({ tile }) => spot(tile)),
        ...outward(view.hints).map(({ tile }) => spot(tile)),
      ];
  }
}
