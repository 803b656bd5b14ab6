// The fog's colours in one region, as tables that are mixed again only when its anger, the weather or the hour changes.
import { type Rgb, along, mixRgb, pixel, rgb } from "#stage/colour";
import { lerp, ramp } from "#stage/maths";
import type { FogLook } from "../looks/types";
import { SKIES } from "../sky";
import type { FogState } from "./fog-field";

export const TONES = 128;
export const DEPTHS = 16;

const ANGRY_DUSK = 0.18;
const DEEPEST_DUSK = 0.66;
/** How much of the thick fog's colour is the weather's, once that has set in. */
const SKY_WASH = 0.72;
/** Mist is cold everywhere. It takes only a tinge from the region and the weather, or it would look like dust. */
const MIST = { tones: ["#2c3c64", "#6c82b0", "#b2c4e2", "#e6f2ff"].map(rgb), region: 0.15, sky: 0.1 };
/** The sketch under the mist is in shadow, so that the pale billows stand out from it. */
const PALL = 0.14;
/** How much of the deeper dusk that weather or anger brings falls on lost ground too. */
const PALL_FOLLOWS = 0.6;
/** Night dims held ground far more than the mist, which the moon lights. Between day and night all is flushed red. */
const NIGHT = { shade: rgb("#060a24"), dusk: 0.6, pall: 0.3, fog: 0.45, mist: 0.14 };
const TWILIGHT = { shade: rgb("#a8381c"), fog: ["#1c0814", "#7c2c34", "#ffa860"].map(rgb) };
const SHROUD = ["#07050f", "#1b162e", "#3a3258", "#766c9e"].map(rgb);

function fillTable(table: Int32Array, colourAt: (tone: number, depth: number) => Rgb): void {
  table.forEach((_, index) => {
    const [tone, depth] = [(index % TONES) / (TONES - 1), Math.floor(index / TONES) / (DEPTHS - 1)];
    table[index] = pixel(...colourAt(tone, depth), 0);
  });
}

export class FogPalette {
  /** Thick fog, for each depth and tone. */
  readonly bank = new Int32Array(DEPTHS * TONES);
  /** The thin fog over charted ground, for each tone and each step from pale mist to a dark shroud. */
  readonly mist = new Int32Array(DEPTHS * TONES);
  /** What lies over ground far from any light: its colour, and how thickly. */
  gloom = 0;
  dusk = 0;
  /** How thickly shadow lies on lost ground. */
  pall = 0;
  private mixedFor = "";

  constructor(private readonly look: FogLook) {}

  update(state: FogState): void {
    const { anger, sky, night = 0 } = state;
    const hues = [sky?.kind, ...[anger, sky?.share ?? 0, night].map((part) => Math.round(part * 50))].join();
    if (hues !== this.mixedFor) this.mix(state);
    this.mixedFor = hues;
  }

  private mix({ anger, sky, night = 0 }: FogState): void {
    const skyLook = sky && SKIES[sky.kind];
    const [share, skyTones] = [sky?.share ?? 0, skyLook?.fog.map(rgb)];
    const [tones, deepTones] = [this.look.tones.map(rgb), this.look.deepTones.map(rgb)];
    const weathered = (fair: Rgb, tone: number, wash: number): Rgb =>
      skyTones ? mixRgb(fair, along(skyTones, tone), share * wash) : fair;
    const rage = rgb(this.look.rage);
    const raging = [
      tones[0]!,
      mixRgb(tones[0]!, rage, 0.25),
      mixRgb(tones[0]!, rage, 0.6),
      rage,
      mixRgb(rage, tones.at(-1)!, 0.6),
    ];
    const hollows = along(tones, 1 / 8);
    const { dusk, mist } = this.look;
    const twilight = 4 * night * (1 - night);
    const byDay = skyLook ? mixRgb(hollows, rgb(skyLook.shade), share) : hollows;
    this.gloom = pixel(...mixRgb(mixRgb(byDay, NIGHT.shade, night), TWILIGHT.shade, 0.6 * twilight), 0);
    const deeper = lerp(dusk, skyLook?.dusk ?? dusk, share) + ANGRY_DUSK * anger - dusk;
    this.dusk = Math.min(DEEPEST_DUSK, lerp(dusk + deeper, Math.max(dusk + deeper, NIGHT.dusk), night));
    this.pall = lerp(PALL, 1, Math.max(PALL_FOLLOWS * deeper, NIGHT.pall * night));

    fillTable(this.bank, (tone, depth) => {
      const fair = mixRgb(along(tones, tone), along(deepTones, tone), depth);
      // Deep fog stays the darker in any weather.
      const lit = tone * (1 - 0.6 * depth);
      const flushed = mixRgb(weathered(fair, lit, SKY_WASH), along(TWILIGHT.fog, lit), 0.5 * twilight);
      const calm = mixRgb(flushed, NIGHT.shade, NIGHT.fog * night);
      return mixRgb(calm, along(raging, tone * (1 - depth / 2)), anger * ramp(0, 0.6, tone) * 0.9);
    });
    const dimmed = mist * (1 - Math.max(0.55 * deeper, NIGHT.mist * night));
    fillTable(this.mist, (tone, depth) => {
      const fair = mixRgb(along(MIST.tones, tone * dimmed), along(tones, tone), MIST.region);
      return mixRgb(weathered(fair, tone, MIST.sky), along(SHROUD, tone), depth);
    });
  }
}
