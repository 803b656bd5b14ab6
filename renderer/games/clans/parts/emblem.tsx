import type { JSX } from "preact";
import type { ClanId } from "#games/clans/content/clans";
import { emblemPicture } from "../art/emblems";
import styles from "./parts.module.css";

/** Decoration, as wide as `--size`, or else a little taller than the text: whatever holds it names the clan. */
export function Emblem({ clan }: { clan: ClanId }): JSX.Element {
  return <img class={styles.emblem} data-part="emblem" src={emblemPicture(clan)} alt="" draggable={false} />;
}
