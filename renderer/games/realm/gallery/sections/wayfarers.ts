import { keysOf } from "#core/objects";
import { FORGOTTEN_MARKS } from "#games/realm/content/ford";
import type { Art } from "#stage/sprites/art";
import { FORGOTTEN_FRAMES, forgetMeNotsArt, forgottenArt, maskArt } from "../../art/forgotten/forgotten";
import { WAYFARER_FRAMES, type WayfarerAct } from "../../art/wayfarers/acts";
import { caravanArt } from "../../art/wayfarers/caravan";
import { carrierArt } from "../../art/wayfarers/carrier";
import { raftArt } from "../../art/wayfarers/raft";
import { BAND_LOOKS, villagersArt } from "../../art/wayfarers/villagers";
import { type Row, spriteSection, upTo } from "../exhibits";

function loops(picture: (act: WayfarerAct, frame: number) => Art): Art[][] {
  return keysOf(WAYFARER_FRAMES).map((act) => upTo(WAYFARER_FRAMES[act]).map((frame) => picture(act, frame)));
}

export const section = spriteSection("Wayfarers and the forgotten", () => [
  ["caravan: walk, stand, wait; a raft", [...loops(caravanArt), raftArt]],
  ["villagers", upTo(BAND_LOOKS).flatMap((look) => loops((act, frame) => villagersArt(look, act, frame)))],
  [
    "water carrier: empty, laden",
    [false, true].flatMap((laden) => loops((act, frame) => carrierArt(laden, act, frame))),
  ],
  ...keysOf(FORGOTTEN_FRAMES).map((act): Row => [
    `the forgotten: ${act}`,
    upTo(FORGOTTEN_MARKS.length).map((who) =>
      upTo(FORGOTTEN_FRAMES[act]).map((frame) => forgottenArt(who, act, frame)),
    ),
  ]),
  ["what they leave", [maskArt, forgetMeNotsArt]],
]);
