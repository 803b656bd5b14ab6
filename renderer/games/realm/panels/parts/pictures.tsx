// The pictures that panels borrow from the map's art. Each is as wide as `--size`, and is named by what holds it.
import type { JSX } from "preact";
import type { PersonId } from "#games/realm/content/people";
import type { RelicId } from "#games/realm/content/relics";
import { facePicture } from "../../art/faces";
import { relicPicture } from "../../art/relics/relics";
import styles from "../styles/pictures.module.css";

export function Portrait({ person }: { person: PersonId }): JSX.Element {
  return (
    <img class={styles.portrait} data-part="portrait" src={facePicture(person)} alt="" draggable={false} />
  );
}

export function RelicPicture({ id }: { id: RelicId }): JSX.Element {
  return (
    <img class={styles.relic} data-part="relic-picture" src={relicPicture(id)} alt="" draggable={false} />
  );
}
