import type { JSX } from "preact";
import { PauseBanner } from "#kit/pause-banner";
import { ToastShelf } from "#ui";
import { RealmLegend } from "../lenses/lens-controls";
import { AimTip } from "./aim-tip";
import { Endings } from "./dialogs/endings";
import { RelicChoice } from "./dialogs/relic-choice";
import { Watch } from "./fronts/watch";
import { Commissions } from "./hud/commissions";
import { RelicSlots } from "./hud/relic-slots";
import { Roster } from "./hud/roster";
import { Toolbar } from "./hud/toolbar";
import { Milestones } from "./milestones";
import { SelectionPanel } from "./selection/selection";
import cornerStyles from "./styles/corner.module.css";
import overMapStyles from "./styles/over-map.module.css";
import { useRealm, useView } from "./use-realm";
import "./styles/tokens.css";

/** Everything that lies over the map itself. */
export function MapOverlay(): JSX.Element {
  const playing = !useRealm().run.watching;
  const isCalm = useView(({ fronts, beacon }) => fronts.length === 0 && !beacon.surge);
  return (
    <>
      <Watch>
        <PauseBanner slim />
        <Milestones held={!isCalm} />
        {playing && <RelicChoice />}
      </Watch>
      <div class={cornerStyles.corner} data-part="corner">
        {isCalm && <Commissions />}
        {isCalm && <RelicSlots />}
        <Roster />
      </div>
      <div class={overMapStyles.mapFoot}>
        <RealmLegend />
        {playing && <Toolbar />}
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
