// The lessons of each region's nature and of each errand, taught in whichever run first has them.
import { OFFERED_ERRANDS } from "#games/realm/content/errands";
import { type CraftId, NATURES, NATURE_IDS, type NatureId } from "#games/realm/content/natures";
import type { RealmView } from "#games/realm/view/types";
import { craftSites } from "../controls/craft-sites";
import { type MarkedErrand, hasGoals, isInHand, tasksOf } from "../errand";
import { hasCrafted } from "../landmarks";
import { hasWarrantDrawer } from "../lookups";
import type { Lesson } from "./lesson";
import { idleNode, overlay, spot } from "./subjects";

const TAKING: Record<CraftId, Lesson["id"]> = {
  summitFire: "takeSummitFire",
  blaze: "takeBlaze",
  buoy: "takeBuoy",
  cistern: "takeCistern",
  sluice: "takeSluice",
};

function natureLesson(id: NatureId): Lesson {
  return { id, subject: ({ nature }) => nature?.id === id && overlay("spell", "toolCraft"), patience: 20 };
}

function craftLessons(id: NatureId): Lesson[] {
  const { craft } = NATURES[id];
  const site = (view: RealmView): ReturnType<Lesson["subject"]> =>
    view.nature?.id === id && !view.nature.offer.refusal && spot(craftSites(view)[0]);
  const learnt = (view: RealmView): boolean => view.nature?.id === id && hasCrafted(view);
  return [
    { id: craft, subject: (now) => now.tool.kind === "craft" && site(now), learnt, by: "map", patience: 60 },
    {
      id: TAKING[craft],
      subject: (now) => now.tool.kind !== "craft" && site(now) && overlay("toolCraft"),
      learnt,
      by: "toolCraft",
      patience: 45,
    },
  ];
}

/** Goals lie far out, so it waits until there is a cartographer to spare. */
function errandLesson(id: MarkedErrand): Lesson {
  return {
    id,
    subject: ({ errand, cartographers }) =>
      errand.kind === id && !errand.done && cartographers.length > 1 && overlay("orderErrand"),
    learnt: (view) => view.errand.kind === id && tasksOf(view).some(isInHand),
    by: "orderErrand",
    patience: 30,
  };
}

const RESOURCE: Lesson = {
  id: "resource",
  subject: (view) => {
    if (view.nature?.offer.refusal?.reason !== "tooPoor") return undefined;
    const { resource } = NATURES[view.nature.id].price;
    return idleNode(view, ({ kind }) => kind === resource);
  },
  learnt: ({ nature, nodes }) =>
    nodes.some(({ kind, workers }) => workers > 0 && kind === (nature && NATURES[nature.id].price.resource)),
  by: "map",
  patience: 30,
};

export const CAMPAIGN: Lesson[] = [
  ...NATURE_IDS.map(natureLesson),
  ...OFFERED_ERRANDS.filter(hasGoals).map(errandLesson),
  ...NATURE_IDS.flatMap(craftLessons),
  RESOURCE,
  { id: "warrants", subject: (view) => hasWarrantDrawer(view) && overlay("toolWarrant"), patience: 12 },
];
