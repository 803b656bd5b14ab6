// The clouds that line the edge of the ink, and are blown back as it spreads.
import { type Vector, moved, unit } from "#core/vector";
import { boxAround, isWithin, overlap } from "#stage/geometry";
import { ramp } from "#stage/maths";
import type { Context2D } from "#stage/paint/canvas";
import { oneOf, randomFrom } from "#stage/paint/noise";
import { FRAME } from "#stage/print/border";
import { CLOUD_REACH, type Cover } from "./plates";
import type { Script } from "./scripts";

const SPACING = { across: 13, down: 9 } as const;
/** A cloud gathers when the ink is this many millimetres off. */
const WARNING = 13;
const BLOWN = 9;
const GATHERING = 0.015;

interface Cloud extends Vector {
  picture: ImageBitmap;
  radius: number;
  /** Away from the ink. */
  heading: Vector;
  comesAt: number;
  goesAt: number;
}

export function gatherClouds({ clouds, layout }: Cover, { groundAt }: Script): Cloud[] {
  const random = randomFrom(clouds.length);
  const furniture = Object.values(layout.furniture);
  const bank: Cloud[] = [];
  for (let row = 0; row * SPACING.down < FRAME.bottom; row++) {
    for (let left = ((row % 2) * SPACING.across) / 2; left < FRAME.right; left += SPACING.across) {
      const [x, y, radius] = [left + random(-3, 3), row * SPACING.down + random(-3, 3), random(5, 8.5)];
      const room = boxAround({ x, y }, radius);
      if (!isWithin(FRAME, { x, y }, -radius - BLOWN / 2) || furniture.some((box) => overlap(box, room)))
        continue;
      const at = (dx: number, dy: number): number => groundAt({ x: x + dx * WARNING, y: y + dy * WARNING });
      const [west, east, north, south] = [at(-1, 0), at(1, 0), at(0, -1), at(0, 1)];
      const [comesAt, goesAt] = [Math.min(west, east, north, south), at(0, 0)];
      const heading = unit({ x: east - west, y: south - north });
      if (comesAt < goesAt)
        bank.push({ x, y, radius, heading, comesAt, goesAt, picture: oneOf(clouds, random()) });
    }
  }
  return bank;
}

export function drawClouds(ctx: Context2D, bank: Cloud[], progress: number, clearing: number): void {
  for (const cloud of bank) {
    const come = ramp(cloud.comesAt - GATHERING, cloud.comesAt, progress);
    const gone = ramp(cloud.goesAt - clearing, cloud.goesAt + clearing, progress);
    if (come === 0 || gone === 1) continue;
    const { x, y } = moved(cloud, cloud.heading, BLOWN * gone);
    const reach = cloud.radius * CLOUD_REACH * (0.6 + 0.4 * come) * (1 - 0.5 * gone);
    ctx.globalAlpha = come * (1 - gone ** 3);
    ctx.drawImage(cloud.picture, x - reach, y - reach, 2 * reach, 2 * reach);
  }
  ctx.globalAlpha = 1;
}
