// The candidate places for each name, and the type that it is set in.
import { type Vector, apart } from "#core/vector";
import type { FeatureKind } from "#games/realm/content/features";
import { middleOf } from "#stage/geometry";
import { TURN } from "#stage/maths";
import { axisOf } from "#stage/paint/axis";
import {
  type Candidate,
  type LabelRequest,
  type Measure,
  type TextStyle,
  levelCourse,
  widthOf,
} from "#stage/print/label-placing";
import type { OccupancyGrid } from "#stage/print/occupancy-grid";
import { A2, WHOLE_PAGE } from "#stage/print/paper";
import { spacedAlong } from "#stage/sprites/polyline";
import type { Landmark, Subject } from "../subject";
import type { Country } from "./country";
import { signWidth } from "./signs";

const [WATER, WOOD, EARTH] = ["#173c56", "#1f3418", "#5c3018"];

/** Sizes are in units. A name grows toward the greater size to span its feature. */
const TYPE: Record<FeatureKind, TextStyle & { most: number }> = {
  sea: { face: "italic", size: 1.4, most: 2.2, tracking: 0.22, colour: WATER },
  lake: { face: "italic", size: 0.95, most: 1.4, tracking: 0.06, colour: WATER },
  river: { face: "italic", size: 0.95, most: 0.95, tracking: 0.1, colour: WATER },
  island: { face: "roman", size: 0.9, most: 1.4, tracking: 0.12 },
  range: { face: "capitals", size: 0.9, most: 1.35, tracking: 0.16 },
  peak: { face: "roman", size: 0.9, most: 0.9, tracking: 0.04 },
  forest: { face: "italic", size: 1.05, most: 1.6, tracking: 0.12, colour: WOOD },
  plain: { face: "capitals", size: 0.85, most: 1.2, tracking: 0.36, colour: EARTH },
  desert: { face: "capitals", size: 0.85, most: 1.2, tracking: 0.36, colour: EARTH },
  waste: { face: "capitals", size: 0.85, most: 1.2, tracking: 0.36, colour: EARTH },
};
const COPSE = 32;
const SHRINKINGS = [1, 0.86, 0.74];
const SLIDES = [0, -1, 1, -2, 2, -3, 3, -4, 4];
/** Round a sign, in turns from the east, best first. */
const BEARINGS = [0, 0.25, 0.5, 0.75, 0.1, 0.9, 0.4, 0.6];

function bowedCourse(pointAt: (along: number) => Vector, length: number): Vector[] {
  return Array.from({ length: 25 }, (_, step) => pointAt((step / 24 - 0.5) * (length + 3)));
}

export class LabelPlanner {
  constructor(
    private readonly country: Country,
    private readonly measure: Measure,
    /** Rivers and roads, which a name would rather not cross. */
    private readonly ways: OccupancyGrid,
  ) {}

  landmark({ sign, tile }: Landmark, text: string): LabelRequest {
    const { unit, charted, lakes } = this.country;
    const style: TextStyle =
      sign === "camp" || sign === "ford"
        ? { face: "capitals", size: unit * (sign === "ford" ? 2.1 : 1.25), tracking: 0.08, colour: "#7c1c12" }
        : { face: sign === "tower" ? "italic" : "roman", size: unit * (sign === "tower" ? 0.74 : 0.92) };
    const { x, y } = this.country.pointOf(tile);
    const length = widthOf(text, style, this.measure);
    const candidates = [0, unit * 0.7].flatMap((gap) =>
      BEARINGS.map((bearing, rank): Candidate => {
        const reach = signWidth(sign, unit) / 2 + gap + style.size * 0.2;
        const [across, down] = [Math.cos(bearing * TURN), Math.sin(bearing * TURN)];
        const middle = {
          x: x + Math.round(across) * (reach + length / 2),
          y: y + down * (reach + style.size * 0.42),
        };
        return { style, course: levelCourse(middle, length), cost: rank * 0.05 + gap * 0.2 };
      }),
    );
    return {
      text,
      candidates,
      penalty: ({ x, y }) => this.crossing({ x, y }) + 3 * +(charted.at(x, y) < 1) + +(lakes.at(x, y) > -1),
    };
  }

  feature({ kind, tiles, name }: Subject["features"][number]): LabelRequest {
    const { country } = this;
    const { tile } = country;
    const points = tiles.map((each) => country.pointOf(each));
    const isWater = kind === "sea" || kind === "lake";
    // A name would hide too much of these, so it goes at their edge if it can.
    const isBeside = ["river", "range", "peak"].includes(kind) || (kind === "forest" && tiles.length < COPSE);
    const home = new Set(tiles);
    const penalty = (point: Vector): number => {
      if (country.charted.at(point.x, point.y) < 1.5) return Infinity;
      const depth = country.lakes.at(point.x, point.y);
      const astray = isBeside ? 0 : 1.3 * +!home.has(country.tileUnder(point));
      const onRock = 1.2 * +(country.read("mountain", point.x, point.y + tile / 2) > -0.3);
      const onTrees = 0.7 * +(country.read("forest", point.x, point.y) > 0);
      const wet = isWater ? +(Math.abs(depth) < 2) : 2 * +(depth > -1.5);
      return astray + onRock + onTrees + this.crossing(point) + wet;
    };
    const candidates = kind === "river" ? this.besideRiver(name, points) : this.across(name, kind, points);
    return { text: name, penalty, candidates };
  }

  /** A motto in an arc, wherever the fog is widest. */
  inFog(text: string, rank: number): LabelRequest {
    const style: TextStyle =
      rank === 0
        ? { face: "capitals", size: 8, tracking: 0.5, colour: "#3c3438" }
        : { face: "italic", size: 7, tracking: 0.12, colour: "#3c3438" };
    const length = widthOf(text, style, this.measure);
    const candidates: Candidate[] = [];
    for (let y = 40; y < A2.height; y += 17) {
      const bow = Math.sign(middleOf(WHOLE_PAGE).y - y) * 0.0012;
      for (let x = 90; x < A2.width; x += 23) {
        if (this.country.charted.at(x, y) > -20) continue;
        const course = bowedCourse((along) => ({ x: x + along, y: y + bow * along * along }), length);
        candidates.push({ style, course, cost: 0 });
      }
    }
    return {
      text,
      candidates,
      penalty: ({ x, y }) => {
        const out = -this.country.charted.at(x, y);
        return out < this.country.unit * 5 ? Infinity : Math.abs(out - 70) / 50;
      },
    };
  }

  private across(text: string, kind: FeatureKind, points: Vector[]): Candidate[] {
    const { unit, tile } = this.country;
    const { most, ...type } = TYPE[kind];
    const axis = axisOf(points, kind === "range" ? 0.15 : 0.55);
    const spanning = (0.7 * axis.length) / widthOf(text, { ...type, size: unit }, this.measure);
    const size = unit * Math.max(type.size, Math.min(most, spanning));
    const stride = Math.max(tile * 0.6, axis.length / 14);
    return SHRINKINGS.flatMap((shrinking) => {
      const style = { ...type, size: size * shrinking };
      const length = widthOf(text, style, this.measure);
      return SLIDES.flatMap((slide) =>
        SLIDES.map((aside) => ({
          style,
          course: bowedCourse((along) => axis.at(along + slide * stride, aside * stride), length),
          cost: 0.09 * Math.abs(slide) + 0.11 * Math.abs(aside) + 1.5 * (1 - shrinking),
        })),
      );
    });
  }

  private besideRiver(text: string, points: Vector[]): Candidate[] {
    const { unit, tile } = this.country;
    const style = { ...TYPE.river, size: TYPE.river.size * unit };
    const length = widthOf(text, style, this.measure);
    const reaches = spacedAlong(points, tile).filter((middle) => apart(middle, points[0]!) > length / 3);
    return reaches.flatMap((middle, index) => {
      const axis = axisOf(points.filter((point) => apart(point, middle) < length * 0.6 + tile));
      return [-1, 1, -1.4, 1.4].map((side) => ({
        style,
        course: bowedCourse((along) => axis.at(along, side * (style.size * 0.75 + tile * 0.14)), length),
        cost: Math.abs(index / reaches.length - 0.5) * 0.4 + Math.abs(side) * 0.6,
      }));
    });
  }

  private crossing({ x, y }: Vector): number {
    return this.ways.isFree({ left: x - 1, top: y - 1.5, right: x + 1, bottom: y + 1.5 }) ? 0 : 4;
  }
}
