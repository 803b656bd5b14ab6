// The keys and sticks that move the view and pick a cartographer.
import type { CartographerView } from "#games/realm/view/types";
import { type Press, onAction } from "#input/actions";
import { centreOn } from "#stage/sight";
import { steerCamera } from "#stage/steering";
import type { RealmContext } from "../context";
import { hasSixthCartographer } from "../lookups";
import { type Target, locate, sameTarget } from "./locate";
import type { MapCursor } from "./map-cursor";

const UNIT_KEYS = ["unit1", "unit2", "unit3", "unit4", "unit5", "unit6"] as const;

export function lookAt(context: RealmContext, cursor: MapCursor, target: Target): void {
  const at = locate(context.view.peek(), target, context.run.now());
  cursor.jumpTo(target);
  if (at) centreOn(context.stage, at);
}

export function listenForLooking(context: RealmContext, cursor: MapCursor): (() => void)[] {
  const { activeUnit, lens, selection, stage, view } = context;
  const pick = (unit: CartographerView | undefined, alwaysLook = false): void => {
    if (!unit) return;
    const target = { kind: "cartographer", id: unit.id } as const;
    if (alwaysLook || sameTarget(selection.peek(), target)) lookAt(context, cursor, target);
    activeUnit.value = unit.id;
    selection.value = target;
  };
  const nextUnit = (): void => {
    const party = view.peek().cartographers;
    pick(party[(party.findIndex(({ id }) => id === activeUnit.peek()) + 1) % party.length], true);
  };
  const numbered = (wanted: number): CartographerView | undefined =>
    view.peek().cartographers.find(({ number }) => number === wanted);
  /** The fog lens lends its key to a sixth cartographer, and keeps it with Shift. */
  const pickSixth = ({ shift }: Press): void => {
    if (shift) lens.value = lens.peek() === "fog" ? null : "fog";
    else pick(numbered(UNIT_KEYS.length));
  };
  return [
    steerCamera(stage, () => cursor.stayInSight()),
    ...UNIT_KEYS.map((key, index) => onAction(key, () => pick(numbered(index + 1)))),
    onAction("lensFog", pickSixth, () => hasSixthCartographer(view.peek())),
    onAction("nextUnit", nextUnit),
    onAction("lookAtCamp", () => lookAt(context, cursor, { kind: "camp" })),
  ];
}
