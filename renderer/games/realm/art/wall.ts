// The billows that a front's wall is heaped from: storm-dark, with cold light on their crowns and a glow beneath.
import { type Colour, along, mixRgb, pixel, rgb } from "#stage/colour";
import { rotated } from "#stage/geometry";
import { TURN, clamp01, lerp, ramp } from "#stage/maths";
import { PixelBuffer } from "#stage/paint/canvas";
import { fractal, randomFrom } from "#stage/paint/noise";
import { type Art, type Extent, art, extent, sizedVariants, variants } from "#stage/sprites/art";
import { oval } from "#stage/sprites/svg-paths";

const STORM = ["#06040e", "#1a152e", "#3e365e", "#8a82b0", "#eeeafc"].map(rgb);
const GLOW = "#d8386a";
const HEART = { side: 142, height: 132, tones: ["#48183e", "#6c5888", "#a49cc2", "#dcd8ee"].map(rgb) };
const EYES = "#f2f6ff";

/** A billow's heap, about the middle of its foot. */
interface Heap {
  side: number;
  height: number;
  lobes: number;
}

interface Lobe {
  x: number;
  y: number;
  z: number;
  radius: number;
}

const HEAPS = {
  tall: { side: 80, height: 170, lobes: 26 },
  middling: { side: 72, height: 116, lobes: 18 },
  low: { side: 70, height: 76, lobes: 13 },
} satisfies Record<string, Heap>;
export type BillowSize = keyof typeof HEAPS;
const SHAPES = 3;
/** Cloud is soft, so it is worked out more coarsely than it is shown. */
const UNITS_PER_PIXEL = { billow: 1.25, heart: 2 };

/** Great lobes up the middle, and ever smaller ones toward the outline. */
function lobesOf({ side, height, lobes }: Heap, salt: number): Lobe[] {
  const random = randomFrom(salt);
  const greatest = Math.min(side * 0.6, height * 0.46);
  return Array.from({ length: lobes }, (_, index) => {
    const out = Math.sqrt(index / lobes);
    const angle = index * 0.382 * TURN + random();
    const radius = greatest * lerp(1, 0.55, out) * lerp(0.8, 1.1, random());
    const x = Math.cos(angle) * out * (side - radius - 5);
    const y = -height / 2 + Math.sin(angle) * out * (height / 2 - radius - 4);
    // The lower lobes stand in front, so that each crown shows against the shadow of the next.
    return { x, y, z: 0.55 * y - 0.25 * Math.abs(x) - 0.5 * radius + 6 * random(), radius };
  });
}

function shadeBillow(heap: Heap, lobes: Lobe[], x: number, y: number): number {
  let [nearest, light, under, inside] = [-Infinity, 0, 0, 0];
  for (const lobe of lobes) {
    const [dx, dy] = [(x - lobe.x) / lobe.radius, (y - lobe.y) / lobe.radius];
    const out = dx * dx + dy * dy;
    if (out >= 1) continue;
    const z = lobe.z + lobe.radius * Math.sqrt(1 - out);
    // Where two lobes meet, their shading runs together.
    const share = ramp(-9, 9, z - nearest) * (inside > 0 ? ramp(1, 0.6, out) : 1);
    light = lerp(light, (-0.45 * dx - 0.89 * dy) * (0.45 + 0.55 * out), share);
    under = lerp(under, dy, share);
    nearest = Math.max(nearest, z);
    inside += (1 - out) * lobe.radius;
  }
  const up = -y / heap.height;
  const tone = 0.1 + 0.42 * up * up + 0.2 * light + 0.6 * Math.max(0, light) ** 2 * (0.3 + 0.7 * up);
  const colour = mixRgb(along(STORM, tone), rgb(GLOW), 0.42 * clamp01(under + 0.1) * ramp(0.7, 0.1, up));
  return pixel(...colour, 255 * ramp(0, lerp(52, 19, up), inside) * ramp(0, 0.3, up));
}

/** A picture that is worked out pixel by pixel, once, and stretched to whatever zoom it is baked for. */
function cloudArt(size: Extent, unitsPerPixel: number, pixelAt: (x: number, y: number) => number): Art {
  const [width, height] = [size.left + size.right, size.up + size.down];
  let cloud: OffscreenCanvas | undefined;
  return art(size, ({ ctx }) => {
    cloud ??= new PixelBuffer(Math.ceil(width / unitsPerPixel), Math.ceil(height / unitsPerPixel))
      .fill((column, row) => pixelAt(column * unitsPerPixel - size.left, row * unitsPerPixel - size.up))
      .toCanvas();
    ctx.drawImage(cloud, -size.left, -size.up, width, height);
  });
}

const shapedBillow = sizedVariants((size: BillowSize, shape: number) => {
  const heap = HEAPS[size];
  const salt = heap.height + 31 * shape;
  const lobes = lobesOf(heap, salt);
  return cloudArt(extent(heap.side, heap.height, 0), UNITS_PER_PIXEL.billow, (x, y) => {
    const fray = (axis: number): number => 7 * fractal(x / 24, y / 20, salt + axis, 3);
    return shadeBillow(heap, lobes, x + fray(0), y + fray(7));
  });
});

export function billowArt(size: BillowSize, index: number): Art {
  return shapedBillow(size, index % SHAPES);
}

/** The pale mist inside a wall, against which its dark shadows show. */
export const wallHeartArt = cloudArt(extent(HEART.side, HEART.height), UNITS_PER_PIXEL.heart, (x, y) => {
  const point = { x: x / HEART.side, y: y / HEART.height };
  const out = Math.hypot(point.x, point.y);
  // Turning the noise further the further out it lies winds it into a whirl.
  const wound = rotated(point, 2.6 * out);
  const swirl = fractal(3.2 * wound.x, 3.2 * wound.y, 5, 4);
  const depth = 1 - out * (1.1 + 0.2 * swirl);
  return pixel(
    ...along(HEART.tones, 0.78 * ramp(-0.1, 0.5, depth) + 0.42 * swirl),
    235 * ramp(0, 0.4, depth),
  );
});

/** One of the forgotten, looking out. */
export const watcherArt = art(extent(14, 9), (pen) => {
  for (const flip of [false, true]) {
    pen.at(0, 0, { flip }, () => {
      pen.glow(5, 0, 8, GLOW, 0.6);
      pen.dab("M2.2 -1.2Q6 -2.4 8.4 1.6Q3.6 2.8 2.2 -1.2Z", EYES);
    });
  }
});

/** Round the place that a front makes for, with four barbs that point in at it. */
export const targetArt = variants(extent(58, 44), (pen, colour: Colour) => {
  const ring = oval(0, 0, 42, 29);
  const barbs = "M-56 -8L-36 0L-56 8ZM56 -8L36 0L56 8ZM-8 -41L0 -24L8 -41ZM-8 41L0 24L8 41Z";
  pen.line(ring, 6, "#16101f", 0.75);
  pen.line(barbs, 3, "#16101f", 0.75);
  pen.line(ring, 3, colour);
  pen.dab(barbs, colour);
});
