import type { JSX } from "preact";
import { sumBy } from "#core/maths";
import { Fact, Facts, Tip, Tooltip, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { type Commission, openMarks } from "../../lookups";
import { t } from "../../text";
import { lookAtTile } from "../parts/looking";
import { Coins } from "../parts/price";
import styles from "../styles/corner.module.css";
import { useRealm, useView } from "../use-realm";
import { commissionTask } from "../wild-words";
import { outOf } from "../words";

function Entry({ commission }: { commission: Commission }): JSX.Element {
  const context = useRealm();
  const { marks, reward } = commission;
  const left = openMarks([commission]);
  const pays = { gold: sumBy(left, (mark) => mark.pays.gold ?? 0) };
  const task = commissionTask(context.view.peek(), commission);
  const reached = outOf(marks.length - left.length, marks.length);
  const tip = (
    <Tip title={task}>
      <p>{t("survey.commissions.about")}</p>
      <Facts>
        <Fact name={t("survey.commissions.reached")}>{reached}</Fact>
        <Fact name={t("survey.commissions.marksPay")}>
          <Coins of={pays} sign="+" />
        </Fact>
        <Fact name={t("survey.commissions.reward")}>
          <Coins of={reward} sign="+" />
        </Fact>
      </Facts>
      <p class={ui.soft}>{t("survey.commissions.look")}</p>
    </Tip>
  );
  return (
    <li>
      <Tooltip content={tip} placement="right">
        <button type="button" data-part="commission" onClick={() => lookAtTile(context, left[0]!.tile)}>
          <span class={styles.task}>{task}</span>
          <span class={classes(styles.tally, ui.count, ui.soft)}>{reached}</span>
          <Coins of={pays} />
        </button>
      </Tooltip>
    </li>
  );
}

export function Commissions(): JSX.Element | null {
  const commissions = useView((view) => view.commissions);
  if (commissions.length === 0) return null;
  return (
    <section
      class={styles.commissions}
      data-surface="ink"
      data-guide="commissions"
      aria-label={t("survey.commissions.title")}
    >
      <header>
        <h2>{t("survey.commissions.title")}</h2>
        <span class={ui.soft}>{t("survey.commissions.byHand")}</span>
      </header>
      <ul>
        {commissions.map((commission) => (
          <Entry key={commission.id} commission={commission} />
        ))}
      </ul>
    </section>
  );
}
