// Carries the selection from one unit that waits to the next, so that a turn is played without hunting for them.
import { effect, signal } from "@preact/signals";
import { type Cleanup, combineCleanups } from "#core/cleanup";
import { type Hex, hexAtPoint, hexDistance } from "#core/hex";
import { leastBy } from "#core/maths";
import { ownCity, ownUnit, ownUnits } from "#games/clans/rulebook/board";
import { fellowsOf, formationOf } from "#games/clans/rulebook/formations/members";
import { isOwedPromotion } from "#games/clans/rulebook/traits";
import { awaitingOrders, awaitsOrders } from "#games/clans/rulebook/waiting";
import type { Unit } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import type { Stage } from "#stage/types";
import type { ClansContext } from "../context";

/** What an order changes, to the unit or to its formation. */
function dutyOf(view: ClansView, unit: Unit): string {
  const { hex, moves, order, waypoints, goal, job, promotions } = unit;
  const [fellows, formation] = [fellowsOf(view, unit), formationOf(view, unit)];
  const together = formation && [
    formation.duty,
    fellows.map((each) => [each.hex, each.moves, each.promotions]),
  ];
  return JSON.stringify([hex, moves, order, waypoints, goal, job, promotions, together]);
}

/** One that has just earned a promotion keeps the selection, so that it can be chosen. So does a formation with one to come. */
function isSeenTo(before: ClansView, view: ClansView, was: Unit, now: Unit): boolean {
  const isOwed =
    now.formation === null
      ? isOwedPromotion(now) && now.experience > was.experience
      : fellowsOf(view, now).some(isOwedPromotion) && formationOf(view, now)!.duty === null;
  const hasLinked = now.formation !== null && fellowsOf(view, now).length > fellowsOf(before, was).length;
  return dutyOf(before, was) !== dutyOf(view, now) && !awaitsOrders(view, now) && !isOwed && !hasLinked;
}

function middleOf({ camera }: Stage, view: ClansView): Hex {
  const { left, right, top, bottom } = camera.bounds();
  return hexAtPoint(view, { x: (left + right) / 2, y: (top + bottom) / 2 });
}

class Flow {
  /** Whether the selection is to move on, as soon as the map is still and the player is looking at it. */
  readonly isDue = signal(true);
  /** The unit that the player has finished with. */
  private last: Unit | undefined;
  /** Whether the last order given was to undo. The selection then goes back to the unit that it restores. */
  isUndoing = false;

  constructor(private readonly context: ClansContext) {}

  follow(before: ClansView, view: ClansView): void {
    const { context } = this;
    const selection = context.selection.peek();
    if (selection?.kind === "city" && !ownCity(view, selection.id)) context.select(null);
    if (selection?.kind === "unit") this.followUnit(selection.id, before, view);
    if (this.isUndoing && view.undoSteps < before.undoSteps) this.returnToUndone(before, view);
    if (view.turn !== before.turn || view.toMove !== before.toMove || !before.begun) {
      this.last = undefined;
      this.isDue.value = true;
    }
  }

  moveOn(stage: Stage): void {
    const { context, last } = this;
    const view = context.view.peek();
    const from = (last ?? context.unit.peek())?.hex ?? middleOf(stage, view);
    const nearest = (units: Unit[]): Unit | undefined =>
      leastBy(units, ({ id, hex }) => (id === last?.id ? Infinity : hexDistance(view, from, hex)));
    const next = nearest(awaitingOrders(view)) ?? nearest(ownUnits(view).filter(isOwedPromotion));
    this.isDue.value = false;
    if (next || last) context.select(next ? { kind: "unit", id: next.id } : null);
    if (next) context.looks.emit(next.hex);
  }

  private followUnit(id: number, before: ClansView, view: ClansView): void {
    const [was, now] = [ownUnit(before, id), ownUnit(view, id)];
    if (!now) {
      const founded = view.ownCities.find((city) => city.hex === was?.hex && !ownCity(before, city.id));
      this.context.select(founded ? { kind: "city", id: founded.id } : null);
    }
    if (!was || (now && !isSeenTo(before, view, was, now))) return;
    this.last = now ?? was;
    this.isDue.value = true;
  }

  private returnToUndone(before: ClansView, view: ClansView): void {
    this.isUndoing = this.isDue.value = false;
    const undone = ownUnits(view).find((unit) => {
      const was = ownUnit(before, unit.id);
      return !was || dutyOf(before, was) !== dutyOf(view, unit);
    });
    if (!undone) return;
    this.context.select({ kind: "unit", id: undone.id });
    this.context.looks.emit(undone.hex);
  }
}

export function mountFlow(context: ClansContext): Cleanup {
  const flow = new Flow(context);
  let before = context.view.peek();
  let isMounted = true;
  const readyStage = (): Stage | null => {
    const isBusy = context.isAnimating.value || context.page.value !== null || context.city.value;
    return flow.isDue.value && context.isMyTurn.value && !isBusy ? context.stage.value : null;
  };
  const moveOnIfReady = (): void => {
    const stage = isMounted && readyStage();
    if (stage) flow.moveOn(stage);
  };
  return combineCleanups(
    () => (isMounted = false),
    // A unit or a hex that the player picks out meanwhile is theirs to keep.
    context.selection.subscribe((picked) => {
      if (picked && picked.kind !== "city") flow.isDue.value = false;
    }),
    context.cues.listen(({ kind, command }) => {
      if (kind !== "accepted") flow.isUndoing = kind === "given" && command.type === "undo";
    }),
    context.view.subscribe((view) => {
      if (view !== before) flow.follow(before, view);
      before = view;
    }),
    // A frame's events come just after its view, and only then does the map know that it has something to play.
    effect(() => void (readyStage() && queueMicrotask(moveOnIfReady))),
  );
}
