import type { JSX } from "preact";
import { DIFFICULTY_IDS, SHAPE_IDS, SIZES, SIZE_IDS } from "#games/clans/content/setup";
import { Badge } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { bonusesAt } from "../../words/bonuses";
import { optionAbout, optionName } from "../../words/setup";
import { turnsText } from "../parts/figures";
import { Cards } from "./cards";
import { type Choices, withSeats } from "./choices";
import styles from "./setup.module.css";
import { ShapePicture } from "./shape-picture";

export function WorldChoice(props: {
  choices: Choices;
  isNewcomer: boolean;
  onChange: (part: Partial<Choices>) => void;
}): JSX.Element {
  const { choices, isNewcomer, onChange } = props;
  const { size, shape, difficulty, sitters } = choices;
  return (
    <>
      <div class={styles.option}>
        <h2 class={ui.ruled}>{t("clansPages.setup.size")}</h2>
        <Cards
          label={t("clansPages.setup.size")}
          ids={SIZE_IDS}
          chosen={size}
          onChoose={(id) => onChange({ size: id, sitters: withSeats(sitters, SIZES[id].clans) })}
        >
          {(id) => (
            <>
              <strong>{optionName("size", id)}</strong>

              <small>{turnsText(SIZES[id].turns)}</small>
              {isNewcomer && id === "duel" && <Badge tone="good">{t("clansPages.setup.first")}</Badge>}
            </>
          )}
        </Cards>
        <p>
          {optionAbout("size", size)}{" "}
          {isNewcomer && size !== "duel" && (
            <span class={ui.good}>
              {t("clansPages.setup.newcomer", { size: optionName("size", "duel") })}
            </span>
          )}
        </p>
      </div>
      <div class={styles.option}>
        <h2 class={ui.ruled}>{t("clansPages.setup.shape")}</h2>
        <Cards
          label={t("clansPages.setup.shape")}
          ids={SHAPE_IDS}
          chosen={shape}
          onChoose={(id) => onChange({ shape: id })}
        >
          {(id) => (
            <>
              <ShapePicture shape={id} />
              <strong>{optionName("shape", id)}</strong>
            </>
          )}
        </Cards>
        <p>{optionAbout("shape", shape)}</p>
      </div>
      <div class={styles.option}>
        <h2 class={ui.ruled}>{t("clansPages.setup.difficulty")}</h2>
        <Cards
          label={t("clansPages.setup.difficulty")}
          ids={DIFFICULTY_IDS}
          chosen={difficulty}
          onChoose={(id) => onChange({ difficulty: id })}
        >
          {(id) => <strong>{optionName("difficulty", id)}</strong>}
        </Cards>
        <p class={styles.bonuses}>{bonusesAt(difficulty)}</p>
      </div>
    </>
  );
}
