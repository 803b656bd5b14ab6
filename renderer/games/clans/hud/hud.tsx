import type { JSX } from "preact";
import { ToastShelf } from "#ui";
import { useClans } from "../context";
import { ResultCard } from "../fights/result-card";
import { ResultDialog } from "../fights/result-dialog";
import { CornerMap } from "./corner-map";
import { Curtain } from "./curtain";
import styles from "./hud.module.css";
import { Banners } from "./news/banners";
import { News } from "./news/news";
import { SelectionPanel } from "./selection/selection";
import { TurnControls } from "./turn/turn-controls";
import { TurnNotice } from "./turn/turn-notice";

/** All that lies over the map, but for a city and the pages. Clicks pass between its parts. */
export function Hud(): JSX.Element {
  const isInCity = useClans().selection.value?.kind === "city";
  return (
    <div class={styles.hud} data-part="clans-hud" data-in-city={isInCity}>
      <div class={styles.toasts}>
        <ResultCard />
        <ToastShelf />
      </div>
      <div class={styles.heralds}>
        <Banners />
        <TurnNotice />
      </div>
      <div class={styles.foot}>
        <SelectionPanel />
      </div>
      <div class={styles.side}>
        <News />
        <TurnControls />
        <CornerMap />
      </div>
      <ResultDialog />
      <Curtain />
    </div>
  );
}
