import type { JSX } from "preact";
import { z } from "#core/zod";
import { defineSettings } from "#platform/settings";
import { Toggle } from "#ui";
import { t } from "./text/manifest";

export const clansSettings = defineSettings({
  hexGrid: z.boolean().catch(false),
  /** On every known hex. A selected city's land shows them in any case. */
  hexYields: z.boolean().catch(false),
});

export function GridToggle(): JSX.Element {
  const toggles = (["hexGrid", "hexYields"] as const).map((name) => (
    <Toggle
      key={name}
      label={t(`input.toggles.${name}`)}
      value={clansSettings.current.value[name]}
      onChange={(on) => clansSettings.change({ [name]: on })}
    />
  ));
  return <>{toggles}</>;
}
