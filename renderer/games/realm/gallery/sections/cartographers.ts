import { keysOf } from "#core/objects";
import { CALLING_IDS } from "#games/realm/content/folk";
import { EXPERIENCE, PERSON_IDS } from "#games/realm/content/people";
import { flashed } from "#stage/sprites/palette";
import { CARTOGRAPHER_ACTS, cartographerArt } from "../../art/cartographer";
import { faceArt } from "../../art/faces";
import { droppedLanternArt } from "../../art/trinkets";
import { type Row, spriteSection, upTo } from "../exhibits";

const acts = keysOf(CARTOGRAPHER_ACTS);

export const section = spriteSection("Cartographers", () => [
  ["portraits", PERSON_IDS.map((person) => faceArt(person))],
  ["the same twelve", PERSON_IDS.map((person) => cartographerArt("novice", person, "idle", 0))],
  [
    "by rank",
    upTo(EXPERIENCE.ranks.length + 1).map((rank) => cartographerArt("scout", "maren", "idle", 0, rank)),
  ],
  [
    "Swift Boots and Combat Training",
    upTo(3).map((tier) => cartographerArt("novice", "jory", "fight", 3, 0, tier, tier)),
  ],
  ["a dropped lantern", [droppedLanternArt]],
  ...CALLING_IDS.map((calling, look): Row => [
    `${calling}: ${acts.join(", ")}, hit`,
    [
      ...acts.map((act) =>
        upTo(CARTOGRAPHER_ACTS[act].frames).map((frame) =>
          cartographerArt(calling, PERSON_IDS[look]!, act, frame),
        ),
      ),
      flashed(cartographerArt(calling, PERSON_IDS[look]!, "reel", 0)),
    ],
  ]),
]);
