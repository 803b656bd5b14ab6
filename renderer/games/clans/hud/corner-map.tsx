import type { JSX } from "preact";
import { type ActionId, keyLabel } from "#input/actions";
import { Button, type Glyph, Tip, Tooltip } from "#ui";
import { useClans } from "../context";
import { CLANS_ICONS } from "../icons/icons";
import { ClansMinimap } from "../land/minimap";
import { clansSettings } from "../settings";
import { t } from "../text";
import styles from "./hud.module.css";

interface MapToggleProps {
  setting: "hexGrid" | "hexYields";
  name: string;
  icon: Glyph;
  action: ActionId;
}

function MapToggle({ setting, name, icon, action }: MapToggleProps): JSX.Element {
  const isOn = clansSettings.current.value[setting];
  return (
    <Tooltip content={<Tip title={name} keyName={keyLabel(action)} />} placement="left">
      <Button
        icon={icon}
        aria-label={name}
        aria-pressed={isOn}
        onClick={() => clansSettings.change({ [setting]: !isOn })}
      />
    </Tooltip>
  );
}

export function CornerMap(): JSX.Element | null {
  const { stage, view, pings } = useClans();
  if (!stage.value) return null;
  return (
    <div class={styles.cornerMap}>
      <div class={styles.toggles}>
        <MapToggle
          setting="hexYields"
          name={t("clansHud.map.yields")}
          icon={CLANS_ICONS.food}
          action="toggleYields"
        />
        <MapToggle
          setting="hexGrid"
          name={t("clansHud.map.grid")}
          icon={CLANS_ICONS.grid}
          action="toggleGrid"
        />
      </div>
      <ClansMinimap stage={stage.value} view={view} label={t("clansHud.map.minimap")} pings={pings} />
    </div>
  );
}
