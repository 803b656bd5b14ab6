import type { JSX } from "preact";
import type { Maker } from "#games/realm/archive/archived-map";
import { EXPERIENCE } from "#games/realm/content/people";
import ui from "#ui/styles/utilities.module.css";
import { Portrait } from "../panels/parts/pictures";
import { rankName } from "../panels/words";
import { t } from "../text";
import styles from "./archives.module.css";

/** The legend of those who made a map, the most seasoned first. */
export function Makers({ makers }: { makers: Maker[] }): JSX.Element {
  return (
    <section class={ui.stack} data-part="makers">
      <h3 class={ui.ruled}>{t("archives.makers")}</h3>
      {makers.length === 0 && <p class={ui.soft}>{t("archives.nobody")}</p>}
      <ul class={styles.makers}>
        {bySeniority(makers).map(({ person, trait, calling, rank }, index) => (
          <li key={index}>
            <Portrait person={person} />
            <strong>{t(`content.people.${person}`)}</strong>
            <small>{rankName(Math.min(rank, EXPERIENCE.ranks.length))}</small>
            <span>
              {t("archives.maker", {
                trait: t(`content.traits.${trait}.name`),
                calling: t(`content.callings.${calling}.name`),
              })}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function bySeniority(makers: Maker[]): Maker[] {
  return makers.toSorted((a, b) => b.rank - a.rank);
}
