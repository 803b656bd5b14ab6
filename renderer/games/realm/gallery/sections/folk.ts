import { keysOf } from "#core/objects";
import { NODE_KINDS } from "#games/realm/content/places";
import { MERCHANT_FRAMES, merchantArt } from "../../art/merchant";
import { WORKER_FRAMES, workerArt } from "../../art/worker";
import { type Row, spriteSection, upTo } from "../exhibits";

export const section = spriteSection("Workers and merchants", () => [
  [
    "worker: loads",
    NODE_KINDS.map((kind, look) =>
      upTo(WORKER_FRAMES.walk).map((frame) => workerArt(look, "walk", kind, frame)),
    ),
  ],
  [
    "worker: walk, deposit, wait",
    (["walk", "deposit", "wait"] as const).map((act) =>
      upTo(WORKER_FRAMES[act]).map((frame) => workerArt(0, act, null, frame)),
    ),
  ],
  [
    "worker: pick, sickle, axe",
    (["iron", "herbs", "wood"] as const).map((kind) =>
      upTo(WORKER_FRAMES.harvest).map((frame) => workerArt(1, "harvest", kind, frame)),
    ),
  ],
  ["Worker Efficiency", upTo(3).map((tier) => workerArt(1, "harvest", "iron", 1, tier))],
  ["Merchant Packs", upTo(4).map((bales) => merchantArt(0, "walk", true, 0, bales))],
  ...[false, true].map((laden): Row => [
    laden ? "merchant, laden" : "merchant: walk, trade, wait",
    keysOf(MERCHANT_FRAMES).map((act, look) =>
      upTo(MERCHANT_FRAMES[act]).map((frame) => merchantArt(look, act, laden, frame)),
    ),
  ]),
]);
