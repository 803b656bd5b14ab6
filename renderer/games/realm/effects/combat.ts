import { type Vector, apart } from "#core/vector";
import type { Combatant, RealmEvent } from "#games/realm/events";
import type { Colour } from "#stage/colour";
import { between } from "#stage/geometry";
import { easeOut, fadeOut, lerp } from "#stage/maths";
import type { Art } from "#stage/sprites/art";
import { clawMarksArt, slashArt } from "#stage/sprites/motes";
import { PAINT } from "#stage/sprites/palette";
import { RAY_LENGTH, rayArt, towerBoltArt } from "../art/motes";
import { rubbleArt } from "../art/tower";
import { javelinArt } from "../art/works";
import { byId } from "../lookups";
import { isHushed } from "../sprites/hush";
import { postOf } from "../sprites/militia";
import { footOf } from "../sprites/positions";
import { type Scene, above, stand } from "../sprites/scene";
import { t } from "../text";
import { damageArt } from "./gains";
import { SPRAYS, sparks } from "./sprays";

type Blow = Extract<RealmEvent, { type: "struck" }>;
type Burn = Extract<RealmEvent, { type: "burnt" }>;
type Banishing = Extract<RealmEvent, { type: "shadowBanished" }>;
type Loss = Extract<RealmEvent, { type: "lost" }>;

const CHEST = 22;
const BOLT_SECONDS = 0.2;
const STROKE_SECONDS = 0.28;
const BLOWS_MERGE_SECONDS = 0.45;
const RUBBLE_SECONDS = 6;
/** Against more shadows than this, the towers' damage shows only in the health bars. */
const THRONG = 12;

function shoot({ effects }: Scene, missile: Art, from: Vector, to: Vector): void {
  const turn = Math.atan2(to.y - from.y, to.x - from.x);
  effects.play(BOLT_SECONDS, ({ air, still }, progress) => {
    const { x, y } = between(from, to, still ? 0.85 : lerp(0.12, 1, progress));
    air.draw(missile, x, y, { turn });
  });
}

function showRay({ effects }: Scene, from: Vector, to: Vector): void {
  const turn = Math.atan2(from.x - to.x, to.y - from.y);
  effects.play(STROKE_SECONDS, ({ air }, progress) => {
    const stretch = apart(from, to) / RAY_LENGTH / air.magnify;
    air.draw(rayArt, from.x, from.y, { turn, stretch, alpha: fadeOut(progress, 0.6) });
  });
}

function showTowerShot(scene: Scene, id: number, light: Vector, to: Vector): void {
  if (byId(scene.view.towers, id)?.fork === "fierce") showRay(scene, light, to);
  else shoot(scene, towerBoltArt(scene.view.upgrades.towerDamage.level), light, to);
}

function showStroke({ effects }: Scene, by: Combatant, from: Vector, at: Vector): void {
  const picture = by === "shadow" ? clawMarksArt : slashArt;
  const flip = from.x > at.x;
  effects.play(STROKE_SECONDS, ({ air, still }, progress) => {
    const scale = still ? 1 : lerp(0.7, 1.1, easeOut(progress));
    air.draw(picture, at.x, at.y, { flip, scale, alpha: fadeOut(progress, 0.6) });
  });
}

function showDamage(scene: Scene, { who, damage }: Blow | Burn, chest: Vector, colour: Colour): void {
  scene.effects.float({
    kind: `damage to ${who}`,
    amount: damage,
    at: above(scene, { x: chest.x + 16, y: chest.y }, 10),
    picture: (amount) => damageArt(amount, colour),
    seconds: 0.8,
  });
}

export function showBlow(scene: Scene, blow: Blow): void {
  const { actors, effects, view, tones } = scene;
  const striker = blow.by === "flare" ? undefined : actors.find(blow.by, blow.byId);
  const victim = actors.find(blow.who, blow.id);
  const post = blow.by === "militia" ? postOf(scene, blow.byId) : undefined;
  const from = post ?? striker ?? footOf(view, blow.from);
  const chest = above(scene, victim ?? footOf(view, blow.tile), CHEST);
  if (striker) striker.last.struck = actors.clock;
  if (striker && post) striker.flip = chest.x < post.x;
  // Many towers can share one target. It is shown as one blow, and does not strobe.
  const isFresh = !victim || actors.since(victim, "hit") > BLOWS_MERGE_SECONDS;
  if (victim && isFresh) victim.last.hit = actors.clock;
  if (!effects.sees(chest)) return;

  // A flare burns all who are in it at once, and they show that by cowering.
  if (blow.by === "flare") return;
  if (blow.by === "militia") shoot(scene, javelinArt, above(scene, from, CHEST), chest);
  else if (blow.by !== "tower") showStroke(scene, blow.by, from, chest);
  else if (isFresh) showTowerShot(scene, blow.byId, above(scene, from, (striker?.height ?? 40) + 4), chest);
  const isBusy = view.shadows.length > THRONG || isHushed(view, blow.tile);
  const isRoutine = isBusy && (blow.by === "tower" || blow.by === "militia");
  const isFoe = blow.who === "shadow" || blow.who === "lair";
  if (isRoutine || (scene.zoomedOut && isFoe)) return;
  if (isFresh) effects.burst(sparks(blow.by === "shadow" ? PAINT.gloom : PAINT.lamplight, 3, 16), chest);
  showDamage(scene, blow, chest, isFoe ? PAINT.flameHeart : tones.bad);
}

export function showBurn(scene: Scene, burn: Burn): void {
  const victim = scene.actors.find(burn.who, burn.id);
  if (victim) victim.last.hit = scene.actors.clock;
  const chest = above(scene, victim ?? footOf(scene.view, burn.tile), CHEST);
  scene.effects.burst(sparks(PAINT.flame, 3, 16), chest);
  showDamage(scene, burn, chest, scene.tones.bad);
}

export function showLoss(scene: Scene, { who, id, tile, cause }: Loss): void {
  const { effects, tones } = scene;
  const { x, y } = scene.actors.find(who, id) ?? footOf(scene.view, tile);
  const foot = { x, y };
  effects.ripple(foot, tones.bad, who === "tower" ? 70 : 40, 0.7);
  if (cause === "fog") effects.burst(SPRAYS.swallowed, above(scene, foot, 10));
  if (cause === "fire") effects.burst(SPRAYS.snuffed, above(scene, foot, 10));
  if (who === "cartographer") effects.burst(sparks(PAINT.lamplight, 8, 34), above(scene, foot, CHEST));
  if (who !== "tower") return;
  effects.burst(SPRAYS.bricks, above(scene, foot, 8));
  effects.burst(SPRAYS.dust, foot);
  effects.play(RUBBLE_SECONDS, (later, progress) =>
    stand(later, rubbleArt, foot, { alpha: fadeOut(progress) }),
  );
  if (effects.sees(foot)) effects.shake(3, 0.25);
}

export function showBanishing(scene: Scene, { id, kind, tile }: Banishing): void {
  const { effects } = scene;
  const foot = scene.actors.find("shadow", id) ?? footOf(scene.view, tile);
  const size = kind === "giant" ? 2.5 : 1;
  const chest = above(scene, foot, CHEST * size);
  const { count, spread } = SPRAYS.tatters;
  effects.burst({ ...SPRAYS.tatters, count: count * size, spread: spread * size }, chest);
  effects.burst(sparks(kind === "snuffer" ? PAINT.lamplight : PAINT.gloom, 6, 32 * size), chest);
  effects.ripple(foot, PAINT.gloom, 36 * size);
  if (kind === "giant" && effects.sees(foot)) effects.shake(4, 0.35);
}

export function showRazing(scene: Scene, tile: number): void {
  const { effects } = scene;
  const foot = footOf(scene.view, tile);
  const heart = above(scene, foot, CHEST);
  effects.burst({ ...SPRAYS.tatters, count: 14, spread: 80, rise: 40, seconds: 1.2 }, heart);
  effects.burst({ ...SPRAYS.dust, spread: 52, size: [1, 2] }, foot);
  effects.burst(sparks(PAINT.lamplight, 14, 70), heart);
  effects.ripple(foot, PAINT.gloom, 70);
  effects.ripple(foot, PAINT.lamplight, 150, 0.9, 0.2);
  effects.say(above(scene, foot, 84), t("wilds.map.razed"), PAINT.parchment);
  if (effects.sees(foot)) effects.shake(5, 0.45);
}
