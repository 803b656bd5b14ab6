// What each shooter throws. Every picture flies to the right.
import type { UnitId } from "#games/clans/content/units";
import type { Colour } from "#stage/colour";
import { type Art, art, extent, variants } from "#stage/sprites/art";
import { boltArt } from "#stage/sprites/motes";
import { PAINT } from "#stage/sprites/palette";
import { oval, puff, twinkle } from "#stage/sprites/svg-paths";

interface Missile {
  picture: Art;
  /** The height of its flight, as a share of the distance. */
  arc: number;
  smokes?: boolean;
}

const ARROW = art(extent(14, 5), (pen) =>
  pen.outlined(
    () => {
      pen.limb("M-10 0H7", PAINT.straw, 1);
      pen.shape("M6 -2.4L12 0L6 2.4Z", PAINT.steel, 0);
      pen.shape("M-12 -2.6H-8L-6 0L-8 2.6H-12L-10 0Z", PAINT.white, 0);
    },
    undefined,
    1.2,
  ),
);

const BOULDER = art(extent(8), (pen) => pen.outlined(() => pen.shape(puff(0, 0, 5.4, 5, 5), PAINT.stone, 2)));

const ballArt = variants({ left: 24, right: 6, up: 6, down: 6 }, (pen, radius: number) => {
  pen.dab(`M0 ${-radius}L-23 0L0 ${radius}Z`, PAINT.lamplight, 0.7);
  pen.shape(oval(0, 0, radius), PAINT.iron, 1.2);
});

const orbArt = variants({ left: 24, right: 12, up: 12, down: 12 }, (pen, colour: Colour) => {
  pen.glow(0, 0, 12, colour, 0.9);
  pen.dab("M0 -4L-23 0L0 4Z", colour, 0.7);
  pen.dab(twinkle(0, 0, 7, 0.25), PAINT.white);
});

const RUNE: Missile = { picture: orbArt(PAINT.magic), arc: 0.05 };
const BULLET: Missile = { picture: ballArt(2), arc: 0, smokes: true };
const CANNONBALL: Missile = { picture: ballArt(4), arc: 0.16, smokes: true };

const MISSILES: Partial<Record<UnitId, Missile>> = {
  runesmith: RUNE,
  runelord: RUNE,
  crossbow: { picture: ARROW, arc: 0.06 },
  thunderer: BULLET,
  gyrocopter: BULLET,
  catapult: { picture: BOULDER, arc: 0.45 },
  bombard: CANNONBALL,
  greatCannon: CANNONBALL,
  fireImp: { picture: boltArt, arc: 0.2 },
  basilisk: { picture: orbArt("#9be24a"), arc: 0.1 },
};

/** A city has no kind, and shoots arrows. */
export function missileOf(kind: UnitId | null): Missile {
  return (kind && MISSILES[kind]) ?? { picture: ARROW, arc: 0.25 };
}
