import type { JSX } from "preact";
import { z } from "#core/zod";
import { THINKING_LIMITS_MS, changeSettings, defineSettings, settings } from "#platform/settings";
import { launchThinkingMs } from "#platform/thinking";
import { Choice, Toggle, formatDecimal } from "#ui";
import { t } from "./text/manifest";

export const clansSettings = defineSettings({
  hexGrid: z.boolean().catch(false),
  /** On every known hex. A selected city's land shows them in any case. */
  hexYields: z.boolean().catch(false),
});

function ThinkingChoice(): JSX.Element {
  const seconds = (ms: number): string =>
    t("clans.thinking.seconds", { seconds: formatDecimal(ms / 1000, 3) });
  return (
    <Choice
      label={t("clans.thinking.name")}
      hint={
        launchThinkingMs === null
          ? t("clans.thinking.about")
          : t("clans.thinking.overridden", { limit: seconds(launchThinkingMs) })
      }
      value={settings.value.thinkingMs}
      options={THINKING_LIMITS_MS.map((value) => ({ value, label: seconds(value) }))}
      onChange={(thinkingMs) => changeSettings({ thinkingMs })}
    />
  );
}

export function PlaySettings(): JSX.Element {
  const toggles = (["hexGrid", "hexYields"] as const).map((name) => (
    <Toggle
      key={name}
      label={t(`input.toggles.${name}`)}
      value={clansSettings.current.value[name]}
      onChange={(on) => clansSettings.change({ [name]: on })}
    />
  ));
  return (
    <>
      {toggles}
      <ThinkingChoice />
    </>
  );
}
