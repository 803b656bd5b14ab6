import type { JSX } from "preact";
import { adviseResearch } from "#games/clans/advisers/research";
import { TECHS, type TechId } from "#games/clans/content/techs";
import { presentStudy, techCost, turnsToLearn } from "#games/clans/rulebook/research";
import { incomeOf } from "#games/clans/rulebook/treasury";
import { ICONS, Icon, Meter, formatNumber, formatSigned } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { CLANS_ICONS, YIELD_COLOURS } from "../../icons/icons";
import { Term } from "../../parts/subject-tip";
import { t } from "../../text";
import { effectText } from "../../words/effects";
import { nameOf } from "../../words/names";
import { turnsText } from "../parts/figures";
import { OrderButton } from "../parts/orders";
import styles from "./research.module.css";
import { subjectsOpenedBy } from "./tech-node";
import { TechWeb } from "./tech-web";

function Study({ tech }: { tech: TechId }): JSX.Element {
  const view = useClans().view.value;
  const { science, researchGoal, id: clan } = view.clan;
  const cost = techCost(view, tech);
  const opened = subjectsOpenedBy(tech, clan);
  const progress = {
    gathered: formatNumber(Math.min(science, cost)),
    cost: formatNumber(cost),
    rate: formatSigned(incomeOf(view).science),
    turns: turnsText(turnsToLearn(view, tech)),
  };
  return (
    <>
      <div class={styles.progress}>
        <p>
          <strong>
            <Term subject={`techs.${tech}`} />
          </strong>{" "}
          {t("clansPages.research.progress", progress)}
        </p>
        <Meter share={science / cost} colour={YIELD_COLOURS.science} />
      </div>
      <p class={styles.opened}>
        {opened.length > 0 && <span class={ui.soft}>{t("clansPages.research.opens")}</span>}
        {opened.map((subject) => (
          <Term key={subject} subject={subject} clan={clan} />
        ))}
        {TECHS[tech].effects.map((effect) => (
          <span key={effect.stat}>{effectText(effect)}</span>
        ))}
        {researchGoal !== tech && (
          <span class={styles.goal}>
            {t("clansPages.research.goal", {
              tech: nameOf(`techs.${researchGoal!}`),
              turns: turnsText(turnsToLearn(view, researchGoal!)),
            })}
          </span>
        )}
      </p>
    </>
  );
}

export function ResearchPage(): JSX.Element {
  const view = useClans().view.value;
  const study = presentStudy(view.clan);
  const advised = adviseResearch(view);
  return (
    <div class={styles.research}>
      <div class={styles.study}>
        <Icon glyph={CLANS_ICONS.science} colour={YIELD_COLOURS.science} />
        {study ? (
          <Study tech={study} />
        ) : (
          <p class={styles.opened}>
            {t(advised ? "clansPages.research.choose" : "clansPages.research.done")}
          </p>
        )}
        {advised && (
          <OrderButton
            order={{ type: "research", tech: advised }}
            name={t("clansPages.research.advised", { tech: nameOf(`techs.${advised}`) })}
            icon={ICONS.star}
            size="small"
            autofocus={!study}
          />
        )}
      </div>
      <TechWeb advised={advised} />
    </div>
  );
}
