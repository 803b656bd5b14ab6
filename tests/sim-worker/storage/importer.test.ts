import { deflateRawSync, deflateSync, inflateRawSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { MOST_BYTES } from "#core/limits";
import { realmGame } from "#games/realm/definition";
import type { Realm } from "#games/realm/state/realm";
import { Session } from "#runtime/session";
import { loadSave, validateSave } from "#runtime/validate-save";
import { readSave, toShareString } from "#storage/save-file";
import { SaveWriter } from "#storage/save-writer";
import { cardOf } from "#storage/slots/envelope";
import { refusalOf } from "#tests/support/problems";
import { fixtureSaves, youngSave } from "#tests/support/saves";

const NAME = '霧の王国 🗺️ "CFOG1.{" Zoë';
const save = await youngSave(NAME);
const json = save.toString();
const share = toShareString(save);
const kingdom = readSave(save);

const utf16 = (text: string) => Buffer.from(text, "utf16le");
const wrapped = (width: number, gap: string) => share.match(new RegExp(`.{1,${width}}`, "g"))!.join(gap);
const reversed = (_key: string, value: unknown) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

function edited(edit: (envelope: ReturnType<typeof JSON.parse>) => unknown) {
  const envelope = JSON.parse(json);
  edit(envelope);
  return JSON.stringify(envelope);
}

const refusal = (input: string | Uint8Array) => refusalOf(() => loadSave(Buffer.from(input)));

describe("a save that was reshaped on its way loads unchanged, and is not marked as edited", () => {
  test.each(
    Object.entries({
      "with a byte order mark": `\uFEFF${json}`,
      "as UTF-16": utf16(`\uFEFF${json}`),
      "as big-endian UTF-16": utf16(`\uFEFF${json}`).swap16(),
      "with CRLF": json.replaceAll("\n", "\r\n"),
      "reindented and reordered": JSON.stringify(JSON.parse(json), reversed, "\t"),
      "in a code fence": `Here it is:\n\`\`\`json\n${json}\n\`\`\`\n`,
      "as a share string": share,
      "shared as UTF-16": utf16(`\uFEFF${share}\r\n`),
      "wrapped by mail": `> ${wrapped(72, "\r\n> ")}`,
      "wrapped as quoted-printable": wrapped(75, "=\r\n"),
      "spaced, the prefix too": wrapped(3, " "),
      "with invisible breaks": wrapped(40, "\u200B\u00AD"),
      "in quotes": `“${share}”`,
      "among other words": `It starts with CFOG1. Mine is ${share} and thanks for_looking - Zoë`,
      "before a long letter": `${share}\n${"Yours sincerely. ".repeat(200_000)}`,
      "deflated by another tool": `CFOG1.${deflateRawSync(save, { level: 0 }).toString("base64url")}==`,
      "deflated with a zlib header": `CFOG1.${deflateSync(save).toString("base64url")}`,
    }),
  )("%s", (_how, input) => {
    expect(readSave(Buffer.from(input))).toEqual({ ...kingdom, name: NAME, edited: false });
  });
});

test("the order of a save's keys changes nothing that happens after it", async () => {
  for (const { name, bytes } of fixtureSaves()) {
    const reordered = Buffer.from(JSON.stringify(JSON.parse(bytes.toString()), reversed));
    const hashes = [bytes, reordered].map(async (form) => {
      const { run } = await Session.resume(readSave(form));
      for (let tick = 0; tick < 600; tick++) run.step();
      return run.hash();
    });
    expect(await hashes[1], name).toBe(await hashes[0]);
  }
});

test("a share string is the prefix and then the deflated save in base64url", () => {
  expect(share).toMatch(/^CFOG1\.[\w-]+$/);
  expect(JSON.parse(inflateRawSync(Buffer.from(share.slice(6), "base64url")).toString())).toEqual(
    JSON.parse(json),
  );
});

test("an edited save loads, and stays marked when it is saved again", async () => {
  const found = await validateSave(Buffer.from(edited(({ data }) => (data.profile.influence = 5000))));
  expect(found.card.edited).toBe(true);
  expect(readSave(found.bytes).edited).toBe(true);
  expect(cardOf(found.bytes)).toEqual(found.card);
});

describe("each kind of bad input has its own cause", () => {
  test.each<[string, string | Uint8Array, string, string]>([
    ["nothing", "", "empty", ""],
    ["zeros, as a power cut leaves", Buffer.alloc(4096), "empty", ""],
    ["a tail of zeros", Buffer.concat([save.subarray(0, 4096), Buffer.alloc(4096)]), "incomplete", ""],
    ["a share string with its middle gone", `${share.slice(0, 300)}…${share.slice(-300)}`, "incomplete", ""],
    ["prose", "Dear sir", "foreign", ""],
    ["a picture", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "foreign", ""],
    ["another program's JSON", '{"name": "left-pad"}', "foreign", "format"],
    ["a newer format", edited((all) => (all.formatVersion = 999)), "newer", "999"],
    ["a newer section", edited(({ data }) => (data.games.realm.version = 999)), "newer", "data.games.realm"],
    ["a game yet to come", edited(({ data }) => (data.games.chess = data.games.realm)), "newer", "chess"],
    ["a newer share string", share.replace("CFOG1", "CFOG2"), "newer", "2"],
    ["too many bytes", Buffer.alloc(MOST_BYTES + 1, " "), "oversized", "32 MB"],
    ["nesting", `{"a":${"[".repeat(64)}${"]".repeat(64)}}`, "oversized", "64 deep"],
    ["a missing comma", json.replace('",\n', '"\n'), "invalid", "at line 3"],
    ["curly quotes", json.replace('"checksum"', "“checksum”"), "invalid", "at line 4, near: “checksum”"],
    ["a missing game", edited(({ data }) => (data.games = {})), "invalid", "data.games.realm"],
    [
      "a wrong type",
      edited(({ data }) => (data.games.realm.state.tick = "soon")),
      "invalid",
      "realm.state.tick",
    ],
    ...["NaN", "-Infinity", "1e999", "null"].map((poison): [string, string, string, string] => [
      poison,
      json.replace(/"tick": \d+/, `"tick": ${poison}`),
      "invalid",
      "data.games.realm.state.tick",
    ]),
  ])("%s", async (_what, input, cause, detail) => {
    expect(await refusal(input)).toEqual({ cause, detail: expect.stringContaining(detail) });
  });

  test.each([
    ["file", json],
    ["share string", share],
  ])("a %s is incomplete wherever it is cut", async (_what, whole) => {
    for (let length = 7; length < whole.length - 3; length += Math.ceil(whole.length / 150)) {
      expect(await refusal(whole.slice(0, length)), `cut at ${length}`).toMatchObject({
        cause: "incomplete",
      });
    }
  });

  test("one that passes every check and then throws", async () => {
    vi.spyOn(realmGame, "step").mockImplementationOnce(() => {
      throw new Error("no such tower");
    });
    expect(await refusal(save)).toEqual({ cause: "unplayable", detail: "no such tower" });
  });
});

test("a poisoned state is never written", async () => {
  expect(() => new SaveWriter().write({ ...kingdom, playSeconds: NaN })).toThrow("data.playSeconds");
  const session = await Session.resume(kingdom);
  (session.run.state as Realm).purse.gold = Infinity;
  expect(() => session.save()).toThrow("gold");
});

test("the trial run leaves no trace on what is loaded", async () => {
  expect(Buffer.from((await validateSave(save)).bytes)).toEqual(save);
});

test("every kept fixture still opens, unedited, and with all that it held", async () => {
  const fixtures = fixtureSaves();
  expect(fixtures.length).toBeGreaterThanOrEqual(5);
  for (const { name, bytes } of fixtures) {
    const opened = await validateSave(bytes);
    expect(opened.card.edited, name).toBe(false);
    const [{ games, ...kingdom }, { games: gamesNow, ...kingdomNow }] = [bytes, opened.bytes].map(
      (file) => JSON.parse(Buffer.from(file).toString()).data,
    );
    expect(kingdomNow, name).toMatchObject(kingdom);
    // The beacon's flame took the place of this, its moment of grace.
    delete games.realm?.state.beacon.shortSince;
    if (games.realm?.version < 4 && gamesNow.realm.version >= 4) {
      // These two are kept in another form.
      const { fragmentsOnOffer = 0, flareReadyAt = 0, ...rest } = games.realm.state;
      const now = gamesNow.realm.state;
      if (games.realm.version > 1)
        expect([now.fragmentsOnOffer.length, now.flareWait.end], name).toEqual([
          fragmentsOnOffer,
          flareReadyAt,
        ]);
      games.realm.state = rest;
    }
    for (const id in games) expect(gamesNow[id].state, `${name} ${id}`).toMatchObject(games[id].state);
  }
});
