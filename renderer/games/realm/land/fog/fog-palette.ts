// The fog's colours in one region, as tables that are mixed again only when its anger or the weather changes.
import { type Rgb, along, mixRgb, pixel, rgb } from "#stage/colour";
import { lerp, ramp } from "#stage/maths";
import type { FogLook } from "../looks/types";
import { SKIES } from "../sky";
import type { FogState } from "./fog-field";

export const TONES = 128;
export const DEPTHS = 16;

/** Ground far from any light is dimmed by this much, so that lanterns have something to push against. */
const DUSK = 0.18;
const DEEPEST_DUSK = 0.66;
/** How much of the thick fog's colour is the weather's, once that has set in. */
const SKY_WASH = 0.72;
/** Mist is cold everywhere. It takes only a tinge from the region and the weather, or it would look like dust. */
const MIST = { tones: ["#2c3c64", "#6c82b0", "#b2c4e2", "#e6f2ff"].map(rgb), region: 0.15, sky: 0.1 };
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
  dusk = DUSK;
  private mixedFor = "";

  constructor(private readonly look: FogLook) {}

  update(state: FogState): void {
    const { anger, sky } = state;
    const hues = [Math.round(anger * 50), sky?.kind, Math.round((sky?.share ?? 0) * 50)].join();
    if (hues !== this.mixedFor) this.mix(state);
    this.mixedFor = hues;
  }

  private mix({ anger, sky }: FogState): void {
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
    this.gloom = pixel(...(skyLook ? mixRgb(hollows, rgb(skyLook.shade), share) : hollows), 0);
    this.dusk = Math.min(DEEPEST_DUSK, lerp(DUSK, skyLook?.dusk ?? DUSK, share) + DUSK * anger);

    fillTable(this.bank, (tone, depth) => {
      const fair = mixRgb(along(tones, tone), along(deepTones, tone), depth);
      // Deep fog stays the darker in any weather.
      const calm = weathered(fair, tone * (1 - 0.6 * depth), SKY_WASH);
      return mixRgb(calm, along(raging, tone * (1 - depth / 2)), anger * ramp(0, 0.6, tone) * 0.9);
    });
    const dimmed = 1 - 0.55 * (this.dusk - DUSK);
    fillTable(this.mist, (tone, depth) => {
      const fair = mixRgb(along(MIST.tones, tone * dimmed), along(tones, tone), MIST.region);
      return mixRgb(weathered(fair, tone, MIST.sky), along(SHROUD, tone), depth);
    });
  }
}
