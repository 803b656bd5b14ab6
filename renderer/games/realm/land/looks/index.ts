import type { RegionId } from "#games/realm/content/regions";
import type { Scenery } from "#games/realm/view/types";
import { AZURE_EXPANSE } from "./azure-expanse";
import { CRIMSON_PEAKS } from "./crimson-peaks";
import { GOLDEN_EXPANSE } from "./golden-expanse";
import { HEARTLANDS } from "./heartlands";
import { OBSIDIAN_DOMAIN } from "./obsidian-domain";
import type { Look } from "./types";
import { VERDANT_WILDS } from "./verdant-wilds";
import { WRENS_FORD } from "./wrens-ford";

export const LOOKS: Record<RegionId, Look> = {
  heartlands: HEARTLANDS,
  crimsonPeaks: CRIMSON_PEAKS,
  verdantWilds: VERDANT_WILDS,
  azureExpanse: AZURE_EXPANSE,
  goldenExpanse: GOLDEN_EXPANSE,
  obsidianDomain: OBSIDIAN_DOMAIN,
};

export function lookOf({ region, errand }: Pick<Scenery, "region" | "errand">): Look {
  return errand === "ford" ? WRENS_FORD : LOOKS[region];
}
