// The lessons of what a run turns up as it goes. Like those of defence, they outlast the basics.
import { TECHNIQUE_PAIRS } from "#games/realm/content/upgrades";
import type { Lesson } from "./lesson";
import { droppedLantern, overlay, spot, towerToFork, villageToRebuild } from "./subjects";

const TECHNIQUES = TECHNIQUE_PAIRS.flat();

export const CHOICES: Lesson[] = [
  {
    id: "lantern",
    subject: droppedLantern,
    learnt: ({ lanterns, cartographers }) =>
      cartographers.some(
        ({ orders: [order] }) => order?.kind === "go" && lanterns.some(({ tile }) => tile === order.tile),
      ),
    by: "map",
    patience: 20,
  },
  { id: "named", subject: ({ places }) => spot(places.at(-1)?.anchor), patience: 10 },
  {
    id: "fork",
    subject: towerToFork,
    learnt: ({ towers }) => towers.some(({ fork }) => fork),
    by: "map",
    patience: 20,
  },
  {
    id: "rebuild",
    subject: villageToRebuild,
    learnt: ({ sites }) => sites.some(({ works }) => works.length > 0),
    by: "map",
    patience: 25,
  },
  {
    id: "relicSlots",
    subject: ({ relics, figures }) => relics.length >= figures.relicSlots.value && overlay("relics"),
    patience: 12,
  },
  {
    id: "technique",
    subject: ({ upgrades }) => {
      const id = TECHNIQUES.find((each) => !upgrades[each].refusal);
      return id && !upgrades.polymath.maxed && overlay(`upgrade-${id}`, "tab-upgrades");
    },
    learnt: ({ upgrades }) => TECHNIQUES.some((id) => upgrades[id].level > 0),
    by: "panels",
    patience: 20,
  },
];
