// What the Clans' map, panels, controls and sound share. They meet here and do not import each other's state.
import { type ReadonlySignal, computed, signal } from "@preact/signals";
import type { LiveRun } from "#client/live-run";
import { Emitter } from "#core/emitter";
import type { Hex } from "#core/hex";
import type { Refusal } from "#engine/run";
import type { Order } from "#games/clans/commands/schema";
import type { JobId } from "#games/clans/content/improvements";
import type { StructureId } from "#games/clans/content/items";
import type { ClansEvent } from "#games/clans/events";
import { ownCity, ownUnit } from "#games/clans/rulebook/board";
import { formationOf } from "#games/clans/rulebook/formations/members";
import type { ClansTypes } from "#games/clans/types";
import type { Planner } from "#games/clans/view/types";
import { GameContext } from "#kit/context";
import { gameHooks } from "#kit/hooks";
import type { Stage } from "#stage/types";
import { FightLog } from "./fights/log";
import { refusalText } from "./words/refusals";

/** One of the seat's own units or cities, or any hex. A linked soldier stands for its formation, unless it `isAlone`. */
export type Selection = { kind: "unit" | "city"; id: number; isAlone?: boolean } | { kind: "hex"; hex: Hex };

/** What a click on the map does. */
export type Mode =
  | { kind: "select" }
  /** The selected unit or formation goes there, or attacks it. */
  | { kind: "move" }
  /** The selected formation shoots at it and does not charge, or fights its way there. */
  | { kind: "volley" | "advance" }
  /** The soldier there links with the selected one. */
  | { kind: "link" }
  /** It is the next waypoint of the selected unit's patrol, after these. */
  | { kind: "patrol"; waypoints: Hex[] }
  /** The selected city sends its soldiers there. */
  | { kind: "rally" }
  /** The selected city shoots at it. */
  | { kind: "shoot" }
  /** The selected city queues this to stand there. */
  | { kind: "place"; structure: StructureId };

/** What is open over the map. */
export type Page = "research" | "government" | "treasury" | "clans" | "victory" | "chronicle";

/** Resolves when the signal no longer holds this value. */
function changeOf<Value>(watched: ReadonlySignal<Value>, from: Value): Promise<void> {
  return new Promise((resolve) => {
    const stop = watched.subscribe((now) => now !== from && queueMicrotask(() => resolve(stop())));
  });
}

export class ClansContext extends GameContext<ClansTypes> {
  readonly selection = signal<Selection | null>(null);
  readonly mode = signal<Mode>({ kind: "select" });
  readonly page = signal<Page | null>(null);
  /** The hex under the pointer or the cursor. */
  readonly pointed = signal<Hex | null>(null);
  /** A job that a panel offers the selected worker, while the player weighs it up. */
  readonly weighedJob = signal<JobId | null>(null);
  /** In a replay, the clan whose plan is being read, so that its targets can be marked. */
  readonly schemer = signal<Planner | null>(null);
  /** Null until the map has opened. */
  readonly stage = signal<Stage | null>(null);
  /** Asks the camera to go to a hex. */
  readonly looks = new Emitter<Hex>();
  /** Asks the minimap to point a hex out. */
  readonly pings = new Emitter<Hex>();
  /** Each step and fight, as the map shows it, which may be a little after it happened. */
  readonly played = new Emitter<ClansEvent>();
  /** Whether the map is still playing out moves and fights that have happened. */
  readonly isAnimating = signal(false);
  readonly fights = new FightLog();

  readonly unit = computed(() => {
    const selection = this.selection.value;
    return selection?.kind === "unit" ? ownUnit(this.view.value, selection.id) : undefined;
  });
  readonly formation = computed(() => {
    const [selection, unit] = [this.selection.value, this.unit.value];
    return unit && selection?.kind === "unit" && !selection.isAlone
      ? formationOf(this.view.value, unit)
      : undefined;
  });
  readonly city = computed(() => {
    const selection = this.selection.value;
    return selection?.kind === "city" ? ownCity(this.view.value, selection.id) : undefined;
  });
  /** Whether an order could be given now. */
  readonly isMyTurn = computed(() => {
    const { begun, result, toMove, seat, clan } = this.view.value;
    const isPerson = clan.player === "person" && !clan.resigned;
    return !this.run.watching && begun && isPerson && !result && toMove === seat;
  });

  constructor(run: LiveRun<ClansTypes>) {
    super(run);
  }

  commandFor(order: Order): ClansTypes["command"] {
    return { ...order, seat: this.view.peek().seat };
  }

  /** Resolves to whether the order was taken, once the view shows what came of it. */
  async giveAndSee(order: Order): Promise<boolean> {
    const before = this.view.peek();
    if (!(await this.give(this.commandFor(order)))) return false;
    await changeOf(this.view, before);
    return true;
  }

  select(selection: Selection | null): void {
    this.selection.value = selection;
    this.mode.value = { kind: "select" };
  }

  /** Enters a mode, or leaves it if it is already in. */
  toggleMode(mode: Mode): void {
    this.mode.value = this.mode.peek().kind === mode.kind ? { kind: "select" } : mode;
  }

  override refusalText(refusal: Refusal<ClansTypes>): string {
    return refusalText(refusal, this.view.peek());
  }
}

export const {
  useGame: useClans,
  useView,
  useEvents,
  useReport,
} = gameHooks<ClansTypes, ClansContext>(ClansContext);
