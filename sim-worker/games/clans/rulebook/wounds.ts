// How the damage of a blow is shared among those who fight as one.
import { sumBy } from "#core/maths";
import type { FormationShape } from "../content/formations";
import type { Unit } from "../state/entities";
import { heartOf } from "./formations/members";
import type { Combatant } from "./strength";

/** One side of a fight: a formation, or one unit or city. */
export interface Band {
  /** Who leads the attack, or is struck. The ground that it stands on counts for all. */
  front: Combatant;
  /** All who share its wounds. */
  members: Combatant[];
  /** Those whose strength counts. In defence, that is all of them. */
  strikers: Combatant[];
  /** Null unless it is a formation. */
  shape: FormationShape | null;
}

/** Evenly, with the odd points on the fittest. What one cannot bear passes to the rest. Returns what none could. */
function spread(damage: number, room: number[], among: number[]): number {
  let left = damage;
  among
    .toSorted((a, b) => room[a]! - room[b]!)
    .forEach((member, at) => {
      const share = Math.min(room[member]!, Math.floor(left / (among.length - at)));
      room[member]! -= share;
      left -= share;
    });
  return left;
}

interface Sharing {
  /** The percentage that falls on the front first. */
  focus?: number;
  /** The front keeps its last point. */
  isFrontSpared: boolean;
}

/** What each member loses, in their order. */
export function shareWounds(band: Band, damage: number, { focus = 0, isFrontSpared }: Sharing): number[] {
  const { members, front, shape } = band;
  const most = members.map(({ id, health }) => health - Number(isFrontSpared && id === front.id));
  if (members.length === 1) return [Math.min(damage, most[0]!)];
  const room = [...most];
  const heart = members.indexOf(heartOf(members as Unit[], shape)!);
  const exposed = [...members.keys()].filter((at) => at !== heart);
  const focused = Math.round((damage * focus) / 100);
  const struck = exposed.filter((at) => members[at]!.id === front.id);
  const rest = spread(damage - focused + spread(focused, room, struck), room, exposed);
  if (heart >= 0) spread(rest, room, [heart]);
  return most.map((points, at) => points - room[at]!);
}

/** How many of the band those wounds would kill. */
export function deathsIn({ members }: Band, wounds: number[]): number {
  return sumBy(members.entries(), ([at, { health }]) => Number(wounds[at] === health));
}
