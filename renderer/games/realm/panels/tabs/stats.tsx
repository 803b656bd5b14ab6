import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keysOf } from "#core/objects";
import { ICONS, SideTabs } from "#ui";
import { StoryPage } from "../../story/story-page";
import { t } from "../../text";
import { MAP_ICONS } from "../icons/map";
import { TAB_ICONS } from "../icons/things";
import { FiguresPage, PlacesPage, RelicsPage } from "./stats-records";
import { PartyPage, RealmPage } from "./stats-survey";

const PAGES = {
  realm: { icon: ICONS.compass, Page: RealmPage },
  party: { icon: MAP_ICONS.cartographer, Page: PartyPage },
  relics: { icon: MAP_ICONS.ruin, Page: RelicsPage },
  places: { icon: ICONS.quill, Page: PlacesPage },
  story: { icon: ICONS.book, Page: StoryPage },
  figures: { icon: TAB_ICONS.stats, Page: FiguresPage },
};

export function StatsTab(): JSX.Element {
  const [shown, setShown] = useState<keyof typeof PAGES>("realm");
  const { Page } = PAGES[shown];
  const pages = keysOf(PAGES).map((id) => ({ id, name: t(`realm.stats.pages.${id}`), icon: PAGES[id].icon }));
  return (
    <SideTabs pages={pages} shown={shown} onChoose={setShown}>
      <Page />
    </SideTabs>
  );
}
