// What a tower can become, and what a village can be given.
import { FORKS, FORK_IDS, type Fork } from "#games/realm/content/places";
import { REBUILDING, WORK_IDS, type Work } from "#games/realm/content/wilds";
import type { Entry, Figure } from "#kit/codex/types";
import { formatSeconds, formatSigned, formatTimes } from "#ui/numbers";
import { MAP_ICONS } from "../panels/icons/map";
import { tilesText } from "../panels/words";
import { t } from "../text";
import { amounts, baseFigures, figure, section, topic } from "./builders";

function forkEntry(fork: Fork): Entry {
  const { reach, harm, upkeep, canBeSmothered } = FORKS[fork];
  return {
    id: `fork.${fork}`,
    name: t(`content.forks.${fork}.name`),
    about: t(`content.forks.${fork}.about`),
    icon: MAP_ICONS.tower,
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
  return [topic("forks", MAP_ICONS.tower, { see: ["tower"] }), ...FORK_IDS.map(forkEntry)];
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
    icon: MAP_ICONS.bellringers,
    sections: section("figures", WORK_FIGURES[work]()),
    see: ["rebuilding"],
  };
}

export function rebuildingEntries(): Entry[] {
  const { gold, growth } = REBUILDING.price;
  const overview = topic("rebuilding", MAP_ICONS.bellringers, {
    figures: [figure("basePrice", amounts({ gold })), figure("perWorkBuilt", formatTimes(growth))],
    see: ["waveLair"],
  });
  return [overview, ...WORK_IDS.map(workEntry)];
}
