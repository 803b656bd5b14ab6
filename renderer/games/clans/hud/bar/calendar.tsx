import { Fragment, type JSX } from "preact";
import { ERA_IDS, eraOf } from "#games/clans/content/techs";
import { lastTurn } from "#games/clans/rulebook/victory";
import type { ClansView } from "#games/clans/view/types";
import { Tip, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import { bonusesAt } from "../../words/bonuses";
import { aboutOf, nameOf } from "../../words/names";
import { optionName } from "../../words/setup";
import styles from "./bar.module.css";
import { Readout } from "./readout";

/** The game's difficulty, or those of the clans that have been met, which `fog-sim` can set one by one. */
function Bonuses({ view }: { view: ClansView }): JSX.Element {
  const met = new Set(view.clans.flatMap((clan) => clan?.difficulty ?? []));
  const passages = (met.size > 0 ? [...met] : [view.difficulty]).map((id) => (
    <Fragment key={id}>
      <h4>{t("clansPages.setup.playedOn", { difficulty: optionName("difficulty", id) })}</h4>
      <p>{bonusesAt(id)}</p>
    </Fragment>
  ));
  return <>{passages}</>;
}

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
      <Bonuses view={view} />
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
