import { sameBytes } from "#core/bytes";
import { fingerprint } from "#core/digest";
import { type Card, SAVE_EXTENSION, type Stamp } from "../card";
import type { Log } from "../log";
import { type Backup, type Occasion, backupName, backupsAmong, surplusBackups } from "./backups";
import { type StoredSave, cardOf, verified } from "./envelope";
import type { Files, Folder } from "./files";
import { type ListedLog, listLogs, logName, storeLog, surplusLogs } from "./logs";
import { fileOf, slotOf, stemOf } from "./names";
import {
  type PlayHistory,
  hasSeen,
  inOrderPlayed,
  historyOf,
  readPlayHistory,
  withPlayed,
  withStamps,
  writePlayHistory,
} from "./play-history";

/** The card is null if the file is damaged. */
export interface Slot {
  id: string;
  card: Card | null;
}

export interface ListedSlot extends Slot {
  /** Whether something else has put this file here, or changed it, and the player has yet to be told. */
  arrived: boolean;
}

export interface ListedBackup extends Backup {
  card: Card | null;
}

/** What to keep a slot's present file as, when it is replaced or removed: a backup's occasion, or `damaged`. */
export type KeepAs = Occasion;

/** The slots, their backups and their logs. No save is replaced or removed before a copy of it is safe. */
export class SaveStore {
  /** Each slot's file as it was last read or written here. One that differs was changed by something else. */
  private readonly known = new Map<string, { bytes: Uint8Array; card?: Card | null }>();
  private serial: number | undefined;
  private held: { slot: string; bytes: Uint8Array; log?: Log } | undefined;
  /** The log that was written last. Writing it again adds no file, so nothing needs pruning. */
  private lastLog = "";
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly files: Files,
    private readonly now: () => number,
  ) {}

  /** The one last played on this machine comes first. */
  slots(): Promise<ListedSlot[]> {
    return this.enqueue(async () => {
      const slots = await this.scanSlots();
      const history = await this.history(slots);
      return inOrderPlayed(history, slots).map((slot) => ({ ...slot, arrived: !hasSeen(history, slot) }));
    });
  }

  /** Puts the slot first in the list. Neither it nor those `pointedOut` count as having arrived any more. */
  notePlayed(slot: string, pointedOut: string[] = []): Promise<void> {
    return this.enqueue(async () => {
      let history = withPlayed(await this.history(), slot);
      for (const id of [slot, ...pointedOut])
        history = withStamps(history, id, [(await this.describe(id)).card]);
      await writePlayHistory(this.files, history);
    });
  }

  /** Newest first. */
  backups(slot: string | null): Promise<ListedBackup[]> {
    return this.enqueue(async () => {
      const listed: ListedBackup[] = [];
      for (const backup of await this.allBackups()) {
        if (slot !== null && backup.slot !== stemOf(slot)) continue;
        listed.push({ ...backup, card: await this.card("backups", backup.name) });
      }
      return listed;
    });
  }

  read(slot: string): Promise<Uint8Array | null> {
    return this.enqueue(async () => {
      const bytes = await this.files.read("saves", fileOf(slot));
      if (bytes) this.known.set(slot, { bytes });
      return bytes;
    });
  }

  /** Whether the slot's file is still the one that was last read or written here. */
  isIntact(slot: string): Promise<boolean> {
    return this.enqueue(async () => {
      const bytes = await this.files.read("saves", fileOf(slot)).catch(() => null);
      return bytes !== null && sameBytes(bytes, this.known.get(slot)?.bytes);
    });
  }

  readBackup(name: string): Promise<Uint8Array | null> {
    return this.enqueue(() => this.files.read("backups", name));
  }

  /**
   * Resolves to null once it is written. A routine save never replaces one that something else has put in the slot:
   * then nothing is written, and it resolves to the other save's card.
   */
  write(slot: string, bytes: Uint8Array, keepAs: KeepAs = "routine", log?: Log): Promise<Card | null> {
    const letGo = this.supersede(slot);
    return this.enqueue(async () => {
      const conflict = await this.store(slot, bytes, keepAs, log);
      if (!conflict) letGo();
      return conflict;
    });
  }

  /** For a save whose slot is in conflict: gives it a new slot beside its old one, and resolves to that. */
  fork(slot: string, bytes: Uint8Array, log?: Log): Promise<string> {
    const letGo = this.supersede(slot);
    return this.enqueue(async () => {
      const forked = `${stemOf(slot)}-${fingerprint(bytes).slice(0, 6)}`;
      if (await this.store(forked, bytes, "routine", log))
        throw new Error(`${fileOf(forked)} is in the way.`);
      await writePlayHistory(this.files, withPlayed(await this.history(), forked));
      letGo();
      return forked;
    });
  }

  /** Keeps these bytes as a backup, and leaves the slot's own file alone. */
  backUp(slot: string, bytes: Uint8Array, occasion: Occasion, log?: Log): Promise<void> {
    return this.enqueue(async () => {
      await this.keepLogFirst(slot, log);
      const stamp = await this.nextStamp();
      await this.files.write("backups", backupName(slot, stamp, occasion), verified(bytes)(stamp).bytes);
      await this.prune();
    });
  }

  remove(slot: string, keepAs: KeepAs): Promise<void> {
    const letGo = this.supersede(slot);
    return this.enqueue(async () => {
      const present = await this.readPresent(slot);
      if (present) await this.keepCopy(slot, present, keepAs);
      await this.files.remove("saves", fileOf(slot));
      this.known.delete(slot);
      await this.prune();
      letGo();
    });
  }

  /** Newest first. */
  logs(slot: string | null): Promise<ListedLog[]> {
    return this.enqueue(() => listLogs(this.files, slot));
  }

  readLog(name: string): Promise<Uint8Array | null> {
    return this.enqueue(() => this.files.read("replays", name));
  }

  /** Stores a log with no save: an imported replay, or a full log with autosave off. */
  writeLog(slot: string, log: Log): Promise<void> {
    return this.enqueue(() => this.keepLog(slot, log));
  }

  removeLog(name: string): Promise<void> {
    return this.enqueue(() => this.files.remove("replays", name));
  }

  /** Keeps a recent save in memory, for `flush` to write when there is no time to ask for a newer one. */
  async hold(slot: string, bytes: Uint8Array, log?: Log): Promise<void> {
    this.held = { slot, bytes, log };
  }

  /** Resolves when the held save, and everything asked for before it, has been written. */
  async flush(): Promise<void> {
    await this.queue;
    if (!this.held) return;
    const { slot, bytes, log } = this.held;
    // There is no time to ask about a conflict either, so both are kept.
    if (await this.write(slot, bytes, "routine", log)) await this.fork(slot, bytes, log);
  }

  /** Returns a function that lets go of the slot's held save, unless a newer one has been held meanwhile. */
  private supersede(slot: string): () => void {
    const older = this.held;
    return () => {
      if (this.held === older && older?.slot === slot) this.held = undefined;
    };
  }

  private enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.queue.then(work);
    this.queue = turn.catch(() => {});
    return turn;
  }

  /** One file that cannot be read must not hide the others. */
  private async card(folder: Folder, name: string): Promise<Card | null> {
    const bytes = await this.files.read(folder, name).catch(() => null);
    return bytes && cardOf(bytes);
  }

  private async allBackups(): Promise<Backup[]> {
    return backupsAmong(await this.files.list("backups"));
  }

  private async slotIds(): Promise<string[]> {
    return (await this.files.list("saves")).flatMap(({ name }) => slotOf(name) ?? []);
  }

  /** Newest first. */
  private async scanSlots(): Promise<Slot[]> {
    const backups = await this.allBackups();
    const ranked: { slot: Slot; rank: number }[] = [];
    for (const id of await this.slotIds()) {
      const slot = await this.describe(id);
      // A damaged file has lost its stamp, but it came after its newest backup.
      const afterBackups = (backups.find((backup) => backup.slot === stemOf(id))?.serial ?? 0) + 1;
      ranked.push({ slot, rank: slot.card?.serial ?? afterBackups });
    }
    ranked.sort((a, b) => b.rank - a.rank);
    this.serial = Math.max(this.serial ?? 0, ranked[0]?.rank ?? 0, backups[0]?.serial ?? 0);
    return ranked.map(({ slot }) => slot);
  }

  private async describe(id: string): Promise<Slot> {
    return { id, card: await this.card("saves", fileOf(id)) };
  }

  /** Read afresh each time, since another tab may have written it. A first one takes the newest save as last played. */
  private async history(scanned?: Slot[]): Promise<PlayHistory> {
    const stored = await readPlayHistory(this.files);
    if (stored) return stored;
    const slots = scanned ?? (await this.scanSlots());
    const first = historyOf(slots);
    if (slots.length > 0) await writePlayHistory(this.files, first);
    return first;
  }

  private async nextStamp(): Promise<Stamp> {
    if (this.serial === undefined) await this.scanSlots();
    this.serial = (this.serial ?? 0) + 1;
    return { serial: this.serial, savedAt: Math.max(0, this.now()) };
  }

  /** The slot's file. One that was written here is not parsed again. */
  private async readPresent(slot: string): Promise<(StoredSave & { isKnown: boolean }) | null> {
    const bytes = await this.files.read("saves", fileOf(slot));
    if (!bytes) return null;
    const known = this.known.get(slot);
    const isKnown = sameBytes(bytes, known?.bytes);
    return { bytes, card: (isKnown && known?.card) || cardOf(bytes), isKnown };
  }

  private async store(slot: string, bytes: Uint8Array, keepAs: KeepAs, log?: Log): Promise<Card | null> {
    const withStamp = verified(bytes);
    const present = await this.readPresent(slot);
    const card = present?.card ?? null;
    if (card && keepAs === "routine" && !present?.isKnown) return card;

    await this.keepLogFirst(slot, log);
    if (present) await this.keepCopy(slot, present, keepAs);
    const stamp = await this.nextStamp();
    const stamped = withStamp(stamp);
    // Both stamps are noted beforehand, so that whichever a crash leaves is not taken for another machine's.
    await writePlayHistory(this.files, withStamps(await this.history(), slot, [card, stamp]));
    await this.files.write("saves", fileOf(slot), stamped.bytes);
    this.known.set(slot, stamped);
    if (!present) await this.keepRoutine(slot, stamp, stamped.bytes);
    await this.prune();
    return null;
  }

  /** Copies the file that a slot holds, before it is replaced or removed. */
  private async keepCopy(slot: string, { bytes, card }: StoredSave, keepAs: KeepAs): Promise<void> {
    if (!card || keepAs === "damaged") {
      const name = [stemOf(slot), fingerprint(bytes).slice(0, 8), SAVE_EXTENSION].join(".");
      await this.files.write("damaged", name, bytes);
    } else if (keepAs === "routine") {
      await this.keepRoutine(slot, card, bytes);
    } else {
      // A file from elsewhere has another machine's serial, which could clash with a backup already here.
      const stamp = { ...(await this.nextStamp()), savedAt: card.savedAt };
      await this.files.write("backups", backupName(slot, stamp, keepAs), bytes);
    }
  }

  /** May fail unseen: with room for only one more file, the save matters more than its copy. */
  private keepRoutine(slot: string, stamp: Stamp, bytes: Uint8Array): Promise<void> {
    return this.files.write("backups", backupName(slot, stamp, "routine"), bytes).catch(() => {});
  }

  /** A log that is ahead of its save can be cut back, so it goes first. If it fails, the save goes on without it. */
  private async keepLogFirst(slot: string, log: Log | undefined): Promise<void> {
    if (log) await this.keepLog(slot, log).catch(() => {});
  }

  private async keepLog(slot: string, log: Log): Promise<void> {
    await storeLog(this.files, slot, log, await this.nextStamp());
    if (this.lastLog === logName(slot, log.number)) return;
    this.lastLog = logName(slot, log.number);
    const surplus = surplusLogs(await listLogs(this.files, null), await this.slotIds());
    await Promise.allSettled(surplus.map(({ name }) => this.files.remove("replays", name)));
  }

  /** The save itself is safe by now, so a backup that cannot be removed just waits for the next time. */
  private async prune(): Promise<void> {
    const surplus = surplusBackups(await this.allBackups().catch(() => []));
    await Promise.allSettled(surplus.map(({ name }) => this.files.remove("backups", name)));
  }
}
