import { h } from "preact";
import { tileCount } from "#core/grid";
import { keysOf } from "#core/objects";
import { ACHIEVEMENT_IDS } from "#games/realm/content/achievements";
import { dailyOn } from "#games/realm/content/daily";
import { REGION_IDS } from "#games/realm/content/regions";
import { USUAL_SETUP } from "#games/realm/content/setup";
import { SHAPE_IDS } from "#games/realm/content/shapes";
import { DIFFICULTY_IDS } from "#games/realm/content/threats";
import type { RealmTypes } from "#games/realm/types";
import { type SetupField, defineMainGame } from "#kit/manifest";
import { ICONS } from "#ui/icons";
import { formatPercent } from "#ui/numbers";
import { achievementEntry } from "./achievements/list";
import { ACTIONS, POINTING } from "./actions";
import { INKS } from "./land/looks/inks";
import { MAP_ICONS } from "./panels/icons/map";
import { PauseSettings, RestartGuideButton } from "./settings";
import { ShapePicture } from "./shape-picture";
import { LANTERN_ROAD } from "./sound/music/lantern-road";
import { t } from "./text/manifest";

const LESSONS = [
  { id: "charge", icon: ICONS.compass, colour: "var(--brass)" },
  { id: "chart", icon: MAP_ICONS.cartographer, colour: "var(--knowledge)" },
  { id: "gather", icon: MAP_ICONS.worker, colour: "var(--gold)" },
  { id: "hold", icon: MAP_ICONS.tower, colour: "var(--torches)" },
  { id: "delve", icon: MAP_ICONS.ruin, colour: "var(--influence)" },
] as const;

function setupFields(): SetupField[] {
  const choices = {
    difficulty: DIFFICULTY_IDS.map((id) => ({
      id,
      ...t(`content.difficulties.${id}`, { returnObjects: true }),
    })),
    shape: SHAPE_IDS.map((id) => ({
      id,
      ...t(`content.shapes.${id}`, { returnObjects: true }),
      picture: h(ShapePicture, { shape: id }),
    })),
  };
  return keysOf(choices).map((id) => ({
    id,
    label: t(`realm.setup.${id}`),
    usual: USUAL_SETUP[id],
    choices: choices[id],
  }));
}

export const realm = defineMainGame<RealmTypes>({
  label: () => ({ name: t("realm.signpost.name"), about: t("realm.signpost.about"), icon: ICONS.compass }),
  loadScreen: async () => (await import("./screen")).RealmScreen,
  loadPicture: async (view, kingdom) => (await import("./poster/picture")).posterOf(view, kingdom),
  lessons: () =>
    LESSONS.map(({ id, ...look }) => ({
      ...look,
      title: t(`realm.lessons.${id}.title`),
      text: t(`realm.lessons.${id}.text`),
    })),
  titleMusic: LANTERN_ROAD,
  setupFields,
  describeSetup: (setup) =>
    setupFields()
      .toReversed()
      .flatMap((field) => field.choices.find(({ id }) => id === setup[field.id])?.name ?? []),
  dailyOn,
  describeReward: (phrase, amounts) => t(`realm.reward.${phrase}`, { replace: amounts }),
  actions: ACTIONS,
  pointing: POINTING,
  settings: { play: PauseSettings, help: RestartGuideButton },
  achievements: {
    list: () => ACHIEVEMENT_IDS.map(achievementEntry),
    progressIn: ({ honours }) => honours,
  },
  loadCodex: async () => (await import("./codex/chapters")).realmChapters,
  standing(view) {
    const place = t(view.errand.kind === "ford" ? "realm.wrensFord" : `content.regions.${view.region}.name`);
    return { place, progress: view.charted / tileCount(view) };
  },
  describeProgress: (share) => t("realm.progress", { percent: formatPercent(share) }),
  describePlace(place) {
    if (place === "wrensFord") return { name: t("realm.wrensFord"), inks: INKS.heartlands };
    const region = REGION_IDS.find((id) => id === place);
    return region && { name: t(`content.regions.${region}.name`), inks: INKS[region] };
  },
});
