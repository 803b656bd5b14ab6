import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "#locales/text";
import { holdGame } from "#platform/pace";
import { Button } from "./button";
import { classes } from "./classes";
import { stackDialog } from "./dialog-stack";
import { Flourish, type Glyph, Icon } from "./icon";
import { ICONS } from "./icons";
import styles from "./styles/layers.module.css";
import ui from "./styles/utilities.module.css";

export interface DialogProps {
  title: string;
  icon?: Glyph;
  /** Called for Esc, the cross and a click outside. Without it, the dialog must be answered. */
  onClose?: () => void;
  /** False for a dialog that may open in the middle of the player's clicking. */
  closesOutside?: boolean;
  /** False for a dialog that the game may go on behind. */
  holds?: boolean;
  /** A `full` dialog is the whole window, and its title is only for readers. */
  size?: "narrow" | "medium" | "wide" | "vast" | "full";
  surface?: "ink" | "parchment";
  /** The buttons along the foot. One marked `autofocus` takes the focus first. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

const TAB_STOPS = ":is(button, input, textarea, a[href], [tabindex]):not(:disabled, [tabindex='-1'])";

/** A modal element keeps focus off the page, but would let Tab leave for the browser's own controls. */
function wrapFocus(event: KeyboardEvent, sheet: HTMLElement): void {
  const stops = [...sheet.querySelectorAll<HTMLElement>(TAB_STOPS)];
  if (event.shiftKey) stops.reverse();
  const atEnd = event.target === stops.at(-1) || (event.shiftKey && event.target === sheet);
  if (!atEnd) return;
  event.preventDefault();
  stops[0]?.focus();
}

/** Open for as long as it is rendered. It holds the game, traps focus, and hands focus back when it goes. */
export function Dialog(props: DialogProps): JSX.Element {
  const { title, icon, onClose, closesOutside = true, size, surface = "ink", actions, children } = props;
  const element = useRef<HTMLDialogElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>("[autofocus]") ?? sheet.current)?.focus();
    const release = props.holds === false ? undefined : holdGame();
    const unstack = stackDialog(dialog);
    return () => {
      dialog.close();
      unstack();
      release?.();
    };
  }, []);

  // Preact may take the element out before it is closed, and then the browser restores no focus.
  const opener = useRef(document.activeElement);
  useLayoutEffect(
    () => () => {
      (opener.current as HTMLElement | null)?.focus({ preventScroll: true });
      // A closed dialog lingers in Preact's tree, and must not keep the stage of a game that it has left.
      opener.current = null;
    },
    [],
  );

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || (event.target as Element).closest("dialog") !== element.current) return;
    if (event.key === "Tab") wrapFocus(event, sheet.current!);
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) onClose?.();
  };

  return (
    <dialog
      ref={element}
      class={styles.dialog}
      aria-labelledby={titleId}
      onKeyDown={onKeyDown}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
      // A browser's own Back closes the element in the end, whatever `cancel` says, and the game would stay held.
      onClose={() => element.current?.showModal()}
      onMouseDown={(event) => {
        if (event.target !== element.current) return;
        event.preventDefault();
        if (closesOutside) onClose?.();
      }}
    >
      <div
        ref={sheet}
        class={classes(styles.sheet, size !== "full" && ui.framed)}
        data-part="sheet"
        data-surface={surface}
        data-size={size}
        tabIndex={-1}
      >
        <header class={size === "full" ? ui.forReaders : undefined}>
          <h2 id={titleId}>
            {icon && <Icon glyph={icon} />}
            {title}
          </h2>
          <Flourish />
          {onClose && (
            <Button variant="quiet" icon={ICONS.close} aria-label={t("shell.close")} onClick={onClose} />
          )}
        </header>
        <div class={styles.sheetBody}>{children}</div>
        {actions && <footer class={ui.row}>{actions}</footer>}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead. */
  confirm: string;
  onConfirm: () => void;
  onCancel: () => void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, confirm, onConfirm, onCancel, children }: ConfirmProps): JSX.Element {
  const actions = (
    <>
      <Button autofocus onClick={onCancel}>
        {t("shell.cancel")}
      </Button>
      <Button variant="danger" onClick={onConfirm}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onCancel} actions={actions}>
      {children}
    </Dialog>
  );
}
