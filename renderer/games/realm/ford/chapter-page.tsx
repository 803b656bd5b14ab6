import type { JSX } from "preact";
import { listFormat } from "#locales/formats";
import ui from "#ui/styles/utilities.module.css";
import { MapPicture } from "../archives/map-picture";
import { INKS } from "../land/looks/inks";
import { Portrait } from "../panels/parts/pictures";
import { t } from "../text";
import type { Chapter } from "./afterwards";
import styles from "./epilogue.module.css";

const MOST_MAPS = 4;

/** Stands for maps that were never kept: a view of the country, in its own colours. */
function Keepsake({ land }: Pick<Chapter, "land">): JSX.Element {
  const { open, forest, water, mountain } = INKS[land === "wrensFord" ? "heartlands" : land];
  return (
    <figure class={styles.keepsake} data-surface="parchment">
      <svg
        viewBox="0 0 200 110"
        aria-hidden="true"
        stroke="#2b1f12"
        stroke-width="0.7"
        stroke-linejoin="round"
      >
        <circle cx="150" cy="26" r="10" fill="#f5d98c" />
        <path d="M14 70l26-36 12 13 20-29 26 36 12-12 30 30z" fill={mountain} />
        <path d="M72 18l4 20-7 10 6 16M40 34l2 14-5 9M110 42l2 14" fill="none" />
        <path d="M4 76q40-20 88-8t104 0q-8 34-96 36T4 76z" fill={open} />
        <path d="M96 69q-18 8 4 14t-22 20q20 2 38 0 22-16-4-23t-10-10z" fill={water} />
        {[26, 38, 50, 140, 152, 166].map((x, at) => (
          <path key={x} d={`M${x} ${84 + (at % 2) * 5}v-4h-6l6-15 6 15h-6`} fill={forest} />
        ))}
      </svg>
      <figcaption>{t("ford.epilogue.unkept")}</figcaption>
    </figure>
  );
}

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
        {shown.length === 0 && <Keepsake land={land} />}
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
