// Where everything goes, decided before any ink: the trees, peaks and clouds then stand back from it.
import { type Box, type Vector, apart } from "#core/vector";
import { boxAround, inset } from "#stage/geometry";
import { FRAME } from "#stage/print/border";
import { type Label, type LabelRequest, type Measure, placeLabels } from "#stage/print/label-placing";
import { OccupancyGrid } from "#stage/print/occupancy-grid";
import { spacedAlong } from "#stage/sprites/polyline";
import type { Landmark } from "../subject";
import type { Country } from "./country";
import { LabelPlanner } from "./label-planner";
import { SERPENT, SHIP } from "./marvels";
import { signWidth } from "./signs";

const MOST_SHIPS = 3;
const SHIPS_APART = 110;
const MOTTOES_APART = 48;

export class Composition {
  /** The room that trees and peaks must leave clear, and the room that clouds must. */
  readonly claims = new OccupancyGrid();
  readonly clearSky = new OccupancyGrid();
  readonly routes: Vector[][];
  /** The caravan's. */
  readonly road: Vector[];
  readonly signs: (Vector & Landmark & { width: number })[];
  readonly labels: Label[] = [];
  readonly ships: Vector[] = [];
  readonly serpent: Vector | null = null;
  private readonly obstacles: Box[] = [];

  constructor(
    country: Country,
    private readonly measure: Measure,
  ) {
    const { subject, layout, charted, lakes } = country;
    const { routes, road, errand } = subject.chartedMap;
    this.routes = routes.map((route) => country.wayAlong(route));
    this.road = road.length > 1 ? country.wayAlong(road) : [];
    this.signs = subject.landmarks
      .map((each) => ({ ...each, ...country.pointOf(each.tile), width: signWidth(each.sign, country.unit) }))
      .sort((a, b) => a.y - b.y);

    const ways = new OccupancyGrid();
    const courses = [...this.routes, this.road, ...country.streams.map(({ points }) => points)];
    for (const way of courses.filter(({ length }) => length > 1)) {
      for (const point of spacedAlong(way, 0.7))
        for (const each of [ways, this.claims]) each.take(boxAround(point, 0.9));
    }
    const { cartouche, legend, rose } = layout.furniture;
    for (const panel of [cartouche, legend]) {
      this.obstacles.push(panel);
      this.claims.take(panel);
    }
    this.reserve(rose);
    for (const sign of this.signs) this.reserve(boxAround(sign, sign.width / 2));

    const planner = new LabelPlanner(country, measure, ways);
    const named = (towers: boolean): LabelRequest[] =>
      subject.landmarks.flatMap((each) =>
        each.name && (each.sign === "tower") === towers ? planner.landmark(each, each.name) : [],
      );
    this.grant([
      ...named(false),
      ...subject.features.map((feature) => planner.feature(feature)),
      ...named(true),
    ]);

    // Wren's Ford is no place for marvels.
    if (errand === "ford") return;
    this.serpent = this.moor(SERPENT, ({ x, y }) =>
      Math.min(
        -charted.at(x, y) - 7,
        2 * Math.min(x - FRAME.left, FRAME.right - x, y - FRAME.top, FRAME.bottom - y),
      ),
    );
    subject.words.inFog.forEach((motto, rank) => this.grant([planner.inFog(motto, rank)], MOTTOES_APART));
    for (let count = 0; count < MOST_SHIPS; count++) {
      const ship = this.moor(SHIP, (point) =>
        this.ships.some((other) => apart(other, point) < SHIPS_APART)
          ? 0
          : Math.min(lakes.at(point.x, point.y) - 1.5, charted.at(point.x, point.y) - 3),
      );
      if (ship) this.ships.push(ship);
    }
  }

  private reserve(box: Box): void {
    this.obstacles.push(box);
    this.claims.take(box);
    this.clearSky.take(box);
  }

  /** Later names keep `berth` away from these. */
  private grant(requests: LabelRequest[], berth = 0): void {
    for (const label of placeLabels(requests, inset(FRAME, 3), this.obstacles, this.measure)) {
      this.labels.push(label);
      for (const { room } of label.letters) {
        this.obstacles.push(inset(room, -berth));
        this.claims.take(inset(room, 0.3));
        this.clearSky.take(room);
      }
    }
  }

  /** Reserves the free place whose shallowest corner has the most `depth`, if any is above zero. */
  private moor({ across, down }: typeof SHIP, depth: (point: Vector) => number): Vector | null {
    let best: Vector | null = null;
    let deepest = 0;
    for (let y = FRAME.top + down + 4; y < FRAME.bottom - down - 4; y += 3) {
      for (let x = FRAME.left + across + 4; x < FRAME.right - across - 4; x += 3) {
        if (depth({ x, y }) <= deepest) continue;
        const rim = [-1, 0, 1].flatMap((dx) =>
          [-1, 1].map((dy) => ({ x: x + dx * across, y: y + dy * down })),
        );
        const least = Math.min(...rim.map(depth));
        if (least > deepest && this.claims.isFree(boxAround({ x, y }, across + 3, down + 3)))
          [best, deepest] = [{ x, y }, least];
      }
    }
    if (best) this.reserve(boxAround(best, across, down));
    return best;
  }
}
