import type { JSX } from "preact";
import type { ClanId } from "#games/clans/content/clans";
import { sunlit } from "#stage/colour";
import { CLAN_COLOURS } from "../../art/colours";
import { leaderPicture } from "../../art/leaders/leaders";
import type { Mood } from "../../art/leaders/portrait";
import { t } from "../../text";
import styles from "./parts.module.css";

/** A clan's colour, light enough to show on ink. */
export function brightColourOf(clan: ClanId): string {
  return sunlit(CLAN_COLOURS[clan].main, 0.25);
}

export function Portrait({ clan, mood }: { clan: ClanId; mood: Mood }): JSX.Element {
  return <img class={styles.portrait} data-part="portrait" src={leaderPicture(clan, mood)} alt="" />;
}

export function Speech({ line }: { line: string }): JSX.Element {
  return (
    <blockquote class={styles.speech} data-part="speech" data-surface="parchment">
      {t("clansPages.quoted", { line })}
    </blockquote>
  );
}
