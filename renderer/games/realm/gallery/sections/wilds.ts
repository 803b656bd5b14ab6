import { keysOf } from "#core/objects";
import { ANIMAL_KINDS, VILLAGE_KINDS, WORK_IDS } from "#games/realm/content/wilds";
import { sketched } from "#stage/sprites/palette";
import { ANIMAL_FRAMES, animalArt } from "../../art/animals";
import { LAIR_DAMAGES, lairArt, lairGlimpseArt, razedLairArt } from "../../art/lair";
import { SMOTHER_FRAMES, seizureArt } from "../../art/smother";
import { VILLAGER_FRAMES, villageArt, villageGlimpseArt, villagerArt } from "../../art/villages";
import * as weather from "../../art/weather";
import { MILITIA_FRAMES, militiaArt, workArt } from "../../art/works";
import { type Row, spriteSection, upTo } from "../exhibits";

export const section = spriteSection("Villages, lairs, animals and weather", () => [
  ...VILLAGE_KINDS.map((kind, look): Row => [
    `${kind}: glimpsed, lost, rediscovered, rebuilt`,
    [
      villageGlimpseArt,
      villageArt(kind, false),
      ...upTo(WORK_IDS.length + 1).map((stage) => villageArt(kind, true, stage)),
      upTo(VILLAGER_FRAMES).map((frame) => villagerArt(kind, look, true, frame)),
    ],
  ]),
  [
    "works, militia, and the shadow that seizes a village",
    [
      ...WORK_IDS.map((work) => workArt(work, true)),
      upTo(MILITIA_FRAMES).map((frame) => militiaArt(0, false, frame)),
      militiaArt(0, true, 0),
      upTo(SMOTHER_FRAMES).map((frame) => seizureArt(frame)),
    ],
  ],
  [
    "lair: glimpsed, whole, hurt, razed, under fog",
    [
      lairGlimpseArt,
      ...upTo(LAIR_DAMAGES).map((damage) => lairArt(damage)),
      razedLairArt,
      sketched(lairArt(0)),
    ],
  ],
  ...ANIMAL_KINDS.map((kind): Row => [
    `${kind}: graze, walk, bolt`,
    keysOf(ANIMAL_FRAMES).map((act) => upTo(ANIMAL_FRAMES[act]).map((frame) => animalArt(kind, act, frame))),
  ]),
  [
    "fire and ash",
    [
      upTo(weather.BLAZE_FRAMES).map((frame) => weather.blazeArt(frame)),
      ...upTo(weather.SCORCH_SHAPES).map((shape) => weather.scorchArt(shape)),
    ],
  ],
  ["moons", (["full", "harvest", "dark"] as const).map((moon) => weather.moonArt(moon))],
  [
    "rain, frost, wind and tide",
    [
      weather.rainArt(0.5),
      upTo(weather.SPLASH_FRAMES).map((frame) => weather.splashArt(frame)),
      weather.snowflakeArt,
      weather.rimeArt(0),
      weather.gustArt(0),
      weather.breakerArt,
      weather.starArt,
      weather.meteorArt,
    ],
  ],
]);
