// What the chronicle keeps of an event. A note has the event's own shape, less the fields not named here.
import { keysOf } from "#core/objects";
import { z } from "#core/zod";
import { ACHIEVEMENT_IDS } from "../content/achievements";
import { COMMISSION_KINDS, FEATURE_KINDS } from "../content/features";
import { CALLING_IDS } from "../content/folk";
import { TARGET_KINDS } from "../content/fronts";
import { PERSON_IDS } from "../content/people";
import { FORK_IDS, SITE_KINDS } from "../content/places";
import { MILESTONES, UNLOCK_IDS } from "../content/progress";
import { RELIC_IDS } from "../content/relics";
import { WEATHER_KINDS } from "../content/weather";
import { WORK_IDS } from "../content/wilds";
import { count } from "./entities";
import { fragmentSchema } from "./campaign";
import { OUTWORK_KINDS } from "../content/natures";
import { WAYFARER_KINDS } from "../content/errands";

const who = z.enum(["cartographer", "worker", "merchant", "tower"]);
const site = z.enum(SITE_KINDS);

export const noteSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("siteFound"), kind: site }),
  z.object({ type: z.literal("investigated"), kind: site }),
  z.object({ type: z.literal("storyFound"), fragment: fragmentSchema }),
  z.object({ type: z.literal(["relicChosen", "relicGivenUp"]), relic: z.enum(RELIC_IDS) }),
  z.object({ type: z.literal("towerForked"), fork: z.enum(FORK_IDS) }),
  z.object({ type: z.literal("villageRebuilt"), work: z.enum(WORK_IDS) }),
  z.object({ type: z.literal("placeNamed"), kind: z.enum(FEATURE_KINDS) }),
  z.object({ type: z.literal("commissionDone"), kind: z.enum(COMMISSION_KINDS) }),
  z.object({ type: z.literal("lanternRecovered"), person: z.enum(PERSON_IDS) }),
  z.object({ type: z.literal("arrived"), who: who.exclude(["tower"]) }),
  z.object({ type: z.literal("specialised"), calling: z.enum(CALLING_IDS) }),
  z.object({ type: z.literal("lost"), who, cause: z.enum(["fog", "shadow", "fire"]) }),
  z.object({ type: z.literal("weatherBegan"), kind: z.enum(WEATHER_KINDS) }),
  z.object({ type: z.literal("achieved"), achievement: z.enum(ACHIEVEMENT_IDS) }),
  z.object({ type: z.literal("unlocked"), unlock: z.enum(UNLOCK_IDS) }),
  z.object({ type: z.literal("milestone"), milestone: z.enum(keysOf(MILESTONES)) }),
  z.object({ type: z.literal("outworkBuilt"), kind: z.enum(OUTWORK_KINDS) }),
  z.object({ type: z.literal(["wayfarerArrived", "wayfarerScattered"]), kind: z.enum(WAYFARER_KINDS) }),
  z.object({ type: z.literal("ascended"), cp: count }),
  z.object({ type: z.literal(["waveHeld", "waveLost"]), target: z.enum(TARGET_KINDS) }),
  z.object({
    type: z.literal([
      ...["towerBegun", "towerDark", "routeOpened", "routeBlocked", "nodeFogged", "shadowBanished"],
      ...["towerSmothered", "towerRelit", "thiefEscaped", "placeWonBack", "frontBroken"],
      ...["blazeSet", "lavaPooled", "nameWritten"],
      ...["lairFound", "lairRazed", "animalSheltered", "beaconLit", "beaconFailed", "beaconHeld", "defeated"],
    ] as const),
  }),
]);
export type Note = z.infer<typeof noteSchema>;
