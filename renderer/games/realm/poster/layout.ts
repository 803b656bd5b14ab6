// Chooses the scale, and where the cartouche, rose and legend go, so that none of them hides charted ground.
import { type Grid, type Tile, neighbours, tilesWhere } from "#core/grid";
import { type Box, type Vector, moved } from "#core/vector";
import { type Country, UNCHARTED } from "#games/realm/geometry/country";
import { type Size, centreOf, inset, isWithin, overlap } from "#stage/geometry";
import { type Xy, pointsOf } from "#stage/paint/paths";

export type Furniture = "cartouche" | "legend" | "rose";

export interface Layout {
  /** Millimetres to a tile. */
  tile: number;
  /** Where the map's top left corner falls on the page. */
  origin: Vector;
  furniture: Record<Furniture, Box>;
}

export function pointOf({ origin, tile: size }: Layout, grid: Grid, tile: Tile): Vector {
  return moved(origin, centreOf(grid, tile), size);
}

const LARGEST_TILE = 18;
const SHRINK = 0.975;
const CLEARANCE = 5;
/** Shares of the spare room across and down, best first. */
const SPOTS: Record<Furniture, Xy[]> = {
  cartouche: pointsOf("0 0, 1 0, 0 1, 1 1"),
  legend: pointsOf("1 1, 0 1, 1 0, 0 0, 0 0.5, 1 0.5"),
  rose: pointsOf("1 0, 0 1, 1 1, 0 0, 0 0.5, 1 0.5, 0.5 1, 0.5 0"),
};
const SHIFTS = [0.5, 0.75, 0.25, 1, 0];

function boxAt(room: Box, { width, height }: Size, [across, down]: Xy): Box {
  const left = room.left + across * (room.right - room.left - width);
  const top = room.top + down * (room.bottom - room.top - height);
  return { left, top, right: left + width, bottom: top + height };
}

function furnish(
  room: Box,
  sizes: Record<Furniture, Size>,
  hidesGround: (box: Box) => boolean,
): Layout["furniture"] | null {
  const [cartouches, legends, roses] = (["cartouche", "legend", "rose"] as const).map((piece) =>
    SPOTS[piece].map((spot) => boxAt(room, sizes[piece], spot)).filter((box) => !hidesGround(box)),
  );
  for (const cartouche of cartouches!) {
    for (const legend of legends!.filter((box) => !overlap(box, cartouche))) {
      const rose = roses!.find((box) => !overlap(box, cartouche) && !overlap(box, legend));
      if (rose) return { cartouche, legend, rose };
    }
  }
  return null;
}

/** The largest scale at which everything has room, with the chart as near the middle as that allows. */
export function layOut(chartedMap: Country, frame: Box, sizes: Record<Furniture, Size>): Layout {
  const room = inset(frame, CLEARANCE);
  // Furniture stands against the frame, so it cannot cover ground without covering some of the chart's rim.
  const isCharted = (tile: Tile): boolean =>
    tile === chartedMap.camp || chartedMap.terrain[tile] !== UNCHARTED;
  const isRim = (tile: Tile): boolean =>
    isCharted(tile) && neighbours(chartedMap, tile).filter(isCharted).length < 4;
  const rim = tilesWhere(chartedMap, isRim).map((tile) => centreOf(chartedMap, tile));
  const [xs, ys] = [rim.map(({ x }) => x), rim.map(({ y }) => y)];
  const bounds = inset(
    { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) },
    -1,
  );
  const [across, down] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const fullest = Math.min(LARGEST_TILE, (room.right - room.left) / across, (room.bottom - room.top) / down);
  for (let tile = fullest; tile > 1; tile *= SHRINK) {
    for (const shift of SHIFTS.flatMap((x) => SHIFTS.map((y): Xy => [x, y]))) {
      const { left, top } = boxAt(room, { width: across * tile, height: down * tile }, shift);
      const origin = { x: left - bounds.left * tile, y: top - bounds.top * tile };
      const furniture = furnish(room, sizes, (box) => {
        const near = inset(box, -tile / 2 - 1);
        return rim.some((point) => isWithin(near, moved(origin, point, tile)));
      });
      if (furniture) return { tile, origin, furniture };
    }
  }
  throw new Error("The poster's furniture does not fit its frame.");
}

/** For a map with no fog round it: the land runs under the frame on every side, and the furniture stands on it. */
export function layOutWhole({ width, height }: Grid, frame: Box, sizes: Record<Furniture, Size>): Layout {
  const page = inset(frame, -CLEARANCE);
  const tile = Math.max((page.right - page.left) / width, (page.bottom - page.top) / height);
  const { left, top } = boxAt(page, { width: width * tile, height: height * tile }, [0.5, 0.5]);
  const furniture = furnish(inset(frame, CLEARANCE), sizes, () => false)!;
  return { tile, origin: { x: left, y: top }, furniture };
}
