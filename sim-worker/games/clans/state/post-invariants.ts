import { type FieldPath, ensure } from "#core/ensure";
import { groundOf } from "../content/ground";
import { WILD } from "../content/seats";
import { relationBetween } from "../rulebook/board";
import { isOnMap } from "../rulebook/ground";
import { isUnderWay, postBetween } from "../rulebook/post/posts";
import type { Report } from "./posts";
import type { SavedWorld } from "./world";

function checkReports(world: SavedWorld, reports: Report[], ...path: FieldPath): void {
  ensure(
    reports.every(({ hex, seat }) => isOnMap(world, hex) && (seat === WILD || seat < world.clans.length)),
    [...path, "reports"],
    "tells of something that could not have been seen",
  );
}

export function checkPosts(world: SavedWorld): void {
  const { posts, pouches, charts, clans } = world;
  const hexCount = world.hexes.length;
  posts.forEach((post, at) => {
    const { from, to, means, route, stops, travelled, caughtAt, cut } = post;
    const isPair = clans[from]?.alive && clans[to]?.alive && relationBetween(world, from, to);
    ensure(
      !!isPair && postBetween(posts, from, to) === post,
      ["posts", at],
      "is not between a pair of its own",
    );
    ensure(
      [...route, caughtAt ?? 0, cut?.hex ?? 0].every((hex) => isOnMap(world, hex)),
      ["posts", at, "route"],
      "goes off the map",
    );
    ensure(
      (means === null) === (route.length === 0) &&
        travelled <= stops.length &&
        stops.every((stop) => stop < route.length),
      ["posts", at, "stops"],
      "is not along its route",
    );
    ensure(
      isUnderWay(post) === (postBetween(pouches, from, to) !== undefined),
      ["posts", at],
      "does not have a map just while it is under way",
    );
  });
  pouches.forEach((pouch, at) => {
    const { from, to, hexes, seen, reports } = pouch;
    ensure(
      postBetween(posts, from, to) !== undefined && postBetween(pouches, from, to) === pouch,
      ["pouches", at],
      "is not in a post of its own",
    );
    ensure(
      hexes.length === hexCount &&
        seen.length === hexCount &&
        hexes.every((code) => (groundOf(code).owner ?? 0) < clans.length),
      ["pouches", at, "hexes"],
      "is not a map of this land",
    );
    checkReports(world, reports, "pouches", at);
  });
  charts.forEach(({ seen, reports }, seat) => {
    ensure(seen.length === hexCount, ["charts", seat, "seen"], "does not have one value for each hex");
    checkReports(world, reports, "charts", seat);
  });
}
