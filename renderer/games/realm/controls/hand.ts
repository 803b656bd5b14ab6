import { batch, signal } from "@preact/signals";
import type { Vector } from "#core/vector";
import type { Verdict } from "#engine/run";
import type { Command } from "#games/realm/commands/schema";
import type { RealmTypes } from "#games/realm/types";
import type { RealmContext } from "../context";
import { byId } from "../lookups";
import { type DrawnAt, type HandState, type Hit, hitTest } from "./hit-test";
import { type Intent, POINTER, type Verb, alternateIntent, lookingIntent, mainIntent } from "./intent";
import { alongStride, locate, sameTarget } from "./locate";
import { VerdictCache } from "./verdict-cache";

/** The player's hand on the map. The mouse, a finger and the map cursor all point and act through it. */
export class Hand {
  /** What acting now would do. */
  readonly verb = signal<Verb>("nothing");
  private readonly verdicts: VerdictCache<Command, Verdict<RealmTypes>>;
  private settling: Promise<void> | null = null;

  constructor(private readonly context: RealmContext) {
    this.verdicts = new VerdictCache((command) => context.run.consider(command));
  }

  private hand(queue: boolean): HandState {
    const { tool, activeUnit, selection } = this.context;
    return { tool: tool.peek(), activeUnit: activeUnit.peek(), selection: selection.peek(), queue };
  }

  private intentOf(hit: Hit, queue: boolean): Intent {
    const { run, view } = this.context;
    return run.watching ? lookingIntent(hit) : mainIntent(view.peek(), hit, this.hand(queue));
  }

  hitAt(point: Vector, queue: boolean): Hit | null {
    const { context } = this;
    const view = context.view.peek();
    const tick = context.run.now();
    const drawnAt: DrawnAt = (kind, { id, stride }) =>
      (kind === "drop" ? undefined : context.drawnAt(kind, id)) ?? alongStride(view, stride, tick);
    return hitTest(view, point, drawnAt, this.hand(queue));
  }

  /** Call it each frame: things move under a still pointer. `aim` changes only when its meaning does. */
  aimAt(pointed: Hit | null, queue: boolean): void {
    const { aim } = this.context;
    const view = this.context.view.peek();
    const weighed = this.context.weighed.peek();
    const hit = weighed ? { tile: weighed.tile, target: null } : pointed;
    const intent = hit && !weighed ? this.intentOf(hit, queue) : null;
    const command = weighed?.command ?? intent?.command ?? null;
    const verdict = command && this.verdicts.answerTo(command, view, performance.now());
    const next = hit && { ...hit, command, verdict };
    const last = aim.peek();
    const same =
      last?.verdict === next?.verdict &&
      JSON.stringify({ ...last, verdict: null }) === JSON.stringify({ ...next, verdict: null });
    batch(() => {
      this.verb.value = intent?.verb ?? "nothing";
      if (!same) aim.value = next;
    });
  }

  async act(hit: Hit | null, queue: boolean): Promise<void> {
    // What a quick second click means depends on how the first one turned out.
    while (this.settling) await this.settling;
    const intent = hit && this.intentOf(hit, queue);
    const done = this.carryOut(intent);
    if (intent?.trial || intent?.tool) this.settling = done.finally(() => (this.settling = null));
    return done;
  }

  alternate(hit: Hit | null, longPress: boolean): Promise<void> {
    if (!hit) return this.carryOut({ verb: "nothing", tool: POINTER });
    if (this.context.run.watching) return this.carryOut(lookingIntent(hit));
    return this.carryOut(alternateIntent(this.context.view.peek(), hit, this.hand(false), longPress));
  }

  /** Lets go of whatever has left the map, and keeps a cartographer in hand. */
  tidy(): void {
    const { activeUnit, selection, tool } = this.context;
    const view = this.context.view.value;
    const selected = selection.value;
    const held = tool.value;
    if (selected && !locate(view, selected, view.tick)) selection.value = null;
    if (held.kind === "moveWorker" && !byId(view.workers, held.worker)) tool.value = POINTER;
    if (held.kind === "moveTower" && !byId(view.towers, held.tower)) tool.value = POINTER;
    if ((held.kind === "stand" || held.kind === "muster") && view.fronts.length === 0) tool.value = POINTER;
    if (!byId(view.cartographers, activeUnit.value)) activeUnit.value = view.cartographers[0]?.id ?? null;
  }

  private async carryOut(intent: Intent | null): Promise<void> {
    if (!intent) return;
    const { context } = this;
    const { select, command, alongside = [], trial, tool } = intent;
    if (select !== undefined && !sameTarget(select, context.selection.peek()))
      context.selection.value = select;
    if (select?.kind === "cartographer") context.activeUnit.value = select.id;
    const inHand = context.tool.peek();
    const refusal = trial && (await context.run.consider(trial)).refusal;
    if (refusal) return context.cues.emit({ kind: "refused", command: trial, refusal });
    if (command && !(await context.give(command))) return;
    await Promise.all(alongside.map((other) => context.give(other)));
    if (tool && context.tool.peek() === inHand) context.tool.value = tool;
  }
}
