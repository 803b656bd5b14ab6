import type { ComponentChildren, JSX } from "preact";
import { roveByArrows } from "#ui";
import styles from "./setup.module.css";

interface CardsProps<Id> {
  label: string;
  ids: readonly Id[];
  chosen: Id;
  onChoose: (id: Id) => void;
  children: (id: Id) => ComponentChildren;
}

/** A row of cards, of which one is chosen. */
export function Cards<Id extends string>({
  label,
  ids,
  chosen,
  onChoose,
  children,
}: CardsProps<Id>): JSX.Element {
  return (
    <div class={styles.cards} role="radiogroup" aria-label={label} onKeyDown={roveByArrows}>
      {ids.map((id) => (
        <button
          key={id}
          type="button"
          role="radio"
          aria-checked={id === chosen}
          tabIndex={id === chosen ? 0 : -1}
          onClick={() => onChoose(id)}
        >
          {children(id)}
        </button>
      ))}
    </div>
  );
}
