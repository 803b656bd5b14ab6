// What the selected unit could do, and what the order that is pointed at would have it do.
import type { Hex } from "#core/hex";
import { memoize } from "#core/memoize";
import { adviseSites } from "#games/clans/advisers/sites";
import type { JobId } from "#games/clans/content/improvements";
import { UNITS } from "#games/clans/content/units";
import { pathTo } from "#games/clans/rulebook/paths";
import { previewJob } from "#games/clans/rulebook/previews";
import type { Unit } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import { crossArt, ringArt } from "#stage/sprites/marks";
import { PAINT, ghostly } from "#stage/sprites/palette";
import { jobArt } from "../art/places/improvements/improvement";
import { dangerAt } from "../controls/danger";
import { optionsOf } from "../controls/reach";
import { drawArea, drawOnHex, drawOverHex, drawSign, drawTarget } from "./areas";
import { STAR, hexCornersArt, hexDashesArt, hexHatchArt, hexRingArt } from "./art/hex-marks";
import { gainsArt } from "./art/yields";
import { LATER, drawPath, drawPointing } from "./paths";
import { worldPoint } from "./positions";
import type { Scene } from "./scene";

const SITES_ADVISED = 3;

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
  const isBusy = scene.acts.length > 0 || mode.kind === "patrol" || mode.kind === "link";
  if (!unit || scene.formation || !scene.isMyTurn || isBusy) return;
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
