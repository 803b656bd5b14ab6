import type { JobId } from "#games/clans/content/improvements";
import type { StandingImprovement } from "#games/clans/content/land";
import { mix } from "#stage/colour";
import { extent, variants } from "#stage/sprites/art";
import { Pen } from "#stage/sprites/pen";
import { puff } from "#stage/sprites/svg-paths";
import { MATERIAL } from "../parts/materials";
import { drawFire } from "../parts/ornaments";
import { type Drawing, type Spot, put, stand } from "../parts/placing";
import { drawSmoke } from "../parts/stonework";
import { FIELDS } from "./fields";
import { JOBS } from "./jobs";
import { POST_WORKS } from "./post";
import { WORKS } from "./works";

const DRAWINGS: Record<JobId, Drawing> = { ...FIELDS, ...WORKS, ...JOBS, ...POST_WORKS };
/** Improvements stop short of their hex's edge, so that the cities and wonders among them stand out. */
const ON_THE_MAP: Spot = [0, 0, 0.88];
const CHAR = "#3a3034";

/** Charred, with its lights out, under fallen beams and smoke. */
function drawPillaged(pen: Pen, draw: Drawing): void {
  const { ctx, finish } = pen;
  draw(new Pen(ctx, { ...finish, lighting: false, wash: (colour) => finish.wash(mix(colour, CHAR, 0.55)) }));
  pen.dab(puff(-10, 9, 9, 4.6) + puff(11, 3, 8, 4), CHAR, 0.6);
  stand(pen, [-10, 11, 0.6], () => pen.limb("M-11 0L9 -9M-7 -10L11 1", MATERIAL.soot, 2.6));
  drawSmoke(pen, -13, 1, MATERIAL.soot, 1.3);
  drawSmoke(pen, 11, -3, MATERIAL.soot, 1.1);
  drawFire(pen, -12, 8, 10);
  drawFire(pen, 12, 3, 8);
}

export const improvementArt = variants(
  extent(23, 27, 22),
  (pen, id: StandingImprovement, pillaged: boolean) =>
    put(pen, ON_THE_MAP, () => (pillaged ? drawPillaged(pen, DRAWINGS[id]) : DRAWINGS[id](pen))),
);

/** What a worker's job makes, or does. */
export const jobArt = variants(extent(26, 30, 25), (pen, id: JobId) => DRAWINGS[id](pen));
