// The rules of deals, warnings and attitudes.
import { keysOf } from "#core/objects";
import { CLAN_IDS } from "#games/clans/content/clans";
import {
  ATTITUDES,
  ATTITUDE_IDS,
  CIRCUMSTANCES,
  DEALS,
  FADING,
  MEMORIES,
  NOTICE,
  WARNING,
} from "#games/clans/content/diplomacy";
import { grudgeTurns } from "#games/clans/rulebook/attitude";
import { codexBuilders } from "#kit/codex/builders";
import type { Entry, Figure } from "#kit/codex/types";
import { ICONS } from "#ui/icons";
import { formatNumber, formatSigned } from "#ui/numbers";
import { CLANS_ICONS as ICON } from "../icons/icons";
import { t } from "../text";
import type english from "../text/clans-diplomacy.json";
import { leaderName } from "../words/names";
import { percent } from "../words/numbers";
import { entryId } from "./builders";

const { figure, section, topic } = codexBuilders<typeof english.codex>("clansDiplomacy.codex", "clans.");

function reasonsIn<Id extends keyof typeof english.reasons>(
  table: Record<Id, Record<"each" | "most", number>>,
): Figure[] {
  return keysOf(table).map((id) => {
    const [each, most] = [formatSigned(table[id].each), formatSigned(table[id].most)];
    const reason: keyof typeof english.reasons = id;
    return {
      name: t(`clansDiplomacy.reasons.${reason}`),
      value: each === most ? each : t("clansDiplomacy.codex.upTo", { each, most }),
    };
  });
}

export function diplomacyEntries(): Entry[] {
  const levels = ATTITUDE_IDS.map((id) => ({
    name: t(`clansDiplomacy.attitude.levels.${id}`),
    value: formatSigned(ATTITUDES[id]),
  }));
  const grudges = CLAN_IDS.map((id) => ({ name: leaderName(id), value: formatNumber(grudgeTurns(id)) }));
  const see = [entryId("diplomacy")];
  return [
    topic(
      "deals",
      ICON.deal,
      section("figures", [
        figure("term", DEALS.turns),
        figure("fewestTurns", DEALS.fewestTurns),
        figure("mostDeals", DEALS.most),
        figure("mapPrice", DEALS.mapPrice),
      ]),
      { see },
    ),
    topic(
      "warnings",
      ICONS.horn,
      section("figures", [
        figure("notice", WARNING.turns),
        figure("tribute", WARNING.tribute),
        figure("tributePerCitizen", WARNING.tributePerCitizen),
        figure("complaint", formatSigned(NOTICE.complaint)),
      ]),
      { see },
    ),
    topic(
      "attitudes",
      ICON.clans,
      [
        ...section("levels", levels),
        ...section("circumstances", reasonsIn(CIRCUMSTANCES)),
        ...section("memories", reasonsIn(MEMORIES)),
        ...section("grudges", grudges),
        ...section("figures", [
          figure("favour", FADING.favour),
          figure("goldPerGift", FADING.goldPerGift),
          figure("peaceTurns", NOTICE.peaceTurns),
          figure("army", NOTICE.army),
          figure("dominionWithin", NOTICE.dominionWithin),
          figure("late", percent(NOTICE.late)),
          figure("scoreLead", percent(NOTICE.scoreLead)),
        ]),
      ],
      { see },
    ),
  ];
}
