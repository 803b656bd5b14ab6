// The errand and the region's nature, put into words.
import type { NatureView } from "#games/realm/view/campaign-types";
import type { MarkedErrand } from "../errand";
import type { Landmark } from "../landmarks";
import { t } from "../text";

export function errandGoalName(errand: MarkedErrand, index: number): string {
  return t(`campaign.errand.goals.${errand}`, { number: index + 1 });
}

export function landmarkName(landmark: Landmark): string {
  if (landmark.kind === "outwork") return t(`content.outworks.${landmark.outwork.kind}.name`);
  return t(`campaign.${landmark.kind}.name`);
}

/** The nature, if it is one that turns between an easy spell and a hard one. */
export function cycleOf(nature: Pick<NatureView, "id"> | null): "tide" | "lava" | undefined {
  return nature?.id === "tide" || nature?.id === "lava" ? nature.id : undefined;
}
