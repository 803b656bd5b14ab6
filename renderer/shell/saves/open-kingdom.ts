import { computed, effect, signal } from "@preact/signals";
import type { SimWorker } from "#client/sim-worker";
import { sameBytes } from "#core/bytes";
import { messageOf } from "#core/result";
import type { GameId } from "#games/catalogue";
import { platform } from "#platform";
import { speed } from "#platform/pace";
import { settings } from "#platform/settings";
import type { Position } from "#runtime/journal";
import type { Snapshot } from "#runtime/recorder";
import type { Card } from "#storage/card";
import type { Log } from "#storage/log";
import { checksumOf } from "#storage/slots/envelope";
import type { Journal } from "./journal";
import { guardTab } from "./tab-guard";

/** How much play a crash of the worker or the page, or a shutdown, can cost. */
const HOLD_SECONDS = 5;

const autosaveSeconds = computed(() => settings.value.autosaveSeconds);

function every(seconds: number, call: () => void): () => void {
  const timer = setInterval(call, seconds * 1000);
  return () => clearInterval(timer);
}

/** Keeps one open kingdom saved, with its log. The worker packs it and the platform writes it, so no frame waits for either. */
export class OpenKingdom {
  private written: Uint8Array | undefined;
  private readonly journal: Journal | undefined;
  /** The save that something else has put in the slot. Nothing is written until the player has chosen between the two. */
  readonly conflict = signal<Card | null>(null);
  /** Why the last write failed. Null once one has gone through. */
  failure: string | null = null;
  /** The games played since the kingdom was opened. Turning back to one needs no trial run. */
  readonly playedGames = new Set<GameId>();

  constructor(
    readonly slot: string,
    readonly worker: SimWorker,
    /** The latest state that could be packed, which is also the latest that would load. */
    public lastGood: Snapshot & { at: Position },
    autosave: () => void,
  ) {
    this.playedGames.add(lastGood.game);
    const timers = [
      effect(() => (autosaveSeconds.value > 0 ? every(autosaveSeconds.value, autosave) : undefined)),
      effect(() => (speed.value > 0 ? every(HOLD_SECONDS, () => void this.hold()) : void this.hold())),
    ];
    for (const stop of timers) worker.ended.listen(stop);
    if (platform.kind === "desktop") return;
    this.journal = guardTab(slot, worker, () => this.failure !== null || this.conflict.peek() !== null);
    // A journal needs a save to begin from.
    autosave();
  }

  async snapshot(): Promise<Snapshot & { at: Position }> {
    try {
      this.lastGood = await this.worker.ask((runtime) => runtime.snapshot());
    } catch (error) {
      // A state that cannot be packed is poisoned, and must not be played on.
      this.worker.fail(messageOf(error));
    }
    return this.lastGood;
  }

  /** Hands the platform a save to write if the end comes suddenly. */
  async hold(): Promise<void> {
    const { save, log, logIsFull } = await this.snapshot();
    if (!(await this.isOnDisk(save)) && !this.worker.stopped)
      await platform.saveStore.hold(this.slot, save, log);
    if (logIsFull) await this.storeFullLog(log);
  }

  /** Resolves to whether the kingdom is now on disk. If not, it has either a `failure` or a `conflict`. */
  async write(): Promise<boolean> {
    const { save, log, at } = await this.snapshot();
    this.journal?.expect(checksumOf(save), at);
    try {
      if (!(await this.isOnDisk(save))) {
        const conflict = await platform.saveStore.write(this.slot, save, "routine", log);
        if (conflict) {
          this.conflict.value ??= conflict;
          return false;
        }
        if (!this.worker.stopped) void this.worker.runtime.logStored();
      }
    } catch (error) {
      this.failure = messageOf(error);
      return false;
    }
    this.written = save;
    this.failure = null;
    this.journal?.confirm();
    return true;
  }

  /** With autosave off, no write comes to close it. A failure is not shown, since no save depends on a log. */
  private async storeFullLog(log: Log): Promise<void> {
    if (this.worker.stopped || this.conflict.peek()) return;
    try {
      await platform.saveStore.writeLog(this.slot, log);
      if (!this.worker.stopped) void this.worker.runtime.logStored();
    } catch (error) {
      console.warn("Could not store the log:", error);
    }
  }

  private async isOnDisk(save: Uint8Array): Promise<boolean> {
    return sameBytes(save, this.written) && platform.saveStore.isIntact(this.slot);
  }
}
