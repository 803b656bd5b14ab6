// The pictures of natures, crafts and surfaces, each in its own region's land.
import type { CraftId, NatureId } from "#games/realm/content/natures";
import type { RegionId } from "#games/realm/content/regions";
import type { SurfaceKind } from "#games/realm/content/surfaces";
import type { Illustration } from "#kit/codex/types";
import { flameArt } from "#stage/sprites/fire";
import { palmArt } from "../art/oasis";
import {
  SUMMIT_FIRE_HEIGHT,
  SUMMIT_FLAME,
  WATER_LEVELS,
  buoyArt,
  buoyWakeArt,
  cisternArt,
  sluiceArt,
  summitFireArt,
} from "../art/outworks";
import { ventArt } from "../art/vent";
import { blazeArt } from "../art/weather";
import { type Setting, type Stack, illustrate } from "./illustrations";
import { litTower } from "./works";

type Scene = () => [Stack[], Setting];

const NATURE_SCENES: Record<NatureId, Scene> = {
  ridges: () => [[litTower(0)], { land: "valley" }],
  thicket: () => [[[], [], litTower(0)], { land: "thicket" }],
  tide: () => [[], { land: "flat" }],
  thirst: () => [[[], palmArt(0), palmArt(1), []], { land: "watered" }],
  lava: () => [[ventArt("running"), []], { land: "lava" }],
};

function summitFire(frame: number): Stack {
  return [
    [summitFireArt(true), 0],
    [flameArt(SUMMIT_FLAME, "warm", frame), SUMMIT_FIRE_HEIGHT],
  ];
}

const CRAFT_SCENES: Record<CraftId, Scene> = {
  summitFire: () => [[summitFire(0), summitFire(3)], { land: "valley", beam: [6.7, 11.3] }],
  blaze: () => [[blazeArt(0), [], [], blazeArt(3)], { land: "ash" }],
  buoy: () => [
    [
      [
        [buoyWakeArt, 0],
        [buoyArt(true), 0],
      ],
    ],
    { land: "lane" },
  ],
  cistern: () => [[cisternArt(WATER_LEVELS - 1)], { land: "watered" }],
  sluice: () => [[ventArt("running"), sluiceArt(true)], { land: "lava" }],
};

function picture(scene: Scene, region: RegionId): Illustration {
  const [stacks, setting] = scene();
  return illustrate(stacks, { ...setting, region });
}

export function naturePicture(nature: NatureId, region: RegionId): Illustration {
  return picture(NATURE_SCENES[nature], region);
}

export function craftPicture(craft: CraftId, region: RegionId): Illustration {
  return picture(CRAFT_SCENES[craft], region);
}

export function surfacePicture(kind: SurfaceKind, region: RegionId): Illustration {
  return illustrate([], { land: kind === "bare" ? "grass" : kind, region });
}
