import type { JSX } from "preact";
import { cityLedger } from "#games/clans/rulebook/city";
import { openTechs, presentStudy, techCost, turnsToLearn } from "#games/clans/rulebook/research";
import { incomeOf } from "#games/clans/rulebook/treasury";
import type { ClansView } from "#games/clans/view/types";
import { keyLabel } from "#input/actions";
import { Fact, Facts, Meter, Tip, classes, formatNumber, formatSigned } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { CLANS_ICONS, YIELD_COLOURS } from "../../icons/icons";
import { t } from "../../text";
import { cityName, nameOf } from "../../words/names";
import { outOf, turnsText } from "../words";
import styles from "./bar.module.css";
import { Readout, Total } from "./readout";

function ScienceTip(): JSX.Element {
  const view = useClans().view.value;
  const { clan, ownCities } = view;
  const { science, debt } = incomeOf(view);
  const study = presentStudy(clan);
  return (
    <Tip title={t("clansHud.science.name")} keyName={keyLabel("openResearch")}>
      <Facts>
        {ownCities.map((city) => (
          <Fact key={city.id} name={cityName(city.name)}>
            <span class={ui.count}>{formatSigned(cityLedger(view, city).yields.science)}</span>
          </Fact>
        ))}
        {debt > 0 && (
          <Fact name={t("clansHud.science.debt")}>
            <span class={classes(ui.count, ui.danger)}>{formatSigned(-debt)}</span>
          </Fact>
        )}
      </Facts>
      <Total amount={science} />
      <Facts>
        <Fact name={study ? nameOf(`techs.${study}`) : t("clansHud.science.stored")}>
          <span class={ui.count}>
            {study ? outOf(clan.science, techCost(view, study)) : formatNumber(clan.science)}
          </span>
        </Fact>
      </Facts>
      {study && study !== clan.researchGoal && (
        <p>{t("clansHud.science.goal", { name: nameOf(`techs.${clan.researchGoal!}`) })}</p>
      )}
    </Tip>
  );
}

function NoStudy({ view }: { view: ClansView }): JSX.Element {
  const why =
    openTechs(view.clan).length === 0 ? "allKnown" : view.ownCities.length > 0 ? "choose" : "noCity";
  return (
    <span class={classes(styles.title, why === "choose" ? ui.warning : ui.soft)}>
      {t(`clansHud.science.${why}`)}
    </span>
  );
}

export function Science(): JSX.Element {
  const view = useClans().view.value;
  const study = presentStudy(view.clan);
  const turns = study && turnsToLearn(view, study);
  const colour = YIELD_COLOURS.science;
  return (
    <Readout
      id="science"
      name={t("clansHud.science.name")}
      icon={CLANS_ICONS.science}
      colour={colour}
      tip={<ScienceTip />}
      opens="research"
    >
      {study ? <span class={styles.title}>{nameOf(`techs.${study}`)}</span> : <NoStudy view={view} />}
      <span class={classes(styles.under, styles.progress)}>
        <span class={classes(ui.count, styles.rate)}>{formatSigned(incomeOf(view).science)}</span>
        <Meter share={study ? view.clan.science / techCost(view, study) : 0} colour={colour} />
        {study && <span class={ui.soft}>{turns ? turnsText(turns) : t("clansHud.science.stalled")}</span>}
      </span>
    </Readout>
  );
}
