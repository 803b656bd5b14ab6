// What is chosen on the Great Map. Wren's Ford is left out, to be found.
import { HANDICAPS } from "#games/realm/content/deeper-fog";
import { DESTINATIONS } from "#games/realm/content/regions";
import { REWARDS, REWARD_IDS, type RewardId } from "#games/realm/content/rewards";
import { TWISTS, TWIST_IDS, type TwistId } from "#games/realm/content/twists";
import type { Entry } from "#kit/codex/types";
import { depthAbout, handicapText, rewardText, twistTexts } from "../panels/descriptions";
import { CAMPAIGN_ICONS, REWARD_ICONS } from "../panels/icons/campaign";
import { t } from "../text";
import { effectFigures, figure, section, topic } from "./builders";
import { illustrate } from "./illustrations";

function depthEntry(): Entry {
  const levels = HANDICAPS.map((_, index) => ({
    title: t("realmCodex.nthLevel", { number: index + 1 }),
    text: handicapText(index + 1),
  }));
  return topic("deeperFog", CAMPAIGN_ICONS.depth, {
    aliases: t("realmCodex.aliases.deeperFog"),
    illustration: illustrate([], { land: "mixed", fog: "deep", anger: 1 }),
    sections: [{ text: depthAbout() }, ...levels],
    see: ["greatMap"],
  });
}

function rewardEntry(id: RewardId): Entry {
  const { thisRun, nextRun } = REWARDS[id];
  return {
    id: `reward.${id}`,
    name: t(`content.rewards.${id}.name`),
    about: rewardText(id),
    icon: REWARD_ICONS[id],
    sections: [...section("thisRun", effectFigures(thisRun)), ...section("nextRun", effectFigures(nextRun))],
    see: ["rewards"],
  };
}

export function campaignEntries(): Entry[] {
  return [
    topic("greatMap", CAMPAIGN_ICONS.greatMap, {
      figures: [figure("destinations", DESTINATIONS)],
      aliases: t("realmCodex.aliases.greatMap"),
      see: ["ascension", "errands", "twists", "rewards"],
    }),
    topic("archives", CAMPAIGN_ICONS.archives, { see: ["greatMap"] }),
    topic("rewards", REWARD_ICONS.trove),
    ...REWARD_IDS.map(rewardEntry),
    depthEntry(),
  ];
}

function twistEntry(id: TwistId): Entry {
  const texts = twistTexts(id);
  return {
    id: `twist.${id}`,
    name: t(`content.twists.${id}.name`),
    about: t(`content.twists.${id}.about`),
    icon: CAMPAIGN_ICONS.twist,
    sections: (["gift", "cost"] as const).map((side) => ({
      title: t(`realmCodex.sections.${side}`),
      text: texts[side],
      figures: effectFigures(TWISTS[id][side]),
    })),
    see: ["twists"],
  };
}

export function twistEntries(): Entry[] {
  return [topic("twists", CAMPAIGN_ICONS.twist), ...TWIST_IDS.map(twistEntry)];
}
