// What the Heirloom and Veteran warrants let the player take along.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Tip, Tooltip, roveByArrows } from "#ui";
import { relicAbout, traitText } from "../panels/descriptions";
import { Portrait, RelicPicture } from "../panels/parts/pictures";
import { useRealm } from "../panels/use-realm";
import { rankName } from "../panels/words";
import { t } from "../text";
import { type Plans, packable } from "./itinerary";
import styles from "./packing.module.css";

interface Item {
  name: string;
  about: string[];
  picture: ComponentChildren;
  isChosen: boolean;
  choose?(): void;
}

function Shelf({ label, items }: { label: string; items: Item[] }): JSX.Element | null {
  const id = useId();
  if (items.length === 0) return null;
  return (
    <div class={styles.shelf}>
      <p>
        <b id={id}>{label}</b> {items.find(({ isChosen }) => isChosen)?.name}
      </p>
      <div role="radiogroup" aria-labelledby={id} onKeyDown={roveByArrows}>
        {items.map(({ name, about, picture, isChosen, choose }) => (
          <Tooltip
            key={name}
            content={
              <Tip title={name}>
                {about.map((line) => (
                  <p key={line}>{line}</p>
                ))}
              </Tip>
            }
          >
            <button
              type="button"
              role="radio"
              aria-label={name}
              aria-checked={isChosen}
              tabIndex={isChosen ? 0 : -1}
              onClick={choose}
            >
              {picture}
            </button>
          </Tooltip>
        ))}
      </div>
    </div>
  );
}

/** Where there is no choice to make, it shows what the last run was given and hands on. */
export function Packing({ plans: { itinerary, choose } }: { plans: Plans }): JSX.Element {
  const view = useRealm().view.value;
  const { relics, veterans } = packable(view);
  const isHandedOn = view.phase === "defeated" || view.errand.kind === "ford";
  const { heirloom, veteran } = view.baggage;

  const relicItems = (isHandedOn && heirloom ? [heirloom] : relics).map((id) => ({
    name: t(`content.relics.${id}.name`),
    about: [relicAbout(id)],
    picture: <RelicPicture id={id} />,
    isChosen: isHandedOn || id === itinerary.heirloom,
    ...(!isHandedOn && { choose: () => choose({ heirloom: id }) }),
  }));
  const personItem = ({ person, trait }: NonNullable<typeof veteran>, rank: string[] = []): Item => ({
    name: t(`content.people.${person}`),
    about: [...rank, traitText(trait)],
    picture: <Portrait person={person} />,
    isChosen: true,
  });
  const people = veterans.map((unit) => ({
    ...personItem(unit, [rankName(unit.rank)]),
    isChosen: unit.id === itinerary.veteran,
    choose: () => choose({ veteran: unit.id }),
  }));
  return (
    <div class={styles.packing}>
      <Shelf label={t("content.upgrades.heirloom.name")} items={relicItems} />
      <Shelf
        label={t("content.upgrades.veteran.name")}
        items={isHandedOn && veteran ? [personItem(veteran)] : people}
      />
    </div>
  );
}
