// Each region built in its own way. A ruin's tier adds wings to the one centrepiece.
import type { RegionId } from "#games/realm/content/regions";
import { type Colour, sunlit } from "#stage/colour";
import { art, extent, variants } from "#stage/sprites/art";
import { drawLantern } from "#stage/sprites/fire";
import { drawBoulder, drawPlinth, drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawCrystal, drawLeaf } from "#stage/sprites/props";
import { type SvgPath, arch, box, oval, puff } from "#stage/sprites/svg-paths";

interface Style {
  stone: Colour;
  rune: Colour;
  /** About 44 high, with room for the rune 15 above the ground. */
  centre(pen: Pen, stone: Colour): void;
  /** One upright, `height` tall. */
  pillar(pen: Pen, stone: Colour, height: number): void;
  growth(pen: Pen): void;
}

const STYLES: Record<RegionId, Style> = {
  heartlands: {
    stone: "#d3c6a8",
    rune: PAINT.magic,
    centre(pen, stone) {
      pen.dab("M-8 -3V-20Q-8 -30 0 -34Q8 -30 8 -20V-3Z", PAINT.hollow, 0.82);
      const wall =
        "M-16 -3V-38H-11V-43L-2 -46L3 -40H8V-33L14 -30L16 -21V-3H8V-20Q8 -30 0 -34Q-8 -30 -8 -20V-3Z";
      drawStonework(pen, wall, stone, 2.4);
      pen.shape(puff(-13, -35, 6, 4.6), PAINT.leaf);
      pen.shape(puff(-15, -27, 3.6, 4.6, 5), PAINT.leaf);
    },
    pillar: (pen, stone, height) => drawStonework(pen, `M-6 0V${-height}l4 -2v4h4l1 5h3V0Z`, stone, 3),
    growth: (pen) => pen.shape(puff(0, -2, 6, 4.4), PAINT.leaf),
  },
  crimsonPeaks: {
    stone: "#8d8894",
    rune: "#ffc46b",
    centre(pen, stone) {
      pen.dab(box(-9, -30, 18, 27), PAINT.hollow, 0.85);
      drawStonework(pen, "M-19 -3L-14 -31H14L19 -3H9L7 -26H-7L-9 -3Z", stone, 3);
      for (const flip of [false, true])
        pen.at(0, 0, { flip }, () => pen.shape("M9 -38Q19 -39 17 -50Q26 -38 15 -32Z", "#efe0c4", 1.4));
      pen.shape("M-18 -30L-16 -39H16L18 -30Z", stone, 2);
      pen.line("M-12 -33l3 -3.4l3 3.4l3 -3.4l3 3.4l3 -3.4l3 3.4l3 -3.4l3 3.4", 0.8);
    },
    pillar(pen, stone, height) {
      pen.shape(`M-6.4 0L-4.6 ${3 - height}L1 ${-height}L5 ${4 - height}L6.4 0Z`, stone, 3.4);
      pen.line(`M-2 ${8 - height}l3 2.4l-3 2.4l3 2.4`, 0.8);
    },
    growth: (pen) => drawCrystal(pen, 0, 1, 9, 0.3, "#ff6a2b"),
  },
  verdantWilds: {
    stone: "#a3b394",
    rune: "#c6ff8a",
    centre(pen, stone) {
      drawStonework(pen, "M-21 -3V-15H-17V-26H-12V-36H-7V-45H7V-36H12V-26H17V-15H21V-3Z", stone, 3.4);
      pen.shape("M-7 -3V-21L0 -27L7 -21V-3Z", PAINT.hollow, 0);
      pen.line("M-4 -40h2M2 -40h2M-3 -34h6", 1.4);
      pen.limb("M8 -44Q17 -36 12 -27T18 -8M-13 -34Q-20 -26 -16 -18", "#3d7a3c", 1.3);
      pen.shape(puff(7, -45, 8, 4.6), "#3f9448");
    },
    pillar(pen, stone, height) {
      pen.shape(box(-5.6, -height, 11.2, height, 2.6), stone, 3);
      pen.line(`M-3.4 ${6 - height}h2M1 ${6 - height}h2M-2.6 ${11 - height}h5`, 1.2);
      pen.shape(puff(-1, -height, 6, 2.6), "#3f9448", 1);
    },
    growth: (pen) => [-0.9, 0.9, 0].forEach((turn) => drawLeaf(pen, 0, 1, 12, turn, "#4fae52")),
  },
  azureExpanse: {
    stone: "#e6eef0",
    rune: "#7ff5e6",
    centre(pen, stone) {
      pen.dab(box(-11, -30, 22, 27), "#1f3a55", 0.85);
      for (const x of [-12.5, 12.5]) pen.at(x, -3, {}, () => this.pillar(pen, stone, 26));
      pen.shape("M-15 -34Q-15 -49 1 -49L3 -44L8 -45L9 -39L15 -37V-34Z", "#56b8b4", 4);
      pen.shape(box(-18.5, -35, 37, 5.6, 1), stone, 1.4);
    },
    pillar(pen, stone, height) {
      pen.shape(box(-3.8, -height, 7.6, height), stone, 2.4);
      pen.line(`M-1.3 -3V${3 - height}M1.3 -3V${3 - height}`, 0.5, PAINT.slate);
      for (const y of [-2.6, -height - 1]) pen.shape(box(-5.4, y, 10.8, 3, 1), stone, 1);
    },
    growth: (pen) => pen.limb("M0 1V-4L-4 -8M0 -3L4 -7V-10M0 -4V-10", "#ff8a94", 1.7),
  },
  goldenExpanse: {
    stone: "#f3e7cb",
    rune: "#8ff0ff",
    centre(pen, stone) {
      drawStonework(pen, "M-24 -3L-5 -41H5L24 -3Z", stone, 9);
      pen.shape("M-5.6 -40L0 -51L5.6 -40Z", PAINT.gold, 2.4);
      pen.shape("M-7.4 -3L-6 -24H6L7.4 -3Z", PAINT.hollow, 0);
      pen.shape(box(-9, -27.6, 18, 4), "#3f9fb8", 1);
    },
    pillar(pen, stone, height) {
      pen.shape(`M-4.8 0L-3.2 ${-height}L0 ${-5 - height}L3.2 ${-height}L4.8 0Z`, stone, 3);
      pen.line(`${oval(-0.6, 5 - height, 1.2)}M-2 ${9 - height}h3M-0.6 ${11 - height}v3`, 0.6);
    },
    growth: (pen) => pen.shape("M-2 -9H2L1.6 -7Q6 -4 2.6 1H-2.6Q-6 -4 -1.6 -7Z", "#c4653a"),
  },
  obsidianDomain: {
    stone: "#5d5480",
    rune: "#ff9df0",
    centre(pen, stone) {
      pen.dab(oval(0, -19, 10, 16), "#140c22", 0.9);
      for (const flip of [false, true]) {
        pen.at(0, 0, { flip }, () => {
          pen.shape("M6 -3L10 -19L7 -33L2 -41L13 -35L17 -43L17.6 -27L22 -24L17 -16L18 -3Z", stone, 3);
          pen.line("M12 -7L13.6 -20L11.6 -31", 0.9, "#c9a6ff");
        });
      }
      drawCrystal(pen, 0, -42, 11, 0, "#c9a6ff");
    },
    pillar: (pen, stone, height) => drawCrystal(pen, 0, 0, height + 3, 0.08, stone),
    growth: (pen) => drawCrystal(pen, 0, 1, 10, -0.3, "#c9a6ff"),
  },
};

/** The uprights that each tier has: across, down and height. */
const WINGS = [
  [[24, 2, 13]],
  [
    [-26, 1, 28],
    [26, 2, 20],
  ],
  [
    [-19, -9, 46],
    [20, -9, 41],
    [-32, 2, 31],
    [32, 3, 25],
  ],
] as const;
const SIZE = 1.16;
export const RUIN_TIERS = WINGS.length;

/** A pole star, for the cartographers who built these. */
function drawRune(pen: Pen, y: number, colour: Colour, awake: boolean): void {
  const star = `M0 ${y - 7}l1.6 5.4l3.6 1.6l-3.6 1.6l-1.6 5.4l-1.6 -5.4l-3.6 -1.6l3.6 -1.6Z`;
  if (!awake) return pen.dab(star, PAINT.slate, 0.6);
  pen.glow(0, y, 15, colour, 0.8);
  pen.dab(star, PAINT.white);
}

/** A visited ruin has a lantern hung on it. */
export const ruinArt = variants(
  extent(56, 80, 20),
  (pen, region: RegionId, tier: number, awake: boolean, visited: boolean) => {
    pen.ctx.scale(SIZE, SIZE);
    const style = STYLES[region];
    const wings = WINGS[tier - 1] ?? WINGS[2];
    const scale = 0.8 + tier * 0.12;
    pen.groundShadow(3, 4, 24 + tier * 6, 10);
    pen.outlined(() => {
      for (const [x, y, height] of wings) pen.at(x, y, {}, () => style.pillar(pen, style.stone, height));
      pen.at(0, 2, { scale }, () => {
        style.centre(pen, style.stone);
        drawPlinth(pen, 44, style.stone);
        drawRune(pen, -15, style.rune, awake);
      });
      pen.at(-16 - tier * 4, 9, {}, () => style.growth(pen));
      drawBoulder(pen, 14 + tier * 3, 11, 0.9, style.stone);
      if (!visited) return;
      pen.limb("M-12 11V-13H-18", PAINT.wood, 1.2);
      pen.at(-17.5, -13, { scale: 0.8 }, () => drawLantern(pen, 1));
    });
  },
);

/** A dark outline with a halo, as a thing shows through the fog. */
export function drawGlimpse(pen: Pen, outline: SvgPath, halo: Colour): void {
  pen.glow(0, -12, 32, halo, 0.4, 0.75);
  pen.dab(outline, "#12122a", 0.8);
  pen.line(outline, 1, sunlit(halo, 0.3), 0.55);
}

/** A ruin as it is glimpsed through the fog. */
export const moundArt = art(extent(34, 44, 12), (pen) => {
  const shape = `M-28 4Q-24 -6 -17 -8V-27L-12 -31L-9 -28L-1 -35L6 -29L11 -27V-17L15 -19L19 -16V-7Q26 -4 28 4Q0 9 -28 4Z`;
  drawGlimpse(pen, shape, "#8f9cd6");
  pen.dab(arch(-2, 0, 9, 19), "#8f9cd6", 0.5);
});
