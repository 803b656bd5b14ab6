import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keysOf } from "../../../../../sim-worker/protocol/records";
import { t } from "../../../../locales/text";
import { Button, ICONS } from "../../../../ui";
import { MAP_ICONS } from "../icons/map";
import { TAB_ICONS } from "../icons/things";
import { FiguresPage, RelicsPage, StoryPage } from "./stats-records";
import { PartyPage, RealmPage } from "./stats-survey";

const PAGES = {
  realm: { icon: ICONS.compass, Page: RealmPage },
  party: { icon: MAP_ICONS.cartographer, Page: PartyPage },
  relics: { icon: MAP_ICONS.ruin, Page: RelicsPage },
  story: { icon: ICONS.book, Page: StoryPage },
  figures: { icon: TAB_ICONS.stats, Page: FiguresPage },
};

export function StatsTab(): JSX.Element {
  const [shown, setShown] = useState<keyof typeof PAGES>("realm");
  const { Page } = PAGES[shown];
  return (
    <div class="ledger">
      <div class="ledger-index">
        {keysOf(PAGES).map((id) => (
          <Button
            key={id}
            size="small"
            variant="quiet"
            icon={PAGES[id].icon}
            aria-pressed={id === shown}
            onClick={() => setShown(id)}
          >
            {t(`realm.stats.pages.${id}`)}
          </Button>
        ))}
      </div>
      <div
        key={shown}
        class="ledger-page"
        role="group"
        tabIndex={0}
        aria-label={t(`realm.stats.pages.${shown}`)}
      >
        <Page />
      </div>
    </div>
  );
}
