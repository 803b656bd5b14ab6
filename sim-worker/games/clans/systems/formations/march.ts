import type { Hex } from "#core/hex";
import { isSoldier, stanceBetween } from "../../rulebook/board";
import { type Stride, stridesAlong } from "../../rulebook/formations/march";
import { leaderOf } from "../../rulebook/formations/members";
import type { Unit } from "../../state/entities";
import type { Formation } from "../../state/formations";
import type { World } from "../../state/world";
import type { ClansView } from "../../view/types";
import { glance } from "../../view/view";
import { discover, tread } from "../movement";
import { type Sighting, sightBonus } from "../sight";
import { cancelOrders } from "../units";

/** All step side by side. Villages are entered only once all stand, so that no gift is put where a member is bound. */
export function takeStride(world: World, formation: Formation, stride: Stride): Sighting {
  const { point, facing, members, wards } = stride;
  const bonus = sightBonus(world, formation.seat);
  const walkers = [...members, ...wards].map(({ unit: { id, moves, hurried }, path }) => ({
    unit: Object.assign(
      world.units.find((each) => each.id === id)!,
      { moves, hurried },
    ),
    path,
  }));
  const sighting: Sighting = { isChanged: false, strangers: [] };
  for (let step = 0; walkers.some(({ path }) => step < path.length); step++) {
    for (const { unit, path } of walkers.filter((walker) => step < walker.path.length)) {
      const { isChanged, strangers } = tread(world, unit, path[step]!, bonus);
      sighting.isChanged ||= isChanged;
      sighting.strangers.push(...strangers);
    }
  }
  Object.assign(formation, { point, facing });
  for (const { unit, path } of walkers) {
    cancelOrders(unit);
    for (const hex of path) if (discover(world, { ...unit, hex })) sighting.isChanged = true;
  }
  return sighting;
}

/** `resting` is when it can go no further this turn, `barred` when there is no way, and `alarmed` when it sights an enemy. */
export type MarchEnd = "arrived" | "resting" | "barred" | "alarmed";

/** Goes for as long as it has moves, finding its route afresh whenever it has learnt something. */
export function marchBy(
  world: World,
  formation: Formation,
  findRoute: (view: ClansView) => Hex[] | undefined,
): MarchEnd {
  const isFoe = (unit: Unit): boolean =>
    isSoldier(unit) && stanceBetween(world, formation.seat, unit.seat) === "war";
  const view = glance(world, formation.seat);
  const route = findRoute(view);
  if (!route) return "barred";
  formation.point = leaderOf(view, formation).hex;
  // A view shares the world's units, so all the strides are worked out before the first is taken.
  for (const stride of [...stridesAlong(view, formation, route, 1)]) {
    const { isChanged, strangers } = takeStride(world, formation, stride);
    if (stride.point === route.at(-1)) break;
    if (strangers.some(isFoe)) return "alarmed";
    if (isChanged || strangers.length > 0) return marchBy(world, formation, findRoute);
  }
  return formation.point === route.at(-1) ? "arrived" : "resting";
}
