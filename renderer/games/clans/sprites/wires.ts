// Telegraph lines. They are sprites, and not part of the land, so as to pass over whatever is built there.
import { type Hex, SIDES, hexBeside } from "#core/hex";
import { memoize } from "#core/memoize";
import { type Vector, moved } from "#core/vector";
import { carriesWire } from "#games/clans/rulebook/post/signals";
import type { ClansView } from "#games/clans/view/types";
import { type Art, art, extent, variants } from "#stage/sprites/art";
import { INK } from "#stage/sprites/pen";
import { MATERIAL } from "../art/places/parts/materials";
import { stand } from "../art/places/parts/placing";
import { drawPole } from "../art/places/parts/post";
import { knownGround } from "../land/landscape";
import { remembered } from "./art/finishes";
import { OVER_PLACES, worldPoint } from "./positions";
import type { Scene } from "./scene";

/** It stands clear of a road through the middle of its hex. */
const POLE = { foot: { x: 14, y: -4 }, scale: 0.72, height: 20, arm: 3.6 };
const SAG = 9;

const POLE_ART = art(extent(8, 25, 3), (pen) => stand(pen, [0, 0, POLE.scale], drawPole));

/** From the top of a pole whose foot is the origin, to a point so far from that top. */
const spanArt = variants(extent(68, 66, 56), (pen, x: number, y: number) => {
  const wires = [-POLE.arm, POLE.arm].map(
    (out) => `M${out} ${-POLE.height}q${x / 2} ${y / 2 + SAG} ${x} ${y}`,
  );
  pen.line(wires.join(""), 1.5, INK);
  pen.line(wires.join(""), 0.6, MATERIAL.candlelight);
});

/** The hexes that a pole has wires to. Of three spans that would make a triangle, the level one is left out. */
function spansFrom(view: ClansView, hex: Hex): Hex[] {
  const leads = (side: number): boolean => {
    const ground = knownGround(view, hexBeside(view, hex, side));
    return ground !== null && carriesWire(ground);
  };
  const sides = SIDES.filter(
    (side) => leads(side) && (side % 3 !== 0 || !(leads(side + 1) || leads(side + 5))),
  );
  return sides.map((side) => hexBeside(view, hex, side));
}

const wiresIn = memoize((view: ClansView) => {
  const pieces: (Vector & { picture: Art })[] = [];
  for (let hex = 0; hex < view.hexes.length; hex++) {
    if (!knownGround(view, hex)?.wire) continue;
    const middle = worldPoint(view, hex);
    const spans = spansFrom(view, hex).flatMap((next) => {
      const isPole = knownGround(view, next)!.wire;
      const { x, y } = moved(worldPoint(view, next), POLE.foot, isPole ? 0 : -1);
      return isPole && next < hex ? [] : spanArt(Math.round(x - middle.x), Math.round(y - middle.y));
    });
    for (const picture of [...spans, POLE_ART])
      pieces.push({ ...moved(middle, POLE.foot), picture: view.sight[hex] ? picture : remembered(picture) });
  }
  return pieces;
});

export function drawWires({ view, standing, distance }: Scene): void {
  if (distance === "far") return;
  for (const { picture, x, y } of wiresIn(view))
    standing.draw(picture, x, y, { depth: OVER_PLACES, scale: 1 / standing.magnify });
}
