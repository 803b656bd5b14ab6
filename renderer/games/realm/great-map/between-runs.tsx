// The screen between runs: the Great Map, the Map House and the Royal Archives.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { useShell } from "#kit/shell";
import { Button, CountUp, Dialog, ICONS, Icon, classes, formatNumber, roveByArrows } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { ArchivesGallery } from "../archives/gallery";
import { useArchives } from "../archives/use-archives";
import { EpilogueButton } from "../ford/epilogue";
import { CAMPAIGN_ICONS } from "../panels/icons/campaign";
import { CURRENCY_ICONS } from "../panels/icons/things";
import coinsStyles from "../panels/styles/coins.module.css";
import { useRealm, useView } from "../panels/use-realm";
import { t } from "../text";
import styles from "./between-runs.module.css";
import { usePlans } from "./itinerary";
import { MapHouse, affordableWares } from "./map-house";
import { MapPage } from "./map-page";
import { useSketches } from "./pictures";
import { SetOut } from "./set-out";

const TABS = [
  ["map", CAMPAIGN_ICONS.greatMap],
  ["house", CAMPAIGN_ICONS.mapHouse],
  ["archives", CAMPAIGN_ICONS.archives],
] as const;
type TabId = (typeof TABS)[number][0];

/** The runs after which the Map House has been visited. It outlasts a look back at the recap. */
const visitedHouse = new WeakSet<object>();

function Tabs({ shown, onTurn }: { shown: TabId; onTurn: (tab: TabId) => void }): JSX.Element {
  const count = useView(affordableWares);
  return (
    <div class={styles.tabs} role="tablist" aria-label={t("greatMap.title")} onKeyDown={roveByArrows}>
      {TABS.map(([id, icon]) => (
        <button
          key={id}
          type="button"
          role="tab"
          id={`between-runs-${id}`}
          aria-selected={id === shown}
          tabIndex={id === shown ? 0 : -1}
          onClick={() => onTurn(id)}
        >
          <Icon glyph={icon} />
          {t(`greatMap.tabs.${id}`)}
          {id === "house" && count > 0 && (
            <b
              class={classes(styles.count, ui.count)}
              role="img"
              aria-label={t("greatMap.affordable", { count })}
            >
              {formatNumber(count)}
            </b>
          )}
        </button>
      ))}
    </div>
  );
}

function Balance(): JSX.Element {
  const cp = useView(({ purse }) => purse.cp);
  return (
    <span class={coinsStyles.coin} data-part="coin" data-currency="cp" data-purse="cp">
      <Icon glyph={CURRENCY_ICONS.cp} />
      <CountUp value={cp} />
      <span class={ui.forReaders}>{t("content.currencies.cp.name")}</span>
    </span>
  );
}

interface BetweenRunsProps {
  /** The address of the Great Map's print, once it is drawn, or null if it cannot be. */
  print: string | null | undefined;
  onRecap: () => void;
}

export function BetweenRuns({ print, onRecap }: BetweenRunsProps): JSX.Element {
  const { leaveToTitle, openDialog } = useShell();
  const { run } = useRealm();
  const plans = usePlans();
  const maps = useArchives();
  const sketches = useSketches();
  const canSpend = useView((view) => view.phase === "ascended" && affordableWares(view) > 0);
  const [page, setPage] = useState<{ tab: TabId; open?: ArchivedMap }>({ tab: "map" });
  const turn = (tab: TabId): void => {
    if (tab === "house") visitedHouse.add(run);
    setPage({ tab });
  };

  return (
    <Dialog title={t("greatMap.title")} size="full">
      <div class={classes(styles.screen, ui.settling)}>
        <div class={styles.head}>
          <Tabs shown={page.tab} onTurn={turn} />
          <EpilogueButton />
          <Balance />
          <Button
            variant="quiet"
            icon={ICONS.settings}
            aria-label={t("shell.settings.title")}
            onClick={() => openDialog("settings")}
          />
        </div>
        <div key={page.tab} class={styles.page} role="tabpanel" aria-labelledby={`between-runs-${page.tab}`}>
          {page.tab === "map" && (
            <MapPage
              {...{ plans, print, maps, sketches }}
              onOpen={(open) => setPage({ tab: "archives", open })}
            />
          )}
          {page.tab === "house" && <MapHouse />}
          {page.tab === "archives" && <ArchivesGallery open={page.open} />}
        </div>
        <div class={styles.foot}>
          <Button size="small" icon={ICONS.back} onClick={() => void leaveToTitle()}>
            {t("shell.menu.toTitle")}
          </Button>
          <Button size="small" icon={ICONS.quill} onClick={onRecap}>
            {t("greatMap.recap")}
          </Button>
          <SetOut
            plans={plans}
            hasMissedHouse={canSpend && !visitedHouse.has(run)}
            onVisitHouse={() => turn("house")}
          />
        </div>
      </div>
    </Dialog>
  );
}
