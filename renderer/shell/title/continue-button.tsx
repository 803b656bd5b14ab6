import type { JSX } from "preact";
import { t } from "#locales/text";
import type { Slot } from "#storage/slots/save-store";
import { Button } from "#ui";
import { MAIN_GAME_ID, manifestNamed } from "../games";
import { openSlot } from "../saves/kingdoms";
import { nameOf } from "../saves/save-card";
import styles from "./title.module.css";

/** Opens the kingdom that it names, in the tale that it names if it was left in one. */
export function ContinueButton({ slot }: { slot: Slot }): JSX.Element {
  const { card } = slot;
  const tale = card && card.lastPlayed !== MAIN_GAME_ID && manifestNamed(card.lastPlayed)?.label().name;
  return (
    <Button
      variant="primary"
      size="large"
      class={styles.titleContinue}
      aria-labelledby="continue"
      aria-describedby="continue-name"
      autofocus
      onClick={() => void openSlot(slot.id)}
    >
      <span id="continue">{t("shell.title.continue")}</span>{" "}
      <small id="continue-name">{[nameOf(card), tale].filter(Boolean).join(" · ")}</small>
    </Button>
  );
}
