// Decides where every tree, hill and tuft of a hex stands. It reads only the hex and its neighbours.
import { type Hex, SIDES, hexBeside, hexCentre } from "#core/hex";
import { sumBy } from "#core/maths";
import { type Vector, cross, dot, lengthOf, moved } from "#core/vector";
import { type Ground, isImprovement, isWater } from "#games/clans/content/ground";
import { TILE_SIZE, onCircle } from "#stage/geometry";
import { TURN, clamp01 } from "#stage/maths";
import type { Motif } from "#stage/motifs/brush";
import { VARIANTS } from "#stage/motifs/stamps";
import { type Random, noise, oneOf, randomFrom } from "#stage/paint/noise";
import { type Landscape, knownGround } from "../landscape";
import { LOOKS, type Look } from "../looks";
import { influence } from "./blend";
import { ACROSS, placed } from "./meander";
import { roadSides } from "./roads";

/** A motif with its foot at a map point. */
export interface Prop extends Vector {
  motif: Motif;
  variant: number;
  /** Roads pass over what lies on the ground, and behind what stands on it. */
  stands: boolean;
}

const at = (x: number, y: number): Vector => ({ x, y });

/** From a hex's centre. */
const TREE_PLACES = [-0.44, -0.22, 0, 0.22, 0.44].flatMap((y, row) =>
  [
    [-0.14, 0.14],
    [-0.3, 0, 0.3],
    [-0.42, -0.14, 0.14, 0.42],
  ][2 - Math.abs(row - 2)]!.map((x) => at(x, y)),
);
const FEWEST_TREES = 5;
const HILL_PLACES = {
  open: [at(-0.14, -0.08), at(0.2, 0.1), at(-0.09, 0.32)],
  wooded: [at(0.19, 0.2), at(-0.13, 0.33)],
  built: [at(0.06, -0.17), at(-0.22, 0.14), at(0.21, 0.3)],
};
/** A crown shows above its foot, so the foot goes this far south of the ground that it stands for. */
const DROP = { tree: 0.15, peak: 0.3 };
/** How far from its middle a hex is kept clear for the sprite there, and how far from a road or a river. */
const CLEARING = { site: 0.43, works: 0.27, road: 0.13, river: 0.14 };
/** In world units. Anything wider would lie across their outlines. */
const WIDEST_ON_HILLS = 12;
const GOLDEN_ANGLE = 2.4;

class Planter {
  readonly props: Prop[] = [];
  private readonly look: Look;
  private readonly centre: Vector;
  private readonly beside: (Ground | null)[];
  private readonly roads: number[];
  private readonly clearing: number;

  constructor(
    private readonly land: Landscape,
    private readonly hex: Hex,
    private readonly ground: Ground,
  ) {
    const { biome, works, resource } = ground;
    this.look = LOOKS[biome];
    this.centre = hexCentre(land, hex);
    this.beside = SIDES.map((side) => knownGround(land, hexBeside(land, hex, side)));
    this.roads = roadSides(land, hex);
    this.clearing = works && !isImprovement(works) ? CLEARING.site : works || resource ? CLEARING.works : 0;
  }

  /** One great peak, a lesser one toward each mountain beside it, and foothills where the range ends. */
  raisePeaks(): void {
    const { great, lesser, foothill } = this.look.range;
    const random = this.randomFor(1);
    this.plant(great, at(random(-0.06, 0.06), DROP.peak + random(-0.04, 0.02)), random(1, VARIANTS), true);
    for (const side of [0, 1, 2]) {
      const [wander, variant] = [at(random(-0.06, 0.06), random(-0.03, 0.03)), random(0, VARIANTS)];
      const saddle = moved(at(wander.x, wander.y + DROP.peak * 0.7), ACROSS[side]!, 0.5);
      const foot = moved(at(wander.x, 0.2), ACROSS[side]!, 0.3);
      if (this.beside[side]?.relief === "mountain") this.plant(lesser, saddle, variant, true);
      else if (side > 0 && variant > 2 && this.isFirm(foot, 0.1)) this.plant(foothill, foot, variant, true);
    }
  }

  raiseHills(): void {
    const random = this.randomFor(2);
    // In a wood the hills stand before the trees, or they would not be seen.
    const isInFront = this.ground.forest && this.roads.length === 0;
    const mirror = random() < 0.5 ? -1 : 1;
    for (const { x, y } of HILL_PLACES[this.ground.forest ? "wooded" : this.clearing ? "built" : "open"]) {
      const foot = at(mirror * x + random(-0.03, 0.03), y + random(-0.03, 0.03));
      const variant = random(0, VARIANTS);
      // Beside water a hill is smaller and further in, to keep its flanks dry.
      const isDry = [-0.3, 0.3].every((reach) => this.isFirm(at(foot.x + reach, foot.y), 0));
      this.plant(
        this.look.hill,
        isDry ? foot : at(foot.x * 0.55, foot.y * 0.85),
        isDry ? variant : 0,
        isInFront,
      );
    }
  }

  plantWood(): void {
    const { centre, land, look } = this;
    const random = this.randomFor(3);
    const trees = TREE_PLACES.map((place) => {
      const spot = at(place.x + random(-0.07, 0.07), place.y + random(-0.06, 0.06));
      const [x, y] = [centre.x + spot.x, centre.y + spot.y];
      const stand = 0.5 + random(-0.3, 0.3) + 0.7 * noise(x / 1.6, y / 1.6, land.salt + 20);
      const foot = at(spot.x, spot.y + DROP.tree);
      const hidesHills = this.ground.relief === "hills" && foot.y > 0.17;
      const isAtEdge = this.shareBeside(spot, ({ forest }) => !forest) > random(0.36, 0.56);
      const isInTheWay = !this.isClear(spot) || !this.isClear(at(spot.x, spot.y - DROP.tree));
      const fits = !hidesHills && !isAtEdge && !isInTheWay && this.isFirm(foot, 0.05);
      return {
        foot,
        fits,
        motif: oneOf(look.wood.trees, 0.999 * clamp01(stand)),
        variant: random(0, VARIANTS),
      };
    });
    // However hemmed in, a wood must look like one. The northernmost trees hide the least.
    const fitting = trees.filter(({ fits }) => fits);
    const spare = trees.filter(({ fits, foot }) => !fits && this.isFirm(foot, 0));
    const planted = [...fitting, ...spare].slice(0, Math.max(FEWEST_TREES, fitting.length));
    for (const { motif, foot, variant } of planted) this.plant(motif, foot, variant, true);
  }

  /** Things go round a spiral, which spreads them evenly and in no pattern. */
  strew(): void {
    const isHilly = this.ground.relief === "hills";
    const random = this.randomFor(5);
    let angle = random(0, TURN);
    for (const [motif, perHex] of this.look.strewn) {
      const count = Math.floor(perHex * (isHilly ? 0.6 : 1) + random());
      const room = motif.width / TILE_SIZE / 2;
      if (isHilly && motif.width > WIDEST_ON_HILLS) continue;
      for (let each = 0; each < count; each++) {
        const spot = onCircle(
          (angle += GOLDEN_ANGLE),
          (0.54 - room * 0.7) * Math.sqrt((each + random()) / count),
        );
        const [foot, variant] = [at(spot.x, spot.y + motif.height / TILE_SIZE / 2), random(0, VARIANTS)];
        if (this.isClear(spot) && this.isFirm(spot, room * 0.8)) this.plant(motif, foot, variant, false);
      }
    }
  }

  /** Each job has its own dice, so that a change to one kind of thing moves no other. */
  private randomFor(job: number): Random {
    return randomFrom(this.land.salt + this.hex * 8 + job);
  }

  private plant(motif: Motif, offset: Vector, variant: number, stands: boolean): void {
    const foot = placed(moved(this.centre, offset), this.land.salt);
    // Every other variant is enough, and each has to be drawn afresh at each zoom.
    this.props.push({ ...foot, motif, variant: 2 * Math.round(Math.floor(variant) / 2), stands });
  }

  /** As `Blend` would give it, for a kind of ground that this hex is not. */
  private shareBeside(spot: Vector, is: (ground: Ground) => boolean): number {
    const weights = ACROSS.map(({ x, y }) => influence(spot.x - x, spot.y - y));
    const theirs = sumBy(SIDES, (side) => (this.beside[side] && is(this.beside[side]) ? weights[side]! : 0));
    return theirs / (influence(spot.x, spot.y) + sumBy(weights, (weight) => weight));
  }

  /** Whether a spot has so much room from any shore or river. */
  private isFirm(spot: Vector, room: number): boolean {
    const { ground } = this;
    const isByRiver = (side: number): boolean =>
      (ground.rivers & (1 << side)) !== 0 && dot(spot, ACROSS[side]!) > 0.43 - room;
    const across = this.shareBeside(spot, (other) => isWater(other) !== isWater(ground));
    return across < 0.46 - 1.4 * room && !SIDES.some(isByRiver);
  }

  /** Whether a spot is out of the way of the hex's sprite, its roads and its rivers. */
  private isClear(spot: Vector): boolean {
    const isOnRoad = (side: number): boolean =>
      dot(spot, ACROSS[side]!) > -CLEARING.road && Math.abs(cross(spot, ACROSS[side]!)) < CLEARING.road;
    const isOverRiver = (side: number): boolean =>
      (this.ground.rivers & (1 << side)) !== 0 && dot(spot, ACROSS[side]!) > 0.5 - CLEARING.river;
    return lengthOf(spot) >= this.clearing && !this.roads.some(isOnRoad) && !SIDES.some(isOverRiver);
  }
}

export function propsOn(land: Landscape, hex: Hex): Prop[] {
  const ground = knownGround(land, hex);
  if (!ground) return [];
  const { relief, forest, works } = ground;
  const planter = new Planter(land, hex, ground);
  if (relief === "mountain") planter.raisePeaks();
  else {
    // The terraces' own sprite is a hill.
    if (relief === "hills" && works !== "terraceFarming") planter.raiseHills();
    if (forest) planter.plantWood();
    else planter.strew();
  }
  return planter.props;
}
