// The lines that show where something would go.
import type { Hex } from "#core/hex";
import type { Vector } from "#core/vector";
import type { PathStep } from "#games/clans/rulebook/paths";
import type { Colour } from "#stage/colour";
import { between } from "#stage/geometry";
import { chevronArt, dotArt } from "#stage/sprites/marks";
import { type PathPoint, flowing, spacedAlong } from "#stage/sprites/polyline";
import { badgeArt } from "#stage/sprites/signs";
import { formatNumber } from "#ui";
import { drawSign } from "./areas";
import { worldPoint } from "./positions";
import { SIGN_DEPTH, type Scene } from "./scene";

/** In units of the signs. */
const SPACING = { dots: 11, chevrons: 10, patrol: 15 };
/** A patrol keeps this far to its right, so that the way out and the way back both show. */
const KEEP_RIGHT = 5.5;
export const LATER = "#e8e2d0";

type Step = Pick<PathStep, "hex" | "turn">;

function pointsAlong(
  { view, signs }: Scene,
  from: Hex,
  path: Step[],
  spacing: number,
  skip: number,
): PathPoint[] {
  const points = [from, ...path.map(({ hex }) => hex)].map((hex) => worldPoint(view, hex));
  return spacedAlong(flowing(points), spacing * signs.magnify, skip * spacing * signs.magnify);
}

/** Chevrons that point from one place to another. */
export function drawPointing({ signs }: Scene, from: Vector, to: Vector, colour: Colour): void {
  const line = [between(from, to, 0.28), between(from, to, 0.76)];
  for (const { x, y, heading } of spacedAlong(line, SPACING.chevrons * signs.magnify))
    signs.draw(chevronArt(colour), x, y, { turn: heading, depth: SIGN_DEPTH.order });
}

/**
 * Dots, and at each hex where a turn ends the number of that turn, counting this one as the first. A journey that is
 * under way is paler than one that `isOffered`.
 */
export function drawPath(scene: Scene, from: Hex, path: Step[], isOffered: boolean): void {
  const { signs, tones } = scene;
  const dots = pointsAlong(scene, from, path, SPACING.dots, 2);
  const today = (path.filter(({ turn }) => turn === 0).length / path.length) * (dots.length + 2) - 2;
  dots.forEach(({ x, y }, at) =>
    signs.draw(dotArt(isOffered && at < today ? tones.plan : LATER), x, y, { depth: SIGN_DEPTH.yields }),
  );
  path.forEach(({ hex, turn }, at) => {
    if (path[at + 1]?.turn === turn) return;
    drawSign(scene, badgeArt(formatNumber(turn + 1), isOffered && turn === 0 ? tones.plan : null), hex);
  });
}

/** From one of a patrol's waypoints to the next. */
export function drawLeg(scene: Scene, from: Hex, path: Step[], colour: Colour): void {
  const { signs } = scene;
  const aside = KEEP_RIGHT * signs.magnify;
  for (const { x, y, heading } of pointsAlong(scene, from, path, SPACING.patrol, 1))
    signs.draw(chevronArt(colour), x - Math.sin(heading) * aside, y + Math.cos(heading) * aside, {
      turn: heading,
      scale: 0.8,
      depth: SIGN_DEPTH.yields,
    });
}
