// Controls bound to one setting each, and named after it. A change takes effect at once.
import type { JSX } from "preact";
import { currentRun } from "#client/sim-client";
import { english } from "#locales/english";
import { t, tableText } from "#locales/text";
import { chooseSpeed, chosenSpeed } from "#platform/pace";
import { SPEED_RANGE, type Settings, changeSettings, settings } from "#platform/settings";
import { Choice, Slider, Toggle, formatPercent, formatTimes } from "#ui";
import { manifestOf } from "../games";

const CHOICES = english.shell.settings.choices;

type Named = Exclude<
  keyof Settings,
  "taleSpeeds" | "thinkingMs" | "keys" | "buttons" | "seenHowToPlay" | "talesExplained"
>;
type Holding<Value> = { [Name in Named]: Settings[Name] extends Value ? Name : never }[Named];

export function bind<Name extends Named>(
  name: Name,
): { label: string; value: Settings[Name]; onChange: (value: Settings[Name]) => void } {
  const key: Named = name;
  return {
    label: t(`shell.settings.names.${key}`),
    value: settings.value[name],
    onChange: (value) => changeSettings({ [name]: value }),
  };
}

export function ToggleSetting({ name }: { name: Holding<boolean> }): JSX.Element {
  return <Toggle {...bind(name)} />;
}

/** The options are the rows of the setting's table in the text, in their order. */
export function ChoiceSetting({ name, hint }: { name: keyof typeof CHOICES; hint?: string }): JSX.Element {
  const label = (value: string): string => tableText(`shell.settings.choices.${name}`, value);
  const options = Object.keys(CHOICES[name]).map((value) => ({ value, label: label(value) }));
  return (
    <Choice<string>
      {...bind(name)}
      hint={hint}
      options={options}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

interface SliderSettingProps {
  name: Exclude<Holding<number>, "autosaveSeconds" | "gameSpeed">;
  range?: [min: number, max: number, step: number];
}

export function SliderSetting({ name, range = [0, 1, 0.05] }: SliderSettingProps): JSX.Element {
  const [min, max, step] = range;
  return (
    <Slider {...bind(name)} {...{ min, max, step }} format={formatPercent} onRelease={name === "uiScale"} />
  );
}

/** The speed of the game on screen, or at the title of the main game. */
export function SpeedSetting(): JSX.Element {
  return (
    <Slider
      label={t("shell.settings.names.gameSpeed")}
      hint={t("shell.settings.speedOf", { game: manifestOf(currentRun.value).label().name })}
      {...SPEED_RANGE}
      value={chosenSpeed.value}
      format={formatTimes}
      onChange={chooseSpeed}
    />
  );
}
