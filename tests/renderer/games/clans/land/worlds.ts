import { tileCount } from "#core/grid";
import type { Hex } from "#core/hex";
import { BARE, type Ground, codeOf, groundOf } from "#games/clans/content/ground";
import { generateMap } from "#games/clans/world/generate";
import type { Landscape } from "#screens/clans/land/landscape";

function inSight(width: number, height: number, hexes: Uint32Array): Landscape {
  const sight = new Uint8Array(tileCount({ width, height })).fill(1);
  return { width, height, hexes, sight, salt: 7, seat: 0, era: 1, clans: ["ironhold"], showsGrid: false };
}

export function openPlain(width = 40, height = 30): Landscape {
  return inSight(width, height, new Uint32Array(width * height).fill(codeOf(BARE)));
}

export function generated(seed: string): Landscape {
  const { width, height, hexes } = generateMap(seed, "duel", "pangaea", 2);
  return inSight(width, height, hexes);
}

export function changed(land: Landscape, places: readonly Hex[], change: Partial<Ground>): Landscape {
  const hexes = land.hexes.slice();
  for (const hex of places) hexes[hex] = codeOf({ ...groundOf(hexes[hex]!), ...change });
  return { ...land, hexes };
}
