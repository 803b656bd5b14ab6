import { SHADOWS, SHADOW_KINDS, type ShadowKind } from "#games/realm/content/shadow-kinds";
import type { Art } from "#stage/sprites/art";
import { SHADOW_FRAMES, SHADOW_RANKS, type ShadowAct, shadowArt } from "../../art/shadows/shadow";
import { type Row, spriteSection, upTo } from "../exhibits";

function loop(kind: ShadowKind, act: ShadowAct, laden = false, rank = 1): Art[] {
  return upTo(SHADOW_FRAMES[act]).map((frame) => shadowArt(kind, rank, act, frame, laden));
}

export const section = spriteSection("Shadows", () => [
  ...SHADOW_KINDS.map((kind): Row => [
    `${kind}: by level, winding up, striking, dazzled`,
    [
      ...upTo(SHADOW_RANKS).map((rank) => loop(kind, "drift", false, rank + 1)),
      ...(SHADOWS[kind].windsUp ? [loop(kind, "windUp")] : []),
      loop(kind, "strike"),
      loop(kind, "cower"),
    ],
  ]),
  ["drinking a lamp, running with Gold", [loop("snuffer", "drink", true), loop("thief", "drift", true)]],
]);
