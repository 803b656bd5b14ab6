// Each land drawn from memory, for a kingdom that kept no map of it.
import type { JSX } from "preact";
import { apart } from "#core/vector";
import type { RegionId } from "#games/realm/content/regions";
import { ramp } from "#stage/maths";
import { fractal, saltOf } from "#stage/paint/noise";
import { SHEET, paintSheet } from "../great-map/paint/sketch";
import { Painting } from "../great-map/pictures";
import { STYLES } from "../poster/paint/styles";
import type { Sign } from "../poster/subject";
import { t } from "../text";
import styles from "./epilogue.module.css";

const PIXELS_PER_MM = 8;
/** In millimetres: where the sign stands, and the open ground round it. */
const GLADE = { x: 66, y: 54, radius: 20 };

/** How much there is of each kind of ground, from none at -1 to all at 1. */
const MEMORIES: Record<RegionId, { sign: Sign } & Record<"water" | "forest" | "mountain", number>> = {
  heartlands: { sign: "village", water: -0.22, forest: 0, mountain: -0.4 },
  crimsonPeaks: { sign: "tower", water: -0.4, forest: -0.05, mountain: 0.15 },
  verdantWilds: { sign: "ruin", water: -0.3, forest: 0.3, mountain: -0.4 },
  azureExpanse: { sign: "lighthouse", water: 0.12, forest: 0, mountain: -0.35 },
  goldenExpanse: { sign: "oasis", water: -1, forest: -0.2, mountain: -0.1 },
  obsidianDomain: { sign: "vent", water: -0.4, forest: -0.1, mountain: 0.08 },
};

function paintMemory(region: RegionId): OffscreenCanvas {
  const { sign, water, forest, mountain } = MEMORIES[region];
  const salt = saltOf(region);
  const extent = (amount: number, layer: number) => (x: number, y: number) =>
    amount +
    fractal(x / 38, y / 30, salt + 10 * layer, 3) -
    0.7 * ramp(GLADE.radius, 0, apart({ x, y }, GLADE));
  const land = { water: extent(water, 0), forest: extent(forest, 1), mountain: extent(mountain, 2) };
  return paintSheet({ ...SHEET, ...land, salt, styleAt: () => STYLES[region] }, sign, GLADE, PIXELS_PER_MM);
}

export function Keepsake({ region }: { region: RegionId }): JSX.Element {
  return (
    <figure class={styles.keepsake} data-surface="parchment">
      <Painting subject={region} paint={paintMemory} />
      <figcaption>{t(`ford.epilogue.unkept.${region}`)}</figcaption>
    </figure>
  );
}
