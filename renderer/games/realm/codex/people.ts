// Who the cartographers are, and what they learn.
import { EXPERIENCE, PERSON_IDS, RANK, TRAITS, TRAIT_IDS } from "#games/realm/content/people";
import type { Entry } from "#kit/codex/types";
import { ICONS } from "#ui/icons";
import { formatDecimal } from "#ui/numbers";
import { faceArt } from "../art/faces";
import { droppedLanternArt } from "../art/trinkets";
import { MAP_ICONS } from "../panels/icons/map";
import { CALLING_ICONS } from "../panels/icons/things";
import { rankName, tilesText } from "../panels/words";
import { t } from "../text";
import { effectFigures, figure, section, topic } from "./builders";
import { illustrate } from "./illustrations";

export function peopleEntries(): Entry[] {
  const traits = TRAIT_IDS.map((id) => ({
    title: t(`content.traits.${id}.name`),
    figures: effectFigures(TRAITS[id]),
  }));
  const ranks = EXPERIENCE.ranks.map((needed, index) => ({
    name: rankName(index + 1),
    value: formatDecimal(needed),
  }));
  return [
    topic("traits", MAP_ICONS.cartographer, {
      illustration: illustrate(
        PERSON_IDS.slice(0, 5).map((person) => faceArt(person)),
        { fog: "all" },
      ),
      sections: traits,
      see: ["ranks"],
    }),
    topic("ranks", ICONS.star, {
      figures: [figure("learntPerTile", EXPERIENCE.perTile), figure("learntPerShadow", EXPERIENCE.perShadow)],
      aliases: t("realmCodex.aliases.ranks"),
      sections: [...section("rankNeeds", ranks), ...section("eachRank", effectFigures(RANK))],
    }),
    topic("lanterns", CALLING_ICONS.explorer, {
      illustration: illustrate([droppedLanternArt], { fog: "returning" }),
      figures: [
        figure("leastDropped", EXPERIENCE.leastDropped, "ranks"),
        figure("fetchedWithin", tilesText(EXPERIENCE.lanternReach)),
      ],
    }),
  ];
}
