import type { JSX } from "preact";
import { ERA_IDS, eraOf } from "#games/clans/content/techs";
import { lastTurn } from "#games/clans/rulebook/victory";
import { Tip, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import { aboutOf, nameOf } from "../../words/names";
import styles from "./bar.module.css";
import { Readout } from "./readout";

export function Calendar(): JSX.Element {
  const view = useClans().view.value;
  const { turn } = view;
  const last = lastTurn(view);
  const era = eraOf(view.clan.techs);
  const subject = `eras.${ERA_IDS[era - 1]!}` as const;
  const name = t("clansHud.calendar.label", { turn, last });
  const tip = (
    <Tip title={name}>
      <p>{t("clansHud.calendar.about", { last })}</p>
      <h4>{t("clansHud.calendar.era", { era, last: ERA_IDS.length })}</h4>
      <p>{aboutOf(subject)}</p>
    </Tip>
  );
  return (
    <Readout id="calendar" name={name} icon={CLANS_ICONS.turns} colour="var(--brass)" tip={tip}>
      <span class={styles.title}>
        {t("clansHud.calendar.turn", { turn })}{" "}
        <span class={styles.last}>{t("clansHud.calendar.ofLast", { last })}</span>
      </span>
      <span class={classes(styles.under, ui.soft)}>{nameOf(subject)}</span>
    </Readout>
  );
}
