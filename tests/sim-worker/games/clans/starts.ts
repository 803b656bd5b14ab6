import { expect } from "vitest";
import { hexDistance, hexesWithin } from "#core/hex";
import { BIOMES } from "#games/clans/content/land";
import { FAIR_START, SIZES, SIZE_IDS } from "#games/clans/content/setup";
import { groundAt, naturalYields } from "#games/clans/rulebook/ground";
import { generateMap } from "#games/clans/world/generate";

/** Goes through the sizes in turn. Returns the biome families that it saw. */
export function expectFairStarts(shape: string, seeds: number) {
  const families = new Set<string>();
  for (let index = 0; index < seeds; index++) {
    const size = SIZE_IDS[index % SIZE_IDS.length];
    const map = generateMap(`start-${index}`, size, shape, SIZES[size].clans);
    const around = (start: number, radius: number) =>
      hexesWithin(map, start, radius)
        .slice(1)
        .map((hex) => groundAt(map, hex));
    const bounty = (ground) => naturalYields(ground).food + naturalYields(ground).production;
    const riches = map.starts.map((start) =>
      around(start, 2).reduce((sum, ground) => sum + bounty(ground), 0),
    );
    expect(Math.min(...riches) / Math.max(...riches), `seed ${index}`).toBeGreaterThanOrEqual(0.85);
    for (const start of map.starts) {
      const faults = [1, 2, 3].flatMap((radius) => [
        around(start, radius).filter((ground) => naturalYields(ground).food >= 2).length <
          FAIR_START.foodHexes[radius - 1] && "food",
        around(start, radius).filter((ground) => bounty(ground) >= 2).length <
          FAIR_START.goodHexes[radius - 1] && "good ground",
      ]);
      faults.push(
        !around(start, FAIR_START.ironWithin).some(({ resource }) => resource === "iron") && "iron",
      );
      faults.push(
        map.starts.some((other) => other !== start && hexDistance(map, start, other) < FAIR_START.spacing) &&
          "room",
      );
      expect(faults.filter(Boolean), `seed ${index}`).toEqual([]);
    }
    map.hexes.forEach((_, hex) => families.add(BIOMES[groundAt(map, hex).biome].family));
  }
  return families;
}
