import { HIDDEN_SITE_KINDS } from "#games/realm/content/places";
import { REGION_IDS } from "#games/realm/content/regions";
import { sketched } from "#stage/sprites/palette";
import { lesserSiteArt } from "../../art/hidden-sites";
import { RUIN_TIERS, ruinArt } from "../../art/ruins";
import { type Row, spriteSection, upTo } from "../exhibits";

export const section = spriteSection("Ruins and hidden sites", () => [
  ...REGION_IDS.map((region): Row => [
    `${region}: three tiers, resting`,
    [
      ...upTo(RUIN_TIERS).map((tier) => ruinArt(region, tier + 1, true, false)),
      ruinArt(region, 2, false, true),
    ],
  ]),
  ...[...HIDDEN_SITE_KINDS, "cache" as const].map((kind): Row => [
    kind,
    [lesserSiteArt(kind, true), lesserSiteArt(kind, false)],
  ]),
  ["under fog", [sketched(ruinArt("heartlands", 2, false, false))]],
]);
