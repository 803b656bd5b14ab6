import type { AnimalKind } from "#games/realm/content/wilds";
import { art, extent, sizedVariants } from "#stage/sprites/art";
import { pangolin, raven, salamander } from "./beasts/embers";
import { ANIMAL_FRAMES, type AnimalAct, type Beast, drawBeast } from "./beasts/frame";
import { boar, deer, fox, hare } from "./beasts/heartlands";
import { ibex, lynx, marmot } from "./beasts/peaks";
import { fennec, oryx, tortoise } from "./beasts/sands";
import { crab, heron, otter } from "./beasts/shores";
import { monkey, peafowl, tapir } from "./beasts/wilds";

export { ANIMAL_FRAMES, type AnimalAct };

const BEASTS: Record<AnimalKind, Beast> = {
  ...{ deer, hare, fox, boar },
  ...{ ibex, marmot, lynx },
  ...{ tapir, peafowl, monkey },
  ...{ heron, crab, otter },
  ...{ oryx, fennec, tortoise },
  ...{ salamander, raven, pangolin },
};

export const animalArt = sizedVariants((kind: AnimalKind, act: AnimalAct, frame: number) =>
  art(BEASTS[kind].tall ? extent(37, 52, 7) : extent(30, 32, 7), (pen) =>
    drawBeast(pen, BEASTS[kind], act, frame / ANIMAL_FRAMES[act]),
  ),
);
