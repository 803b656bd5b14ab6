// Telegraph lines: a pole on each hex, clear of the road through its middle, and wires that sag between.
import { type Hex, SIDES, hexBeside, hexCentre } from "#core/hex";
import { type Vector, moved } from "#core/vector";
import { carriesWire } from "#games/clans/rulebook/post/signals";
import { inWorld } from "#stage/geometry";
import type { Brush } from "#stage/motifs/brush";
import { type Landscape, knownGround } from "../landscape";

/** In world units. */
const POLE = { foot: { x: 15, y: -5 }, height: 17, arm: 4, sag: 7 };
const PAINTS = { wood: "#b98650", glass: "#c8f4fa", wire: "#ffd9a0" };

function topOf(land: Landscape, hex: Hex): Vector {
  return moved(inWorld(hexCentre(land, hex)), { x: POLE.foot.x, y: POLE.foot.y - POLE.height });
}

/** Of three spans that would make a triangle, the level one is left out. */
function spansFrom(land: Landscape, hex: Hex): Hex[] {
  const leads = (side: number): boolean => {
    const ground = knownGround(land, hexBeside(land, hex, side));
    return ground !== null && carriesWire(ground);
  };
  return SIDES.filter((side) => leads(side) && (side % 3 !== 0 || !(leads(side + 1) || leads(side + 5)))).map(
    (side) => hexBeside(land, hex, side),
  );
}

export function paintWires(brush: Brush, land: Landscape, hexes: readonly Hex[]): void {
  const wired = hexes.filter((hex) => knownGround(land, hex)!.wire);
  if (wired.length === 0) return;
  const [poles, insulators, wires] = [new Path2D(), new Path2D(), new Path2D()];
  for (const hex of wired) {
    const { x, y } = topOf(land, hex);
    poles.moveTo(x, y + POLE.height);
    poles.lineTo(x, y - 1.5);
    for (const down of [1, 4]) {
      poles.moveTo(x - POLE.arm, y + down);
      poles.lineTo(x + POLE.arm, y + down);
    }
    for (const out of [-POLE.arm, POLE.arm]) {
      insulators.moveTo(x + out, y);
      insulators.lineTo(x + out, y - 0.6);
    }
    for (const next of spansFrom(land, hex)) {
      const isPole = knownGround(land, next)!.wire;
      if (isPole && next < hex) continue;
      const to = isPole ? topOf(land, next) : inWorld(hexCentre(land, next));
      for (const out of [-POLE.arm, POLE.arm]) {
        wires.moveTo(x + out, y);
        wires.quadraticCurveTo((x + to.x) / 2 + out, (y + to.y) / 2 + POLE.sag, to.x + out, to.y);
      }
    }
  }
  brush.ink(wires, 1.2, 0.85);
  brush.gleam(wires, PAINTS.wire, 0.4);
  brush.ink(poles, 2.6);
  brush.gleam(poles, PAINTS.wood, 1.3);
  brush.ink(insulators, 2.8);
  brush.gleam(insulators, PAINTS.glass, 1.6);
}
