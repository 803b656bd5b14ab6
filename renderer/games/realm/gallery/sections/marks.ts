import { keysOf } from "#core/objects";
import { CURRENCIES, DROP_KINDS } from "#games/realm/content/currencies";
import * as marks from "#stage/sprites/marks";
import * as motes from "#stage/sprites/motes";
import { PAINT } from "#stage/sprites/palette";
import { badgeArt, barArt } from "#stage/sprites/signs";
import { TONES } from "#stage/sprites/tones";
import { clearingArt, coracleArt, crossingArt, isletArt, wadingArt } from "../../art/footings";
import { SIGN_ICONS } from "../../art/icons";
import { rayArt, tatterArt, towerBoltArt } from "../../art/motes";
import { ROAD_GRADES, roadArt } from "../../art/roads";
import { moundArt } from "../../art/ruins";
import { amountArt, bubbleArt, dialArt, labelArt, tokenArt } from "../../art/signs";
import { DROP_FRAMES, FLAG_FRAMES, dropArt, glintArt, markerArt, rallyFlagArt } from "../../art/trinkets";
import { t } from "../../text";
import { type Row, spriteSection, upTo } from "../exhibits";

const { plan, bad, chosen } = TONES.standard;

export const section = spriteSection("Drops, roads, marks and signs", () => [
  ["drops", DROP_KINDS.map((kind) => upTo(DROP_FRAMES).map((frame) => dropArt(kind, frame)))],
  [
    "hints, marker, rally flag",
    [glintArt, moundArt, markerArt, upTo(FLAG_FRAMES).map((frame) => rallyFlagArt(frame))],
  ],
  ["roads by level", upTo(ROAD_GRADES).map((grade) => roadArt("eeen", 1, 0, grade, false))],
  ["bridges", [roadArt("eeee", 0, 0, 0, true), roadArt("enen", 0, 0, 3, true)]],
  ["islet, clearing, coracle", [isletArt, clearingArt(PAINT.earth), coracleArt("far"), coracleArt("near")]],
  ["the crossing, wading", [crossingArt, wadingArt]],
  ["bubbles", keysOf(SIGN_ICONS).map((icon) => bubbleArt(icon))],
  [
    "labels",
    [
      tokenArt("search"),
      labelArt(t("map.exploreHere"), "compass"),
      badgeArt("1", chosen),
      badgeArt("2", null),
    ],
  ],
  ["gains", CURRENCIES.map((currency) => amountArt("+12", currency))],
  ...keysOf(TONES).map((palette): Row => [
    palette,
    [
      ...Object.values(TONES[palette]).map((tone) => barArt(tone, 28, 4, 0.7)),
      dialArt(TONES[palette].plan, 0.7),
    ],
  ]),
  [
    "marks",
    [
      ...[
        marks.dotArt,
        marks.dashArt,
        marks.chevronArt,
        marks.goalArt,
        marks.tileCornersArt,
        marks.washArt,
        marks.pointerArt,
      ].map((mark) => mark(plan)),
      marks.crossArt(bad, 8),
      marks.forbiddenArt(bad),
      upTo(marks.RING_FRAMES).map((frame) => marks.ringArt(chosen, 18, true, frame)),
    ],
  ],
  [
    "motes",
    [
      ...[motes.sparkArt, motes.emberArt, motes.smokeArt, motes.chipArt].map((mote) => mote(PAINT.lamplight)),
      motes.rippleArt(PAINT.magic, 40),
      motes.coinMoteArt,
      tatterArt,
      ...upTo(4).map((level) => towerBoltArt(level)),
      rayArt,
      motes.slashArt,
      motes.clawMarksArt,
    ],
  ],
]);
