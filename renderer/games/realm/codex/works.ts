// What a tower can become, and what a village can be given.
import { FORKS, FORK_IDS, type Fork } from "#games/realm/content/places";
import { REBUILDING, WORK_IDS, type Work } from "#games/realm/content/wilds";
import type { Entry, Figure } from "#kit/codex/types";
import { flameArt } from "#stage/sprites/fire";
import { formatSeconds, formatSigned, formatTimes } from "#ui/numbers";
import { lightHeight, towerArt } from "../art/tower";
import { villageArt } from "../art/villages";
import { militiaArt, workArt } from "../art/works";
import { MAP_ICONS } from "../panels/icons/map";
import { FORK_ICONS, WORK_ICONS } from "../panels/icons/wilds";
import { tilesText } from "../panels/words";
import { t } from "../text";
import { amounts, baseFigures, figure, section, topic } from "./builders";
import { type Stack, illustrate } from "./illustrations";

export function litTower(grade: number, fork: Fork | null = null): Stack {
  const tower = towerArt(grade, 0, "lit", fork);
  if (fork) return tower;
  return [
    [tower, 0],
    [flameArt(17 + grade * 2, "warm", grade), lightHeight(grade, fork)],
  ];
}

function forkEntry(fork: Fork): Entry {
  const { reach, harm, upkeep, canBeSmothered } = FORKS[fork];
  return {
    id: `fork.${fork}`,
    name: t(`content.forks.${fork}.name`),
    about: t(`content.forks.${fork}.about`),
    icon: FORK_ICONS[fork],
    illustration: illustrate([1, 2, 3].map((grade) => litTower(grade, fork))),
    sections: section("besidePlain", [
      figure("tilesOfReach", formatSigned(reach)),
      figure("damage", formatTimes(harm)),
      figure("upkeep", formatTimes(upkeep), "currency.torches"),
      figure("canBeSmothered", t(canBeSmothered ? "shell.yes" : "shell.no"), "smothered"),
    ]),
    see: ["forks"],
  };
}

export function forkEntries(): Entry[] {
  return [
    topic("forks", MAP_ICONS.tower, {
      illustration: illustrate(FORK_IDS.map((fork) => litTower(1, fork))),
      see: ["tower"],
    }),
    ...FORK_IDS.map(forkEntry),
  ];
}

const WORK_FIGURES: Record<Work, () => Figure[]> = {
  market: () => [figure("sendsEvery", formatSeconds(REBUILDING.marketSeconds))],
  lamp: () => [figure("beyondTower", tilesText(REBUILDING.lampReach), "tower")],
  militia: () => baseFigures("work.militia"),
};

function workEntry(work: Work): Entry {
  return {
    id: `work.${work}`,
    name: t(`content.works.${work}.name`),
    about: t(`content.works.${work}.about`),
    icon: WORK_ICONS[work],
    illustration: illustrate([
      workArt(work, true),
      ...(work === "militia" ? [militiaArt(0, false, 0), militiaArt(1, true, 1)] : []),
    ]),
    sections: section("figures", WORK_FIGURES[work]()),
    see: ["rebuilding"],
  };
}

export function rebuildingEntries(): Entry[] {
  const { gold, growth } = REBUILDING.price;
  const overview = topic("rebuilding", MAP_ICONS.bellringers, {
    figures: [figure("basePrice", amounts({ gold })), figure("perWorkBuilt", formatTimes(growth))],
    illustration: illustrate([0, 1, 2, 3].map((stage) => villageArt("smiths", true, stage))),
    see: ["waveLair"],
  });
  return [overview, ...WORK_IDS.map(workEntry)];
}
