import type { JSX } from "preact";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../text";
import styles from "./roll.module.css";

/** What stands beside the finished map of Wren's Ford, in place of a recap. */
export function Roll(): JSX.Element {
  const forgotten = Object.values(t("ford.story.forgotten", { returnObjects: true }));
  return (
    <div class={styles.roll} data-part="roll">
      <p>{t("ford.finished.about")}</p>
      <h3 class={ui.soft}>{t("ford.finished.seen")}</h3>
      <ul>
        {forgotten.map(({ title }) => (
          <li key={title}>{title}</li>
        ))}
      </ul>
    </div>
  );
}
