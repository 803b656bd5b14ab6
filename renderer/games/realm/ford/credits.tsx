import type { JSX } from "preact";
import { AUTHOR, LIBRARIES, TYPEFACES } from "#kit/credits";
import ui from "#ui/styles/utilities.module.css";
import { Portrait } from "../panels/parts/pictures";
import { rankName } from "../panels/words";
import { t } from "../text";
import type { Part } from "./afterwards";
import styles from "./epilogue.module.css";

export function Credits({ cast }: { cast: Part[] }): JSX.Element {
  return (
    <div class={styles.credits}>
      <section>
        <h3>{t("ford.epilogue.credits.made")}</h3>
        <p class={styles.prose} translate={false}>
          {AUTHOR}
        </p>
      </section>
      <section>
        <h3>{t("ford.epilogue.credits.cast")}</h3>
        <ul class={styles.cast}>
          {cast.map(({ person, rank, maps }) => (
            <li key={person}>
              <Portrait person={person} />
              <strong>{t(`content.people.${person}`)}</strong>
              <small class={ui.soft}>
                {t("ford.epilogue.credits.part", { rank: rankName(rank), count: maps })}
              </small>
            </li>
          ))}
        </ul>
        <p class={styles.prose}>{t("ford.epilogue.credits.you")}</p>
      </section>
      <section>
        <h3>{t("shell.about.type")}</h3>
        <p class={ui.soft} translate={false}>
          {TYPEFACES.join(", ")}
        </p>
      </section>
      <section>
        <h3>{t("shell.about.libraries")}</h3>
        <p class={ui.soft} translate={false}>
          {Object.values(LIBRARIES).join(", ")}
        </p>
      </section>
    </div>
  );
}
