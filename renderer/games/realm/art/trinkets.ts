import { DROPS, type DropKind } from "#games/realm/content/currencies";
import { TURN } from "#stage/maths";
import { art, extent, variants } from "#stage/sprites/art";
import { drawLantern } from "#stage/sprites/fire";
import { drawBoulder } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import { box, oval, twinkle } from "#stage/sprites/svg-paths";
import { CURRENCY_COLOURS } from "./currency-colours";
import { CURRENCY_ICONS } from "./icons";

export const DROP_FRAMES = 8;
export const FLAG_FRAMES = 6;

export const dropArt = variants(extent(18), (pen, kind: DropKind, frame: number) => {
  const { currency } = DROPS[kind];
  const angle = (frame / DROP_FRAMES) * TURN;
  pen.glow(0, 0, 18, CURRENCY_COLOURS[currency], 0.65);
  if (kind === "coin") pen.ctx.scale(0.3 + 0.7 * Math.abs(Math.cos(angle / 2)), 1);
  const scale = kind === "sparkle" ? 1.3 + Math.sin(angle) * 0.14 : 1.15;
  pen.at(0, 0, { scale, turn: kind === "scroll" ? Math.sin(angle) * 0.14 : 0 }, () =>
    pen.outlined(() => CURRENCY_ICONS[currency](pen)),
  );
});

export const dropShadowArt = art(extent(8, 4), (pen) => pen.groundShadow(0, 0, 7));

/** Riches, glimpsed through the fog. */
export const glintArt = art(extent(14), (pen) => {
  pen.glow(0, 0, 14, PAINT.gold, 0.6);
  pen.dab(twinkle(0, 0, 9, 0.1), PAINT.flameHeart);
});

/** A Mapper's cairn. */
export const markerArt = art(extent(12, 24, 6), (pen) => {
  pen.groundShadow(1, 1, 8);
  pen.outlined(() => {
    pen.limb("M0 -4V-20", PAINT.wood, 0.8);
    pen.shape("M0 -20L9 -17L0 -14Z", PAINT.magic, 0);
    drawBoulder(pen, 0, 1, 1, PAINT.stone);
    pen.shape(oval(-0.4, -6, 3, 2), PAINT.slate, 1);
  });
});

export const rallyFlagArt = variants(extent(28, 50, 8), (pen, frame: number) => {
  const wave = (along: number): number => Math.sin((frame / FLAG_FRAMES - along) * TURN) * 3 * along;
  pen.groundShadow(2, 1, 10);
  pen.outlined(() => {
    const cloth = `M0 -41Q11 ${-42 + wave(0.5) * 2} 24 ${-40 + wave(1)}L18 ${-33.6 + wave(0.8)}L24 ${-27 + wave(1)}Q11 ${-27 + wave(0.5) * 2} 0 -26Z`;
    pen.shape(cloth, PAINT.red, 2);
    pen.dab(twinkle(8.6, -34 + wave(0.5), 5, 0.22), PAINT.gold);
    pen.shape(box(-1.1, -43, 2.2, 43), PAINT.wood, 0);
    pen.shape(oval(0, -44.6, 2.4), PAINT.gold, 0.8);
    drawBoulder(pen, 0, 2, 1, PAINT.slate);
  });
});

/** A fallen cartographer's lantern, tipped over and still alight. */
export const droppedLanternArt = art(extent(26, 34, 14), (pen) => {
  pen.glow(0, 1, 26, PAINT.lamplight, 0.7, 0.45);
  pen.at(7, -20, { turn: 0.42, scale: 1.8 }, () => pen.outlined(() => drawLantern(pen, 0.8)));
});
