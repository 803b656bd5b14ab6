import { keysOf } from "#core/objects";
import { OUTWORK_KINDS } from "#games/realm/content/natures";
import { benighted } from "#stage/sprites/palette";
import * as errands from "../../art/errands";
import { roseArt } from "../../art/flare";
import { lighthouseArt, sweepArt } from "../../art/lighthouse";
import { brambleArt, threadArt } from "../../art/motes";
import { PALM_SHAPES, driftArt, palmArt, parchedArt } from "../../art/oasis";
import { WARDSTONE_CRACKS, WATER_LEVELS, cisternArt, outworkArt, wardstoneArt } from "../../art/outworks";
import { FOUNTAIN_FRAMES, fissureArt, fountainArt, ventArt } from "../../art/vent";
import { spriteSection, upTo } from "../exhibits";

export const section = spriteSection("Outworks, natures and errands", () => [
  ["outworks", OUTWORK_KINDS.map((kind) => outworkArt(kind))],
  ["out", (["summitFire", "buoy", "sluice"] as const).map((kind) => outworkArt(kind, false))],
  ["cistern", upTo(WATER_LEVELS + 1).map((level) => cisternArt(level))],
  ["wardstone", upTo(WARDSTONE_CRACKS + 1).map((cracks) => wardstoneArt(cracks))],
  [
    "lighthouse: dark, being relit, lit, seized",
    [
      ...(["dark", "kindling", "lit"] as const).map((lamp) => lighthouseArt(lamp)),
      benighted(lighthouseArt("dark")),
      sweepArt,
    ],
  ],
  [
    "vent",
    [
      ...(["sleeping", "rumbling", "running"] as const).map((doing) => ventArt(doing)),
      upTo(FOUNTAIN_FRAMES).map((frame) => fountainArt(frame)),
      fissureArt(0),
    ],
  ],
  ["oasis and drought", [...upTo(PALM_SHAPES).map((shape) => palmArt(shape)), parchedArt, driftArt]],
  [
    "goals",
    [false, true].flatMap((done) =>
      keysOf(errands.EMBLEMS).map((emblem) => errands.goalShieldArt(emblem, done)),
    ),
  ],
  ["waystation, hideout", [errands.waystationArt(false), errands.waystationArt(true), errands.hideoutArt]],
  ["the caravan's road", [errands.rutsArt(true), errands.rutsArt(false)]],
  ["survey flare, bramble, line of sight", [roseArt, brambleArt(0), threadArt]],
  [
    "river",
    [
      ...upTo(errands.SCRAPE_SHAPES).map((shape) => errands.scrapeArt(shape)),
      errands.inkArt,
      errands.tracedArt,
      errands.quillArt,
    ],
  ],
]);
