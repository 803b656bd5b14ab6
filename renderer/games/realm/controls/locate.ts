// Where things are on the map, in tiles.
import type { Grid, Tile } from "#core/grid";
import type { Vector } from "#core/vector";
import type { RealmView, Stride } from "#games/realm/view/types";
import { between, centreOf } from "#stage/geometry";
import { landmarksOf } from "../landmarks";
import { byId, progressOf, trades } from "../lookups";
import type { Aim, FixtureKind, Selection } from "../selection";

export type Target = NonNullable<Aim["target"]>;
type Fixture = { id: number; tile: Tile };

export function alongStride(grid: Grid, stride: Stride, tick: number): Vector {
  return between(centreOf(grid, stride.from), centreOf(grid, stride.to), progressOf(stride, tick));
}

export function sameTarget(a: Target | null, b: Target | null): boolean {
  const key = (target: Target | null): unknown =>
    target && ("id" in target ? target.id : "tile" in target && target.tile);
  return a?.kind === b?.kind && key(a) === key(b);
}

/** Null once it is gone. */
export function locate(view: RealmView, target: Target, tick: number): Vector | null {
  const standing = (tile: Tile | undefined): Vector | null =>
    tile === undefined ? null : centreOf(view, tile);
  switch (target.kind) {
    case "camp":
      return standing(view.camp);
    case "tile":
      return standing(target.tile);
    case "route": {
      const path = byId(view.routes, target.id)?.path;
      return standing(path?.[path.length >> 1]);
    }
    case "tower":
    case "node":
    case "site":
    case "lair":
      return standing(byId<Fixture>(view[`${target.kind}s`], target.id)?.tile);
    default: {
      const mover = byId<{ id: number; stride: Stride }>(view[`${target.kind}s`], target.id);
      return mover ? alongStride(view, mover.stride, tick) : null;
    }
  }
}

export interface Place {
  target: Selection;
  tile: Tile;
  /** A route can end here. */
  trades: boolean;
}

function place(kind: FixtureKind, { id, tile }: Fixture, isEnd = true): Place {
  return { target: { kind, id }, tile, trades: isEnd };
}

export function placesOf(view: RealmView): Place[] {
  return [
    { target: { kind: "camp" }, tile: view.camp, trades: true },
    ...view.towers.map((tower) => place("tower", tower)),
    ...view.nodes.map((node) => place("node", node)),
    ...view.sites.map((site) => place("site", site, trades(site))),
    ...view.lairs.map((lair) => place("lair", lair, false)),
    ...landmarksOf(view).map(({ tile }): Place => ({ target: { kind: "tile", tile }, tile, trades: false })),
  ];
}
