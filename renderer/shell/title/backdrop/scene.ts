// A cartographer looks out over a sea of fog, at a chain of lantern towers that leads into the mountains.
import { type Context2D, createContext2D, createGlow, fill } from "#stage/paint/canvas";
import { hash, noise, randomFrom } from "#stage/paint/noise";
import { type Xy, pointsOf } from "#stage/paint/paths";
import { type BankShape, FogBank } from "./fog-bank";
import {
  type Hill,
  NIGHT,
  type Range,
  SCENE_HEIGHT,
  paintHill,
  paintRange,
  paintSky,
  paintTower,
  pine,
} from "./scenery";
import { paintCrag, paintWanderer } from "./wanderer";

const FAR_RANGE: Range = {
  summits: pointsOf("0.5 432, 0.36 405, 0.62 398, 0.03 350, 0.97 345, 0.21 332, 0.76 318"),
  foot: 570,
  shadow: "#262e5a",
  moonlit: "#a9b6e2",
  haze: "#56629a",
};
const NEAR_RANGE: Range = {
  summits: pointsOf("0.69 452, 0.3 448, 0.9 412, 0.08 430"),
  foot: 610,
  shadow: "#1a2044",
  moonlit: "#7482b8",
  haze: "#46528a",
};
const FAR_HILLS: Hill[] = [
  { top: [0.535, 508], reach: 120, pines: 13, colour: "#2a3260" },
  { top: [0.41, 532], reach: 170, pines: 20, colour: "#1f264e" },
  { top: [0.665, 548], reach: 220, pines: 28, colour: "#181e40" },
];
const NEAR_HILL: Hill = { top: [0.865, 590], reach: 460, pines: 66, colour: "#0e1229" };

const MOONLIT = ["#232a52", "#46528a", "#8490c0", "#d0d8f2"];
const SHADOWED = ["#0e1128", "#252c54", "#566294", "#b0bbe0"];
const BANKS = {
  far: { top: 470, bottom: 700, swell: 100, scale: 3.2, speed: 5, opacity: 1, tones: MOONLIT },
  middle: { top: 540, bottom: 905, swell: 170, scale: 6, speed: 11, opacity: 1, tones: SHADOWED },
  near: { top: 680, bottom: 905, swell: 250, scale: 8, speed: 22, opacity: 0.75, tones: SHADOWED },
} satisfies Record<string, BankShape>;

const EMBERS = 16;

interface Still {
  image: OffscreenCanvas;
  top: number;
}

export class TitleScene {
  private readonly scale: number;
  private readonly width: number;
  private readonly feet: Xy;
  private readonly glow = createGlow("#ff9c40", 256);
  private readonly flames: { at: Xy; reach: number }[] = [];
  /** Back to front. */
  private readonly layers: (FogBank | Still)[];

  constructor(private readonly ctx: Context2D) {
    this.scale = ctx.canvas.height / SCENE_HEIGHT;
    const width = (this.width = ctx.canvas.width / this.scale);
    // Far enough to the left that the lantern hangs clear of the title's board.
    this.feet = [width * 0.052, 596];
    const paintTowerOn = (layer: Context2D, hill: Hill): void => {
      const height = hill.pines * 2.7;
      paintHill(layer, width, hill);
      const at = paintTower(layer, [hill.top[0] * width, hill.top[1]], height, hill.colour);
      this.flames.push({ at, reach: height * 1.3 });
    };
    this.layers = [
      this.still(0, SCENE_HEIGHT, (layer) => {
        paintSky(layer, width);
        for (const range of [FAR_RANGE, NEAR_RANGE]) paintRange(layer, width, range);
      }),
      new FogBank(width, BANKS.far),
      this.still(440, 680, (layer) => FAR_HILLS.forEach((hill) => paintTowerOn(layer, hill))),
      new FogBank(width, BANKS.middle),
      this.still(100, SCENE_HEIGHT, (layer) => {
        paintTowerOn(layer, NEAR_HILL);
        const random = randomFrom(3);
        for (const [inset, height] of [
          [20, 400],
          [120, 270],
          [215, 190],
        ] as const) {
          fill(layer, pine(width - inset, 940, height, random), NIGHT);
        }
        layer.translate(...this.feet);
        paintCrag(layer);
      }),
      new FogBank(width, BANKS.near),
    ];
  }

  draw(seconds: number): void {
    const { ctx, scale, feet } = this;
    for (const layer of this.layers) {
      if (layer instanceof FogBank) {
        ctx.setTransform(scale, 0, 0, scale, 0, 0);
        layer.draw(ctx, seconds);
      } else {
        ctx.resetTransform();
        ctx.drawImage(layer.image, 0, layer.top);
      }
    }
    ctx.setTransform(scale, 0, 0, scale, feet[0] * scale, feet[1] * scale);
    const [x, y] = paintWanderer(ctx, seconds);
    ctx.setTransform(scale, 0, 0, scale, 0, 0);
    this.drawLights([feet[0] + x, feet[1] + y], seconds);
  }

  private drawLights(lantern: Xy, seconds: number): void {
    const { ctx } = this;
    const shine = ([x, y]: Xy, reach: number, alpha: number): void => {
      ctx.globalAlpha = alpha;
      ctx.drawImage(this.glow, x - reach, y - reach, 2 * reach, 2 * reach);
    };
    ctx.save();
    ctx.globalCompositeOperation = "lighter";
    ctx.imageSmoothingEnabled = false;
    [...this.flames, { at: lantern, reach: 290 }].forEach(({ at, reach }, flame) => {
      const flicker = 1 + 0.16 * noise(seconds * 3.3, flame + 0.5, 0);
      shine(at, reach, 0.2 * flicker);
      shine(at, reach * 0.36, 0.26 * flicker);
      shine(at, reach * 0.13, 0.55 * flicker);
    });
    for (let ember = 0; ember < EMBERS; ember++) {
      const age = (seconds / 9 + ember / EMBERS) % 1;
      const x =
        lantern[0] + age * (hash(ember, 0, 0) * 420 - 120) + 30 * age * noise(seconds * 0.4, ember + 0.5, 1);
      shine([x, lantern[1] - age * (hash(ember, 1, 0) * 260 - 50)], 3, Math.sin(Math.PI * age));
    }
    ctx.restore();
  }

  private still(top: number, bottom: number, paint: (layer: Context2D) => void): Still {
    const { scale } = this;
    const firstRow = Math.floor(top * scale);
    const layer = createContext2D(this.width * scale, bottom * scale - firstRow);
    layer.setTransform(scale, 0, 0, scale, 0, -firstRow);
    paint(layer);
    return { image: layer.canvas, top: firstRow };
  }
}
