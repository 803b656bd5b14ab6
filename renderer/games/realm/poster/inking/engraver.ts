// Draws the plates, in a worker. What they share is drawn once, on a layer of its own.
import { boxAround, inset } from "#stage/geometry";
import { createContext2D } from "#stage/paint/canvas";
import { oneOf, randomFrom, saltOf } from "#stage/paint/noise";
import { boxPath } from "#stage/paint/paths";
import { BARE, Nib } from "#stage/print/nib";
import { A2, MM_PER_INCH, WHOLE_PAGE, pixelsAt } from "#stage/print/paper";
import { FRESH_PAPER, layOnParchment } from "#stage/print/parchment";
import { Typesetter } from "#stage/print/typesetter";
import { type Layout, pointOf } from "../layout";
import { drawBillow } from "../paint/clouds";
import { Composition } from "../paint/composition";
import { Country } from "../paint/country";
import { drawLand, drawMarks, drawSurround, layoutOf } from "../paint/poster";
import { STYLES } from "../paint/styles";
import { layWashes } from "../paint/washes";
import type { Subject } from "../subject";
import { CLOUD_REACH, type Cover, type Plates } from "./plates";

const CLOUD = { kinds: 10, radius: 11, across: 21, down: 12.5 } as const;

/** Colours all that is drawn, as paper or a glaze would, and leaves the rest clear. */
function glaze({ ctx }: Nib, colour: string): void {
  const drawn = createContext2D(ctx.canvas.width, ctx.canvas.height);
  drawn.drawImage(ctx.canvas, 0, 0);
  ctx.save();
  ctx.resetTransform();
  Object.assign(ctx, { globalCompositeOperation: "multiply", fillStyle: colour });
  ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
  ctx.globalCompositeOperation = "destination-in";
  ctx.drawImage(drawn.canvas, 0, 0);
  ctx.restore();
}

/** Lays one layer over another, pixel for pixel. */
function overlay({ ctx }: Nib, layer: Nib): void {
  ctx.save();
  ctx.resetTransform();
  ctx.drawImage(layer.ctx.canvas, 0, 0);
  ctx.restore();
}

const bitmapOf = ({ ctx }: Nib): ImageBitmap => ctx.canvas.transferToImageBitmap();

export class Engraver {
  private readonly layout: Layout;
  private readonly salt: number;
  private readonly paper: Nib;
  private readonly surround: Nib;

  constructor(
    private readonly subject: Subject,
    private readonly dpi: number,
  ) {
    this.layout = layoutOf(subject);
    this.salt = saltOf(subject.chartedMap.seed);
    this.paper = this.layer((nib) => layOnParchment(nib, this.salt));
    this.surround = this.layer((nib) => drawSurround(nib, subject, this.layout));
  }

  cover(): Cover {
    const { layout, subject } = this;
    const tint = STYLES[subject.chartedMap.region].washes.fog;
    const random = randomFrom(this.salt);
    const clouds = Array.from({ length: CLOUD.kinds }, () => {
      const reach = CLOUD.radius * CLOUD_REACH;
      const side = (2 * reach * this.dpi) / MM_PER_INCH;
      const nib = new Nib(createContext2D(side, side));
      nib.ctx.scale(this.dpi / MM_PER_INCH, this.dpi / MM_PER_INCH);
      nib.at({ x: reach, y: reach }, () => drawBillow(nib, CLOUD.radius, tint, random), { flipX: 1.25 });
      return nib;
    });
    const fog = this.layer((nib) => {
      nib.fill(boxPath(WHOLE_PAGE), tint, 0.6);
      for (let row = 0; row * CLOUD.down < A2.height; row++) {
        for (let x = ((row % 2) * CLOUD.across) / 2; x < A2.width; x += CLOUD.across) {
          const reach = CLOUD.radius * CLOUD_REACH * random(0.8, 1.25);
          const [left, top] = [x + random(-5, 5) - reach, row * CLOUD.down + random(-4, 4) - reach];
          nib.ctx.drawImage(oneOf(clouds, random()).ctx.canvas, left, top, 2 * reach, 2 * reach);
        }
      }
      const { x, y } = pointOf(layout, subject.chartedMap, subject.chartedMap.camp);
      const gloom = nib.ctx.createRadialGradient(x, y, 0, x, y, A2.width / 2);
      gloom.addColorStop(0, `${tint}55`);
      gloom.addColorStop(1, `${tint}dd`);
      nib.ctx.fillStyle = gloom;
      nib.blending("multiply", () => nib.ctx.fillRect(0, 0, A2.width, A2.height));
    });
    for (const cloud of clouds) glaze(cloud, FRESH_PAPER);
    return { layout, fog: this.print(fog), clouds: clouds.map(bitmapOf) };
  }

  plates(): Plates {
    const ink = this.layer(() => {});
    const country = new Country(this.subject, this.layout);
    const composition = new Composition(country, new Typesetter(ink).measure);
    const { labels, signs } = composition;
    const built = signs.filter(({ builtAt }) => builtAt !== undefined);
    const washes = this.layer((nib) => layWashes(nib, country));
    const marks = this.layer((nib) => drawMarks(nib, { labels, signs: built }));
    glaze(marks, FRESH_PAPER);

    drawLand(ink, country, composition);
    drawMarks(ink, { signs: signs.filter((sign) => !built.includes(sign)) });
    const land = this.print(washes, ink);
    drawMarks(ink, composition);
    return {
      land,
      marks: bitmapOf(marks),
      whole: this.print(washes, ink),
      names: labels.map(({ letters }) => letters.map(({ room }) => room)),
      towers: built.map((sign) => ({ box: boxAround(sign, sign.width / 2), builtAt: sign.builtAt! })),
    };
  }

  private layer(draw: (nib: Nib) => void): Nib {
    const { width, height } = pixelsAt(this.dpi);
    const nib = new Nib(createContext2D(width, height));
    nib.ctx.scale(width / A2.width, height / A2.height);
    draw(nib);
    return nib;
  }

  /** The layers, from the lowest, inside the surround and on the paper. */
  private print(...layers: Nib[]): ImageBitmap {
    const page = this.layer((nib) => nib.fill(boxPath(inset(WHOLE_PAGE, -1)), BARE));
    for (const layer of [...layers, this.surround]) overlay(page, layer);
    page.blending("multiply", () => overlay(page, this.paper));
    return bitmapOf(page);
  }
}
