import type { ComponentChildren, JSX } from "preact";
import { keyLabel } from "#input/actions";
import { t } from "#locales/text";
import { paused } from "#platform/pace";
import { ICONS, ToastShelf, classes } from "#ui";
import { IconButton } from "#ui/icon-button";
import { useShell } from "./shell";
import styles from "./top-bar.module.css";

interface TopBarProps {
  /** With a label the bar is a region of that name. Without, it is the page's banner, and should hold a heading. */
  label?: string;
  class?: string;
  /** The game's own buttons, which go before pause, the settings and the menu. */
  buttons?: ComponentChildren;
  /** False for a game of turns, which has no clock to stop. */
  pauses?: boolean;
  children: ComponentChildren;
}

export function TopBar(props: TopBarProps): JSX.Element {
  const { label, class: extra, buttons, pauses = true, children, ...marks } = props;
  const { openDialog } = useShell();
  const Tag = label ? "section" : "header";
  return (
    <Tag
      {...marks}
      class={classes(styles.topBar, extra)}
      data-part="top-bar"
      data-surface="ink"
      aria-label={label}
    >
      {children}
      <div class={styles.systemButtons} data-part="system-buttons">
        {buttons}
        {pauses && (
          <IconButton
            label={t(paused.value ? "shell.pause.unpause" : "shell.pause.pause")}
            icon={paused.value ? ICONS.play : ICONS.pause}
            keyName={keyLabel("pause")}
            onClick={() => (paused.value = !paused.value)}
          />
        )}
        <IconButton
          label={t("shell.settings.title")}
          icon={ICONS.settings}
          onClick={() => openDialog("settings")}
        />
        <IconButton
          label={t("shell.menu.title")}
          icon={ICONS.menu}
          keyName={keyLabel("menu")}
          onClick={() => openDialog("menu")}
        />
      </div>
    </Tag>
  );
}

/** Goes straight after the top bar, and hangs the toasts from its left end. */
export function TopBarToasts(): JSX.Element {
  return (
    <div class={styles.toasts}>
      <ToastShelf />
    </div>
  );
}
