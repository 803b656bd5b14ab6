// Roads join the middles of hexes. They are tracks at first, then paved, and at last laid with rails.
import { type Hex, SIDES, hexBeside, hexCentre } from "#core/hex";
import { type Vector, moved } from "#core/vector";
import { ERA_IDS } from "#games/clans/content/techs";
import type { Colour } from "#stage/colour";
import { inWorld, rotated } from "#stage/geometry";
import type { Brush } from "#stage/motifs/brush";
import { noise } from "#stage/paint/noise";
import { type Xy, segment } from "#stage/paint/paths";
import { INK } from "../colours";
import { type Landscape, knownGround } from "../landscape";
import { ACROSS, placed } from "./meander";

/** One stroke along a road, with its dashes and gaps if it is broken. */
type Coat = readonly [colour: Colour, width: number, alpha: number, dashes?: number[]];

interface RoadLook {
  from: (typeof ERA_IDS)[number];
  coats: Coat[];
  bridge: Colour;
  /** How far it turns from the straight way, in radians. */
  wander: number;
}

const ROADS: RoadLook[] = [
  {
    from: "wandering",
    bridge: "#9c6c3c",
    wander: 0.95,
    coats: [
      ["#4a3420", 4.3, 0.6],
      ["#dcbc84", 3.1, 1],
      ["#a47c48", 0.7, 0.8, [3.5, 2.5]],
    ],
  },
  {
    from: "kingdoms",
    bridge: "#b4ac9c",
    wander: 0.55,
    coats: [
      [INK, 5.2, 0.8],
      ["#8c8478", 4, 1],
      ["#e2dccc", 3.3, 1, [2.3, 0.6]],
      ["#8c8478", 0.4, 0.9],
    ],
  },
  {
    from: "industry",
    bridge: "#8c4434",
    wander: 0.1,
    coats: [
      ["#b4a48c", 6.2, 0.85],
      ["#5a3a24", 5.4, 1, [1.1, 1.7]],
      ["#23222c", 3.6, 1],
      ["#dfe4ec", 2.8, 1],
      ["#b4a48c", 1.9, 1],
      ["#5a3a24", 1.9, 1, [1.1, 1.7]],
    ],
  },
];
/** A post road has a kerb of painted stones, which shows on each side of the road. */
const KERB: Coat[] = [
  [INK, 11, 0.85],
  ["#f6e9c6", 9.8, 1],
  ["#c4402f", 9.8, 1, [3.4, 3.4]],
];
const BRIDGE = { reach: 0.1, width: 6.4 };

function hasRoad(land: Landscape, hex: Hex): boolean {
  const ground = knownGround(land, hex);
  return ground !== null && (ground.road || ground.works === "city");
}

/** The sides by which roads leave a hex. Of three that would make a triangle, the level one is left out. */
export function roadSides(land: Landscape, hex: Hex): number[] {
  if (!hasRoad(land, hex)) return [];
  const leads = (side: number): boolean => hasRoad(land, hexBeside(land, hex, side));
  return SIDES.filter((side) => leads(side) && (side % 3 !== 0 || !(leads(side + 1) || leads(side + 5))));
}

const xy = (point: Vector): Xy => [inWorld(point).x, inWorld(point).y];

function paintCoats(brush: Brush, path: Path2D, coats: Coat[]): void {
  for (const [colour, width, alpha, dashes] of coats) {
    brush.ctx.lineCap = dashes ? "butt" : "round";
    brush.ctx.setLineDash(dashes ?? []);
    brush.gleam(path, colour, width, alpha);
  }
}

export function paintRoads(brush: Brush, land: Landscape, hexes: readonly Hex[]): void {
  const { coats, bridge, wander } = ROADS.findLast(({ from }) => ERA_IDS.indexOf(from) < land.era)!;
  const [roads, postRoads, bridges] = [new Path2D(), new Path2D(), new Path2D()];
  for (const hex of hexes.filter((each) => hasRoad(land, each))) {
    const { rivers, works, postRoad } = knownGround(land, hex)!;
    const road = postRoad ? postRoads : roads;
    const centre = hexCentre(land, hex);
    /** On the way out by a side, so far short of the edge. */
    const leaving = (side: number, short = 0): Xy => {
      const edge = moved(centre, ACROSS[side]!, 0.5);
      const heading = rotated(ACROSS[side]!, wander * noise(edge.x * 1.7, edge.y * 1.7, land.salt + 40));
      return xy(moved(placed(edge, land.salt), heading, -short));
    };
    const sides = roadSides(land, hex);
    const runsThrough = sides.length === 2 && works !== "city";
    for (const side of runsThrough ? [sides[0]!] : sides) {
      const [pull, end] = runsThrough
        ? [leaving(sides[1]!, 0.36), leaving(sides[1]!)]
        : [xy(centre), xy(centre)];
      road.moveTo(...leaving(side));
      road.bezierCurveTo(...leaving(side, 0.36), ...pull, ...end);
    }
    if (sides.length === 0 && works !== "city") segment(leaving(3, 0.2), leaving(0, 0.2), road);
    for (const side of sides.filter((each) => each < 3 && rivers & (1 << each)))
      segment(leaving(side, BRIDGE.reach), leaving(side, -BRIDGE.reach), bridges);
  }

  const { ctx } = brush;
  ctx.save();
  ctx.lineCap = "square";
  brush.ink(bridges, BRIDGE.width + 1.3);
  brush.gleam(bridges, bridge, BRIDGE.width);
  if (hexes.some((hex) => knownGround(land, hex)?.postRoad)) {
    paintCoats(brush, postRoads, KERB);
    roads.addPath(postRoads);
  }
  paintCoats(brush, roads, coats);
  ctx.restore();
}
