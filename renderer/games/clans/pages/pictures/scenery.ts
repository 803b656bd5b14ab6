// What the pages' wide pictures are made of. Each has its origin at its top left corner.
import type { ClanId } from "#games/clans/content/clans";
import type { UnitId } from "#games/clans/content/units";
import { type Colour, mix, sunlit } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import type { Pen } from "#stage/sprites/pen";
import { type SvgPath, polyline } from "#stage/sprites/svg-paths";
import { drawPine } from "../../art/places/parts/country";
import { type Spot, put, stand } from "../../art/places/parts/placing";
import { unitArt } from "../../art/units/units";

/** Fills a shape with colours that run evenly from one height down to another. */
export function drawWash(pen: Pen, shape: SvgPath, top: number, bottom: number, colours: Colour[]): void {
  const { ctx } = pen;
  const wash = ctx.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, stop) => wash.addColorStop(stop / (colours.length - 1), colour));
  ctx.fillStyle = wash;
  ctx.fill(new Path2D(shape));
}

/** A far range, which sinks into the haze at its `foot`. `ridge` is "x y, x y", with a col before and after each peak. */
export function drawRange(pen: Pen, ridge: string, foot: number, rock: Colour, haze: Colour): void {
  const points = pointsOf(ridge).map(([x, y]) => ({ x, y }));
  const top = Math.min(...points.map(({ y }) => y));
  const outline = `${polyline(points)}V${foot}H${points[0]!.x}Z`;
  drawWash(pen, outline, top, foot, [rock, mix(rock, haze, 0.3), haze]);
  pen.within(outline, () =>
    points.forEach(({ x, y }, index) => {
      if (index % 2 === 0) return;
      const [col, step] = [points[index - 1]!, (foot - y) / 14];
      const spine = `M${x} ${y}l${step} ${2 * step}l${-step} ${2 * step}l${1.5 * step} ${3 * step}L${x - step} ${foot}`;
      drawWash(pen, `${spine}L${col.x} ${col.y}Z`, y, foot, [sunlit(rock, 0.5), haze]);
    }),
  );
}

/** A bank of mist along a line, as heaps that overlap. */
export function drawMist(pen: Pen, from: number, to: number, y: number, colour: Colour, alpha: number): void {
  for (let x = from; x <= to; x += 13)
    pen.glow(x, y + 4 * Math.sin(x * 0.11 + y), 24 + 7 * Math.sin(x * 0.37), colour, alpha, 0.42);
}

/** Each is "x y", from the back to the front. */
export function drawPines(pen: Pen, places: string, scale: number): void {
  pointsOf(places).forEach(([x, y], index) => stand(pen, [x, y, scale * (1 + (index % 3) * 0.14)], drawPine));
}

export function drawFolk(pen: Pen, clan: ClanId, kind: UnitId, spot: Spot, isWoman = false, frame = 0): void {
  pen.groundShadow(spot[0], spot[1], 15 * spot[2]);
  put(pen, spot, unitArt(kind, clan, isWoman, frame).paint);
}
