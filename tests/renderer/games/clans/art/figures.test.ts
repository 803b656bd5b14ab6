import { describe, expect, it } from "vitest";
import { CLAN_IDS } from "#games/clans/content/clans";
import { COURIER_IDS } from "#games/clans/content/couriers";
import { TREASURE_IDS } from "#games/clans/content/treasures";
import { BEAST_IDS, UNITS, UNIT_IDS } from "#games/clans/content/units";
import { CLAN_COLOURS, WILD_COLOURS } from "#screens/clans/art/colours";
import { emblemArt } from "#screens/clans/art/emblems";
import { leaderArt } from "#screens/clans/art/leaders/leaders";
import { treasureArt } from "#screens/clans/art/treasures/treasures";
import { courierArt } from "#screens/clans/art/units/couriers/couriers";
import { UNIT_FRAMES, boatArt, unitArt } from "#screens/clans/art/units/units";
import { luminance } from "#stage/colour";
import type { Art } from "#stage/sprites/art";
import { strokesOf } from "./strokes";

const DWARF_IDS = UNIT_IDS.filter((kind) => UNITS[kind].role !== "beast");
const FRAMES = Array.from({ length: UNIT_FRAMES }, (_, frame) => frame);

/** A canvas passes over a bad number or colour in silence, and leaves a hole in the picture. */
function expectSoundAndDistinct(pictures: Art[]) {
  const drawn = pictures.map(strokesOf);
  const lines = drawn.flatMap((strokes) => strokes.split("\n"));
  expect(lines.filter((line) => /NaN|undefined|Infinity/.test(line))).toEqual([]);
  expect(new Set(drawn).size).toBe(pictures.length);
}

describe("units", () => {
  it("gives every kind a picture of its own", () => {
    expectSoundAndDistinct(UNIT_IDS.map((kind) => unitArt(kind, null, false, 0)));
  });

  it("gives every courier a picture of its own", () => {
    expectSoundAndDistinct(COURIER_IDS.map((kind) => courierArt(kind, "ironhold", 0)));
  });

  it.each(DWARF_IDS)("draws the %s as a woman and a man, in each clan's colour", (kind) => {
    for (const clan of CLAN_IDS)
      expect(strokesOf(unitArt(kind, clan, true, 0))).toContain(CLAN_COLOURS[clan].main);
    expectSoundAndDistinct([true, false].map((isWoman) => unitArt(kind, "ironhold", isWoman, 0)));
  });

  it.each([...DWARF_IDS, ...BEAST_IDS])("moves the %s in every frame of its walk", (kind) => {
    expectSoundAndDistinct(FRAMES.slice(1).map((frame) => unitArt(kind, null, false, frame)));
  });
});

describe("clans", () => {
  it("gives each its own emblem, boat and leader, who shows every mood", () => {
    const moods = ["calm", "pleased", "angry"] as const;
    expectSoundAndDistinct(
      CLAN_IDS.flatMap((clan) => [
        emblemArt(clan),
        boatArt(clan),
        ...moods.map((mood) => leaderArt(clan, mood)),
      ]),
    );
  });

  it("keeps their colours, and the wilds', apart in greyscale", () => {
    const greys = [WILD_COLOURS, ...Object.values(CLAN_COLOURS)]
      .map(({ main }) => luminance(main) + 0.05)
      .sort((a, b) => a - b);
    const contrasts = greys.slice(1).map((grey, index) => grey / greys[index]!);
    expect(Math.min(...contrasts)).toBeGreaterThan(1.3);
  });
});

describe("treasures", () => {
  it("gives each a picture of its own", () => {
    expectSoundAndDistinct(TREASURE_IDS.map((id) => treasureArt(id)));
  });
});
