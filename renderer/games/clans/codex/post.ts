import { COURIER_IDS, POST, tierOf } from "#games/clans/content/couriers";
import { ERA_IDS } from "#games/clans/content/techs";
import type { Entry, Figure } from "#kit/codex/types";
import { formatDecimal } from "#ui/numbers";
import { CLANS_ICONS as ICON } from "../icons/icons";
import { t } from "../text";
import { nameOf } from "../words/names";
import { percent } from "../words/numbers";
import { speedText } from "../words/sheets/couriers";
import { entryId, subjectEntry, topic } from "./builders";

/** The rules of the post with its table of tiers, and then each of those. */
export function postEntries(): Entry[] {
  const tiers = COURIER_IDS.map((id): Figure => ({
    name: t("clansPost.codex.tier", {
      means: nameOf(`couriers.${id}`),
      era: nameOf(`eras.${ERA_IDS[tierOf(id)]!}`),
    }),
    value: speedText(id),
    link: entryId(`couriers.${id}`),
  }));
  const figures = [
    { name: t("clansPost.codex.catchRange"), value: formatDecimal(POST.catchRange) },
    { name: t("clansPost.codex.newsTurns"), value: formatDecimal(POST.newsTurns) },
    { name: t("clansPost.codex.mostLetters"), value: percent(POST.mostLetters) },
  ];
  return [
    topic("post", ICON.post, [
      { title: t("clansPost.codex.tiers"), figures: tiers },
      { title: t("clansPost.codex.news.name"), text: t("clansPost.codex.news.about") },
      { title: t("clansPost.codex.links.name"), text: t("clansPost.codex.links.about") },
      { title: t("clansCodex.sections.figures"), figures },
    ]),
    ...COURIER_IDS.map((id) => subjectEntry(`couriers.${id}`)),
  ];
}
