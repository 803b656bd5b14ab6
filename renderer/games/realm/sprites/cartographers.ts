import type { CartographerDoing, CartographerView } from "#games/realm/view/types";
import { worldCentre } from "#stage/geometry";
import { frameAt } from "#stage/maths";
import { PAINT, ghostly } from "#stage/sprites/palette";
import { badgeArt, barArt } from "#stage/sprites/signs";
import { CARTOGRAPHER_ACTS, type CartographerAct, cartographerArt } from "../art/cartographer";
import type { SignIcon } from "../art/icons";
import { bubbleArt, rankArt } from "../art/signs";
import { SPRAYS } from "../effects/sprays";
import { progressOf } from "../lookups";
import type { Actor } from "./actors";
import { spotAt } from "./crowds";
import { beat, drawActor } from "./draw-actor";
import { isAfloat } from "./footings";
import { footOf } from "./positions";
import { type Scene, above, bobbing, isHighlighted, signAt, stand } from "./scene";
import { showThrough } from "./show-through";
import { tierOf } from "./tiers";

const HEIGHT = 52;
const SEATED_HEIGHT = 44;
const SWING_SECONDS = 0.36;
const REEL_SECONDS = 0.22;
const LOW_HEALTH = 0.35;
/** The stamina bar appears below this share. */
const FLAGGING = 0.5;

const STANDING_ACTS: Record<CartographerDoing, CartographerAct> = {
  idle: "idle",
  walking: "idle",
  burning: "burn",
  needsTorches: "dark",
  seekingRest: "idle",
  resting: "rest",
  investigating: "study",
  relighting: "relight",
  fighting: "fight",
  fallen: "reel",
};

const REASONS: Partial<Record<CartographerDoing, SignIcon>> = {
  needsTorches: "torches",
  seekingRest: "tired",
  resting: "asleep",
};

function chooseFrame(scene: Scene, unit: CartographerView, actor: Actor): [CartographerAct, number] {
  const swing = scene.actors.since(actor, "struck") / SWING_SECONDS;
  const { frames: swingFrames } = CARTOGRAPHER_ACTS.fight;
  if (swing < 1) return ["fight", frameAt(swing, swingFrames)];
  if (scene.actors.since(actor, "hit") < REEL_SECONDS) return ["reel", 0];
  if (actor.walking && !isAfloat(scene, actor)) {
    const gait = unit.doing === "seekingRest" ? "trudge" : "walk";
    return [gait, frameAt(actor.paces, CARTOGRAPHER_ACTS[gait].frames)];
  }
  const act = STANDING_ACTS[unit.doing];
  if (act === "fight") return [act, swingFrames - 1];
  return [
    act,
    beat(scene, actor, act === "burn" || act === "relight" ? 0.7 : 1.6, CARTOGRAPHER_ACTS[act].frames),
  ];
}

function drawLanternSparks(scene: Scene, unit: CartographerView, actor: Actor): void {
  if (unit.doing === "needsTorches") return;
  const lantern = above(scene, { x: actor.x + (actor.flip ? -14 : 14), y: actor.y }, 24);
  if (actor.walking) scene.effects.trickle(SPRAYS.lanternTrail, lantern, 5);

  for (const tile of unit.burning) {
    const fog = worldCentre(scene.view, tile);
    scene.effects.trickle(SPRAYS.lanternSpark, lantern, 9 / unit.burning.length, fog);
    scene.effects.trickle(SPRAYS.fogCinder, fog, 9 / unit.burning.length);
  }
}

function drawSigns(scene: Scene, unit: CartographerView, actor: Actor): void {
  const { tones, view } = scene;
  const head = above(scene, actor, unit.doing === "resting" ? SEATED_HEIGHT : HEIGHT);
  const highlighted = isHighlighted(scene, "cartographer", unit.id);
  // From afar, signs are larger than the fighters. The roster tells the same.
  if (scene.zoomedOut && !highlighted && unit.doing === "fighting") return;
  const health = unit.hp / unit.mostHp;
  const rest = unit.doing === "resting" && unit.task ? progressOf(unit.task, scene.tick) : null;
  const stamina = rest ?? unit.stamina / unit.mostStamina;
  const showsBars = highlighted || health < 1 || stamina < FLAGGING || rest !== null;
  const numbered = view.cartographers.length > 1;
  if (showsBars) {
    const across = numbered ? 6 : 0;
    signAt(scene, barArt(health < LOW_HEALTH ? tones.bad : tones.good, 28, 4, health), head, across, -8);
    signAt(scene, barArt(PAINT.straw, 28, 2, stamina), head, across, -3);
  }
  const badge = badgeArt(String(unit.number), unit.id === scene.activeUnit ? tones.chosen : null);
  if (numbered) signAt(scene, badge, head, showsBars ? -15 : 0, -6);
  if (highlighted && unit.rank > 0) signAt(scene, rankArt(unit.rank), actor, 0, 18);
  if (unit.doing === "relighting" && unit.task)
    signAt(scene, barArt(PAINT.lamplight, 28, 3, progressOf(unit.task, scene.tick)), actor, 0, 9);
  const reason = REASONS[unit.doing];
  if (reason) signAt(scene, bubbleArt(reason), head, 0, (showsBars || numbered ? -13 : 0) + bobbing(scene));
}

/** The fallen gather again at the camp, growing more solid as their return nears. */
function drawFallen(scene: Scene, unit: CartographerView): void {
  if (!unit.task) return;
  const camp = footOf(scene.view, scene.view.camp);
  const spot = spotAt("camp", unit.number + 1);
  const foot = { x: camp.x + spot.x, y: camp.y + spot.y };
  const progress = progressOf(unit.task, scene.tick);
  const picture = ghostly(cartographerArt(unit.calling, unit.person, "rest", 0));
  stand(scene, picture, foot, { alpha: 0.25 + progress * 0.5, flip: spot.x > 0 });
  signAt(scene, barArt(scene.tones.plan, 22, 3, progress), foot, 0, 8);
}

export function drawCartographers(scene: Scene): void {
  const [boots, arms] = [tierOf(scene.view, "swiftBoots"), tierOf(scene.view, "combatTraining")];
  for (const unit of scene.view.cartographers) {
    const actor = scene.actors.find("cartographer", unit.id);
    if (!actor) {
      drawFallen(scene, unit);
      continue;
    }
    actor.height = HEIGHT;
    const picture = cartographerArt(
      unit.calling,
      unit.person,
      ...chooseFrame(scene, unit, actor),
      unit.rank,
      boots,
      arms,
    );
    drawActor(scene, actor, picture);
    showThrough(scene, actor, picture);
    drawLanternSparks(scene, unit, actor);
    drawSigns(scene, unit, actor);
  }
}
