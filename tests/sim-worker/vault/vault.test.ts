import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { DiskFiles } from "../../../electron/saves/disk-files";
import { cardOf } from "../../../sim-worker/vault/envelope";
import { Vault } from "../../../sim-worker/vault/vault";
import { envelope } from "../../support/envelopes";
import { scratchFolder } from "../../support/scratch";

const MINUTE = 60_000;

function setUp() {
  const folder = scratchFolder();
  const clock = { now: Date.UTC(2030, 0, 1) };
  const files = new DiskFiles(folder);
  const reopen = () => new Vault(files, () => clock.now);
  const pathOf = (slot: string) => join(folder, "saves", `${slot}.cfsave`);
  return { folder, clock, files, reopen, pathOf, vault: reopen() };
}

const played = async (vault: Vault, slot: string) => cardOf((await vault.read(slot))!)?.playSeconds;
const kept = async (vault: Vault, slot: string) =>
  (await vault.backups(slot)).map(({ occasion, card }) => `${occasion} ${card?.playSeconds}`);

test("a new slot has a backup from its first save, and after that the save before the last is kept", async () => {
  const { vault } = setUp();
  await vault.write("a", envelope(1));
  expect(await kept(vault, "a")).toEqual(["routine 1"]);
  await vault.write("a", envelope(2));
  await vault.write("a", envelope(3));
  expect(await played(vault, "a")).toBe(3);
  expect(await kept(vault, "a")).toEqual(["routine 2", "routine 1"]);
});

test("the newest slot is the one saved last, though the clock was set back between launches", async () => {
  const { vault, clock, reopen } = setUp();
  await vault.write("future", envelope(1));
  clock.now = 0;
  await reopen().write("present", envelope(2));
  expect((await reopen().slots()).map(({ id }) => id)).toEqual(["present", "future"]);
});

test("bytes that are not a whole save never replace one", async () => {
  const { vault } = setUp();
  await vault.write("a", envelope(1));
  const altered = Buffer.from(Buffer.from(envelope(2)).toString().replace("Test", "Tost"));
  await expect(vault.write("a", altered)).rejects.toThrow("checksum");
  await expect(vault.write("a", envelope(2).slice(0, 50))).rejects.toThrow("cut short");
  expect(await played(vault, "a")).toBe(1);
});

test("a file that cloud sync brings appears as a slot, and its other files do not", async () => {
  const { vault, pathOf, folder } = setUp();
  await vault.write("a", envelope(1));
  writeFileSync(pathOf("a (laptop's copy)"), envelope(7));
  writeFileSync(join(folder, "saves", "steam_autocloud.vdf"), "");
  expect((await vault.slots()).map(({ id }) => id)).toEqual(["a", "a (laptop's copy)"]);
});

test("a file that changed since it was read is kept before it is overwritten", async () => {
  const { vault, pathOf } = setUp();
  await vault.write("a", envelope(1));
  writeFileSync(pathOf("a"), envelope(99));
  for (let save = 2; save < 8; save++) await vault.write("a", envelope(save));
  expect(await kept(vault, "a")).toContain("changed 99");
});

test("if the changed file cannot be kept, it is not overwritten", async () => {
  const { vault, pathOf, files } = setUp();
  await vault.write("a", envelope(1));
  writeFileSync(pathOf("a"), envelope(99));
  vi.spyOn(files, "write").mockRejectedValueOnce(new Error("ENOSPC"));
  await expect(vault.write("a", envelope(2))).rejects.toThrow("ENOSPC");
  expect(await played(vault, "a")).toBe(99);
});

test("a zero-filled save keeps its place as the newest, and is set aside when it is replaced", async () => {
  const { vault, pathOf, folder, reopen } = setUp();
  await vault.write("older", envelope(1));
  await vault.write("a", envelope(2));
  writeFileSync(pathOf("a"), Buffer.alloc(500));
  expect((await reopen().slots())[0]).toEqual({ id: "a", card: null });

  await vault.write("a", envelope(3));
  const [damaged] = readdirSync(join(folder, "damaged"));
  expect(readFileSync(join(folder, "damaged", damaged!))).toEqual(Buffer.alloc(500));
});

test("a removed slot lives on as a backup", async () => {
  const { vault } = setUp();
  await vault.write("a", envelope(1));
  await vault.write("a", envelope(2));
  await vault.hold("a", envelope(3));
  await vault.remove("a", "reset");
  await vault.flush();
  expect(await vault.slots()).toEqual([]);
  expect(await kept(vault, "a")).toContain("reset 2");
});

test("a held save is written by flush, unless a newer save has overtaken it", async () => {
  const { vault } = setUp();
  await vault.hold("a", envelope(1));
  await vault.flush();
  expect(await played(vault, "a")).toBe(1);

  await vault.hold("a", envelope(2));
  void vault.write("a", envelope(3));
  await vault.flush();
  expect(await played(vault, "a")).toBe(3);
});

test("a save that is held while another is being written is not forgotten", async () => {
  const { vault } = setUp();
  void vault.write("a", envelope(1));
  await vault.hold("a", envelope(2));
  await vault.flush();
  expect(await played(vault, "a")).toBe(2);
});

test("pruning keeps a quicksave and every Ascension's backup, and a player's own files", async () => {
  const { vault, clock, folder } = setUp();
  for (let save = 1; save <= 30; save++) {
    clock.now += MINUTE;
    await vault.write("a", envelope(save));
    if (save === 1) writeFileSync(join(folder, "backups", "mine.cfsave"), envelope(0));
    if (save <= 2) await vault.backUp("a", envelope(save), "quicksave");
    if (save <= 3) await vault.backUp("a", envelope(save), "ascension");
  }
  const backups = await kept(vault, "a");
  expect(backups.filter((each) => !each.startsWith("routine"))).toEqual([
    "ascension 3",
    "ascension 2",
    "quicksave 2",
    "ascension 1",
  ]);
  expect(backups.length).toBeLessThan(12);
  expect(readdirSync(join(folder, "backups"))).toContain("mine.cfsave");
});
