// What pointing at a hex means to a formation.
import type { Hex } from "#core/hex";
import type { Order } from "#games/clans/commands/schema";
import { isEnemy, isFriend } from "#games/clans/rulebook/board";
import { defenderAt, isHelpless } from "#games/clans/rulebook/combat";
import { advanceRoute } from "#games/clans/rulebook/formations/advance";
import { assaultOn, blowsOf } from "#games/clans/rulebook/formations/assault";
import { type March, previewMarch } from "#games/clans/rulebook/formations/march";
import { leaderOf } from "#games/clans/rulebook/formations/members";
import { judge } from "#games/clans/rulebook/judge/judge";
import type { Formation } from "#games/clans/state/formations";
import type { ClansView } from "#games/clans/view/types";
import type { Mode } from "../context";
import { type Aim, judged, refused } from "./meaning";
import { prospectsBy } from "./verdict";

/** Where enemies stand in the only way, nobody can say where it will halt. */
export function previewAdvance(view: ClansView, formation: Formation, goal: Hex): March | undefined {
  const route = advanceRoute(view, formation, goal);
  return route && (previewMarch(view, formation, route.at(-1)!) ?? { route, halts: [], arrives: false });
}

function marchAim(view: ClansView, formation: Formation, hex: Hex): Aim {
  return judged(view, hex, { type: "march", formation: formation.id, to: hex }, () => ({
    kind: "march",
    march: previewMarch(view, formation, hex)!,
    purpose: hex === leaderOf(view, formation).hex ? "formUp" : "march",
  }));
}

function advanceAim(view: ClansView, formation: Formation, goal: Hex): Aim {
  const order: Order = { type: "setDuty", formation: formation.id, duty: { kind: "advance", goal } };
  return judged(view, goal, order, () => ({
    kind: "march",
    march: previewAdvance(view, formation, goal)!,
    purpose: "advance",
  }));
}

/** One that is out of reach is only drawn near to, so that no blow is struck unseen. */
function approachAim(view: ClansView, formation: Formation, hex: Hex): Aim | undefined {
  const route = advanceRoute(view, formation, hex);
  const aim = route && route.length > 1 ? marchAim(view, formation, route.at(-1)!) : undefined;
  return aim?.kind === "march" ? { ...aim, hex, purpose: "approach" } : undefined;
}

function assaultAim(view: ClansView, formation: Formation, mode: Mode, hex: Hex): Aim {
  const manner = mode.kind === "volley" ? "volley" : "charge";
  const order: Order = { type: "assault", formation: formation.id, target: hex, manner };
  const refusal = judge(view, order);
  if (refusal) return (manner === "charge" && approachAim(view, formation, hex)) || refused(hex, refusal);
  const assault = assaultOn(view, formation, hex, manner)!;
  const prospects = isHelpless(assault.target) ? null : prospectsBy((luck) => blowsOf(view, assault, luck));
  return { kind: "assault", hex, assault, prospects, orders: [order] };
}

export function formationAim(view: ClansView, formation: Formation, mode: Mode, hex: Hex): Aim | null {
  if (mode.kind === "advance") return advanceAim(view, formation, hex);
  const foe = defenderAt(view, hex);
  if (mode.kind === "volley" || (foe && isEnemy(view, foe.seat)))
    return assaultAim(view, formation, mode, hex);
  if (foe && !isFriend(view, foe.seat)) return refused(hex, { reason: "atPeace", seat: foe.seat });
  const aim = marchAim(view, formation, hex);
  return aim.kind === "refused" && aim.refusal.reason === "alreadyThere" ? null : aim;
}
