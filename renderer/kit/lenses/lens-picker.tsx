// Choosing a way of looking at a map, and reading its key. It knows no game.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { combineCleanups } from "#core/cleanup";
import { type ActionId, keyLabel, onAction } from "#input/actions";
import { t } from "#locales/text";
import { Button, type Glyph, Tip, Tooltip, announce } from "#ui";
import styles from "./lenses.module.css";

export interface LensChoice<Id> {
  id: Id;
  name: string;
  about: string;
  icon: Glyph;
  action: ActionId;
  /** While this holds, its key is left to whatever else listens for it. */
  lendsKey?: () => boolean;
}

/** One lens at a time, or none. Choosing it again puts it away, and so does stepping past the last. */
export function LensPicker<Id extends string>(props: {
  lenses: LensChoice<Id>[];
  chosen: Signal<Id | null>;
}): JSX.Element {
  const { lenses, chosen } = props;
  const choose = (lens: LensChoice<Id> | undefined): void => {
    const next = lens?.id === chosen.peek() ? undefined : lens;
    chosen.value = next?.id ?? null;
    announce(next ? `${next.name}. ${next.about}` : t("history.lenses.none"));
  };
  useEffect(() => {
    return combineCleanups(
      onAction("nextLens", () => choose(lenses[lenses.findIndex(({ id }) => id === chosen.peek()) + 1])),
      ...lenses.map((lens) =>
        onAction(
          lens.action,
          () => choose(lens),
          () => !lens.lendsKey?.(),
        ),
      ),
    );
  }, [lenses, chosen]);

  return (
    <div
      class={styles.lensPicker}
      data-part="lens-picker"
      role="group"
      aria-label={t("history.lenses.title")}
    >
      <span aria-hidden="true">{t("history.lenses.title")}</span>
      {lenses.map((lens) => (
        <Tooltip
          key={lens.id}
          content={
            <Tip title={lens.name} keyName={keyLabel(lens.action)}>
              {lens.about}
            </Tip>
          }
        >
          <Button
            variant="quiet"
            icon={lens.icon}
            aria-label={t("history.lenses.named", { name: lens.name })}
            aria-pressed={chosen.value === lens.id}
            onClick={() => choose(lens)}
          />
        </Tooltip>
      ))}
    </div>
  );
}
