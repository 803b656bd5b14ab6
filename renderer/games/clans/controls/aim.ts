// What pointing at a hex means, and what a click there does. The previews and the orders both come from here.
import type { Hex } from "#core/hex";
import type { Order } from "#games/clans/commands/schema";
import { cityAt, isEnemy, isFriend, isSoldier, soldierAt, unitsAt } from "#games/clans/rulebook/board";
import { defenderAt, forecast, isHelpless } from "#games/clans/rulebook/combat";
import { judge } from "#games/clans/rulebook/judge/judge";
import { Ways, pathTo, swapPartner } from "#games/clans/rulebook/paths";
import { previewSite } from "#games/clans/rulebook/previews";
import { rallyPath } from "#games/clans/rulebook/rally";
import type { Combatant } from "#games/clans/rulebook/strength";
import { rangeOf } from "#games/clans/rulebook/traits";
import type { City, Unit } from "#games/clans/state/entities";
import type { Formation } from "#games/clans/state/formations";
import type { ClansView } from "#games/clans/view/types";
import type { Mode, Selection } from "../context";
import { formationAim } from "./formation-aim";
import { linkAim } from "./linking";
import { type Aim, judged, refused } from "./meaning";
import { waypointAim } from "./patrolling";
import { optionsOf } from "./reach";
import { prospectsOf } from "./verdict";

/** What is selected, and what it is set to do. */
export interface Holding {
  unit: Unit | undefined;
  /** The unit's, unless that is held alone. */
  formation: Formation | undefined;
  city: City | undefined;
  mode: Mode;
}

function moveAim(view: ClansView, unit: Unit, hex: Hex): Aim {
  return judged(view, hex, { type: "move", unit: unit.id, to: hex }, () => {
    const swapsWith = swapPartner(view, unit, hex);
    return {
      kind: "move",
      swapsWith,
      path: swapsWith ? [{ hex, turn: 0, movesLeft: 0 }] : pathTo(view, unit, hex)!,
    };
  });
}

function attackAim(view: ClansView, unit: Unit, foe: Combatant): Aim {
  const { hex } = foe;
  const attack: Order = { type: "attack", unit: unit.id, target: hex };
  const striker = optionsOf(view)(unit).strikes.get(hex);
  const within = isHelpless(foe) ? 1 : rangeOf(unit);
  const stand = striker?.hex ?? new Ways(view, unit, { goal: hex, within }).found;
  if (stand === undefined) return refused(hex, { reason: "noWay" });
  if (!striker && stand === unit.hex) return refused(hex, judge(view, attack)!);
  const march: Order[] = stand === unit.hex ? [] : [{ type: "move", unit: unit.id, to: stand }];
  return {
    kind: "attack",
    hex,
    path: march.length > 0 ? pathTo(view, unit, stand)! : [],
    prospects: isHelpless(foe) ? null : prospectsOf(forecast(view, { ...unit, hex: stand }, foe)),
    isNow: striker !== undefined,
    orders: striker ? [...march, attack] : march,
  };
}

function unitAim(view: ClansView, unit: Unit, { formation, mode }: Holding, hex: Hex): Aim | null {
  if (mode.kind === "patrol") return waypointAim(view, formation ?? unit, mode.waypoints, hex);
  if (mode.kind === "link") return linkAim(view, unit, hex);
  if (formation) return formationAim(view, formation, mode, hex);
  if (hex === unit.hex) return null;
  const foe = defenderAt(view, hex);
  if (!foe || foe.seat === view.seat) return moveAim(view, unit, hex);
  if (!isSoldier(unit) || isFriend(view, foe.seat)) return refused(hex, { reason: "occupied" });
  return isEnemy(view, foe.seat)
    ? attackAim(view, unit, foe)
    : refused(hex, { reason: "atPeace", seat: foe.seat });
}

/** A press on the flag takes it up, and so does one on the city. */
export function rallyAim(view: ClansView, city: City, hex: Hex): Aim | null {
  const clears = hex === city.rally || hex === city.hex;
  if (clears && city.rally === null) return null;
  return judged(view, hex, { type: "setRally", city: city.id, hex: clears ? null : hex }, () => ({
    kind: "rally",
    path: clears ? null : rallyPath(view, city, hex)!,
  }));
}

function cityAim(view: ClansView, city: City, mode: Mode, hex: Hex): Aim | null {
  if (mode.kind === "rally") return rallyAim(view, city, hex);
  if (mode.kind === "place") {
    const { structure } = mode;
    return judged(view, hex, { type: "enqueue", city: city.id, item: structure, hex }, () => ({
      kind: "place",
      structure,
      preview: previewSite(view, city, structure, hex),
    }));
  }
  const foe = defenderAt(view, hex);
  if (mode.kind === "shoot" || (foe && isEnemy(view, foe.seat))) {
    return judged(view, hex, { type: "shoot", city: city.id, target: hex }, () => ({
      kind: "attack",
      path: [],
      prospects: prospectsOf(forecast(view, city, foe!)),
      isNow: true,
    }));
  }
  if (hex === city.hex || !city.hexes.includes(hex)) return null;
  const pins = !city.pinned.includes(hex);
  return judged(view, hex, { type: "pin", city: city.id, hex, pinned: pins }, () => ({ kind: "pin", pins }));
}

/** What would be ordered at a hex. Null if nothing would. */
export function aimAt(view: ClansView, holding: Holding, hex: Hex): Aim | null {
  const { unit, city, mode } = holding;
  const aim = unit ? unitAim(view, unit, holding, hex) : city ? cityAim(view, city, mode, hex) : null;
  return aim?.kind === "refused" ? { ...aim, isQuiet: mode.kind === "select" } : aim;
}

/** The seat's own, in the order in which clicks go round them. */
export function ownThingsAt(view: ClansView, hex: Hex): (Selection & { id: number })[] {
  const units = unitsAt(view, hex).filter(({ seat }) => seat === view.seat);
  const city = cityAt(view, hex);
  return [
    ...units
      .toSorted((a, b) => Number(isSoldier(b)) - Number(isSoldier(a)))
      .map(({ id }) => ({ kind: "unit" as const, id })),
    ...(city?.seat === view.seat ? [{ kind: "city" as const, id: city.id }] : []),
  ];
}

/** The seat's linked soldier there, without its formation. */
export function singledOutAt(view: ClansView, hex: Hex): Selection | undefined {
  const soldier = soldierAt(view, hex);
  const isLinked = soldier?.seat === view.seat && soldier.formation !== null;
  return isLinked ? { kind: "unit", id: soldier.id, isAlone: true } : undefined;
}

/** On a device with no double click, the press after a formation's singles its soldier out. */
export function selectionAt(view: ClansView, holding: Holding, hex: Hex, hasDoubleClick = true): Selection {
  const { unit, formation, city } = holding;
  const alone = !hasDoubleClick && formation && unit?.hex === hex && singledOutAt(view, hex);
  if (alone) return alone;
  const things = ownThingsAt(view, hex);
  const held = things.findIndex(({ id }) => id === (unit ?? city)?.id);
  return things[(held + 1) % things.length] ?? { kind: "hex", hex };
}

/** Whether a plain click gives the order, and does not select. A finger has no second button, so its taps often do. */
export function clickOrders(view: ClansView, { unit, mode }: Holding, aim: Aim, isTouch: boolean): boolean {
  if (mode.kind !== "select") return true;
  if (unit) return isTouch && ownThingsAt(view, aim.hex).length === 0;
  return aim.kind !== "attack" || isTouch;
}
