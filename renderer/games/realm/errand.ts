// How the Crown's errand stands, goal by goal, and what a cartographer could do about it.
import { type Tile, distance } from "#core/grid";
import { leastBy } from "#core/maths";
import type { Order } from "#games/realm/commands/schema";
import type { ErrandId } from "#games/realm/content/errands";
import type { RealmEvent } from "#games/realm/events";
import type { WayfarerView } from "#games/realm/view/campaign-types";
import type { LairView, RealmView } from "#games/realm/view/types";
import { byId, openMarks } from "./lookups";
import type { English } from "./text";

type Words = English["campaign"]["errand"];
export type MarkedErrand = keyof Words["goals"];
type State = keyof Words["states"];
type Deed = Extract<Order, { kind: keyof Words["deeds"] }>;

export interface Task {
  /** An index into the errand's goals. */
  goal: number;
  /** Where the work is now. Wayfarers take it with them. */
  tile: Tile;
  state: State;
  /** Null while the party cannot fight. */
  order: Deed | null;
}
type Work = Omit<Task, "goal">;

const IN_HAND: State[] = ["underWay", "relighting", "escorted"];

export function isAtFord({ errand }: RealmView): boolean {
  return errand.kind === "ford";
}

export function hasGoals(kind: ErrandId): kind is MarkedErrand {
  return kind !== "beacon" && kind !== "ford";
}

/** The caravan and the villagers, until they have arrived. */
export function chargesOf({ wayfarers }: RealmView): WayfarerView[] {
  return wayfarers.filter(({ kind, doing }) => kind !== "carrier" && doing !== "arrived");
}

/** What is reached by walking to it: dropped lanterns, and the marks of commissions and of the errand. */
export function marksOf({ lanterns, commissions, errand }: RealmView): { tile: Tile }[] {
  const goals = errand.kind === "villagers" ? [] : errand.goals.filter(({ done }) => !done);
  return [...lanterns, ...openMarks(commissions), ...goals];
}

function isGiven({ cartographers }: RealmView, order: Order): boolean {
  const isSame = (other: Order): boolean => JSON.stringify(other) === JSON.stringify(order);
  return cartographers.some(({ doing, orders }) => doing !== "fallen" && orders.some(isSame));
}

/** An escort lifts the fog a step at a time, so the halts of an escorted wayfarer are no trouble. */
export function isEscorted(view: RealmView, wayfarer: number): boolean {
  return isGiven(view, { kind: "escort", wayfarer });
}

export function isFalseAlarm(view: RealmView, event: RealmEvent): boolean {
  return event.type === "wayfarerBlocked" && isEscorted(view, event.id);
}

export function stateOfCharge(view: RealmView, { id, kind, doing }: WayfarerView): State {
  if (doing === "arrived" || doing === "scattered") return doing;
  if (isEscorted(view, id)) return doing === "waiting" ? "underWay" : "escorted";
  if (doing !== "waiting") return doing;
  return kind === "caravan" ? "unescorted" : "hiding";
}

function unlessGiven(view: RealmView, tile: Tile, state: State, order: Deed): Work {
  return { tile, state: isGiven(view, order) ? "underWay" : state, order };
}

function seek(view: RealmView, tile: Tile): Work {
  return unlessGiven(view, tile, "uncharted", { kind: "go", tile });
}

function raze(view: RealmView, { id, tile }: LairView, state: State): Work {
  if (view.upgrades.combatTraining.level === 0) return { tile, state: "untrained", order: null };
  return unlessGiven(view, tile, state, { kind: "attack", shadow: id });
}

function escort(view: RealmView, charge: WayfarerView | undefined): Work | undefined {
  if (!charge) return undefined;
  const order = { kind: "escort", wayfarer: charge.id } as const;
  return { tile: charge.stride.to, state: stateOfCharge(view, charge), order };
}

function relight(view: RealmView, tile: Tile): Work | undefined {
  const site = view.sites.find((each) => each.tile === tile);
  if (!site) return seek(view, tile);
  const order = { kind: "investigate", site: site.id } as const;
  if (site.state === "investigating") return { tile, state: "relighting", order };
  if (!site.visited) return unlessGiven(view, tile, "dark", order);
  const lair = leastBy(view.lairs, (each) => (each.plunder ? distance(view, each.tile, tile) : Infinity));
  return lair && raze(view, lair, "seized");
}

const WORK: Record<MarkedErrand, (view: RealmView, goal: Tile) => Work | undefined> = {
  lighthouses: relight,
  caravan: (view) => escort(view, chargesOf(view)[0]),
  villagers: (view, goal) =>
    escort(
      view,
      chargesOf(view).find(({ from }) => from === goal),
    ),
  lairs(view, goal) {
    const lair = view.lairs.find(({ tile }) => tile === goal);
    return lair ? raze(view, lair, "standing") : seek(view, goal);
  },
};

/** One for each goal that is still to do. */
export function tasksOf(view: RealmView): Task[] {
  const { kind, goals } = view.errand;
  if (!hasGoals(kind)) return [];
  return goals.flatMap(({ tile, done }, goal) => {
    const work = !done && WORK[kind](view, tile);
    return work ? [{ ...work, goal }] : [];
  });
}

export function isInHand({ state }: Task): boolean {
  return IN_HAND.includes(state);
}

/** The task that this cartographer is at, or else the nearest that nobody is. A goal that is found comes before one still to find. */
export function nextTask(view: RealmView, unitId: number | null): Task | undefined {
  const unit = byId(view.cartographers, unitId);
  const tasks = tasksOf(view);
  const own = tasks.find(({ order }) => JSON.stringify(order) === JSON.stringify(unit?.orders[0]));
  const open = tasks.filter((task) => !isInHand(task));
  const found = open.filter(({ state }) => state !== "uncharted");
  const away = ({ tile }: Task): number => distance(view, unit?.stride.to ?? view.camp, tile);
  return own ?? leastBy(found, away) ?? leastBy(open, away) ?? leastBy(tasks, away);
}
