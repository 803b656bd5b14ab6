// The road from the first step to Ascension, one goal at a time.
import { tileCount } from "#core/grid";
import { leastBy } from "#core/maths";
import { CURRENCIES, type Currency } from "#games/realm/content/currencies";
import { CHARTED_GATES } from "#games/realm/content/progress";
import { Surface } from "#games/realm/content/surfaces";
import { seconds } from "#games/realm/content/time";
import type { FrontView, Offer, RealmView, Span } from "#games/realm/view/types";
import { hasCrafted, looseFlows } from "../landmarks";
import type { English } from "../text";

export type Progress =
  | { kind: "share"; now: number; needed: number }
  | { kind: "saving"; now: number; needed: number; currency: Currency }
  | { kind: "countdown"; now: number; needed: number };

export interface Goal {
  id: keyof English["guide"]["goals"];
  /** The share of the map that its words name. */
  share?: number;
  progress?: Progress;
}

/** Toward the first part of the price that cannot be paid yet. */
function saving({ purse }: RealmView, { price }: Offer): Progress | undefined {
  const currency = CURRENCIES.find((kind) => purse[kind] < (price[kind] ?? 0));
  return currency && { kind: "saving", now: purse[currency], needed: price[currency] ?? 0, currency };
}

function countdown({ tick }: RealmView, { start, end }: Span): Progress {
  return { kind: "countdown", now: seconds(tick - start), needed: seconds(end - start) };
}

/** The wave's banner has its clock, and a second one would only confuse. */
function waveGoal({ target, doing }: FrontView): Goal {
  return { id: doing === "halted" || target.kind === "beacon" ? "breakWave" : `${target.kind}Wave` };
}

/** What cannot wait. */
function pressingGoal(view: RealmView): Goal | undefined {
  const { beacon, fronts, towers } = view;
  const isSurge = beacon.state === "surge";
  if (fronts[0] && !isSurge) return waveGoal(fronts[0]);
  const embers = leastBy(towers, (tower) => tower.embers?.end ?? Infinity)?.embers;
  if (embers) return { id: "relight", progress: countdown(view, embers) };
  if (!isSurge) return undefined;
  // The surge's banner has its flame and its clock, so this says only what to do next.
  if (beacon.drain > 0) return { id: "feedFlame", share: beacon.heldNeeded / tileCount(view) };
  return { id: fronts.some(({ defenders }) => defenders === 0) ? "meetFront" : "surge" };
}

/** The craft is suggested until it has been tried, and a sluice whenever lava is loose. */
function craftGoal(view: RealmView): Goal | undefined {
  const { nature } = view;
  if (!nature) return undefined;
  const isWanted = nature.craft === "sluice" ? looseFlows(view).length > 0 : !hasCrafted(view);
  const hasUse = nature.craft !== "blaze" || view.surface.includes(Surface.thicket);
  return isWanted && hasUse ? { id: nature.craft, progress: saving(view, nature.offer) } : undefined;
}

/** What the run can do without. A player who has charted half the realm is not nagged for its firsts. */
function* sideGoals(view: RealmView): Generator<Goal> {
  const { offers, milestones } = view;
  if (view.lairs.some(({ plunder }) => plunder)) yield { id: "winBack" };
  const craft = craftGoal(view);
  if (craft && view.towers.length > 0) yield craft;
  if (view.unlocked.includes("aggressiveFog")) {
    if (!view.errand.done) yield { id: "errand" };
    return;
  }
  if (view.workers.length === 0) yield { id: "worker", progress: saving(view, offers.worker) };
  if (view.towers.length === 0) yield { id: "tower", progress: saving(view, offers.tower) };
  if (view.tally.ruinsInvestigated === 0) yield { id: "ruin" };
  if (!milestones.includes("routeFinder")) {
    yield { id: "route", progress: view.spareMerchants > 0 ? undefined : saving(view, offers.merchant) };
  }
  if (view.cartographers.length < 2) yield { id: "party", progress: saving(view, offers.cartographer) };
}

/** `isIgnored` passes over a side goal. */
export function nextGoal(view: RealmView, isIgnored: (id: Goal["id"]) => boolean = () => false): Goal {
  const { beacon, unlocked } = view;
  const all = tileCount(view);
  const toward = (id: Goal["id"], tiles: number, share: number): Goal => ({
    id,
    share,
    progress: { kind: "share", now: tiles / all, needed: share },
  });
  // The gates are in headway, which is stretched in a run that needs less of its map.
  const shareAt = (gate: number): number => (gate / CHARTED_GATES.beacon) * (beacon.chartedNeeded / all);

  if (view.phase !== "playing") return { id: "onward" };
  if (beacon.state === "held") return { id: "ascend" };
  const pressing = pressingGoal(view);
  if (pressing) return pressing;
  const isEarly = !unlocked.includes("aggressiveFog");
  if (isEarly && !view.milestones.includes("firstSteps")) return { id: "firstSteps" };
  for (const goal of sideGoals(view)) if (!isIgnored(goal.id)) return goal;
  if (isEarly) return toward("half", view.charted, shareAt(CHARTED_GATES.aggressiveFog));
  if (!unlocked.includes("deepFog")) return toward("deep", view.charted, shareAt(CHARTED_GATES.deepFog));
  if (view.charted < beacon.chartedNeeded) {
    const canEnter =
      view.figures.liftsDeepFog.value > 0 || view.cartographers.some(({ calling }) => calling === "explorer");
    return canEnter ? toward("chart", view.charted, beacon.chartedNeeded / all) : { id: "explorer" };
  }
  if (!view.errand.done) return { id: "errand" };
  if (view.held < beacon.heldNeeded) return toward("hold", view.held, beacon.heldNeeded / all);
  return beacon.wait ? { id: "mend", progress: countdown(view, beacon.wait) } : { id: "light" };
}

/** How long a side goal stays up: longer while it is still being saved for. */
export const PATIENCE_SECONDS = { ready: 75, saving: 240 };

/** Moves on from a side goal that has been left undone. */
export class GoalKeeper {
  /** The share of each goal's patience that has been used. */
  private readonly waited = new Map<Goal["id"], number>();
  private showing: { goal: Goal; at: number } | null = null;

  follow(view: RealmView): Goal {
    if (this.showing) {
      const { goal, at } = this.showing;
      const patience = PATIENCE_SECONDS[goal.progress ? "saving" : "ready"];
      this.waited.set(goal.id, (this.waited.get(goal.id) ?? 0) + seconds(view.tick - at) / patience);
    }
    const goal = nextGoal(view, (id) => (this.waited.get(id) ?? 0) >= 1);
    this.showing = { goal, at: view.tick };
    return goal;
  }
}
