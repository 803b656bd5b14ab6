import type { JSX } from "preact";
import { Tip, Tooltip } from "#ui";
import { t } from "../../text";
import { relicAbout } from "../descriptions";
import { PairNote, isPaired } from "../parts/pair-note";
import { RelicPicture } from "../parts/pictures";
import styles from "../styles/corner.module.css";
import { useView } from "../use-realm";

/** A run from before there were slots may hold more relics than there are slots. */
export function RelicSlots(): JSX.Element | null {
  const relics = useView((view) => view.relics);
  const slots = useView(({ figures }) => figures.relicSlots.value);
  if (relics.length === 0) return null;
  return (
    <div
      class={styles.slots}
      data-guide="relics"
      role="group"
      aria-label={t("realm.relics.slots", { held: relics.length, slots })}
    >
      {relics.map((id) => {
        const name = t(`content.relics.${id}.name`);
        const tip = (
          <Tip title={name}>
            <p>{relicAbout(id)}</p>
            <PairNote relic={id} held={relics} />
          </Tip>
        );
        return (
          <Tooltip key={id} content={tip}>
            <span role="img" tabIndex={0} aria-label={name} data-paired={isPaired(id, relics)}>
              <RelicPicture id={id} />
            </span>
          </Tooltip>
        );
      })}
      {Array.from({ length: slots - relics.length }, (_, slot) => (
        <span key={slot} class={styles.empty} />
      ))}
    </div>
  );
}
