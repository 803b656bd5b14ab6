import type { JSX } from "preact";
import { ICONS, Icon } from "#ui";
import { t } from "../text";
import styles from "./being-drawn.module.css";

/** Lies over a picture that is not ready. It fills its parent, and in a small one is only the pen. */
export function BeingDrawn(): JSX.Element {
  return (
    <span class={styles.over} data-part="being-drawn" aria-hidden="true">
      <span>
        <Icon glyph={ICONS.quill} />
        <i>{t("archives.beingDrawn")}</i>
      </span>
    </span>
  );
}
