import type { JSX } from "preact";
import type { ClanId } from "#games/clans/content/clans";
import type { Subject } from "#games/clans/content/subjects";
import { Icon } from "#ui";
import { iconOf } from "../icons/subjects";
import styles from "./parts.module.css";
import { painterOf } from "./pictures";

/** Decoration, in a square as wide as `--size`. A unit or a building wears the clan's colours. */
export function SubjectPicture({ subject, clan }: { subject: Subject; clan?: ClanId }): JSX.Element {
  const picture = painterOf(subject)?.(clan);
  return picture === undefined ? (
    <span class={styles.glyph} data-part="subject-picture">
      <Icon glyph={iconOf(subject)} />
    </span>
  ) : (
    <img class={styles.picture} data-part="subject-picture" src={picture} alt="" draggable={false} />
  );
}
