import { NODE_KINDS } from "#games/realm/content/places";
import { sketched } from "#stage/sprites/palette";
import { NODE_WORKS, nodeArt } from "../../art/nodes";
import { spriteSection } from "../exhibits";

export const section = spriteSection("Nodes", () => [
  ["full", NODE_KINDS.map((kind) => nodeArt(kind, true, false, 0))],
  ["spent", NODE_KINDS.map((kind) => nodeArt(kind, false, false, 0))],
  ["rich, at rising levels", NODE_KINDS.map((kind, index) => nodeArt(kind, true, true, index % NODE_WORKS))],
  ["under fog", NODE_KINDS.map((kind) => sketched(nodeArt(kind, true, false, 0)))],
]);
