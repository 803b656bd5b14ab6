import type { JSX } from "preact";
import { listFormat } from "#locales/formats";
import ui from "#ui/styles/utilities.module.css";
import { Keepsake } from "./keepsake";
import { MapPicture } from "../archives/map-picture";
import { Portrait } from "../panels/parts/pictures";
import { t } from "../text";
import type { Chapter } from "./afterwards";
import styles from "./epilogue.module.css";

const MOST_MAPS = 4;

/** One land: its maps, what became of it, and who drew it. */
export function ChapterPage({ chapter }: { chapter: Chapter }): JSX.Element {
  const { land, maps, names, makers, told } = chapter;
  const shown = maps.slice(0, MOST_MAPS);
  const people = listFormat({}).format(makers.map((person) => t(`content.people.${person}`)));
  return (
    <div class={styles.chapter}>
      <div class={styles.maps} data-count={shown.length}>
        {shown.map((map) => (
          <MapPicture key={map.run} map={map} />
        ))}
        {shown.length === 0 && land !== "wrensFord" && <Keepsake region={land} />}
      </div>
      <div class={styles.words}>
        <p class={styles.prose}>{t(`ford.story.afterwards.${land}`)}</p>
        {names.length > 0 && (
          <section>
            <h3 class={ui.ruled}>{t("ford.epilogue.names")}</h3>
            <ul class={styles.names}>
              {names.map((name) => (
                <li key={name}>{name}</li>
              ))}
            </ul>
          </section>
        )}
        {makers.length > 0 && (
          <section>
            <h3 class={ui.ruled}>{t("ford.epilogue.makers", { people })}</h3>
            <ul class={styles.fates}>
              {told.map((person) => (
                <li key={person}>
                  <Portrait person={person} />
                  {t(`ford.story.fates.${person}`)}
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </div>
  );
}
