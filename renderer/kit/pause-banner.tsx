import type { JSX } from "preact";
import { currentRun } from "#client/sim-client";
import { keyLabel } from "#input/actions";
import { t } from "#locales/text";
import { paused } from "#platform/pace";
import { Button, ICONS, Icon, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import styles from "./pause-banner.module.css";

/** The banner is small, so that the map stays in plain view. A replay has its own bar to say so. */
export function PauseBanner({ slim }: { slim?: boolean }): JSX.Element | null {
  if (!paused.value || currentRun.value?.watching) return null;
  return (
    <div class={classes(styles.pauseBanner, slim ? styles.slim : ui.framed)} data-surface="ink" role="status">
      <strong>
        <Icon glyph={ICONS.pause} /> {t("shell.pause.title")}
      </strong>
      <span class={classes(ui.soft, styles.soft)} data-part="pause-hint">
        {t("shell.pause.about")}
      </span>
      <Button size="small" onClick={() => (paused.value = false)}>
        {t("shell.pause.resume")}
        <kbd aria-hidden="true">{keyLabel("pause")}</kbd>
      </Button>
    </div>
  );
}

/** The banner at the top of a positioned element, for a screen that has no other banners to stack it with. */
export function FloatingPauseBanner({ class: extra }: { class?: string }): JSX.Element {
  return (
    <div class={classes(styles.floating, extra)}>
      <PauseBanner />
    </div>
  );
}
