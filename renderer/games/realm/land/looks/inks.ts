import type { RegionId } from "#games/realm/content/regions";
import type { Place } from "#kit/manifest";

/** Each region in four colours, for thumbnails. The title shows those, and must not fetch the looks' painters. */
export const INKS: Record<RegionId, Place["inks"]> = {
  heartlands: { open: "#9cbb5e", forest: "#3f6f42", water: "#4e9fb8", mountain: "#a39d92" },
  crimsonPeaks: { open: "#f6c094", forest: "#7c3a34", water: "#54949f", mountain: "#b8463a" },
  verdantWilds: { open: "#4ca452", forest: "#154c3a", water: "#2fae9f", mountain: "#86988a" },
  azureExpanse: { open: "#9fd0b4", forest: "#3f868e", water: "#26a8dc", mountain: "#c2cfd8" },
  goldenExpanse: { open: "#fcd67c", forest: "#a39440", water: "#30b0b4", mountain: "#c9803f" },
  obsidianDomain: { open: "#787070", forest: "#484044", water: "#1a7c88", mountain: "#2c2740" },
};
