import { clamp } from "#core/maths";
import { SHADOWS, type ShadowKind } from "#games/realm/content/shadow-kinds";
import { SHADOW } from "#games/realm/content/threats";
import { seconds } from "#games/realm/content/time";
import type { ShadowView } from "#games/realm/view/types";
import { clamp01, easeOut, frameAt, lerp } from "#stage/maths";
import { formatDecimal } from "#ui/numbers";
import { SHADOW_FRAMES, SHADOW_RANKS, type ShadowAct, shadowArt, shadowHeight } from "../art/shadows/shadow";
import { dialArt, rateArt } from "../art/signs";
import { DRINK_SECONDS } from "../effects/smothering";
import { SPRAYS } from "../effects/sprays";
import type { Actor } from "./actors";
import { beat, drawActor, drawHealth } from "./draw-actor";
import { type Scene, above, isHighlighted, signAt } from "./scene";
import { showThrough } from "./show-through";

const STRIKE_SECONDS = 0.4;
/** The loop of each that hovers. Those with feet move only as they go. */
const DRIFT_SECONDS: Record<ShadowKind, number | null> = {
  wraith: 1.1,
  snuffer: 1.4,
  thief: null,
  giant: 2.4,
  squall: 0.7,
  creeper: 1.8,
  drowned: 2.2,
  drinker: null,
  cinder: 0.9,
};
/** A snuffer glows for this long with the light that it has drunk. */
const SATED_SECONDS = 8;

/** From 0 to 1 while it winds up for its first blow, and then on past 1. Null when it has no such blow in hand. */
function followWindUp({ tick }: Scene, { kind, doing }: ShadowView, actor: Actor): number | null {
  const { windsUp, attackSeconds } = SHADOWS[kind];
  actor.closedAt = windsUp && doing === "attacking" ? (actor.closedAt ?? tick) : null;
  return actor.closedAt === null ? null : seconds(tick - actor.closedAt) / attackSeconds;
}

function chooseFrame(
  scene: Scene,
  { kind, doing }: ShadowView,
  actor: Actor,
  wound: number | null,
): [ShadowAct, number] {
  const loop = (act: ShadowAct, loopSeconds: number): [ShadowAct, number] => [
    act,
    beat(scene, actor, loopSeconds, SHADOW_FRAMES[act]),
  ];
  if (doing === "dazzled") return scene.still ? ["cower", 0] : loop("cower", 0.3);
  if (scene.actors.since(actor, "drank") < DRINK_SECONDS) return loop("drink", 0.6);
  if (wound !== null && wound < 1) return ["windUp", frameAt(wound, SHADOW_FRAMES.windUp)];
  // A blow at an outwork is no `struck` event, so it is timed from the wind-up.
  const sinceWound = wound === null ? Infinity : (wound - 1) * SHADOWS[kind].attackSeconds;
  const strike = Math.min(sinceWound, scene.actors.since(actor, "struck")) / STRIKE_SECONDS;
  if (strike < 1) return ["strike", frameAt(strike, SHADOW_FRAMES.strike)];
  const hover = DRIFT_SECONDS[kind];
  if (hover !== null) return loop("drift", hover);
  return ["drift", actor.walking ? frameAt(actor.paces, SHADOW_FRAMES.drift) : 1];
}

function drawTrail(scene: Scene, { kind, doing, loot }: ShadowView, actor: Actor): void {
  const { effects } = scene;
  if (doing === "dazzled") effects.trickle(SPRAYS.fogCinder, above(scene, actor, actor.height / 2), 3);
  else if (loot > 0) effects.trickle(SPRAYS.goldTrail, above(scene, actor, 24), 9);
  else if (kind === "giant") effects.trickle(SPRAYS.giantFog, actor, 4);
  else if (kind === "cinder") effects.trickle(SPRAYS.fireEmber, above(scene, actor, 44), 4);
  else effects.trickle(SPRAYS.gloomTrail, above(scene, actor, 10), doing === "emerging" ? 8 : 1);
}

function drawShadow(scene: Scene, shadow: ShadowView, actor: Actor): void {
  const { kind, doing, loot } = shadow;
  const rank = clamp(shadow.level, 1, SHADOW_RANKS);
  const laden = loot > 0 || scene.actors.since(actor, "drank") < SATED_SECONDS;
  const wound = followWindUp(scene, shadow, actor);
  const picture = shadowArt(kind, rank, ...chooseFrame(scene, shadow, actor, wound), laden);
  const age = seconds(scene.tick - shadow.emergedAt);
  const formed = doing === "emerging" ? clamp01(age / SHADOW.emergeSeconds) : 1;

  actor.height = shadowHeight(kind, rank);
  drawActor(scene, actor, picture, {
    alpha: doing === "leaving" ? 0.55 : formed,
    scale: 1,
    stretch: scene.still ? 1 : lerp(0.15, 1, easeOut(formed)),
  });
  if (formed === 1) showThrough(scene, actor, picture);
  const highlighted = isHighlighted(scene, "shadow", shadow.id);
  drawHealth(scene, actor, shadow.hp / shadow.mostHp, scene.tones.foe, highlighted);
  if (loot > 0 && !scene.zoomedOut)
    signAt(scene, rateArt(formatDecimal(loot, 0), "gold", true), above(scene, actor, 50), 0, -14);
  if (wound !== null && wound < 1)
    signAt(scene, dialArt(scene.tones.bad, wound), above(scene, actor, actor.height), -24, -4);
  drawTrail(scene, shadow, actor);
}

export function drawShadows(scene: Scene): void {
  for (const shadow of scene.view.shadows) {
    const actor = scene.actors.find("shadow", shadow.id);
    if (actor) drawShadow(scene, shadow, actor);
  }
}
