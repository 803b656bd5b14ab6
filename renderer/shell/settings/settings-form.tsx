import type { JSX } from "preact";
import { ButtonBindings, KeyBindings } from "#input/rebinding";
import type { SettingsPart } from "#kit/manifest";
import { t } from "#locales/text";
import { platform } from "#platform";
import { settings } from "#platform/settings";
import { GAMES } from "#screens/registry";
import { Choice, Dialog, Fold, ICONS, type Option, formatSeconds } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { DialogButton } from "../dialog-button";
import type { ShellDialogProps } from "../dialogs";
import { SaveActions } from "../saves/save-actions";
import styles from "../shell.module.css";
import { ChoiceSetting, SliderSetting, SpeedSetting, ToggleSetting, bind } from "./setting-fields";

const AUTOSAVE_SECONDS = [10, 30, 60, 0] as const;
type Seconds = (typeof AUTOSAVE_SECONDS)[number];

/** What the games add to this part of the form. */
function GameFields({ part }: { part: SettingsPart }): JSX.Element {
  const fields = Object.entries(GAMES).map(([id, game]) => {
    const Field = game.settings?.[part];
    return Field && <Field key={id} />;
  });
  return <>{fields}</>;
}

function Game(): JSX.Element {
  return (
    <Fold title={t("shell.settings.game")} icon={ICONS.compass}>
      <SpeedSetting />
      <ToggleSetting name="pauseWhenHidden" />
      <GameFields part="play" />
      <ToggleSetting name="toasts" />
      <ChoiceSetting name="scrolling" />
      <div class={ui.row}>
        <DialogButton size="small" opens="howToPlay" />
        <GameFields part="help" />
        <DialogButton size="small" opens="about" />
      </div>
    </Fold>
  );
}

function Display(): JSX.Element {
  // English is the only real language so far. The test one is offered to developers, and to get back from it.
  const offersLocales = import.meta.env.DEV || settings.value.locale !== "en";
  return (
    <Fold title={t("shell.settings.display")} icon={ICONS.star}>
      <ToggleSetting name="fullscreen" />
      <ChoiceSetting name="quality" />
      {platform.kind === "desktop" && (
        <ChoiceSetting name="renderer" hint={t("shell.settings.fromNextStart")} />
      )}
      <ChoiceSetting name="numberFormat" />
      {offersLocales && <ChoiceSetting name="locale" />}
    </Fold>
  );
}

function Access(): JSX.Element {
  return (
    <Fold title={t("shell.settings.access")} icon={ICONS.eye}>
      <SliderSetting name="uiScale" range={[0.8, 1.5, 0.1]} />
      <ChoiceSetting name="motion" />
      <ChoiceSetting name="palette" />
      <ToggleSetting name="greyscale" />
      <GameFields part="access" />
      <ToggleSetting name="rumble" />
    </Fold>
  );
}

function Sound(): JSX.Element {
  return (
    <Fold title={t("shell.settings.sound")} icon={ICONS.horn}>
      <SliderSetting name="masterVolume" />
      <SliderSetting name="musicVolume" />
      <SliderSetting name="ambienceVolume" />
      <SliderSetting name="effectsVolume" />
    </Fold>
  );
}

function Saves(): JSX.Element {
  const option = (value: Seconds): Option<Seconds> => ({
    value,
    label: value > 0 ? formatSeconds(value) : t("shell.off"),
  });
  return (
    <Fold title={t("shell.settings.saves")} icon={ICONS.chest}>
      <Choice {...bind("autosaveSeconds")} options={AUTOSAVE_SECONDS.map(option)} />
      <SaveActions />
    </Fold>
  );
}

/** Every setting, in as many columns as there is room for. */
export function SettingsForm(): JSX.Element {
  return (
    <div class={styles.settings}>
      <Game />
      <Display />
      <Access />
      <Sound />
      <Saves />
      <Fold title={t("input.bindings.title")} icon={ICONS.keys} startsOpen={false}>
        <KeyBindings />
      </Fold>
      <Fold title={t("input.padBindings.title")} icon={ICONS.keys} startsOpen={false}>
        <ButtonBindings />
      </Fold>
    </div>
  );
}

export function SettingsDialog({ onClose }: ShellDialogProps): JSX.Element {
  return (
    <Dialog title={t("shell.settings.title")} size="wide" onClose={onClose}>
      <SettingsForm />
    </Dialog>
  );
}
