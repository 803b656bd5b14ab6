// `fog-sim play` and `fog-sim replay`, run from the built program as a user runs them.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { SUB_UNITS } from "#games/realm/content/currencies";
import { dailyOn } from "#games/realm/content/daily";
import { BEACON } from "#games/realm/content/threats";
import { scratchFolder } from "#tests/support/scratch";

const fogSim = (...args: string[]) =>
  spawnSync(process.execPath, ["dist/sim/fog-sim.js", ...args], { encoding: "utf8" });

/** With `--json` the program prints one object and nothing else, on either stream. */
function facts(args: string[], expectedStatus = 0) {
  const { status, stdout, stderr } = fogSim(...args, "--json");
  expect([status, stderr]).toEqual([expectedStatus, ""]);
  return JSON.parse(stdout);
}

const scratchFile = (name: string) => join(scratchFolder(), name);
const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

function expectBadInput(args: string[], cause: string) {
  const { status, stdout, stderr } = fogSim(...args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
}

beforeAll(() => {
  execFileSync(process.execPath, ["--import", "tsx", "build/build.ts", "--if-stale", "sim"]);
}, 120_000);

describe("play", () => {
  test("goes on until Ascension opens, and its report, replay, save and telemetry agree", () => {
    const [replay, save, telemetry] = ["a.cfreplay", "a.cfsave", "logs"].map(scratchFile) as [
      string,
      string,
      string,
    ];
    const played = facts(["play", "--replay", replay, "--save", save, "--telemetry", telemetry]);
    const { hash, ticks, tiles, charted, held, ruins, cp, cpMultiplier, torchWait, times } = played;

    expect(played).toMatchObject({
      finished: true,
      tiles: 2400,
      hash: expect.stringMatching(/^[0-9a-f]{16}$/),
    });
    expect([charted >= 0.8 * tiles, held <= charted, torchWait >= 0 && torchWait <= 1]).toEqual([
      true,
      true,
      true,
    ]);
    expect(cp).toBe(Math.floor((0.1 * charted + 5 * ruins + (50 * held) / tiles) * cpMultiplier + 1e-6) + 10);
    expect(Object.keys(times).join(" ")).toBe(
      "firstWorker scout firstTower firstShadow firstRuin firstRoute secondCartographer halfCharted ascension",
    );
    expect(times.ascension).toBe(ticks / 20);

    expect(facts(["replay", replay])).toMatchObject({ hash, ticks, verified: true });
    expect(facts(["inspect", save]).hash).toBe(hash);

    const lines = (name: string) =>
      readFileSync(join(telemetry, name), "utf8")
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line));
    expect(readdirSync(telemetry).toSorted()).toEqual(["events.jsonl", "meta.json", "stats.jsonl"]);
    expect(readJson(join(telemetry, "meta.json"))).toMatchObject({ ...played, bot: "balanced", seed: "fog" });
    expect(lines("stats.jsonl")).toHaveLength(Math.floor(times.ascension / 5));
    expect(lines("stats.jsonl")[0]).toMatchObject({ seconds: 5, cartographers: 1, gold: expect.any(Number) });
    expect(lines("events.jsonl").find(({ type }) => type === "towerBegun").seconds).toBe(times.firstTower);

    // From the finished run, --load plays the next, unless it is given no time.
    const onward = (minutes: string) => facts(["play", "--load", save, "--runs", "1", "--minutes", minutes]);
    expect(onward("1")).toMatchObject({ finished: false, ticks: 1200 });
    expect(onward("0")).toMatchObject({ finished: true, hash });
  });

  test("--until beacon stops as the beacon is lit, and reports the tries, the waves and the Gold", () => {
    const save = scratchFile("lit.cfsave");
    const played = facts(["play", "--difficulty", "easy", "--until", "beacon", "--save", save]);
    const { beacon, waves, purse, ledger, tick } = readJson(save).data.games.realm.state;
    const seconds: { gold: number }[] = ledger.slice(0, -1);
    const earned = seconds.reduce((sum, { gold }) => sum + gold, 0) / SUB_UNITS;

    expect([beacon.state, tick - beacon.litAt <= 1, waves.held + waves.lost > 0]).toEqual([
      "surge",
      true,
      true,
    ]);
    expect(played).toMatchObject({
      finished: true,
      times: { ascension: null },
      beaconTries: 1,
      waves: { held: waves.held, lost: waves.lost },
      gold: Math.floor(purse.gold / SUB_UNITS),
      goldPerMinute: Math.round(60 * (earned / seconds.length)),
    });
    const surged = facts(["play", "--load", save, "--bot", "idle", "--until", "surge"]);
    expect(surged).toMatchObject({ finished: true, beaconTries: 1 });
    expect(surged.ticks - played.ticks).toBeLessThanOrEqual(20 * BEACON.surgeSeconds);
  });

  test("--until ending takes a released kingdom through Wren's Ford, and has no more to play after", () => {
    const [old, save] = [scratchFile("held.cfsave"), scratchFile("ended.cfsave")];
    const kingdom = readJson("tests/fixtures/saves/v2-fourteen-ascensions.cfsave");
    kingdom.data.games.realm.state.beacon.state = "held";
    writeFileSync(old, JSON.stringify(kingdom));
    expect(facts(["play", "--load", old, "--until", "ending", "--save", save])).toMatchObject({
      ending: true,
      finished: true,
      runs: [
        {
          region: "heartlands",
          errand: "ford",
          beaconTries: 1,
          seconds: expect.any(Number),
          storyFragments: 24,
        },
      ],
    });
    expect(facts(["play", "--load", save, "--until", "ending"])).toMatchObject({ ending: true, runs: [] });
  });

  test("--until ending stops at a run that is not won in --minutes", () => {
    expect(facts(["play", "--until", "ending", "--errand", "caravan", "--minutes", "0.1"])).toMatchObject({
      ending: false,
      runs: [{ region: "heartlands", errand: "caravan", seconds: 6, beaconTries: 0, storyFragments: 0 }],
    });
  });

  test("--until that is not reached in --minutes is reported as unfinished", () => {
    expect(facts(["play", "--until", "beacon", "--minutes", "0.1"])).toMatchObject({
      finished: false,
      ticks: 120,
      beaconTries: 0,
      waves: { held: 0, lost: 0 },
    });
  });

  test("stops at --minutes, and a save taken there leads on to the hash of an unbroken run", () => {
    const save = scratchFile("half.cfsave");
    const half = facts(["play", "--seed", "地図", "--minutes", "1", "--save", save]);
    expect(half).toMatchObject({
      finished: false,
      ticks: 1200,
      times: { firstShadow: null, ascension: null },
    });
    const { hash, ticks } = facts(["play", "--seed", "地図", "--minutes", "2"]);
    expect(facts(["play", "--load", save, "--minutes", "1"])).toMatchObject({ hash, ticks });
    expect(facts(["play", "--seed", "other", "--minutes", "2"]).hash).not.toBe(hash);
  });

  test("--shape, --difficulty and --seed set the run up, however the seed's accents are composed", () => {
    const replay = scratchFile("valley.cfreplay");
    const options = ["--shape", "valley", "--difficulty", "hard", "--seed", "Zoë".normalize("NFD")];
    facts(["play", ...options, "--minutes", "0.1", "--replay", replay]);
    expect(facts(["replay", replay])).toMatchObject({
      verified: true,
      setup: { shape: "valley", difficulty: "hard", seed: "Zoë" },
      daily: null,
    });
  });

  test("--daily plays that day's expedition, and its replay proves it", () => {
    const [daily, replay] = ["2026-01-31", scratchFile("daily.cfreplay")];
    const played = facts(["play", "--daily", daily, "--minutes", "0.1", "--replay", replay]);
    expect(played.daily).toBe(daily);
    expect(facts(["replay", replay])).toMatchObject({ daily, setup: dailyOn(daily), hash: played.hash });
  });

  test("--game delve digs, its replay gives the same hash, and its save goes on in the Delve", () => {
    const [replay, save] = [scratchFile("dig.cfreplay"), scratchFile("dig.cfsave")];
    const dig = (minutes: string, ...more: string[]) =>
      facts(["play", "--game", "delve", "--minutes", minutes, ...more]);
    const played = dig("3", "--replay", replay, "--save", save);
    expect(played).toMatchObject({ game: "delve", bot: "careful", finished: false, ticks: 3600 });
    expect([played.layers > 3, played.strikes <= 5 * 180]).toEqual([true, true]);
    expect(facts(["replay", replay])).toMatchObject({ hash: played.hash, verified: true });
    expect(facts(["play", "--load", save, "--minutes", "1"]).hash).toBe(dig("4").hash);
  });

  test.each([
    ["homeward", { bot: "practised", won: 8, heartsLost: 0 }],
    ["atlas", { bot: "pupil", solved: 10 }],
  ])("--game %s is finished by its bot, and its replay gives the same hash", (game, result) => {
    const replay = scratchFile(`${game}.cfreplay`);
    const save = scratchFile(`${game}.cfsave`);
    const played = facts(["play", "--game", game, "--replay", replay, "--save", save]);
    expect(played).toMatchObject({ game, finished: true, ...result });
    expect(facts(["replay", replay])).toMatchObject({ hash: played.hash, verified: true, start: "fresh" });
    expect(fogSim("play", "--load", save).stderr).toContain("Nothing was played");
    const onward = facts(["play", "--load", save, "--minutes", "0.1"]);
    expect([onward.finished, onward.ticks > played.ticks]).toEqual([true, true]);
  });

  test("without --json it prints a table, and its progress on stderr", () => {
    const { status, stdout, stderr } = fogSim("play", "--bot", "hunter", "--minutes", "5");
    expect([status, stderr]).toEqual([0, "played 5:00\n"]);
    expect(stdout).toMatch(/^bot +hunter$/m);
    expect(stdout).toMatch(/^times\.ascension +never$/m);
  });

  test.each([
    [["--bot", "toString"], 'no bot called "toString"'],
    [["--until", "teatime"], 'cannot stop at "teatime"; choose from beacon, surge, ending'],
    [["--until", "ending", "--runs", "2"], "--runs"],
    [["--errand", "ford"], "after 13 Ascensions"],
    [["--until", "constructor"], 'cannot stop at "constructor"'],
    [["--game", "delve", "--until", "beacon"], "it plays only to its goal"],
    [["--game", "chess"], "chess"],
    [["--game", "delve", "--shape", "island"], "--shape"],
    [["--shape", "doughnut"], "doughnut"],
    [["--daily", "2026-02-30"], "must be a date"],
    [["--daily", "2026-01-31", "--shape", "island"], "cannot be used with"],
    [["--minutes", "-1"], "zero or more"],
    [["--minutes", "soon"], "must be a number"],
    [["--sneed", "1"], "--sneed"],
    [["--load", "no-such.cfsave"], "no-such.cfsave"],
    [["--minutes", "0", "--save", "package.json/a.cfsave"], "package.json/a.cfsave"],
  ])("%j exits with 2 and one line that names the cause", (args, cause) => {
    expectBadInput(["play", ...args], cause);
  });
});

describe("replay", () => {
  let recording = "";

  function recorded() {
    if (!recording) {
      const path = scratchFile("a.cfreplay");
      facts(["play", "--minutes", "2", "--replay", path]);
      recording = readFileSync(path, "utf8");
    }
    return recording;
  }

  function fileOf(text: string) {
    const path = scratchFile("given.cfreplay");
    writeFileSync(path, text);
    return path;
  }

  function tampered(change: (replay: ReturnType<typeof JSON.parse>) => unknown) {
    const replay = JSON.parse(recorded());
    change(replay);
    return fileOf(JSON.stringify(replay));
  }

  test("one with a command slipped in exits with 1, at the next checkpoint", () => {
    const path = tampered(({ commands }) => {
      const later = commands.findIndex(({ tick }: { tick: number }) => tick > 700);
      commands.splice(later < 0 ? commands.length : later, 0, {
        tick: 700,
        command: { type: "setRally", tile: 1 },
      });
    });
    expect(facts(["replay", path], 1)).toMatchObject({ verified: false, divergence: { tick: 1200 } });
  });

  test("so does one whose final state is not where its commands lead", () => {
    const path = tampered(({ end }) => end.state.purse.gold++);
    expect(facts(["replay", path], 1)).toMatchObject({ verified: false, divergence: { tick: 2400 } });
  });

  test("one that cannot be played exits with 2, and says why in one line", () => {
    expectBadInput(["replay", fileOf(recorded().slice(0, 5000))], "is incomplete");
    expectBadInput(["replay", "package.json"], "not a replay");
    expectBadInput(["replay", tampered((replay) => replay.rulesVersion++)], "newer version");
    expectBadInput(["replay", tampered(({ start }) => (start.purse.gold = -1))], "start.purse.gold");
  });
});

describe("a game of turns", () => {
  const DUEL = ["play", "--game", "clans", "--size", "duel", "--seats", "scripted,passive"];

  test("is played to its end, and its report, replay and telemetry agree", () => {
    const [replay, telemetry] = [scratchFile("a.cfreplay"), scratchFile("logs")];
    const played = facts([...DUEL, "--replay", replay, "--telemetry", telemetry]);
    expect(played).toMatchObject({
      finished: true,
      winner: 0,
      seats: [{ bot: "scripted" }, { bot: "passive" }],
    });
    expect(facts(["replay", replay])).toMatchObject({ verified: true, hash: played.hash });
    expect(readdirSync(telemetry).sort()).toEqual(["events.jsonl", "meta.json", "turn_stats.jsonl"]);
    const rows = readFileSync(join(telemetry, "turn_stats.jsonl"), "utf8").trimEnd().split("\n");
    expect(rows).toHaveLength(played.turns);
    expect(JSON.parse(rows.at(-1)!).players[0]).toMatchObject({ score: played.seats[0].score });
  });

  test("goes on from a save to the same hash, and takes no limit in minutes", () => {
    const save = scratchFile("a.cfsave");
    expect(facts([...DUEL, "--turns", "5", "--save", save])).toMatchObject({ finished: false, turns: 5 });
    expect(facts(["play", "--load", save, "--turns", "5"]).hash).toBe(facts([...DUEL, "--turns", "10"]).hash);
    expectBadInput([...DUEL, "--minutes", "5"], "played in turns");
  });

  test("in the arena a bot wins exactly half against itself, and a side that is no bot is refused", () => {
    expect(facts(["arena", "--game", "clans", "--bots", "passive,passive", "--games", "1"])).toMatchObject({
      games: 2,
      wins: { passive: 1, "passive#2": 1 },
      share: 0.5,
    });
    expectBadInput(
      ["arena", "--game", "clans", "--bots", "search:cruel,search"],
      'no bot called "search:cruel"',
    );
  });
});
