// What the selected formation could do, and where an order would leave each of its members.
import type { Hex } from "#core/hex";
import { memoize } from "#core/memoize";
import { isInReach } from "#games/clans/advisers/safety";
import type { Assault } from "#games/clans/rulebook/formations/assault";
import { type March, type Stride, previewMarch } from "#games/clans/rulebook/formations/march";
import { leaderOf } from "#games/clans/rulebook/formations/members";
import type { Unit } from "#games/clans/state/entities";
import type { Formation } from "#games/clans/state/formations";
import type { ClansView } from "#games/clans/view/types";
import type { Colour } from "#stage/colour";
import { PAINT, ghostly } from "#stage/sprites/palette";
import { previewAdvance } from "../controls/formation-aim";
import { partnersOf } from "../controls/linking";
import { formationOptionsOf } from "../controls/reach";
import { drawArea, drawOnHex, drawSign, drawTarget } from "./areas";
import { tokenArt } from "./art/badges";
import { hexHatchArt, hexRingArt } from "./art/hex-marks";
import { drawBand } from "./bands";
import { LATER, drawPath, drawPointing } from "./paths";
import { footingOf, worldPoint } from "./positions";
import type { Scene } from "./scene";
import { pictureOf } from "./units";

const HALT_FILL = "#27405f";
/** A halt on the way is drawn this much narrower than a band. */
const ON_THE_WAY = -3.2;

/** The march that it is on, or else the steps that would bring it into a new shape. */
const marchInHand = memoize((view: ClansView) =>
  memoize((formation: Formation): March | undefined => {
    const { duty, isForming } = formation;
    if (duty?.kind === "march") return previewMarch(view, formation, duty.goal);
    if (duty?.kind === "advance") return previewAdvance(view, formation, duty.goal);
    return isForming ? previewMarch(view, formation, leaderOf(view, formation).hex) : undefined;
  }),
);

function drawPlaces({ view, ground }: Scene, members: Unit[], colour: Colour, margin = 0): void {
  const feet = members.map((unit) => footingOf(view, unit, unit.hex));
  drawBand(ground, feet, [
    [colour, margin + 1],
    [HALT_FILL, margin - 0.6],
  ]);
}

function drawGhosts(scene: Scene, { members, wards }: Stride, colour: Colour): void {
  drawPlaces(
    scene,
    members.map(({ unit }) => unit),
    colour,
  );
  if (scene.distance === "far") return;
  for (const { unit } of [...members, ...wards]) {
    if (scene.view.units.some(({ id, hex }) => id === unit.id && hex === unit.hex)) continue;
    const { x, y } = footingOf(scene.view, unit, unit.hex);
    scene.standing.draw(ghostly(pictureOf(scene, unit)), x, y, { depth: y, alpha: 0.85 });
  }
}

/** Ghosts where it would stand tonight and at the end, and its outline at each halt between. */
function drawMarch(scene: Scene, { route, halts }: March, isOffered: boolean): void {
  const turnAt = (place: number): number =>
    halts.find(({ point }) => route.indexOf(point) >= place)?.turn ?? (halts.at(-1)?.turn ?? -1) + 1;
  const isShownWhole = (halt: Stride): boolean => halt === halts.at(-1) || halt.turn === 0;
  for (const { members } of halts.filter((halt) => !isShownWhole(halt)))
    drawPlaces(
      scene,
      members.map(({ unit }) => unit),
      LATER,
      ON_THE_WAY,
    );
  for (const halt of halts.filter(isShownWhole).reverse())
    drawGhosts(scene, halt, isOffered && halt.turn === 0 ? scene.tones.plan : LATER);
  const steps = route.map((hex, place) => ({ hex, turn: turnAt(place) })).slice(1);
  if (steps.length > 0) drawPath(scene, route[0]!, steps, isOffered);
}

function drawAssault(scene: Scene, { stride, target, marksmen, chargers }: Assault): void {
  const { view, tones } = scene;
  if (stride.members.some(({ path }) => path.length > 0)) drawGhosts(scene, stride, tones.plan);
  const pointFrom = ({ hex }: Unit, colour: Colour): void =>
    drawPointing(scene, worldPoint(view, hex), worldPoint(view, target.hex), colour);
  for (const marksman of marksmen) pointFrom(marksman, tones.warning);
  for (const charger of chargers) pointFrom(charger, tones.bad);
}

function drawOptions(scene: Scene, formation: Formation): void {
  const { view, tones, mode } = scene;
  const { reach, targets } = formationOptionsOf(view)(formation);
  const isMoving = mode.kind === "move";
  if (reach.size > 0 && (isMoving || mode.kind === "select")) {
    drawArea(scene, reach, isMoving ? tones.plan : PAINT.white, isMoving ? 1 : 0.7);
    for (const hex of reach) if (isInReach(view, hex)) drawOnHex(scene, hexHatchArt(tones.bad), hex);
  }
  for (const hex of targets[mode.kind === "volley" ? "volley" : "charge"]) drawTarget(scene, hex);
}

function drawPartners(scene: Scene, unit: Unit): void {
  const { view, aim, tones } = scene;
  for (const { hex } of partnersOf(view, unit)) {
    drawOnHex(scene, hexRingArt(tones.plan), hex);
    drawSign(scene, tokenArt("link", tones.plan), hex, 0, -18);
  }
  if (aim?.kind === "link") drawPlaces(scene, aim.members, tones.plan);
}

function drawGoal(scene: Scene, goal: Hex, colour: Colour): void {
  drawSign(scene, tokenArt("advance", colour), goal, -18, -16);
}

export function drawMarches(scene: Scene): void {
  const { view, unit, formation, mode, aim, tones } = scene;
  if (!unit || !scene.isMyTurn || scene.acts.length > 0 || mode.kind === "patrol") return;
  if (mode.kind === "link") return drawPartners(scene, unit);
  if (!formation) return;
  drawOptions(scene, formation);
  if (aim?.kind === "assault") return drawAssault(scene, aim.assault);
  if (aim?.kind === "march") {
    drawMarch(scene, aim.march, true);
    if (aim.purpose === "advance") drawGoal(scene, aim.hex, tones.plan);
    return;
  }
  const inHand = marchInHand(view)(formation);
  if (inHand) drawMarch(scene, inHand, false);
  if (formation.duty?.kind === "advance") drawGoal(scene, formation.duty.goal, LATER);
}
