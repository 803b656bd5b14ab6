import type { MerchantView, WorkerView } from "#games/realm/view/types";
import { worldCentre } from "#stage/geometry";
import { frameAt } from "#stage/maths";
import type { Art } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { barArt } from "#stage/sprites/signs";
import { LOOK_COUNT } from "../art/body";
import { MERCHANT_FRAMES, merchantArt } from "../art/merchant";
import { bubbleArt } from "../art/signs";
import { WORKER_FRAMES, workerArt } from "../art/worker";
import { SPRAYS, harvestSpray } from "../effects/sprays";
import { byId, progressOf } from "../lookups";
import type { Actor } from "./actors";
import { beat, drawActor, drawHealth } from "./draw-actor";
import { isAfloat } from "./footings";
import { isHushed } from "./hush";
import { type Scene, above, bobbing, isHighlighted, signAt } from "./scene";
import { tierOf } from "./tiers";

const HEIGHTS = { worker: 37, merchant: 43 };

/** By the fog, or until the ebb. */
function isHalted({ doing }: WorkerView | MerchantView): boolean {
  return doing === "blocked" || doing === "waiting";
}

function workerPicture(scene: Scene, worker: WorkerView, actor: Actor): Art {
  const look = worker.id % LOOK_COUNT;
  const { doing, carrying } = worker;
  const tier = tierOf(scene.view, "workerEfficiency");
  const node = doing === "harvesting" && byId(scene.view.nodes, worker.node);
  if (node) {
    const source = worldCentre(scene.view, node.tile);
    scene.effects.trickle(harvestSpray(node.kind), source, 2.5, above(scene, actor, 16));
    return workerArt(look, "harvest", node.kind, beat(scene, actor, 0.8, WORKER_FRAMES.harvest), tier);
  }
  if (doing === "depositing")
    return workerArt(look, "deposit", carrying, beat(scene, actor, 0.5, WORKER_FRAMES.deposit), tier);
  if (isHalted(worker) && !actor.walking)
    return workerArt(look, "wait", carrying, beat(scene, actor, 1.4, WORKER_FRAMES.wait), tier);
  return workerArt(
    look,
    "walk",
    carrying,
    actor.walking && !isAfloat(scene, actor) ? frameAt(actor.paces, WORKER_FRAMES.walk) : 1,
    tier,
  );
}

function merchantPicture(scene: Scene, merchant: MerchantView, actor: Actor): Art {
  const { id, laden } = merchant;
  const look = id % LOOK_COUNT;
  const bales = scene.view.upgrades.merchantPacks.level;
  if (actor.walking) {
    scene.effects.trickle(SPRAYS.goldTrail, above(scene, actor, 6), laden ? 7 : 2);
    const frame = isAfloat(scene, actor) ? 1 : frameAt(actor.paces, MERCHANT_FRAMES.walk);
    return merchantArt(look, "walk", laden, frame, bales);
  }
  const act = isHalted(merchant) ? "wait" : "trade";
  return merchantArt(look, act, laden, beat(scene, actor, 1, MERCHANT_FRAMES[act]), bales);
}

function drawOne<Unit extends WorkerView | MerchantView>(
  scene: Scene,
  role: keyof typeof HEIGHTS,
  unit: Unit,
  pictureOf: (scene: Scene, unit: Unit, actor: Actor) => Art,
): void {
  const actor = scene.actors.find(role, unit.id);
  if (!actor) return;
  actor.height = HEIGHTS[role];
  drawActor(scene, actor, pictureOf(scene, unit, actor));
  drawHealth(scene, actor, unit.hp / unit.mostHp, scene.tones.good, isHighlighted(scene, role, unit.id));
  if (isHushed(scene.view, unit.stride.to)) return;
  if (unit.doing === "blocked")
    signAt(scene, bubbleArt("blocked"), above(scene, actor, actor.height), 0, bobbing(scene) - 6);
  if (unit.doing === "harvesting" && unit.task && !scene.zoomedOut) {
    signAt(scene, barArt(PAINT.gold, 16, 2, progressOf(unit.task, scene.tick)), actor, 0, 6);
  }
}

export function drawFolk(scene: Scene): void {
  for (const worker of scene.view.workers) drawOne(scene, "worker", worker, workerPicture);
  for (const merchant of scene.view.merchants) drawOne(scene, "merchant", merchant, merchantPicture);
}
