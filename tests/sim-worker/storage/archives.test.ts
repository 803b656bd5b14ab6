import { sha256 } from "@noble/hashes/sha2.js";
import { afterEach, describe, expect, it, vi } from "vitest";
import { lengthOf } from "#core/bytes";
import { digest } from "#core/digest";
import { unpackMap } from "#games/realm/archive/codec";
import type { Realm } from "#games/realm/state/realm";
import { ARCHIVE_ROOM, withMap } from "#kingdom/archives";
import { Session } from "#runtime/session";
import { validateSave } from "#runtime/validate-save";
import { writeJson } from "#storage/json";
import { readSave, readSaveFile, toShareString } from "#storage/save-file";
import { SaveWriter } from "#storage/save-writer";
import { verified } from "#storage/slots/envelope";
import { runtimeOnScreen } from "#tests/sim-worker/runtime/harness";
import { copiesOfFirstVersion, withBeaconHeld, wonSession } from "#tests/support/archives";
import { refusalOf } from "#tests/support/problems";

afterEach(() => void vi.restoreAllMocks());

const runsIn = (save: Uint8Array) => readSave(save).archives?.map(({ run }) => run);

async function youngWith(archives: ReturnType<typeof copiesOfFirstVersion> | undefined) {
  const young = await Session.create("Avalon", "realm", { seed: "young" });
  return Session.resume({ ...young.toKingdom(), ...(archives && { archives }) });
}

describe("a run's map", () => {
  it("is not kept until the run is won, nor if it is lost", async () => {
    const session = await withBeaconHeld(await Session.create("Avalon", "realm", { seed: "lost" }));
    expect(runsIn(session.save())).toBeUndefined();
    (session.run.state as Realm).phase = "defeated";
    expect(runsIn(session.save())).toBeUndefined();
  });

  it("is kept once, through saving again, shopping and reloading", async () => {
    const session = await wonSession();
    const { archives } = readSave(session.save());
    expect(unpackMap(archives![0]!.packed)).toMatchObject({ run: 1, seed: "archives" });
    expect(session.run.order({ type: "buyUpgrade", upgrade: "swiftMovement" })).toBeNull();
    const reloaded = await Session.resume(readSave(session.save()));
    expect(readSave(reloaded.save()).archives).toEqual(archives);
  });

  it("is kept even if the next run starts before any save, and is joined by that one's", async () => {
    const first = await wonSession();
    first.startSequel();
    const second = await withBeaconHeld(first);
    expect(second.run.order({ type: "ascend" })).toBeNull();
    expect(runsIn(second.save())).toEqual([1, 2]);
  });

  it("is given to a kingdom that was saved between runs with no Archives", async () => {
    const { archives: _, ...released } = (await wonSession()).toKingdom();
    expect(runsIn((await validateSave(new SaveWriter().write(released))).bytes)).toEqual([1]);
  });
});

describe("the Archives", () => {
  it("are written as any JSON would be, and survive a share string and a visit to a tale", async () => {
    const archives = [...copiesOfFirstVersion(2), { game: "realm", run: 7, packed: '{} "games": [] Zoë' }];
    const session = await youngWith(archives);
    const bytes = session.save();
    const envelope = JSON.parse(Buffer.from(bytes).toString());
    expect(Buffer.from(bytes).equals(writeJson(envelope, 2))).toBe(true);
    expect(envelope.checksum).toBe(digest(envelope.data));
    const shared = readSaveFile(Buffer.from(toShareString(bytes)));
    expect(shared).toMatchObject({ matchesChecksum: true, kingdom: { archives } });
    const away = await Session.visit(shared.kingdom, { game: "delve", setup: { seed: "away" } });
    expect(readSave(away.save()).archives).toEqual(archives);
  });

  it("carry a damaged map along, and lose nothing else", async () => {
    const archives = copiesOfFirstVersion(3);
    archives[1]!.packed = archives[1]!.packed.slice(0, 500);
    const { bytes } = await validateSave((await youngWith(archives)).save());
    const maps = readSave(bytes).archives!.map(({ packed }) => unpackMap(packed));
    expect(maps).toMatchObject([{ run: 13 }, "damaged", { run: 13 }]);
  });

  it("name an entry that is not even an entry", async () => {
    const envelope = JSON.parse(Buffer.from((await youngWith(copiesOfFirstVersion(2))).save()).toString());
    envelope.data.archives[1].run = "second";
    expect(await refusalOf(() => readSave(writeJson(envelope)))).toMatchObject({
      cause: "invalid",
      detail: expect.stringContaining("data.archives[1].run"),
    });
  });

  it("are hashed once by the worker and once by the store, however often they are saved", async () => {
    async function bytesHashed(archives?: ReturnType<typeof copiesOfFirstVersion>) {
      const session = await youngWith(archives);
      verified(session.save());
      session.run.step();
      const update = vi.spyOn(Object.getPrototypeOf(sha256.create()), "update");
      verified(session.save());
      const bytes = lengthOf(update.mock.calls.map(([data]) => data as Uint8Array));
      update.mockRestore();
      return bytes;
    }
    expect(await bytesHashed(copiesOfFirstVersion(100))).toBe(await bytesHashed());
  });

  it("do not hide from the store that one of their maps has been changed", async () => {
    const bytes = (await youngWith(copiesOfFirstVersion(2))).save();
    verified(bytes);
    const changed = Buffer.from(Buffer.from(bytes).toString().replace('"run": 101', '"run": 102'));
    expect(() => verified(changed)).toThrow("checksum");
  });

  it.each([
    ["maps", ARCHIVE_ROOM.entries, 1],
    ["characters", 32, ARCHIVE_ROOM.characters / 32],
  ])("make room when they are full of %s, and keep the first and the latest", async (_, count, length) => {
    const packed = "x".repeat(length);
    const full = Array.from({ length: count }, (_, at) => ({ game: "realm", run: at + 1, packed }));
    const archives = withMap(full, "realm", { run: count + 1, pack: () => packed });
    const runs = runsIn((await youngWith(archives)).save())!;
    expect(runs).toHaveLength(count);
    expect([...runs.slice(18, 21), runs.at(-1)]).toEqual([19, 20, 22, count + 1]);
  });

  it("reach the screen only when it asks, and a replay has none", async () => {
    const { runtime, frames, pass } = runtimeOnScreen();
    const held = await withBeaconHeld(await youngWith(copiesOfFirstVersion(1)));
    await runtime.open(held.save());
    expect(runtime.order({ type: "ascend" })).toBeNull();
    pass(0);
    expect(runtime.archives()).toMatchObject({ kingdom: "Avalon", entries: [{ run: 100 }, { run: 1 }] });
    expect(JSON.stringify(frames)).not.toContain("packed");

    expect(await runtime.watch(runtime.snapshot().log.bytes)).toMatchObject({ ok: true });
    expect(runtime.archives()).toEqual({ kingdom: "", entries: [] });
  });
});
