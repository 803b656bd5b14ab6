// Copying a clan's map, and reading another's.
import { copyOf } from "#core/copy";
import type { Hex } from "#core/hex";
import type { Seat } from "#engine/turns";
import { UNKNOWN, groundOf } from "../../content/ground";
import { WILD } from "../../content/seats";
import { isSoldier } from "../../rulebook/board";
import { postBetween } from "../../rulebook/post/posts";
import type { MapPost, Pouch } from "../../state/posts";
import type { World } from "../../state/world";
import { glance } from "../../view/view";
import { meet } from "../meeting";
import { seal } from "../undo";

export function stampSeen(seen: Uint8Array, sight: Uint8Array, turn: number): void {
  for (let hex = 0; hex < seen.length; hex++) if (sight[hex]) seen[hex] = turn;
}

/** All that the giver has charted, and the soldiers and cities that it has in sight, its own among them. */
export function copyMap(world: World, { from, to }: MapPost): Pouch {
  const { turn } = world;
  const { hexes, sight, units, cities } = glance(world, from);
  const seen = world.charts[from]!.seen.slice();
  stampSeen(seen, sight, turn);
  const sighted = [
    ...units.filter(isSoldier),
    ...cities.filter(({ hex }) => sight[hex]).map((city) => ({ ...city, kind: null })),
  ];
  const reports = sighted.map(({ id, seat, kind, hex }) => ({ id, seat, kind, hex, turn, read: turn }));
  return { from, to, hexes: hexes.slice(), seen, cities: copyOf(cities), reports };
}

/** Takes the map out of its post, which is then no longer under way. */
export function takePouch(world: World, post: MapPost): Pouch | undefined {
  const pouch = postBetween(world.pouches, post.from, post.to);
  world.pouches = world.pouches.filter((each) => each !== pouch);
  post.travelled = post.stops.length;
  return pouch;
}

/** It takes only what is newer than the reader's own, and introduces the clans that it shows. */
export function readMap(world: World, reader: Seat, pouch: Pouch): void {
  const chart = world.charts[reader]!;
  const isNews = (hex: Hex): boolean =>
    pouch.hexes[hex] !== UNKNOWN &&
    !chart.sight[hex] &&
    (pouch.seen[hex]! > chart.seen[hex]! || chart.hexes[hex] === UNKNOWN);
  const cities = pouch.cities.filter(({ hex, seat }) => isNews(hex) && seat !== reader);
  const reports = pouch.reports.filter(
    ({ id, hex, seat, turn }) =>
      isNews(hex) && seat !== reader && !chart.reports.some((known) => known.id === id && known.turn > turn),
  );
  chart.cities = [...chart.cities.filter(({ hex }) => !isNews(hex)), ...cities];
  chart.reports = [
    ...chart.reports.filter(({ id, hex }) => !isNews(hex) && !reports.some((report) => report.id === id)),
    ...reports.map((report) => ({ ...report, read: world.turn })),
  ];

  const shown = new Map<Seat, Hex>([...reports, ...cities].map(({ seat, hex }) => [seat, hex]));
  for (let hex = 0; hex < pouch.hexes.length; hex++) {
    if (!isNews(hex)) continue;
    const { owner } = groundOf((chart.hexes[hex] = pouch.hexes[hex]!));
    chart.seen[hex] = pouch.seen[hex]!;
    if (owner !== null && !shown.has(owner)) shown.set(owner, hex);
  }
  for (const [seat, hex] of shown) if (seat !== WILD) meet(world, reader, seat, hex);
  seal(world);
}
