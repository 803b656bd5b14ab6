// The fog, and what comes out of it.
import { keysOf } from "#core/objects";
import { CARTOGRAPHER } from "#games/realm/content/folk";
import { WAVE } from "#games/realm/content/fronts";
import { CINDER, CREEPER, NATIVE, NATURES, NATURE_IDS } from "#games/realm/content/natures";
import { CHARTED_GATES } from "#games/realm/content/progress";
import {
  COMMON_KINDS,
  GIANT_TRAIL,
  SHADOWS,
  SHADOW_KINDS,
  type ShadowKind,
  THIEF,
} from "#games/realm/content/shadow-kinds";
import { CHART_KNOWLEDGE, MAP } from "#games/realm/content/terrain";
import { ERAS, type Era, FOG, SHADOW } from "#games/realm/content/threats";
import { LAIR, LAIR_RAZED } from "#games/realm/content/wilds";
import type { Entry, Figure, Passage } from "#kit/codex/types";
import { formatClock, formatSeconds, formatTimes } from "#ui/numbers";
import { lairArt, razedLairArt } from "../art/lair";
import { SHADOW_RANKS, shadowArt } from "../art/shadows/shadow";
import { SHADOW_ICONS } from "../panels/icons/fronts";
import { MAP_ICONS } from "../panels/icons/map";
import { tilesText } from "../panels/words";
import { t } from "../text";
import { amounts, effectFigures, effects, figure, section, share, topic } from "./builders";
import { illustrate } from "./illustrations";
import { regionWith } from "./natures";

const ANGER: Record<Era, number> = { aggressive: 0.5, surge: 1 };

function eraEntry(era: Era): Entry {
  return {
    id: `era.${era}`,
    name: t(`content.eras.${era}`),
    about: t(`realmCodex.eras.${era}`, { charted: share(CHARTED_GATES.aggressiveFog) }),
    icon: MAP_ICONS.fog,
    illustration: illustrate([], { land: "mixed", fog: "deep", anger: ANGER[era] }),
    sections: effects(ERAS[era]),
  };
}

function fogEntries(): Entry[] {
  const { radius, hold, shadowOdds } = FOG.lure;
  return [
    topic("fog", MAP_ICONS.fog, {
      figures: [figure("warning", share(FOG.warningShare)), figure("fades", formatSeconds(FOG.fadeSeconds))],
      illustration: illustrate([], { land: "forest", fog: "returning" }),
      sections: section("lures", [
        figure("reach", tilesText(radius)),
        figure("fogWaits", formatTimes(hold)),
        figure("shadowOdds", formatTimes(shadowOdds), "shadow"),
      ]),
      see: ["wind"],
    }),
    topic("deepFog", MAP_ICONS.fog, {
      figures: [
        figure("liftsFrom", share(CHARTED_GATES.deepFog)),
        figure("rim", tilesText(MAP.deepRim)),
        figure("pockets", MAP.deepPockets),
        figure("deepCost", formatTimes(CARTOGRAPHER.deepFogCost), "charting"),
        figure("deepScroll", amounts({ knowledge: CHART_KNOWLEDGE.deepBonus })),
      ],
      illustration: illustrate([], { fog: "deep" }),
      see: ["fog"],
    }),
    ...keysOf(ERAS).map(eraEntry),
  ];
}

function shadowEntry(): Entry {
  const { influence, gold } = SHADOW;
  const ranks = Array.from({ length: SHADOW_RANKS }, (_, rank) =>
    shadowArt("wraith", rank + 1, "drift", rank, false),
  );
  return topic("shadow", MAP_ICONS.shadow, {
    figures: [
      figure("firstAt", formatClock(SHADOW.firstAtSeconds)),
      figure("oneEvery", formatSeconds(SHADOW.everySeconds)),
      figure("sanctuary", tilesText(SHADOW.campSanctuary)),
      figure("levelsRise", SHADOW.levelShares.map(share).join(", ")),
      figure("healthPerLevel", SHADOW.hpPerLevel),
      figure("strikeRange", tilesText(SHADOW.attackRange)),
      figure("lives", formatSeconds(SHADOW.lifeSeconds)),
      figure("patience", formatSeconds(SHADOW.patienceSeconds)),
    ],
    illustration: illustrate(ranks),
    sections: section("bounty", [
      figure("reward", amounts({ gold: gold.base, influence: influence.base }), "drops"),
      figure("perShadowLevel", amounts({ influence: influence.perLevel })),
      figure("perHeldPercent", share(gold.perHeldPercent)),
      figure("scrollPerLevel", amounts({ knowledge: SHADOW.scrollPerLevel })),
    ]),
    see: ["lair"],
  });
}

const OWN_FIGURES: Partial<Record<ShadowKind, () => Figure[]>> = {
  thief: () => [
    figure("stealsPerLevel", amounts({ gold: THIEF.goldPerLevel })),
    figure("stealsShare", share(THIEF.purseShare)),
    figure("ladenStep", formatSeconds(THIEF.ladenStepSeconds)),
    figure("escapes", formatSeconds(THIEF.escapeSeconds)),
  ],
  giant: () => [
    figure("trailReach", tilesText(GIANT_TRAIL.radius)),
    figure("trailLasts", formatSeconds(GIANT_TRAIL.seconds)),
  ],
  creeper: () => [figure("sowsWithin", tilesText(CREEPER.sowRadius), "surface.thicket")],
  cinder: () => [
    figure("burstReach", tilesText(CINDER.burstRadius)),
    figure("burstDamage", CINDER.burstDamage),
  ],
};

function comingAlone(): Passage[] {
  return section("alone", [
    figure("firstAt", formatClock(NATIVE.firstAtSeconds)),
    figure("oneEvery", formatSeconds(NATIVE.everySeconds)),
    figure("bornWithin", tilesText(NATIVE.bornWithin), "natures"),
  ]);
}

function kindEntry(kind: ShadowKind): Entry {
  const { hp, damage, bounty, stepSeconds, attackSeconds, towerHarm, leash, drain, haven } = SHADOWS[kind];
  const { from, least, step } = WAVE.ranks[COMMON_KINDS.find((common) => common === kind) ?? "native"];
  const nature = NATURE_IDS.find((id) => NATURES[id].native === kind);
  const region = nature && regionWith(nature);
  return {
    id: `shadow.${kind}`,
    name: t(`content.shadows.${kind}.name`),
    about: t(`content.shadows.${kind}.about`),
    icon: SHADOW_ICONS[kind],
    illustration: illustrate(
      [
        shadowArt(kind, 1, "drift", 0, false),
        shadowArt(kind, 1, kind === "snuffer" ? "drink" : "strike", 1, true),
        shadowArt(kind, 1, "cower", 0, false),
      ],
      region && { region, land: haven ?? "grass" },
    ),
    sections: [
      { title: t("realmCodex.sections.answer"), text: t(`content.shadows.${kind}.answer`) },
      ...section("figures", [
        figure("health", formatTimes(hp)),
        figure("damage", formatTimes(damage)),
        figure("reward", formatTimes(bounty)),
        figure("step", formatSeconds(stepSeconds)),
        figure("strikesEvery", formatSeconds(attackSeconds)),
        figure("towerHarm", share(towerHarm), "tower"),
        ...(OWN_FIGURES[kind]?.() ?? []),
      ]),
      ...(region ? comingAlone() : []),
      ...section("inWalls", [
        figure("joinsFrom", share(from), "waves"),
        figure("atLeast", least),
        figure("oneMoreEach", share(step)),
        figure("leash", tilesText(leash), "walls"),
        figure("blowDrains", drain, "beacon"),
      ]),
    ],
    see: ["shadow", ...(region ? [`region.${region}`] : [])],
  };
}

function lairEntry(): Entry {
  return {
    id: "lair",
    name: t("content.lair.name"),
    about: t("content.lair.about"),
    icon: MAP_ICONS.lair,
    illustration: illustrate([lairArt(0), razedLairArt]),
    sections: [
      ...section("figures", [
        figure("health", LAIR.hp),
        figure("healthPerGrowth", LAIR.hpPerGrowth, "regions"),
        figure("lairShare", share(LAIR.shadowShare)),
        figure("brood", formatSeconds(LAIR.broodSeconds)),
        figure("oneFor", tilesText(MAP.tilesPerLair)),
      ]),
      ...section("razed", [figure("reward", amounts(LAIR.reward)), ...effectFigures(LAIR_RAZED)]),
    ],
  };
}

export function perilEntries(): Entry[] {
  return [...fogEntries(), shadowEntry(), ...SHADOW_KINDS.map(kindEntry), lairEntry()];
}
