import type { JSX } from "preact";
import { PauseBanner } from "#kit/pause-banner";
import { ToastShelf } from "#ui";
import { RealmLegend } from "../lenses/lens-controls";
import { AimTip } from "./aim-tip";
import { Endings } from "./dialogs/endings";
import { RelicChoice } from "./dialogs/relic-choice";
import { SpoilChoice } from "./fronts/spoils";
import { SurgeBanner } from "./fronts/surge";
import { WaveWatch } from "./fronts/wave";
import { Roster } from "./hud/roster";
import { Toolbar } from "./hud/toolbar";
import { Milestones } from "./milestones";
import { SelectionPanel } from "./selection/selection";
import styles from "./styles/layout.module.css";
import overMapStyles from "./styles/over-map.module.css";
import { useRealm } from "./use-realm";
import "./styles/tokens.css";

/** Everything that lies over the map itself. */
export function MapOverlay(): JSX.Element {
  const { run, tool } = useRealm();
  const playing = !run.watching;
  return (
    <>
      <div class={styles.banners} data-part="banners" data-tool={tool.value.kind}>
        <SurgeBanner />
        {playing && <SpoilChoice />}
        <WaveWatch />
        <PauseBanner />
        <Milestones />
        {playing && <RelicChoice />}
      </div>
      <div class={overMapStyles.mapFoot}>
        <Roster />
        <div class={overMapStyles.footMiddle}>
          <RealmLegend />
          {playing && <Toolbar />}
        </div>
      </div>
      <div class={overMapStyles.mapSide}>
        <SelectionPanel />
        <ToastShelf />
      </div>
      <AimTip />
      {playing && <Endings />}
    </>
  );
}
