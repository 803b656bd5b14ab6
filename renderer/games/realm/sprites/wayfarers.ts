import type { WayfarerView } from "#games/realm/view/campaign-types";
import { frameAt } from "#stage/maths";
import type { Art } from "#stage/sprites/art";
import { ghostly } from "#stage/sprites/palette";
import type { SignIcon } from "../art/icons";
import { bubbleArt } from "../art/signs";
import { WAYFARER_FRAMES, type WayfarerAct } from "../art/wayfarers/acts";
import { caravanArt } from "../art/wayfarers/caravan";
import { carrierArt } from "../art/wayfarers/carrier";
import { BAND_LOOKS, villagersArt } from "../art/wayfarers/villagers";
import { SPRAYS } from "../effects/sprays";
import type { Actor } from "./actors";
import { beat, drawActor, drawHealth } from "./draw-actor";
import { isAfloat } from "./footings";
import { type Scene, above, bobbing, isHighlighted, signAt } from "./scene";

interface Traveller {
  height: number;
  /** Why it has stopped. A carrier needs no lantern, and waits only for a moment. */
  signs: Partial<Record<WayfarerView["doing"], SignIcon>>;
  picture(wayfarer: WayfarerView, act: WayfarerAct, frame: number): Art;
}

const TRAVELLERS: Record<Exclude<WayfarerView["kind"], "forgotten">, Traveller> = {
  caravan: {
    height: 56,
    signs: { waiting: "lantern", blocked: "blocked" },
    picture: (_, act, frame) => caravanArt(act, frame),
  },
  villagers: {
    height: 44,
    signs: { waiting: "lantern", blocked: "blocked" },
    picture: ({ id }, act, frame) => villagersArt(id % BAND_LOOKS, act, frame),
  },
  carrier: {
    height: 38,
    signs: { blocked: "blocked" },
    picture: ({ laden }, act, frame) => carrierArt(laden, act, frame),
  },
};

function drawTraveller(scene: Scene, wayfarer: WayfarerView, traveller: Traveller, actor: Actor): void {
  const { id, doing, hp, mostHp } = wayfarer;
  actor.height = traveller.height;
  // The scattered gather again where they set out, as a fallen cartographer does at the camp.
  if (doing === "scattered")
    return drawActor(scene, actor, ghostly(traveller.picture(wayfarer, "wait", 0)), { alpha: 0.55 });

  const sign = actor.walking ? undefined : traveller.signs[doing];
  const isAfoot = actor.walking && !isAfloat(scene, actor);
  const act = isAfoot ? "walk" : sign ? "wait" : "stand";
  const frames = WAYFARER_FRAMES[act];
  const frame = isAfoot ? frameAt(actor.paces, frames) : beat(scene, actor, 1.6, frames);
  drawActor(scene, actor, traveller.picture(wayfarer, act, frame));
  if (doing !== "arrived")
    drawHealth(scene, actor, hp / mostHp, scene.tones.good, isHighlighted(scene, "wayfarer", id));
  if (sign) signAt(scene, bubbleArt(sign), above(scene, actor, actor.height), 0, bobbing(scene) - 8);
  if (isAfoot && wayfarer.kind === "caravan") scene.effects.trickle(SPRAYS.hoofDust, actor, 3);
}

export function drawWayfarers(scene: Scene): void {
  for (const wayfarer of scene.view.wayfarers) {
    const actor = scene.actors.find("wayfarer", wayfarer.id);
    if (actor && wayfarer.kind !== "forgotten")
      drawTraveller(scene, wayfarer, TRAVELLERS[wayfarer.kind], actor);
  }
}
