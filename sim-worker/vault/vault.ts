import { type Card, SAVE_EXTENSION, type Stamp } from "../protocol/card";
import { fingerprint } from "../protocol/digest";
import type { Log } from "../protocol/log";
import { type Backup, type Occasion, backupName, backupsAmong, surplusBackups } from "./backups";
import { cardOf, verified } from "./envelope";
import type { Files, Folder } from "./files";
import { type ListedLog, listLogs, logName, storeLog, surplusLogs } from "./logs";

const SUFFIX = `.${SAVE_EXTENSION}`;

/** The card is null if the file is damaged. */
export interface Slot {
  id: string;
  card: Card | null;
}

export interface ListedBackup extends Backup {
  card: Card | null;
}

/** What to keep a slot's present file as, when it is replaced or removed. */
export type KeepAs = Occasion | "damaged";

/** The slots, their backups and their logs. No save is replaced or removed before a copy of it is safe. */
export class Vault {
  /** Each slot's file as it was last read or written here. One that differs was changed by something else. */
  private readonly known = new Map<string, string>();
  private serial: number | undefined;
  private held: { slot: string; bytes: Uint8Array; log?: Log } | undefined;
  /** The log that was written last. Writing it again adds no file, so nothing needs pruning. */
  private lastLog = "";
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly files: Files,
    private readonly now: () => number,
  ) {}

  /** Newest first. */
  slots(): Promise<Slot[]> {
    return this.inTurn(() => this.survey());
  }

  /** Newest first. */
  backups(slot: string | null): Promise<ListedBackup[]> {
    return this.inTurn(async () => {
      const listed: ListedBackup[] = [];
      for (const backup of await this.allBackups()) {
        if (slot !== null && backup.slot !== slot) continue;
        listed.push({ ...backup, card: await this.card("backups", backup.name) });
      }
      return listed;
    });
  }

  read(slot: string): Promise<Uint8Array | null> {
    return this.inTurn(async () => {
      const bytes = await this.files.read("saves", slot + SUFFIX);
      if (bytes) this.known.set(slot, fingerprint(bytes));
      return bytes;
    });
  }

  readBackup(name: string): Promise<Uint8Array | null> {
    return this.inTurn(() => this.files.read("backups", name));
  }

  write(slot: string, bytes: Uint8Array, keepAs: KeepAs = "routine", log?: Log): Promise<void> {
    return this.inTurn(async () => {
      const withStamp = verified(bytes);
      await this.keepLogFirst(slot, log);
      const isNew = !(await this.keepPresent(slot, keepAs));
      const stamp = await this.nextStamp();
      const stamped = withStamp(stamp);
      await this.files.write("saves", slot + SUFFIX, stamped);
      this.known.set(slot, fingerprint(stamped));
      if (isNew) await this.keepRoutine(slot, stamp, stamped);
      await this.prune();
    }, this.supersede(slot));
  }

  /** Keeps these bytes as a backup, and leaves the slot's own file alone. */
  backUp(slot: string, bytes: Uint8Array, occasion: Occasion, log?: Log): Promise<void> {
    return this.inTurn(async () => {
      await this.keepLogFirst(slot, log);
      const stamp = await this.nextStamp();
      await this.files.write("backups", backupName(slot, stamp, occasion), verified(bytes)(stamp));
      await this.prune();
    });
  }

  remove(slot: string, keepAs: KeepAs): Promise<void> {
    return this.inTurn(async () => {
      await this.keepPresent(slot, keepAs);
      await this.files.remove("saves", slot + SUFFIX);
      await this.prune();
    }, this.supersede(slot));
  }

  /** Newest first. */
  logs(slot: string | null): Promise<ListedLog[]> {
    return this.inTurn(() => listLogs(this.files, slot));
  }

  readLog(name: string): Promise<Uint8Array | null> {
    return this.inTurn(() => this.files.read("replays", name));
  }

  /** For a log that has no save: a replay from elsewhere. */
  writeLog(slot: string, log: Log): Promise<void> {
    return this.inTurn(() => this.keepLog(slot, log));
  }

  removeLog(name: string): Promise<void> {
    return this.inTurn(() => this.files.remove("replays", name));
  }

  /** Keeps a recent save in memory, for `flush` to write when there is no time to ask for a newer one. */
  async hold(slot: string, bytes: Uint8Array, log?: Log): Promise<void> {
    this.held = { slot, bytes, log };
  }

  /** Resolves when the held save, and everything asked for before it, has been written. */
  async flush(): Promise<void> {
    await this.queue;
    if (this.held) await this.write(this.held.slot, this.held.bytes, "routine", this.held.log);
  }

  /** Returns a function that lets go of the slot's held save, unless a newer one has been held meanwhile. */
  private supersede(slot: string): () => void {
    const older = this.held;
    return () => {
      if (this.held === older && older?.slot === slot) this.held = undefined;
    };
  }

  private inTurn<Result>(work: () => Promise<Result>, onSuccess?: () => void): Promise<Result> {
    const turn = this.queue.then(work);
    this.queue = turn.then(onSuccess, () => {});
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

  private async survey(): Promise<Slot[]> {
    const backups = await this.allBackups();
    const ranked: { slot: Slot; rank: number }[] = [];
    for (const { name } of await this.files.list("saves")) {
      if (!name.endsWith(SUFFIX)) continue;
      const slot = { id: name.slice(0, -SUFFIX.length), card: await this.card("saves", name) };
      // A damaged file has lost its stamp, but it came after its newest backup.
      const afterBackups = (backups.find((backup) => backup.slot === slot.id)?.serial ?? 0) + 1;
      ranked.push({ slot, rank: slot.card?.serial ?? afterBackups });
    }
    ranked.sort((a, b) => b.rank - a.rank);
    this.serial = Math.max(this.serial ?? 0, ranked[0]?.rank ?? 0, backups[0]?.serial ?? 0);
    return ranked.map(({ slot }) => slot);
  }

  private async nextStamp(): Promise<Stamp> {
    if (this.serial === undefined) await this.survey();
    this.serial = (this.serial ?? 0) + 1;
    return { serial: this.serial, savedAt: Math.max(0, this.now()) };
  }

  /** Resolves to whether the slot had a file. */
  private async keepPresent(slot: string, keepAs: KeepAs): Promise<boolean> {
    const bytes = await this.files.read("saves", slot + SUFFIX);
    if (!bytes) return false;
    const card = cardOf(bytes);
    const print = fingerprint(bytes);
    if (!card || keepAs === "damaged") {
      await this.files.write("damaged", `${slot}.${print.slice(0, 8)}${SUFFIX}`, bytes);
    } else if (keepAs === "routine" && this.known.get(slot) === print) {
      await this.keepRoutine(slot, card, bytes);
    } else {
      // A file from elsewhere has another machine's serial, which could clash with a backup already here.
      const stamp = { ...(await this.nextStamp()), savedAt: card.savedAt };
      await this.files.write(
        "backups",
        backupName(slot, stamp, keepAs === "routine" ? "changed" : keepAs),
        bytes,
      );
    }
    return true;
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
    const slots = (await this.files.list("saves")).map(({ name }) => name.slice(0, -SUFFIX.length));
    const surplus = surplusLogs(await listLogs(this.files, null), slots);
    await Promise.allSettled(surplus.map(({ name }) => this.files.remove("replays", name)));
  }

  /** The save itself is safe by now, so a backup that cannot be removed just waits for the next time. */
  private async prune(): Promise<void> {
    const surplus = surplusBackups(await this.allBackups().catch(() => []));
    await Promise.allSettled(surplus.map(({ name }) => this.files.remove("backups", name)));
  }
}
