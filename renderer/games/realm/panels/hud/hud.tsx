import type { JSX } from "preact";
import { type ActionId, keyLabel } from "../../../../input/actions";
import { t } from "../../../../locales/text";
import { openDialog } from "../../../../shell/dialogs";
import { paused } from "../../../../sim/pace";
import { Button, type Glyph, ICONS, Tip, Tooltip } from "../../../../ui";
import { useView } from "../use-realm";
import { BeaconButton } from "./beacon";
import { Charted } from "./charted";
import { Purses } from "./purse";
import { Sky } from "./sky";

function Knob(props: { label: string; icon: Glyph; shortcut?: ActionId; onClick: () => void }): JSX.Element {
  const { label, icon, shortcut, onClick } = props;
  return (
    <Tooltip content={<Tip title={label} keyName={shortcut && keyLabel(shortcut)} />} placement="bottom">
      <Button variant="quiet" icon={icon} aria-label={label} onClick={onClick} />
    </Tooltip>
  );
}

export function Hud(): JSX.Element {
  const torchesFull = useView(({ torchLevel }) => torchLevel === "full");
  return (
    <section class="hud ink" aria-label={t("realm.hud")} data-torches-full={torchesFull}>
      <Purses />
      <Sky />
      <Charted />
      <BeaconButton />
      <div class="hud-knobs">
        <Knob
          label={t(paused.value ? "shell.pause.unpause" : "shell.pause.pause")}
          icon={paused.value ? ICONS.play : ICONS.pause}
          shortcut="pause"
          onClick={() => (paused.value = !paused.value)}
        />
        <Knob
          label={t("shell.settings.title")}
          icon={ICONS.settings}
          onClick={() => openDialog("settings")}
        />
        <Knob
          label={t("shell.menu.title")}
          icon={ICONS.menu}
          shortcut="menu"
          onClick={() => openDialog("menu")}
        />
      </div>
    </section>
  );
}
