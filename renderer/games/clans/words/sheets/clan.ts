// What a whole clan is, knows, feels and plays for.
import { entriesOf } from "#core/objects";
import { BUILDINGS, BUILDING_IDS } from "#games/clans/content/buildings";
import { CLANS, type ClanId } from "#games/clans/content/clans";
import { GOVERNMENTS, type GovernmentId, TERM_TURNS } from "#games/clans/content/governments";
import { MOODS, MOOD_IDS, type MoodId } from "#games/clans/content/happiness";
import { subjectOf } from "#games/clans/content/subjects";
import { ERA_IDS, TECHS, TECH_IDS, type TechId } from "#games/clans/content/techs";
import { UNITS, UNIT_IDS } from "#games/clans/content/units";
import { SCORE, type VictoryId, WORLD_DOMINATION } from "#games/clans/content/victory";
import { SIEGE } from "#games/clans/content/war";
import { unlocksOf } from "#games/clans/rulebook/unlocks";
import { formatDecimal } from "#ui/numbers";
import { t } from "../../text";
import { leaderName } from "../names";
import { percent } from "../numbers";
import { type IdIn, subjectsIn } from "../subjects";
import { type Sheet, effectRules, figure, row, rule } from "./sheet";

export function clanSheet(id: ClanId): Sheet {
  const own = [
    ...UNIT_IDS.filter((unit) => UNITS[unit].own?.clan === id),
    ...BUILDING_IDS.filter((building) => BUILDINGS[building].own?.clan === id),
  ];
  return {
    kind: leaderName(id),
    rules: effectRules(CLANS[id].effects),
    rows: row("own", ...own.map(subjectOf)),
  };
}

export function techSheet(id: TechId, clan?: ClanId): Sheet {
  const { pillar, tier, after, effects } = TECHS[id];
  const { items, improvements, improves, governments, crossings } = unlocksOf(id, clan);
  const next = TECH_IDS.filter((other) => TECHS[other].after.includes(id));
  return {
    kind: t("clans.kinds.tiered", { kind: t(`clans.kinds.pillars.${pillar}`), tier }),
    rules: [
      ...effectRules(effects),
      ...crossings.flatMap((each) => rule(t(`clans.rules.crossings.${each}`))),
    ],
    rows: [
      ...row(
        "unlocks",
        ...items.map(subjectOf),
        ...subjectsIn("improvements", improvements),
        ...subjectsIn("governments", governments),
      ),
      ...row("improves", ...subjectsIn("improvements", improves)),
      ...row("needs", ...subjectsIn("techs", after)),
      ...row("leadsTo", ...subjectsIn("techs", next)),
    ],
  };
}

export function eraSheet(id: IdIn<"eras">): Sheet {
  const index = ERA_IDS.indexOf(id);
  const openers = TECH_IDS.filter((tech) => TECHS[tech].tier === index);
  return {
    kind: t("clans.kinds.era", { number: index + 1 }),
    figures: figure("cityStrength", SIEGE.strength[index]),
    rows: row("openedBy", ...subjectsIn("techs", openers)),
  };
}

export function governmentSheet(id: GovernmentId): Sheet {
  const { tech, gives, costs } = GOVERNMENTS[id];
  return {
    kind: t("clans.kinds.government"),
    rules: [
      ...effectRules(gives, "good"),
      ...effectRules(costs, "danger"),
      ...rule(t("clans.rules.term", { turns: TERM_TURNS })),
    ],
    rows: row("needs", tech && `techs.${tech}`),
  };
}

function moodSpan(id: MoodId): string {
  const { from } = MOODS[id];
  const happier = MOOD_IDS[MOOD_IDS.indexOf(id) - 1];
  if (!happier) return t("clans.rules.moodFrom", { from: formatDecimal(from) });
  const next = MOODS[happier].from;
  return from === -Infinity
    ? t("clans.rules.moodBelow", { below: formatDecimal(next) })
    : t("clans.rules.moodBetween", { from: formatDecimal(from), to: formatDecimal(next - 1) });
}

export function moodSheet(id: MoodId): Sheet {
  return { kind: t("clans.kinds.mood"), rules: [...rule(moodSpan(id)), ...effectRules(MOODS[id].effects)] };
}

export function victorySheet(id: VictoryId): Sheet {
  const kind = t("clans.kinds.victory");
  switch (id) {
    case "domination":
      return { kind };
    case "worldDomination": {
      const rules = Object.entries(WORLD_DOMINATION.shares).map(([sides, share]) => ({
        text: t("clans.rules.shares", { sides, share: percent(share) }),
      }));
      return { kind, rules };
    }
    case "worldPeace":
      return { kind, rows: row("needs", "wonders.greatMoot") };
    case "score": {
      const rules = entriesOf(SCORE).map(([part, points]) => ({
        text: t(`clans.rules.score.${part}`, { points: formatDecimal(points) }),
      }));
      return { kind, rules };
    }
  }
}
