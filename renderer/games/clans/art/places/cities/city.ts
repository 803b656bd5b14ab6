import type { ClanId } from "#games/clans/content/clans";
import { pointsOf } from "#stage/paint/paths";
import { art, extent, sizedVariants } from "#stage/sprites/art";
import type { Pen } from "#stage/sprites/pen";
import { CLAN_COLOURS } from "../../colours";
import { type Spot, drawYard, stand } from "../parts/placing";
import { styleOf } from "./eras";
import { type Livery, drawCityTower, drawHall, drawHouse } from "./houses";
import { drawFarWall, drawKeep, drawNearWall } from "./walls";

/** None, a wall, or a wall and a keep. */
export type Walls = 0 | 1 | 2;

interface Plan {
  /** From the middle to the wall. */
  reach: number;
  /** To the top of the hall's crest. */
  height: number;
  storeys: number;
  hall: Spot;
  towers: Spot[];
  /** As "x y, x y", from the back to the front. */
  houses: string;
}

/** One for each of `CITY.looks`. */
const PLANS: Plan[] = [
  { reach: 22, height: 40, storeys: 1, hall: [0, 7, 0.64], towers: [], houses: "14 14, -14 15" },
  {
    reach: 23,
    height: 47,
    storeys: 1,
    hall: [0, 5, 0.68],
    towers: [[-14, -2, 0.52]],
    houses: "18 6, -18 10, 12 16, -10 17",
  },
  {
    reach: 25,
    height: 52,
    storeys: 2,
    hall: [0, 6, 0.66],
    towers: [[-16, 0, 0.56]],
    houses: "17 1, 20 10, -20 10, -10 17, 11 18",
  },
  {
    reach: 26,
    height: 56,
    storeys: 2,
    hall: [0, 6, 0.72],
    towers: [
      [-17, -1, 0.62],
      [17, -1, 0.62],
    ],
    houses: "22 5, -22 5, -20 13, 20 14, -10 18, 10 19",
  },
  {
    reach: 28,
    height: 66,
    storeys: 3,
    hall: [0, 6, 0.72],
    towers: [
      [-14, -7, 0.66],
      [14, -7, 0.66],
      [-23, 3, 0.56],
      [23, 3, 0.56],
    ],
    houses: "18 7, -18 7, -24 13, 24 13, -15 17, 15 17, -7 21, 8 21",
  },
];
const HOUSE_SCALE = 0.5;
/** The houses at the back have chimneys. Smoke from those in front would hide the hall. */
const CHIMNEYS = 1;

function drawCity(pen: Pen, plan: Plan, walls: Walls, livery: Livery): void {
  const { reach, towers } = plan;
  drawYard(pen, livery.paving, reach / 23);
  if (walls > 0) drawFarWall(pen, reach, livery);
  // The keep takes the place of the towers on the right.
  for (const spot of towers) if (walls < 2 || spot[0] < 0) stand(pen, spot, () => drawCityTower(pen, livery));
  if (walls === 2) stand(pen, [reach * 0.66, 3, reach / 42], () => drawKeep(pen, livery));
  stand(pen, plan.hall, () => drawHall(pen, plan.storeys, livery));
  pointsOf(plan.houses).forEach(([x, y], house) =>
    stand(pen, [x, y, HOUSE_SCALE], () => drawHouse(pen, house < CHIMNEYS, livery)),
  );
  if (walls > 0) drawNearWall(pen, reach, walls === 2, livery);
}

const KEEP_HEIGHT_PER_REACH = 2;

/** `look` is a place in `CITY.looks`, and `era` counts from 1. */
export const cityArt = sizedVariants((clan: ClanId, look: number, era: number, walls: Walls) => {
  const plan = PLANS[look]!;
  const height = Math.max(plan.height, walls === 2 ? plan.reach * KEEP_HEIGHT_PER_REACH : 0);
  const livery = { ...styleOf(era), clan: CLAN_COLOURS[clan].main };
  return art(extent(plan.reach + 8, height, 30), (pen) => drawCity(pen, plan, walls, livery));
});
