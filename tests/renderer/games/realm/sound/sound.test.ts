import { expect, test } from "vitest";
import { FORGOTTEN_MARKS } from "#games/realm/content/ford";
import { SHADOW_KINDS } from "#games/realm/content/shadow-kinds";
import { Surface } from "#games/realm/content/surfaces";
import { ticks } from "#games/realm/content/time";
import { effectForCue, effectForEvent } from "#screens/realm/sound/effect-for";
import { EFFECTS } from "#screens/realm/sound/effects";
import { PIECES } from "#screens/realm/sound/music/pieces";
import { soundscapeAt } from "#screens/realm/sound/soundscapes";
import { Tension } from "#screens/realm/sound/tension";
import { sketch, standing, tile } from "../sketch";

test("the music rises at once, and settles only after a quiet spell", () => {
  const tension = new Tension();
  expect(tension.follow(sketch())).toBe("calm");
  expect(tension.follow(sketch({ shadows: [{ doing: "attacking" }] }))).toBe("uneasy");
  expect(tension.follow(sketch({ tick: ticks(10) }))).toBe("uneasy");
  expect(tension.follow(sketch({ tick: ticks(40) }))).toBe("calm");
  expect(tension.follow(sketch({ tick: ticks(41), beacon: { state: "surge" } }))).toBe("desperate");
  expect(tension.follow(sketch({ tick: ticks(42), phase: "ascended" }))).toBe("calm");
});

test("the waltz keeps to D Dorian, and each piece lasts over a minute", () => {
  const classes = new Set(PIECES.calm.notes.map(({ pitch }) => pitch % 12));
  expect(classes).toEqual(new Set([2, 4, 5, 7, 9, 11, 0]));
  for (const piece of Object.values(PIECES)) expect(piece.seconds).toBeGreaterThan(60);
});

test("the fog hushes a region's birds and raises its own drone", () => {
  const view = sketch({ region: "heartlands" });
  const [inland, fogbound] = [tile(3, 10), tile(19, 10)].map((at) => soundscapeAt(view, at));
  expect(inland!.calls[0]![1]).toBeGreaterThan(5 * fogbound!.calls[0]![1]);
  expect([inland!.beds[1]![1], Math.round(fogbound!.beds[1]![1])]).toEqual([0, 1]);
  expect(soundscapeAt({ ...view, region: "azureExpanse" }, 0).calls[0]![0]).not.toBe(inland!.calls[0]![0]);
});

test("an order sounds once, as it is given, and a blow sounds by who takes it", () => {
  const command = { type: "order", unit: 1, order: { kind: "go", tile: 0 } } as const;
  expect(effectForCue({ kind: "given", command })).toBe("order");
  expect(effectForCue({ kind: "accepted", command })).toBeUndefined();
  const blow = { type: "struck", byId: 1, from: 0, id: 2, tile: 0, damage: 5 } as const;
  expect(effectForEvent({ ...blow, by: "shadow", who: "worker" })).toBe("hurt");
  expect(effectForEvent({ ...blow, by: "cartographer", who: "shadow" })).toBe("blow");
});

test("the music follows a wave from its gathering to its end", () => {
  const tension = new Tension();
  const stages = [[{ doing: "gathering" }], [{ doing: "marching" }], [{ doing: "halted" }], []];
  expect(stages.map((fronts) => tension.follow(sketch({ fronts })))).toEqual([
    "uneasy",
    "desperate",
    "desperate",
    "calm",
  ]);
});

test("a wall rumbles louder as it sets out and draws near", () => {
  const rumble = (doing: string, x: number) =>
    soundscapeAt(
      sketch({ region: "heartlands", fronts: [{ doing, stride: standing(tile(x, 10)) }] }),
      tile(3, 10),
    ).beds.find(([{ hertz }]) => hertz < 100)![1];
  expect(rumble("gathering", 18)).toBeGreaterThan(0);
  expect(rumble("marching", 18)).toBeGreaterThan(rumble("gathering", 18));
  expect(rumble("marching", 6)).toBeGreaterThan(rumble("marching", 18));
});

test("each kind of shadow rises with its own voice, and calls with it while it is near", () => {
  const voices = SHADOW_KINDS.map(
    (kind) => EFFECTS[effectForEvent({ type: "shadowEmerged", id: 1, kind, tile: 0 })!],
  );
  expect(new Set(voices).size).toBe(SHADOW_KINDS.length);
  const { calls } = soundscapeAt(
    sketch({ region: "heartlands", shadows: [{ kind: "thief", stride: standing(2) }] }),
    0,
  );
  const heard = calls.filter(([{ effect }, strength]) => voices.includes(effect) && strength > 0);
  expect(heard.map(([{ effect }]) => effect)).toEqual([EFFECTS.thief]);
});

test("the lullaby plays at Wren's Ford and through its ending, with no fanfare over it", () => {
  const tension = new Tension();
  const moods = ["playing", "ascended"].map((phase) =>
    tension.follow(sketch({ phase, errand: { kind: "ford" } })),
  );
  expect(moods).toEqual(["tender", "tender"]);
  expect(new Set(PIECES.tender.notes.map(({ pitch }) => pitch % 12))).toEqual(
    new Set([5, 7, 9, 10, 0, 2, 4]),
  );
  expect(effectForEvent({ type: "ascended", cp: 1 }, "ford")).toBeUndefined();
  expect(effectForEvent({ type: "ascended", cp: 1 }, "beacon")).toBe("ascension");
});

test("each of the forgotten is seen to a phrase of their own, and Wren's is last", () => {
  const phrases = [...FORGOTTEN_MARKS].map((_, who) =>
    effectForEvent({ type: "forgottenSeen", id: 1, who, tile: 0 }),
  );
  expect(new Set(phrases).size).toBe(FORGOTTEN_MARKS.length);
  expect(phrases.at(-1)).toBe("wren");
});

test("the tide and the night each have their own warning, and change what is heard", () => {
  expect(effectForEvent({ type: "hardSpellComing", nature: "tide" })).toBe("tideBell");
  expect(effectForEvent({ type: "hardSpellBegan", nature: "lava" })).toBe("nightfall");
  for (const id of ["tide", "lava"]) {
    const [easy, hard] = [false, true].map((isHard) =>
      soundscapeAt(sketch({ region: "heartlands", nature: { id, spell: { isHard } } }), 0),
    );
    expect(hard!.beds.at(-1)![0]).not.toBe(easy!.beds.at(-1)![0]);
  }
});

test("a cistern that comes back is poured full, and not relit", () => {
  const back = { type: "outworkBack", id: 1, tile: 0 } as const;
  expect(effectForEvent({ ...back, kind: "cistern" })).toBe("waterPoured");
  expect(effectForEvent({ ...back, kind: "buoy" })).toBe("relit");
});

test("lava is heard only near it", () => {
  const dry = sketch({ region: "obsidianDomain" });
  const molten = { ...dry, surface: dry.surface.with(tile(2, 10), Surface.lava) };
  expect(soundscapeAt(molten, tile(3, 10))).not.toEqual(soundscapeAt(dry, tile(3, 10)));
  expect(soundscapeAt(molten, tile(18, 10))).toEqual(soundscapeAt(dry, tile(18, 10)));
});
