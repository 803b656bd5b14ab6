import { FORK_IDS } from "#games/realm/content/places";
import { FLAME_FRAMES, flameArt } from "#stage/sprites/fire";
import { benighted, ghostly, reddened, sketched } from "#stage/sprites/palette";
import { BEACON_LAMPS, beaconArt, beaconRingArt, daisArt } from "../../art/beacon";
import { CAMP_STAGES, campArt, campGroundArt, hearthArt } from "../../art/camp";
import { FLARE_FRAMES, flarePoolArt, flareStakeArt, flareStarArt } from "../../art/flare";
import { MOST_EMBERS, SMOTHER_FRAMES, embersArt, smotherArt } from "../../art/smother";
import {
  TOWER_DAMAGES,
  TOWER_GRADES,
  brazierHeight,
  rubbleArt,
  scaffoldArt,
  towerArt,
} from "../../art/tower";
import { type Row, spriteSection, upTo } from "../exhibits";

export const section = spriteSection("The camp, towers and the beacon", () => [
  ["camp", [...upTo(CAMP_STAGES).map((stage) => campArt(stage)), hearthArt, campGroundArt]],
  ["tower levels", upTo(TOWER_GRADES).map((grade) => towerArt(grade, 0, "lit"))],
  ...FORK_IDS.map((fork): Row => [
    `${fork}: by level, damaged, starved, doused`,
    [
      ...upTo(TOWER_GRADES - 1).map((grade) => towerArt(grade + 1, 0, "lit", fork)),
      towerArt(1, 2, "lit", fork),
      towerArt(1, 0, "starved", fork),
      towerArt(1, 0, "doused", fork),
    ],
  ]),
  ["damage", [...upTo(TOWER_DAMAGES).map((damage) => towerArt(1, damage, "lit")), rubbleArt]],
  ["starved, doused, scaffold", [towerArt(0, 0, "starved"), towerArt(0, 0, "doused"), scaffoldArt]],
  [
    "planned, low on Torches, under fog",
    [ghostly, reddened, sketched].map((finish) => finish(towerArt(0, 0, "lit"))),
  ],
  [
    "smothered: tower, shadow, embers",
    [
      benighted(towerArt(0, 0, "starved")),
      upTo(SMOTHER_FRAMES).map((frame) => smotherArt(brazierHeight(0), frame)),
      upTo(MOST_EMBERS).map((out) => embersArt(MOST_EMBERS - out)),
    ],
  ],
  ["flare", [flareStakeArt, upTo(FLARE_FRAMES).map((frame) => flareStarArt(frame)), flarePoolArt]],
  [
    "the beacon's steps and ring",
    [daisArt, upTo(BEACON_LAMPS).map((out) => beaconRingArt(BEACON_LAMPS - out))],
  ],
  ["beacon: cold, ready, burning", [beaconArt(false, false), beaconArt(true, false), beaconArt(true, true)]],
  [
    "flames",
    (["warm", "white", "cold"] as const).map((fire) =>
      upTo(FLAME_FRAMES).map((frame) => flameArt(24, fire, frame)),
    ),
  ],
]);
