// The Stats pages that list what has been won.
import type { ComponentChildren, JSX } from "preact";
import { entriesOf } from "#core/objects";
import { INVESTIGATION } from "#games/realm/content/places";
import { ICONS, Icon, Medallion, Tooltip, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { describeBoon } from "../../gifts";
import { nameOfPlace } from "../../names";
import { t } from "../../text";
import { relicAbout } from "../descriptions";
import { RenameButton } from "../dialogs/rename";
import { MAP_ICONS } from "../icons/map";
import { FigureTip } from "../parts/figures";
import { lookAtTile } from "../parts/looking";
import { PairNote } from "../parts/pair-note";
import { RelicPicture } from "../parts/pictures";
import cardsStyles from "../styles/cards.module.css";
import styles from "../styles/dock.module.css";
import { useRealm, useView } from "../use-realm";
import { statText } from "../words";

interface TreasureProps {
  name: string;
  about: string;
  picture?: ComponentChildren;
  children?: ComponentChildren;
}

function Treasure({ name, about, picture, children }: TreasureProps): JSX.Element {
  return (
    <li>
      {picture ?? <Medallion icon={ICONS.star} colour="var(--influence)" />}
      <span class={cardsStyles.cardWords}>
        <strong>{name}</strong>
        <span class={ui.soft}>{about}</span>
        {children}
      </span>
    </li>
  );
}

export function RelicsPage(): JSX.Element {
  const relics = useView((view) => view.relics);
  const boons = useView((view) => view.boons);
  const { geckoLevels, creatures } = useView((view) => view.companions);
  const companions = [
    ...(geckoLevels > 0 ? (["gecko"] as const) : []),
    ...(Object.keys(creatures).length > 0 ? (["creatures"] as const) : []),
  ];
  if (relics.length + boons.length + companions.length === 0) {
    return (
      <p class={ui.empty}>
        <Icon glyph={MAP_ICONS.ruin} />
        {t("realm.relics.none", { choices: INVESTIGATION.relicChoices })}
      </p>
    );
  }
  return (
    <ul class={styles.relicShelf}>
      {relics.map((id) => (
        <Treasure
          key={id}
          picture={<RelicPicture id={id} />}
          name={t(`content.relics.${id}.name`)}
          about={relicAbout(id)}
        >
          <PairNote relic={id} held={relics} />
        </Treasure>
      ))}
      {boons.map((id) => (
        <Treasure key={id} {...describeBoon(id)} />
      ))}
      {companions.map((who) => (
        <Treasure key={who} {...t(`wilds.companions.${who}`, { returnObjects: true })} />
      ))}
    </ul>
  );
}

export function PlacesPage(): JSX.Element {
  const context = useRealm();
  const places = useView((view) => view.places);
  if (places.length === 0) {
    return (
      <p class={ui.empty}>
        <Icon glyph={ICONS.quill} />
        {t("survey.places.none")}
      </p>
    );
  }
  return (
    <ul class={styles.relicShelf}>
      {places.map((place) => (
        <li key={place.id}>
          <button type="button" class={styles.placeName} onClick={() => lookAtTile(context, place.anchor)}>
            <span class={cardsStyles.cardWords}>
              <strong translate={false}>{nameOfPlace(context.view.peek(), place)}</strong>
              <span class={ui.soft}>{t(`content.features.${place.kind}`)}</span>
            </span>
          </button>
          <RenameButton place={place} />
        </li>
      ))}
    </ul>
  );
}

/** Figures that have a bonus come first. */
export function FiguresPage(): JSX.Element {
  const figures = entriesOf(useView((view) => view.figures));
  const ordered = figures.toSorted(
    ([, a], [, b]) => Math.sign(b.bonuses.length) - Math.sign(a.bonuses.length),
  );
  return (
    <ul class={styles.figures}>
      {ordered.map(([stat, figure]) => (
        <li key={stat}>
          <Tooltip content={<FigureTip stat={stat} figure={figure} />}>
            <div tabIndex={0} data-changed={figure.bonuses.length > 0}>
              <span class={classes(ui.soft, styles.soft)}>{t(`content.stats.${stat}`)}</span>
              {figure.bonuses.length > 0 && <Icon glyph={ICONS.star} />}
              <span class={ui.count}>{statText(stat, figure.value)}</span>
            </div>
          </Tooltip>
        </li>
      ))}
    </ul>
  );
}
