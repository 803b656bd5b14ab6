import { type Grid, distanceToEdge, tileCount, tilesWhere } from "#core/grid";
import { type Hex, hexCentre, hexExtent, hexNeighbours, hexSpread, hexesWithin } from "#core/hex";
import { type Stream, chance, shuffled } from "#core/random";
import type { Vector } from "#core/vector";
import { BARE, codeOf, isWater } from "../content/ground";
import type { Relief } from "../content/land";
import type { ShapeId } from "../content/setup";
import { TERRAIN } from "../content/worlds";
import { groundAt } from "../rulebook/ground";
import { biomeOf, climateOf } from "./climate";
import { type Draft, redraw } from "./draft";
import { type Field, fieldOf, noiseField, ranked } from "./fields";
import { OUTLINES } from "./outlines";
import { runRivers } from "./rivers";

/** From -1 to 1 each way, as an outline has it. */
export function pointOf(grid: Grid, hex: Hex): Vector {
  const { x, y } = hexCentre(grid, hex);
  const { width, height } = hexExtent(grid);
  return { x: (2 * x) / width - 1, y: (2 * y) / height - 1 };
}

/** A land hex's rank among the land, and -1 for water. Creases in the noise make the high ground run in ranges. */
function raiseLand(grid: Grid, shape: ShapeId, clans: number, stream: Stream): Field {
  const { lie, landShare, roughness } = OUTLINES[shape](clans);
  const [coasts, creases, swells] = [11, 15, 6].map((scale) => noiseField(grid, stream, scale));
  const isInside = (hex: Hex): boolean => distanceToEdge(grid, hex) > 1;
  const rise = ranked(
    fieldOf(grid, (hex) => (isInside(hex) ? lie(pointOf(grid, hex)) + roughness * coasts![hex]! : -9)),
    tilesWhere(grid, () => true),
  );
  const isLand = (hex: Hex): boolean => rise[hex]! >= 1 - landShare;
  const height = ranked(
    fieldOf(grid, (hex) => 0.5 * rise[hex]! - Math.abs(creases![hex]!) + 0.35 * swells![hex]!),
    tilesWhere(grid, isLand),
  );
  return fieldOf(grid, (hex) => (isLand(hex) ? height[hex]! : -1));
}

function reliefOf(height: number, stream: Stream): Relief {
  if (height >= TERRAIN.mountainsFrom) return "mountain";
  return height >= TERRAIN.hillsFrom || chance(stream, TERRAIN.loneHills) ? "hills" : "flat";
}

function sortWaters(draft: Draft): void {
  const isWet = (hex: Hex): boolean => isWater(groundAt(draft, hex));
  const left = new Set(tilesWhere(draft, isWet));
  for (const start of left) {
    const body = [...hexSpread(draft, [start], isWet).keys()];
    for (const hex of body) {
      left.delete(hex);
      if (body.length <= TERRAIN.largestLake) redraw(draft, hex, { biome: "lake" });
      else if (!hexNeighbours(draft, hex).every(isWet)) redraw(draft, hex, { biome: "coast" });
    }
  }
}

function scatterAsh(draft: Draft, land: Hex[], stream: Stream): void {
  const peaks = land.filter((hex) => groundAt(draft, hex).relief === "mountain");
  for (const peak of shuffled(stream, peaks).slice(
    0,
    Math.ceil(land.length / TERRAIN.hexesOfLandPerVolcano),
  )) {
    for (const hex of hexesWithin(draft, peak, 1))
      if (!isWater(groundAt(draft, hex))) redraw(draft, hex, { biome: "ashland", forest: false });
  }
}

export function makeTerrain(grid: Grid, shape: ShapeId, clans: number, stream: Stream): Draft {
  const hexes = new Uint32Array(tileCount(grid)).fill(codeOf({ ...BARE, biome: "ocean" }));
  const draft = { width: grid.width, height: grid.height, hexes };
  const height = raiseLand(grid, shape, clans, stream);
  const land = tilesWhere(grid, (hex) => height[hex]! >= 0);
  const climateAt = climateOf(grid, land, height, stream);
  for (const hex of land) {
    const biome = biomeOf(climateAt(hex));
    const isLevel = biome === "marsh" || biome === "saltFlat";
    redraw(draft, hex, { biome, relief: isLevel ? "flat" : reliefOf(height[hex]!, stream) });
  }

  const groves = noiseField(grid, stream, 4);
  const fertile = land.filter((hex) => {
    const { biome, relief } = groundAt(draft, hex);
    return relief !== "mountain" && TERRAIN.forestBiomes.includes(biome);
  });
  const canopy = ranked(
    fieldOf(grid, (hex) => groves[hex]! + 0.6 * climateAt(hex).moisture),
    fertile,
  );
  for (const hex of fertile)
    if (canopy[hex]! >= 1 - TERRAIN.forestShare) redraw(draft, hex, { forest: true });

  sortWaters(draft);
  scatterAsh(draft, land, stream);
  runRivers(draft, land, (hex) => climateAt(hex), stream);
  return draft;
}
