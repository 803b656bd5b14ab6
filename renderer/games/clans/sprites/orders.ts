// What the selected unit could do, and what the order that is pointed at would have it do.
import type { Hex } from "#core/hex";
import { memoize } from "#core/memoize";
import type { Vector } from "#core/vector";
import { adviseSites } from "#games/clans/advisers/sites";
import type { JobId } from "#games/clans/content/improvements";
import { UNITS } from "#games/clans/content/units";
import { type PathStep, pathTo } from "#games/clans/rulebook/paths";
import { previewJob } from "#games/clans/rulebook/previews";
import type { Unit } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import type { Colour } from "#stage/colour";
import { between } from "#stage/geometry";
import { chevronArt, crossArt, dotArt, ringArt } from "#stage/sprites/marks";
import { PAINT, ghostly } from "#stage/sprites/palette";
import { flowing, spacedAlong } from "#stage/sprites/polyline";
import { badgeArt } from "#stage/sprites/signs";
import { formatNumber } from "#ui";
import { jobArt } from "../art/places/improvements/improvement";
import { dangerAt } from "../controls/danger";
import { optionsOf } from "../controls/reach";
import { drawArea, drawOnHex, drawOverHex, drawSign, drawTarget } from "./areas";
import { STAR, hexCornersArt, hexDashesArt, hexHatchArt, hexRingArt } from "./art/hex-marks";
import { gainsArt } from "./art/yields";
import { worldPoint } from "./positions";
import { SIGN_DEPTH, type Scene } from "./scene";

const SITES_ADVISED = 3;
/** In units of the signs. */
const SPACING = { dots: 11, chevrons: 10 };
const LATER = "#e8e2d0";

export const advisedSites = memoize((view: ClansView) =>
  memoize((unit: Unit): Hex[] =>
    UNITS[unit.kind].role === "founder"
      ? adviseSites(view, unit.hex, SITES_ADVISED).map(({ hex }) => hex)
      : [],
  ),
);

const dangersTo = memoize((view: ClansView) =>
  memoize((unit: Unit): Hex[] => [...optionsOf(view)(unit).reach].filter((hex) => dangerAt(view, unit, hex))),
);

const journeyOf = memoize((view: ClansView) =>
  memoize((unit: Unit) => (unit.goal === null ? undefined : pathTo(view, unit, unit.goal))),
);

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
function drawPath(scene: Scene, from: Hex, path: PathStep[], isOffered: boolean): void {
  const { view, signs, tones } = scene;
  const points = [from, ...path.map(({ hex }) => hex)].map((hex) => worldPoint(view, hex));
  const spacing = SPACING.dots * signs.magnify;
  const dots = spacedAlong(flowing(points), spacing, spacing * 2);
  const today = (path.filter(({ turn }) => turn === 0).length / path.length) * (dots.length + 2) - 2;
  dots.forEach(({ x, y }, at) =>
    signs.draw(dotArt(isOffered && at < today ? tones.plan : LATER), x, y, { depth: SIGN_DEPTH.yields }),
  );
  path.forEach(({ hex, turn }, at) => {
    if (path[at + 1]?.turn === turn) return;
    drawSign(scene, badgeArt(formatNumber(turn + 1), isOffered && turn === 0 ? tones.plan : null), hex);
  });
}

function drawJob(scene: Scene, { hex }: Unit, job: JobId): void {
  const { x, y } = worldPoint(scene.view, hex);
  scene.standing.draw(ghostly(jobArt(job)), x, y, { depth: y + 1, alpha: 0.9 });
  drawSign(
    scene,
    gainsArt(previewJob(scene.view, hex, job).gains, { signed: true, rim: scene.tones.good }),
    hex,
    -48,
  );
}

export function drawUnitOptions(scene: Scene): void {
  const { view, unit, tones, mode, aim } = scene;
  if (!unit || !scene.isMyTurn || scene.acts.length > 0) return;
  const { reach, strikes } = optionsOf(view)(unit);
  if (reach.size > 1)
    drawArea(scene, reach, mode.kind === "move" ? tones.plan : PAINT.white, mode.kind === "move" ? 1 : 0.7);
  for (const hex of dangersTo(view)(unit)) drawOnHex(scene, hexHatchArt(tones.bad), hex);
  for (const hex of strikes.keys()) drawTarget(scene, hex);
  for (const hex of advisedSites(view)(unit)) {
    drawOnHex(scene, hexDashesArt(PAINT.gold), hex);
    drawSign(scene, STAR, hex, hex === unit.hex ? -34 : -16, hex === unit.hex ? 14 : 0);
  }
  if (scene.weighedJob) drawJob(scene, unit, scene.weighedJob);
  const journey = !aim && journeyOf(view)(unit);
  if (journey) drawPath(scene, unit.hex, journey, false);
}

export function drawAim(scene: Scene): void {
  const { view, aim, unit, city, tones } = scene;
  if (!aim || scene.acts.length > 0) return;
  if (aim.kind === "refused") return drawSign(scene, aim.isQuiet ? null : crossArt(tones.bad, 6), aim.hex);
  if (aim.kind !== "move" && aim.kind !== "attack") return;
  const start = (unit ?? city)?.hex ?? aim.hex;
  const stand = aim.path.at(-1)?.hex ?? start;
  if (aim.path.length > 0) {
    drawPath(scene, start, aim.path, true);
    drawOnHex(scene, aim.kind === "move" ? hexRingArt(tones.plan) : ringArt(tones.plan, 15, false, 0), stand);
  }
  if (aim.kind === "move") return;
  drawPointing(scene, worldPoint(view, stand), worldPoint(view, aim.hex), aim.isNow ? tones.bad : LATER);
}

export function drawPointed(scene: Scene): void {
  const { selectedHex, pointed, showsCursor, tones } = scene;
  if (selectedHex !== null) drawOnHex(scene, hexRingArt(tones.chosen), selectedHex);
  if (pointed === null) return;
  if (showsCursor) drawOverHex(scene, hexCornersArt(tones.plan, 2.6), pointed);
  else drawOnHex(scene, hexCornersArt(PAINT.white, 1.1), pointed, { alpha: 0.8 });
}
