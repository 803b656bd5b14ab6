import type { JSX } from "preact";
import { keysOf } from "#core/objects";
import type { UnlockId } from "#games/realm/content/progress";
import { seconds } from "#games/realm/content/time";
import { UPGRADES, UPGRADE_IDS } from "#games/realm/content/upgrades";
import type { RealmView } from "#games/realm/view/types";
import { Dock, type DockTab } from "#kit/dock";
import { useShell } from "#kit/shell";
import { classes, formatClock } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { ArchivesButton } from "../../archives/archives-button";
import { ChronicleTab } from "../../history/chronicle-tab";
import { GraphsTab } from "../../history/graphs-tab";
import { RealmLensPicker } from "../../lenses/lens-controls";
import { t } from "../../text";
import { toUnlock } from "../descriptions";
import { TAB_ICONS } from "../icons/things";
import styles from "../styles/dock.module.css";
import { useSummary, useView, useViewEachSecond } from "../use-realm";
import { RoutesTab } from "./routes";
import { SpecialiseTab } from "./specialise";
import { StatsTab } from "./stats";
import { UpgradesTab } from "./upgrades";

type TabId = keyof typeof TAB_ICONS;

interface TabSpec extends Pick<DockTab, "Page" | "alarming" | "action"> {
  /** Any one of these unlocks the tab. */
  needs?: UnlockId[];
  count?: (view: RealmView) => number;
}

function affordable(training: boolean): (view: RealmView) => number {
  const ids = UPGRADE_IDS.filter((id) => (UPGRADES[id].group === "training") === training);
  return ({ upgrades }) => ids.filter((id) => !upgrades[id].refusal).length;
}

function SettingsTab(): JSX.Element {
  const { SettingsForm } = useShell();
  return <SettingsForm />;
}

const TABS: Record<TabId, TabSpec> = {
  upgrades: { Page: UpgradesTab, count: affordable(false) },
  specialise: { Page: SpecialiseTab, needs: ["scout", "combat"], count: affordable(true) },
  routes: {
    Page: RoutesTab,
    needs: ["routes"],
    alarming: true,
    count: ({ routes }) => routes.filter((route) => route.blocked).length,
  },
  stats: { Page: StatsTab, needs: ["stats"] },
  chronicle: { Page: ChronicleTab, action: "openChronicle" },
  graphs: { Page: GraphsTab, action: "openGraphs" },
  settings: { Page: SettingsTab },
};
const TAB_IDS = keysOf(TABS);

function RegionAndTime(): JSX.Element {
  const { region, tick } = useViewEachSecond();
  return (
    <p class={classes(styles.dockNote, ui.soft)}>
      <span>{t(`content.regions.${region}.name`)}</span>
      <span class={classes(ui.count, styles.count)}>{formatClock(seconds(tick))}</span>
    </p>
  );
}

export function RealmDock(): JSX.Element {
  const unlocked = useView((view) => view.unlocked);
  const figures = useView((view) => view.figures);
  const counts = useSummary((view) => TAB_IDS.map((id) => TABS[id].count?.(view) ?? 0));
  const tabs = TAB_IDS.map((id, place): DockTab => {
    const { needs, ...spec } = TABS[id];
    const isLocked = needs && !needs.some((unlock) => unlocked.includes(unlock));
    const lock = isLocked ? toUnlock(needs[0]!, figures) : undefined;
    return { ...spec, id, name: t(`realm.tabs.${id}`), icon: TAB_ICONS[id], lock, count: counts[place] };
  });
  return (
    <Dock label={t("realm.dock.title")} tabs={tabs}>
      <RealmLensPicker />
      <ArchivesButton />
      <RegionAndTime />
    </Dock>
  );
}
