import { type Hex, hexDistance } from "#core/hex";
import { type Vector, moved } from "#core/vector";
import { isWater } from "#games/clans/content/ground";
import { UNIT, UNITS } from "#games/clans/content/units";
import { isEnemy } from "#games/clans/rulebook/board";
import { groundAt } from "#games/clans/rulebook/ground";
import { fullMoves, hasAbility, isOwedPromotion } from "#games/clans/rulebook/traits";
import { awaitsOrders } from "#games/clans/rulebook/waiting";
import type { Unit } from "#games/clans/state/entities";
import type { Colour } from "#stage/colour";
import { between } from "#stage/geometry";
import { clamp01, easeOut, fadeOut, frameAt } from "#stage/maths";
import type { Art } from "#stage/sprites/art";
import { ringArt } from "#stage/sprites/marks";
import { PAINT, flashed } from "#stage/sprites/palette";
import { badgeArt, barArt } from "#stage/sprites/signs";
import type { Tones } from "#stage/sprites/tones";
import { formatNumber } from "#ui";
import { UNIT_FRAMES, boatArt, unitArt } from "../art/units/units";
import { type Figure, figuresOf } from "../effects/figures";
import { MOMENTS } from "../effects/playback";
import { PROMOTION_OWED, readyArt, stakesArt, tokenArt, unitBadgeArt } from "./art/badges";
import { shrinker, spent } from "./art/finishes";
import { drawFormations } from "./formations";
import { footingOf, worldPoint } from "./positions";
import { type Painter, SIGN_DEPTH, type Scene } from "./scene";

const toScale = shrinker(0.68);
/** A garrison is drawn small, so that its city still shows. */
const toGarrisonScale = shrinker(0.5);
const farBadge = shrinker(0.72);
/** Units stand in front of all places, so that no tower hides one. */
const IN_FRONT = 1e5;
/** From a unit's feet. In a city, `x` is away from the middle. */
const BADGE_SPOT = { overhead: { x: 0, y: -37 }, inCity: { x: 12, y: -8 }, alone: { x: 0, y: -12 } };
/** From where its badge would be. */
const LINKED_PROMOTION = { x: -14, y: 14 };
const HEALTH_BAR = { near: 30, afar: 18, height: 5 };
/** Less of a bar than this would look like none. */
const LEAST_SHOWN = 0.12;
/** How faint the seat's units are on the land of a selected city, whose yields matter more. */
const STOOD_BACK = 0.45;
/** In hexes, towards the foe. */
const LUNGE = { strike: 0.55, shoot: -0.05, withstand: -0.1 };
const FLASH_SHARE = 0.1;
const FALL_TURN = 1.45;

export function healthColour({ good, warning, bad }: Tones, share: number): Colour {
  return share > 0.6 ? good : share > 0.3 ? warning : bad;
}

/** From 0 before a blow lands, to 1 as its fight ends. */
function sinceBlow({ deed }: Figure): number {
  return deed && deed.kind !== "walk" ? clamp01((deed.progress - MOMENTS.landed) / (1 - MOMENTS.landed)) : 0;
}

function feetOf({ view, still }: Scene, figure: Figure): Vector {
  const { deed, hex } = figure;
  const here = footingOf(view, figure, hex);
  if (!deed || still) return here;
  if (deed.kind === "walk") return between(here, footingOf(view, figure, deed.toward), deed.progress);
  const rush = deed.kind === "withstand" ? 0 : (deed.progress / MOMENTS.landed) ** 3;
  const out = deed.progress < MOMENTS.landed ? rush : 1 - easeOut(sinceBlow(figure));
  const [from, to] = [worldPoint(view, hex), worldPoint(view, deed.toward)];
  return moved(
    here,
    { x: to.x - from.x, y: to.y - from.y },
    (LUNGE[deed.kind] * out) / hexDistance(view, hex, deed.toward),
  );
}

export function pictureOf({ view }: Scene, figure: Omit<Figure, "presence">): Art {
  const { id, seat, kind, hex, deed } = figure;
  const clan = view.clans[seat]?.id ?? null;
  const isWalking = deed?.kind === "walk";
  const under: Hex = isWalking && deed.progress > 0.5 ? deed.toward : hex;
  if (isWater(groundAt(view, under)) && !hasAbility({ kind, promotions: [], treasure: null }, "flying"))
    return toScale(boatArt(clan));
  const sized = groundAt(view, under).works === "city" ? toGarrisonScale : toScale;
  return sized(
    unitArt(kind, clan, id % 2 === 1, isWalking ? 1 + frameAt(deed.progress, UNIT_FRAMES - 1) : 0),
  );
}

function drawBody(scene: Scene, figure: Figure, { x, y }: Vector, flip: boolean): void {
  const { standing, still } = scene;
  const { unit, deed, health, presence } = figure;
  const [picture, since, depth] = [pictureOf(scene, figure), sinceBlow(figure), IN_FRONT + y];
  const isStruck = since > 0 && since < FLASH_SHARE && deed?.kind !== "shoot" && !still;
  const fallen = health === 0 ? since : 0;
  standing.draw(isStruck ? flashed(picture) : picture, x, y, {
    flip,
    depth,
    alpha: presence * fadeOut(fallen, 0.5),
    turn: still ? 0 : easeOut(fallen * 1.6) * (flip ? FALL_TURN : -FALL_TURN),
  });
  if (unit?.fortified && unit.hex === figure.hex)
    standing.draw(stakesArt(unit.fortified), x, y, { depth, alpha: presence });
}

/** What one of the seat's own is about, if it needs no orders. */
function errandMark({ order, goal, job }: Unit): Art | undefined {
  if (job) return badgeArt(formatNumber(job.turnsLeft), PAINT.lamplight);
  if (order) return tokenArt(order, PAINT.parchment);
  return goal === null ? undefined : tokenArt("move", PAINT.parchment);
}

function badgePoint({ view, distance }: Scene, { hex, deed }: Figure, feet: Vector): Vector {
  if (distance === "far") return moved(feet, BADGE_SPOT.alone);
  if (groundAt(view, hex).works !== "city" || deed?.kind === "walk") return moved(feet, BADGE_SPOT.overhead);
  const { x, y } = BADGE_SPOT.inCity;
  return moved(feet, { x: x * Math.sign(feet.x - worldPoint(view, hex).x), y });
}

function drawHealth({ signs, tones, distance }: Scene, { health, presence }: Figure, { x, y }: Vector): void {
  const share = health / UNIT.health;
  if (share === 1) return;
  const width = distance === "near" ? HEALTH_BAR.near : HEALTH_BAR.afar;
  const bar = barArt(healthColour(tones, share), width, HEALTH_BAR.height, Math.max(share, LEAST_SHOWN));
  signs.draw(bar, x, y + HEALTH_BAR.height * signs.magnify, { depth: SIGN_DEPTH.health, alpha: presence });
}

/** A linked soldier has none, since its standard speaks for it. */
function drawBadge(scene: Scene, figure: Figure, feet: Vector, bearsStandard: boolean): void {
  const { view, signs, tones, distance } = scene;
  const { seat, kind, unit } = figure;
  const at = badgePoint(scene, figure, feet);
  const hang = (picture: Art | undefined, x: number, y: number): void => {
    const options = { depth: SIGN_DEPTH.badge + feet.y / IN_FRONT, alpha: figure.presence };
    if (picture) signs.draw(picture, at.x + x * signs.magnify, at.y + y * signs.magnify, options);
  };

  const own = seat === view.seat ? unit : undefined;
  const isChosen = own !== undefined && own.id === scene.unit?.id && !scene.formation;
  drawHealth(scene, figure, feet);
  if (unit && unit.formation !== null && (bearsStandard || (!isChosen && distance !== "far"))) {
    if (own && isOwedPromotion(own)) hang(PROMOTION_OWED, LINKED_PROMOTION.x, LINKED_PROMOTION.y);
    return;
  }
  const rim = isChosen ? tones.chosen : isEnemy(view, seat) ? tones.bad : null;
  const badge = unitBadgeArt(view.clans[seat]?.id ?? null, UNITS[kind].role, rim);
  const sized = distance === "near" ? badge : farBadge(badge);
  hang(scene.isMyTurn && own?.moves === 0 ? spent(sized) : sized, 0, 0);
  const half = sized.down * 0.85;
  if (!own || own.formation !== null) return;
  if (scene.isMyTurn && awaitsOrders(view, own))
    hang(readyArt(tones.good, own.moves >= fullMoves(own)), -half * 0.7, -half * 0.7);
  else if (distance === "near") hang(errandMark(own), -half * 0.8, -half * 0.8);
  if (isOwedPromotion(own)) hang(PROMOTION_OWED, half * 0.8, -half * 0.9);
}

export function unitPainter(): Painter {
  /** Each goes on facing the way that it last went. */
  const facingLeft = new Set<number>();
  return (scene) => {
    const { view, standing, tones } = scene;
    const placed = figuresOf(view, scene.acts).map((figure) => ({ figure, feet: feetOf(scene, figure) }));
    const bearers = drawFormations(scene, placed);
    for (const { figure, feet } of placed) {
      const { id, hex, deed } = figure;
      if (deed && worldPoint(view, deed.toward).x < worldPoint(view, hex).x) facingLeft.add(id);
      else if (deed) facingLeft.delete(id);
      const standsBack = figure.seat === view.seat && scene.city?.hexes.includes(hex);
      if (figure.health > 0 && !standsBack) drawBadge(scene, figure, feet, bearers.includes(id));
      if (scene.distance === "far") continue;
      if (id === scene.unit?.id && !scene.formation)
        standing.draw(ringArt(tones.chosen, 15, true, 0), feet.x, feet.y - 1, { depth: IN_FRONT });
      drawBody(scene, standsBack ? { ...figure, presence: STOOD_BACK } : figure, feet, facingLeft.has(id));
    }
  };
}
