import type { JSX } from "preact";
import { PauseBanner } from "../../../shell/pause-banner";
import { AimTip } from "./aim-tip";
import { Endings } from "./dialogs/endings";
import { RelicChoice } from "./dialogs/relic-choice";
import { SurgeBanner } from "./hud/beacon";
import { Roster } from "./hud/roster";
import { Toolbar } from "./hud/toolbar";
import { Milestones } from "./milestones";
import { SelectionPanel } from "./selection/selection";
import "./styles/layout.css";
import "./styles/hud.css";
import "./styles/over-map.css";
import "./styles/dock.css";
import "./styles/cards.css";
import "./styles/dialogs.css";
import "./styles/wilds.css";

/** Everything that lies over the map itself. */
export function MapOverlay(): JSX.Element {
  return (
    <>
      <div class="banners">
        <SurgeBanner />
        <PauseBanner />
        <Milestones />
        <RelicChoice />
      </div>
      <div class="map-foot">
        <Roster />
        <Toolbar />
      </div>
      <SelectionPanel />
      <AimTip />
      <Endings />
    </>
  );
}
