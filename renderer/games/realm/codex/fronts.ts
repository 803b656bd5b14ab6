// Waves, the surge, and what is done about them.
import { entriesOf } from "#core/objects";
import {
  FLAME,
  FLARE,
  FRONT,
  type Ranks,
  SMOTHERED,
  SPOILS,
  SPOIL_KINDS,
  SURGE,
  type SpoilKind,
  WAVE,
  WAVE_LAIR,
} from "#games/realm/content/fronts";
import type { ShadowKind } from "#games/realm/content/shadow-kinds";
import { BEACON, SURGE_FAILED } from "#games/realm/content/threats";
import type { Entry, Figure } from "#kit/codex/types";
import { flameArt } from "#stage/sprites/fire";
import { benighted } from "#stage/sprites/palette";
import { formatClock, formatDecimal, formatSeconds, formatTimes } from "#ui/numbers";
import { BEACON_HEIGHT, BEACON_LAMPS, beaconArt, beaconRingArt, daisArt } from "../art/beacon";
import { FLARE_HEIGHT, flareStakeArt, flareStarArt } from "../art/flare";
import { lairArt } from "../art/lair";
import { shadowArt } from "../art/shadows/shadow";
import { MOST_EMBERS, embersArt, smotherArt } from "../art/smother";
import { brazierHeight, towerArt } from "../art/tower";
import { FRONT_ICONS } from "../panels/icons/fronts";
import { MAP_ICONS } from "../panels/icons/map";
import { tilesText } from "../panels/words";
import { t } from "../text";
import { amounts, effectFigures, figure, perSecond, section, share, topic } from "./builders";
import { type Stack, illustrate } from "./illustrations";

function rankFigures(ranks: Ranks): Figure[] {
  return entriesOf(ranks).map(([kind, count]) => ({
    name: t(`content.shadows.${kind}.name`),
    value: formatDecimal(count),
    link: `shadow.${kind}`,
  }));
}

function healthByChart({ base, atFullyCharted }: { base: number; atFullyCharted: number }): Figure[] {
  return [figure("healthAtFirst", base), figure("healthAtLast", atFullyCharted)];
}

const drifting = (kind: ShadowKind, frame = 0): Stack => shadowArt(kind, 1, "drift", frame, false);

function wallsEntry(): Entry {
  return topic("walls", FRONT_ICONS.stand, {
    figures: [
      figure("reach", tilesText(FRONT.radius)),
      figure("haltedWithin", tilesText(FRONT.lanternReach)),
      figure("metWithin", tilesText(FRONT.meetRange)),
      figure("healsAtPost", perSecond(FRONT.restAtPost)),
    ],
    aliases: t("realmCodex.aliases.walls"),
    sections: section("wraithInWall", healthByChart(FRONT.hp)),
    see: ["flares", "smothered", "upgrade.combatTraining"],
  });
}

function spoilFigure(kind: SpoilKind): Figure {
  if (kind === "relic") return figure("spoilRelic", t("realmCodex.units.aChoice"), "relics");
  if (kind === "drill") return figure("spoilDrill", SPOILS.drill, "ranks");
  return figure("spoil", amounts(SPOILS.amounts[kind]));
}

function wavesEntry(): Entry {
  const { village, lighthouse, worker, merchant } = WAVE.appetite;
  return topic("waves", FRONT_ICONS.wave, {
    figures: [
      figure("firstAt", formatClock(WAVE.firstAtSeconds)),
      figure("notice", formatSeconds(WAVE.warningSeconds)),
      figure("gathersFrom", tilesText(WAVE.distance)),
      figure("marches", formatSeconds(WAVE.marchSeconds)),
      figure("blowsOver", formatSeconds(WAVE.patienceSeconds)),
    ],
    illustration: illustrate(
      [0, 3, 5].map((frame) => drifting("wraith", frame)),
      { fog: "returning" },
    ),
    sections: [
      ...section("firstWave", [
        ...rankFigures(WAVE.first.ranks),
        figure("health", formatTimes(WAVE.first.strength)),
      ]),
      ...section("appetite", [
        figure("aVillage", village),
        figure("aLighthouse", lighthouse, "site.lighthouse"),
        figure("eachWorker", worker, "worker"),
        figure("eachMerchant", merchant, "merchant"),
        figure("sparesWithin", tilesText(WAVE.campSanctuary)),
      ]),
      ...section("heldOff", [
        figure("spoilChoices", SPOILS.choices),
        ...SPOIL_KINDS.map(spoilFigure),
        figure("spoilsAtLast", formatTimes(1 + SPOILS.growth)),
      ]),
    ],
    see: ["walls", "waveLair"],
  });
}

function waveLairEntry(): Entry {
  return topic("waveLair", MAP_ICONS.lair, {
    figures: [
      ...healthByChart(WAVE_LAIR.hp),
      figure("fogWithin", tilesText(WAVE_LAIR.fogRadius)),
      figure("plunder", share(WAVE.plunder)),
      figure("carriedOff", tilesText(WAVE_LAIR.fromStores)),
    ],
    illustration: illustrate([[], [], lairArt(0)], { fog: "returning" }),
    see: ["lair"],
  });
}

function flaresEntry(): Entry {
  const flare: Stack = [
    [flareStakeArt, 0],
    [flareStarArt(0), FLARE_HEIGHT],
  ];
  return topic("flares", FRONT_ICONS.flare, {
    illustration: illustrate([shadowArt("wraith", 1, "cower", 0, false), flare], { fog: "near" }),
    figures: [
      figure("basePrice", amounts({ gold: FLARE.gold })),
      figure("pricePerLevel", formatTimes(FLARE.growth), "shadow"),
    ],
  });
}

function smotheredEntry(): Entry {
  const tower: Stack = [
    [benighted(towerArt(1, 0, "starved")), 0],
    [embersArt(MOST_EMBERS), brazierHeight(1)],
    [smotherArt(brazierHeight(1), 0), 0],
  ];
  return topic("smothered", FRONT_ICONS.smothered, {
    illustration: illustrate([drifting("snuffer"), tower]),
    figures: [
      figure("relightTakes", formatSeconds(SMOTHERED.relightSeconds)),
      figure("relitWithin", tilesText(SMOTHERED.relightRange)),
    ],
    aliases: t("realmCodex.aliases.smothered"),
    see: ["shadow.snuffer"],
  });
}

export function blazingBeacon(): Stack {
  return [
    [daisArt, 0],
    [beaconRingArt(BEACON_LAMPS), BEACON_HEIGHT],
    [beaconArt(true, true), 0],
    [flameArt(36, "warm", 0), BEACON_HEIGHT - 1],
  ];
}

function beaconEntry(): Entry {
  return topic("beacon", MAP_ICONS.beacon, {
    illustration: illustrate([blazingBeacon()]),
    sections: [
      ...section("flame", [
        figure("flameFull", FLAME.full),
        figure("gutters", FLAME.low),
        figure("starves", perSecond(FLAME.drainPerPercentShort)),
        figure("regains", perSecond(FLAME.regained)),
        figure("calm", formatSeconds(FLAME.calmSeconds)),
      ]),
      ...section("failed", [
        figure("wait", formatSeconds(BEACON.waitSeconds)),
        ...effectFigures(SURGE_FAILED),
      ]),
    ],
    see: ["fronts", "ascension"],
  });
}

function surgeFrontsEntry(): Entry {
  const fronts = SURGE.fronts.map((ranks, index) => ({
    title: t("realmCodex.nthFront", { number: index + 1 }),
    figures: rankFigures(ranks),
  }));
  return topic("fronts", FRONT_ICONS.muster, {
    figures: [
      figure("surge", formatSeconds(BEACON.surgeSeconds), "era.surge"),
      figure("oneEvery", formatSeconds(SURGE.everySeconds)),
      figure("notice", formatSeconds(SURGE.warningSeconds)),
      figure("marches", formatSeconds(SURGE.marchSeconds)),
      figure("healthOverWave", formatTimes(SURGE.strength), "waves"),
      figure("reachesBeacon", tilesText(SURGE.beaconReach)),
    ],
    illustration: illustrate(
      [drifting("giant"), drifting("snuffer"), drifting("wraith"), drifting("thief")],
      { fog: "deep", anger: 1 },
    ),
    sections: [...fronts, ...section("lairAdds", rankFigures(SURGE.fromLair))],
    see: ["walls", "lair"],
  });
}

export function frontEntries(): Entry[] {
  return [
    wavesEntry(),
    wallsEntry(),
    flaresEntry(),
    smotheredEntry(),
    waveLairEntry(),
    beaconEntry(),
    surgeFrontsEntry(),
  ];
}
