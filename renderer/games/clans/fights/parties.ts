// A report's two sides, each summed over its blows.
import { sumBy } from "#core/maths";
import type { Seat } from "#engine/turns";
import type { FormationShape } from "#games/clans/content/formations";
import type { Fighter, SideReckoning } from "#games/clans/events";
import type { Tone } from "#ui";
import { CLEAR_EDGE } from "../controls/verdict";
import type { FightReport } from "./log";

export interface Party {
  /** Who led the last blow, or was struck. */
  front: Fighter;
  /** Each with its health before the first blow, and all the damage that it took. */
  members: Fighter[];
  shape: FormationShape | null;
  damage: number;
  deaths: number;
  foreseen: SideReckoning["losses"];
}

export const ROLES = ["attacker", "defender"] as const;
export type Role = (typeof ROLES)[number];

export function partyOf({ blows }: FightReport, role: Role): Party {
  const sides = blows.map(({ reckoning }) => (role === "attacker" ? reckoning.attack : reckoning.defence));
  const parts = blows.flatMap((blow) => blow[`${role}s`]);
  const members = blows[0]![`${role}s`].map((first) => {
    const damage = sumBy(parts, (part) => (part.id === first.id ? part.damage : 0));
    return { ...first, damage, fell: damage === first.health };
  });
  const foreseen = (end: keyof Party["foreseen"]): number => sumBy(sides, ({ losses }) => losses[end]);
  return {
    front: members.find(({ id }) => id === blows.at(-1)![role].id)!,
    members,
    shape: sides[0]!.shape,
    damage: sumBy(members, ({ damage }) => damage),
    deaths: members.filter(({ fell }) => fell).length,
    foreseen: { least: foreseen("least"), usual: foreseen("usual"), most: foreseen("most") },
  };
}

/** The seat's own, and then its foe's. */
function sidesFor(report: FightReport, seat: Seat): [Party, Party] {
  const [attack, defence] = [partyOf(report, "attacker"), partyOf(report, "defender")];
  return attack.front.seat === seat ? [attack, defence] : [defence, attack];
}

export const UPSHOT_TONES = {
  taken: "good",
  won: "good",
  hit: "good",
  better: "good",
  bloody: "warning",
  even: "warning",
  underFire: "warning",
  worse: "danger",
  lost: "danger",
  cityLost: "danger",
} as const satisfies Record<string, Tone>;

export function upshotOf(report: FightReport, seat: Seat): keyof typeof UPSHOT_TONES {
  const [ours, theirs] = sidesFor(report, seat);
  if (theirs.deaths > 0 && !theirs.front.kind) return "taken";
  if (ours.deaths > 0 && !ours.front.kind) return "cityLost";
  if (theirs.deaths > 0) return ours.deaths > 0 ? "bloody" : "won";
  if (ours.deaths > 0) return "lost";
  if (report.blows.every(({ isShot }) => isShot)) return ours.damage > 0 ? "underFire" : "hit";
  if (theirs.damage >= ours.damage * CLEAR_EDGE) return "better";
  return ours.damage >= theirs.damage * CLEAR_EDGE ? "worse" : "even";
}

/** Luck is called even until it has moved the losses by this share of the most that it could. */
const CLEAR_LUCK = 0.25;

export function luckOf(report: FightReport, seat: Seat): "good" | "even" | "ill" {
  const [ours, theirs] = sidesFor(report, seat);
  const gain = theirs.damage - theirs.foreseen.usual - (ours.damage - ours.foreseen.usual);
  const swing = sumBy([ours, theirs], ({ foreseen }) => foreseen.most - foreseen.least) / 2;
  return Math.abs(gain) <= swing * CLEAR_LUCK ? "even" : gain > 0 ? "good" : "ill";
}
