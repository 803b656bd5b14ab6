import { type Hex, hexDistance } from "#core/hex";
import { bandOf, defenderAt, forecastBetween, isHelpless } from "../../rulebook/combat";
import type { Assault } from "../../rulebook/formations/assault";
import { pieceWith } from "../../rulebook/formations/members";
import { Gait } from "../../rulebook/steps";
import type { Unit } from "../../state/entities";
import type { Formation } from "../../state/formations";
import type { World } from "../../state/world";
import { glance } from "../../view/view";
import { advance, fight, overrun, spendAttack } from "../combat";
import { stepTo } from "../movement";
import { membersIn, regroup } from "./links";
import { takeStride } from "./march";

/** Returns whether the soldier or the city that was struck has fallen. */
function strike(world: World, formation: Formation, strikers: Unit[], target: Hex): boolean {
  const view = glance(world, formation.seat);
  const attackers = {
    front: strikers[0]!,
    members: membersIn(world, formation.id),
    strikers,
    shape: formation.shape,
  };
  const odds = forecastBetween(view, attackers, bandOf(view, defenderAt(view, target)!));
  strikers.forEach(spendAttack);
  return fight(world, odds).defenderFalls;
}

/** When its leader has gone forward, those who would be cut off step up behind, each into the hex that the last has left. */
function closeUp(world: World, leader: Unit, from: Hex): void {
  const { formation: id, seat } = leader;
  if (id === null) return;
  const members = membersIn(world, id);
  for (let gap = from; ;) {
    const [view, joined] = [glance(world, seat), pieceWith(world, leader, members)];
    const next = members.find(
      (unit) =>
        !joined.includes(unit) &&
        hexDistance(world, unit.hex, gap) === 1 &&
        new Gait(view, unit).canStand(gap),
    );
    if (!next) break;
    const left = next.hex;
    stepTo(world, next, gap);
    gap = left;
  }
  world.formations.find((each) => each.id === id)!.point = leader.hex;
  regroup(world, id);
}

export function assault(world: World, { formation, stride, target, marksmen, chargers }: Assault): void {
  const actual = (arm: Unit[]): Unit[] => arm.map(({ id }) => world.units.find((unit) => unit.id === id)!);
  const [shooting, charging, { hex }] = [actual(marksmen), actual(chargers), target];
  takeStride(world, formation, stride);
  formation.isForming = false;
  if (shooting.length > 0 && strike(world, formation, shooting, hex)) return;
  const [leader] = charging;
  if (!leader) return;
  const from = leader.hex;
  if (isHelpless(target)) overrun(world, leader, hex);
  else if (strike(world, formation, charging, hex)) advance(world, leader, hex);
  if (leader.hex !== from && world.units.includes(leader)) closeUp(world, leader, from);
}
