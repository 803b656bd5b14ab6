// What the clan's land gives it.
import type { JSX } from "preact";
import { LUXURY_IDS, STRATEGIC_IDS, SUPPLY } from "#games/clans/content/resources";
import { statOf } from "#games/clans/rulebook/effects";
import { luxuriesOf, luxuryTradeOf, supplyOf } from "#games/clans/rulebook/supply";
import { Tooltip, classes, formatNumber, formatSigned, toneClass } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { SubjectPicture } from "../../parts/subject-picture";
import { SubjectTip, Term } from "../../parts/subject-tip";
import { t } from "../../text";
import { nameOf } from "../../words/names";
import styles from "./treasury.module.css";

const COLUMNS = ["total", "used", "spare"] as const;

export function Luxuries(): JSX.Element {
  const view = useClans().view.value;
  const { gained, forgone } = luxuryTradeOf(view);
  const held = [...luxuriesOf(view).filter((id) => !forgone.includes(id)), ...gained];
  const each = formatSigned(statOf(view, "happinessPerLuxury"));
  return (
    <section>
      <h3 class={ui.ruled}>
        {t("clansPages.treasury.luxuries", { held: held.length, all: LUXURY_IDS.length })}
      </h3>
      <p class={ui.soft}>{t("clansPages.treasury.aboutLuxuries", { each })}</p>
      <div class={styles.luxuries}>
        {LUXURY_IDS.map((id) => (
          <Tooltip key={id} content={<SubjectTip subject={`resources.${id}`} />}>
            <div role="group" tabIndex={0} data-held={held.includes(id)}>
              <SubjectPicture subject={`resources.${id}`} />
              {nameOf(`resources.${id}`)}
              {held.includes(id) && <b class={classes(ui.count, ui.good)}>{each}</b>}
            </div>
          </Tooltip>
        ))}
      </div>
    </section>
  );
}

export function StrategicLedger(): JSX.Element {
  const view = useClans().view.value;
  const supply = supplyOf(view);
  return (
    <section>
      <h3 class={ui.ruled}>{t("clansPages.treasury.strategic")}</h3>
      <table class={styles.ledger}>
        <thead>
          <tr>
            <td />
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`clansPages.treasury.${column}Supply`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {STRATEGIC_IDS.map((id) => (
            <tr key={id}>
              <th scope="row">
                <SubjectPicture subject={`resources.${id}`} /> <Term subject={`resources.${id}`} />
              </th>
              {COLUMNS.map((column) => (
                <td
                  key={column}
                  class={classes(ui.count, toneClass(supply[id][column] < 0 ? "danger" : "plain"))}
                >
                  {formatNumber(supply[id][column])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class={ui.soft}>
        {t("clansPages.treasury.aboutStrategic", {
          soldiers: SUPPLY.perDeposit + statOf(view, "supply"),
          each: SUPPLY.productionPerSpare,
          most: SUPPLY.mostProduction,
        })}
      </p>
    </section>
  );
}
