import type { JSX } from "preact";
import { keyLabel } from "../input/actions";
import { t } from "../locales/text";
import { paused } from "../sim/pace";
import { currentRun } from "../sim/sim-client";
import { Button, ICONS, Icon } from "../ui";

/** A small plate, so that the map stays in plain view. A replay has its own bar to say so. */
export function PauseBanner(): JSX.Element | null {
  if (!paused.value || currentRun.value?.watching) return null;
  return (
    <div class="pause-banner ink framed" role="status">
      <strong>
        <Icon glyph={ICONS.pause} /> {t("shell.pause.title")}
      </strong>
      <span class="soft">{t("shell.pause.about")}</span>
      <Button size="small" onClick={() => (paused.value = false)}>
        {t("shell.pause.resume")}
        <kbd aria-hidden="true">{keyLabel("pause")}</kbd>
      </Button>
    </div>
  );
}
