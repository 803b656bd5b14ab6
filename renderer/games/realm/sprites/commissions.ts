// The marks of each open commission, and the dotted line that tells which belong together.
import { memoize } from "#core/memoize";
import type { Vector } from "#core/vector";
import type { RealmView } from "#games/realm/view/types";
import { frameAt } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { spacedAlong } from "#stage/sprites/polyline";
import { PENNANT_FRAMES, pennantArt, reachedPennantArt, surveyDotArt } from "../art/pennant";
import { footOf } from "./positions";
import { type Scene, stand } from "./scene";

type Commission = RealmView["commissions"][number];

const DOTS = { spacing: 30, options: { alpha: 0.7, depth: -1 } };
const FLUTTER_SECONDS = 1.3;

/** A river's marks make a line, and all others a ring. */
const lineOf = memoize(({ kind, marks }: Commission, view: RealmView): Vector[] => {
  const feet = marks.map(({ tile }) => footOf(view, tile));
  return kind !== "river" && feet.length > 2 ? [...feet, feet[0]!] : feet;
});

function drawCommission(scene: Scene, commission: Commission): void {
  const { view, underfoot, time } = scene;
  const spacing = DOTS.spacing * underfoot.magnify;
  // A front's course is the only line that matters while there is one.
  const dots = view.fronts.length > 0 ? [] : spacedAlong(lineOf(commission, view), spacing, spacing);
  for (const { x, y } of dots) underfoot.draw(surveyDotArt, x, y, DOTS.options);
  for (const { tile, reached } of commission.marks) {
    const frame = frameAt(time / FLUTTER_SECONDS + jitter(tile), PENNANT_FRAMES);
    stand(scene, reached ? reachedPennantArt : pennantArt(frame), footOf(view, tile));
  }
}

export function drawCommissions(scene: Scene): void {
  for (const commission of scene.view.commissions) drawCommission(scene, commission);
}
