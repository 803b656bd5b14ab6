import type { JSX } from "preact";
import { keyLabel, perform } from "#input/actions";
import { haste } from "#platform/pace";
import { Button, Tip, Tooltip, formatTimes } from "#ui";
import { t } from "../../text";
import styles from "../styles/hud.module.css";

export function SpeedButton(): JSX.Element {
  const times = formatTimes(haste.value);
  const tip = (
    <Tip title={t("realm.speed.title")} keyName={keyLabel("faster")}>
      <p>{t("realm.speed.about")}</p>
    </Tip>
  );
  return (
    <Tooltip content={tip} placement="bottom">
      <Button
        variant="quiet"
        class={styles.speed}
        aria-label={t("realm.speed.name", { times })}
        data-hurried={haste.value > 1}
        data-guide="faster"
        data-repeats
        onClick={() => perform("faster")}
      >
        {times}
      </Button>
    </Tooltip>
  );
}
