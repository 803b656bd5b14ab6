// Decides where every tree, peak and tuft stands. The same map always gets the same ones.
import { tileAt } from "#core/grid";
import type { Vector } from "#core/vector";
import { Terrain } from "#games/realm/content/terrain";
import type { Scenery } from "#games/realm/view/types";
import { TILE_SIZE } from "#stage/geometry";
import { clamp01, ramp } from "#stage/maths";
import type { Motif } from "#stage/motifs/brush";
import { dabs, stones } from "#stage/motifs/details";
import { peak } from "#stage/motifs/peaks";
import { VARIANTS } from "#stage/motifs/stamps";
import { type Random, noise, oneOf, randomFrom } from "#stage/paint/noise";
import type { Look, Strewn } from "../looks/types";
import { type Landform, valueAt } from "./landform";

/** A motif with its foot at a map point. */
export interface Prop extends Vector {
  motif: Motif;
  variant: number;
}

/** In world units, widest first. */
const PEAK_WIDTHS = [150, 118, 90, 66];
const TREE_SPACING = { across: 0.62, down: 0.5 };
/** A tree's crown shows above its foot, so its foot goes this far south of the ground it stands for. */
const TREE_DROP = 0.3;

class Planter {
  readonly props: Prop[] = [];
  private readonly random: Random;

  constructor(
    private readonly scenery: Scenery,
    private readonly land: Landform,
    private readonly look: Look,
  ) {
    this.random = randomFrom(land.salt);
  }

  /** Great peaks go wherever they fit, and lesser ones fill in round them until every mountain tile is under one. */
  raisePeaks(): void {
    const { scenery, random } = this;
    const covered = new Set<number>();
    const tiles = this.tilesOf(Terrain.mountain)
      .map((tile) => ({ ...tile, turn: random() }))
      .sort((a, b) => a.turn - b.turn);
    for (const width of PEAK_WIDTHS) {
      const motif = peak(width, this.look.peaks);
      const [reach, tall] = [width / TILE_SIZE / 2, motif.height / TILE_SIZE];
      for (const { x, y } of tiles) {
        if (covered.has(tileAt(scenery, x, y))) continue;
        const foot = { x: x + 0.5 + random(-0.22, 0.22), y: y + random(0.68, 0.95) };
        const isRock = (dx: number, dy: number): boolean =>
          valueAt(this.land.mountain, foot.x + dx, foot.y + dy) > -0.1;
        const fits = isRock(-reach * 0.7, -0.3) && isRock(reach * 0.7, -0.3) && isRock(0, -tall * 0.72);
        if (!fits && width !== PEAK_WIDTHS.at(-1)) continue;
        this.plant(motif, foot.x, foot.y);
        const beside = reach > 1 ? [-1, 0, 1] : [0];
        for (const dx of beside) covered.add(tileAt(scenery, x + dx, y));
        if (reach > 0.9) covered.add(tileAt(scenery, x, y - 1));
      }
    }
  }

  plantWoods(): void {
    const { scenery, land, random } = this;
    const wooded = new Set<number>();
    const plantTree = (x: number, y: number): void => {
      const stand = 0.5 + 0.62 * noise(x / 5, y / 5, land.salt + 20) + random(-0.2, 0.2);
      const species = random() < 0.1 ? random() : Math.min(0.999, clamp01(stand));
      this.plant(oneOf(this.look.trees, species), x, y + TREE_DROP);
      wooded.add(tileAt(scenery, Math.floor(x), Math.floor(y)));
    };
    for (let row = 0; row * TREE_SPACING.down < scenery.height - 0.5; row++) {
      for (let column = 0.5 - (row % 2) / 2; column * TREE_SPACING.across < scenery.width; column++) {
        const x = (column + random(-0.36, 0.36)) * TREE_SPACING.across;
        const y = (row + 0.5 + random(-0.4, 0.4)) * TREE_SPACING.down;
        const isGlade = random() < 0.1 + 0.35 * ramp(0.2, 0.7, noise(x / 1.7, y / 1.7, land.salt + 21));
        // Neither its foot may be in the water, nor its crown hide a river.
        const isDry =
          Math.max(valueAt(land.water, x, y + TREE_DROP), valueAt(land.water, x, y - 0.35) - 0.2) < -0.12;
        if (valueAt(land.forest, x, y) > 0.1 && isDry && !isGlade) plantTree(x, y);
      }
    }
    for (const { x, y } of this.tilesOf(Terrain.forest)) {
      if (wooded.has(tileAt(scenery, x, y))) continue;
      const across = x + random(0.35, 0.65);
      const isWetToSouth = valueAt(land.water, across, y + 0.5 + TREE_DROP) > -0.1;
      if (isWetToSouth) plantTree(x + 0.5, y + 0.51 - TREE_DROP);
      else plantTree(across, y + random(0.35, 0.5));
    }
  }

  /** `suits` is given how much room the motif needs on each side, in tiles. */
  strew(things: readonly Strewn[], suits: (x: number, y: number, room: number) => boolean): void {
    const { scenery, land, random } = this;
    for (const { motif, perTile, patchy } of things) {
      const drifts = Math.floor(random(0, 1e6));
      const tries = scenery.width * scenery.height * perTile * (patchy ? 2.5 : 1);
      for (let attempt = 0; attempt < tries; attempt++) {
        const x = random(0.3, scenery.width - 0.3);
        const y = random(0.3, scenery.height - 0.1);
        if (patchy && random() > ramp(-0.05, 0.45, noise(x / 2.6, y / 2.2, land.salt + drifts))) continue;
        if (suits(x, y, motif.width / TILE_SIZE / 2)) this.plant(motif, x, y);
      }
    }
  }

  private plant(motif: Motif, x: number, y: number): void {
    this.props.push({ motif, x, y, variant: Math.floor(this.random(0, VARIANTS)) });
  }

  private tilesOf(kind: number): Vector[] {
    const { width, terrain } = this.scenery;
    return [...terrain.keys()]
      .filter((tile) => terrain[tile] === kind)
      .map((tile) => ({ x: tile % width, y: Math.floor(tile / width) }));
  }
}

/** A list for each row of tiles, from back to front. */
export function scatterProps(scenery: Scenery, land: Landform, look: Look): Prop[][] {
  const planter = new Planter(scenery, land, look);
  const depth = (x: number, y: number): number => valueAt(land.water, x, y);
  const isOpen = (x: number, y: number): boolean =>
    valueAt(land.forest, x, y) < 0 && valueAt(land.mountain, x, y) < -0.2;

  planter.raisePeaks();
  planter.plantWoods();
  const brushwork = [look.meadow[0], look.meadow[2]].map((colour) => ({
    motif: dabs(colour),
    perTile: 0.7,
    patchy: true,
  }));
  planter.strew(
    [...brushwork, ...look.onMeadow],
    (x, y, room) => depth(x, y) < -look.beach - room && isOpen(x - room, y) && isOpen(x + room, y),
  );
  planter.strew(look.onShore, (x, y) => depth(x, y) < 0 && depth(x, y) > -look.beach - 0.08);
  planter.strew(look.onWater, (x, y, room) => depth(x, y) > room + 0.12);
  planter.strew(
    [{ motif: stones(4.5, look.peaks.rock), perTile: 0.9 }],
    (x, y) => Math.abs(valueAt(land.mountain, x, y)) < 0.45 && depth(x, y) < -0.1,
  );

  const rows = Array.from({ length: scenery.height }, (): Prop[] => []);
  for (const prop of planter.props.sort((a, b) => a.y - b.y)) {
    rows[Math.min(scenery.height - 1, Math.floor(prop.y))]!.push(prop);
  }
  return rows;
}
