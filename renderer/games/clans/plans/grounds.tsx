import type { JSX } from "preact";
import type { Plan } from "#games/clans/state/plans";
import type { Planner } from "#games/clans/view/types";
import { formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { brightColourOf } from "../pages/parts/leader";
import { t } from "../text";
import { plannerName } from "./aims";
import styles from "./plans.module.css";

/** A bar that two clans share, each by its figure. */
function Scales(props: { what: string; own: number; theirs: number; rival: Planner }): JSX.Element {
  const { what, own, theirs, rival } = props;
  const figures = { own: formatNumber(own), theirs: formatNumber(theirs) };
  return (
    <div
      class={styles.scales}
      role="img"
      aria-label={t("clansPlans.grounds.compared", { what, rival: plannerName(rival), ...figures })}
      style={{
        "--rival": brightColourOf(rival.id),
        "--share": `${own === theirs ? 50 : (100 * own) / (own + theirs)}%`,
      }}
    >
      <span>{what}</span>
      <span class={ui.count}>{figures.own}</span>
      <i />
      <span class={ui.count}>{figures.theirs}</span>
    </div>
  );
}

export function Grounds(props: { grounds: Plan["grounds"]; planners: Planner[] }): JSX.Element {
  const { grounds, planners } = props;
  const { rival, sites, might, score } = grounds;
  return (
    <section class={styles.part}>
      <h4 class={ui.ruled}>{t("clansPlans.grounds.title")}</h4>
      {rival ? (
        <>
          <p class={styles.rival} style={{ "--clan": brightColourOf(planners[rival.seat]!.id) }}>
            {t("clansPlans.grounds.against", { rival: plannerName(planners[rival.seat]!) })}
          </p>
          {(["might", "score"] as const).map((figure) => (
            <Scales
              key={figure}
              what={t(`clansPlans.grounds.${figure}`)}
              own={grounds[figure]}
              theirs={rival[figure]}
              rival={planners[rival.seat]!}
            />
          ))}
        </>
      ) : (
        <p>{t("clansPlans.grounds.alone", { might: formatNumber(might), score: formatNumber(score) })}</p>
      )}
      <p class={ui.soft}>
        {sites === 0 ? t("clansPlans.grounds.noSites") : t("clansPlans.grounds.sites", { count: sites })}
      </p>
    </section>
  );
}
