import { expect, test } from "vitest";
import { BUILDING_IDS, ROOM_PER_HEX } from "#games/clans/content/buildings";
import { CITY } from "#games/clans/content/cities";
import { CLAN_IDS } from "#games/clans/content/clans";
import { JOB_IDS } from "#games/clans/content/improvements";
import { STANDING_IMPROVEMENTS } from "#games/clans/content/land";
import { RESOURCE_IDS } from "#games/clans/content/resources";
import { ERA_IDS } from "#games/clans/content/techs";
import { WONDER_IDS } from "#games/clans/content/wonders";
import { buildingArt } from "#screens/clans/art/places/buildings/quarter";
import { jobArt } from "#screens/clans/art/places/improvements/improvement";
import {
  cityArt,
  improvementArt,
  lairArt,
  quarterArt,
  resourceArt,
  scaffoldArt,
  villageArt,
  wonderArt,
} from "#screens/clans/art/places/places";
import type { Art } from "#stage/sprites/art";
import { trace } from "./tracing";

const LOOKS = [...CITY.looks.keys()];
const ERAS = ERA_IDS.map((_, index) => index + 1);

const FAMILIES: Record<string, Art[]> = {
  "cities of each era and size": ERAS.flatMap((era) =>
    LOOKS.map((look) => cityArt("ironhold", look, era, 0)),
  ),
  "cities with each wall": LOOKS.flatMap((look) =>
    ([0, 1, 2] as const).map((walls) => cityArt("goldvein", look, 4, walls)),
  ),
  "cities of each clan": CLAN_IDS.map((clan) => cityArt(clan, 0, 1, 0)),
  buildings: BUILDING_IDS.map((id) => buildingArt(id, "deepforge")),
  quarters: BUILDING_IDS.flatMap((id) =>
    Array.from({ length: ROOM_PER_HEX }, (_, others) => quarterArt("runesmith", Array(others + 1).fill(id))),
  ),
  wonders: WONDER_IDS.map((id) => wonderArt(id)),
  improvements: STANDING_IMPROVEMENTS.flatMap((id) => [improvementArt(id, false), improvementArt(id, true)]),
  jobs: JOB_IDS.map((id) => jobArt(id)),
  resources: RESOURCE_IDS.map((id) => resourceArt(id)),
  "other sites": [scaffoldArt(), villageArt(), lairArt(1), lairArt(2), lairArt(6)],
};

test.each(Object.entries(FAMILIES))("%s are all different, and none is cut off", (_, pictures) => {
  const traces = pictures.map(trace);
  expect(new Set(traces.map(({ marks }) => marks)).size).toBe(pictures.length);
  traces.forEach(({ reach }, index) => {
    for (const side of ["left", "right", "up", "down"] as const) {
      expect(reach[side], `${side} of picture ${index}`).toBeGreaterThan(0);
      expect(reach[side], `${side} of picture ${index}`).toBeLessThanOrEqual(pictures[index]![side]);
    }
  });
});

test("a place that looks the same is the same picture, so that it is baked once", () => {
  expect(quarterArt("ironhold", ["forge", "temple"])).toBe(quarterArt("ironhold", ["forge", "temple"]));
  expect(lairArt(5)).toBe(lairArt(6));
  expect(villageArt()).toBe(villageArt());
});
