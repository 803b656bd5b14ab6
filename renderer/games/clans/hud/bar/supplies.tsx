import type { JSX } from "preact";
import { STRATEGIC_IDS, type StrategicId } from "#games/clans/content/resources";
import { MODIFIERS } from "#games/clans/content/war";
import { type Supply, supplyOf } from "#games/clans/rulebook/supply";
import { Fact, Facts, Tip, Tooltip, classes, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { SubjectPicture } from "../../parts/subject-picture";
import { t } from "../../text";
import { aboutOf, nameOf } from "../../words/names";
import { signedPercent } from "../../words/numbers";
import { outOf } from "../words";
import styles from "./bar.module.css";

function Stock({ id, total, used, spare }: Supply & { id: StrategicId }): JSX.Element {
  const name = nameOf(`resources.${id}`);
  const isNone = total === 0 && used === 0;
  const tip = (
    <Tip title={name}>
      <p>{aboutOf(`resources.${id}`)}</p>
      <Facts>
        <Fact name={t("clansHud.supply.total")}>{formatNumber(total)}</Fact>
        <Fact name={t("clansHud.supply.used")}>{formatNumber(used)}</Fact>
        <Fact name={t("clansHud.supply.spare")}>
          <strong>{formatNumber(spare)}</strong>
        </Fact>
      </Facts>
      {isNone && <p class={ui.soft}>{t("clansHud.supply.none")}</p>}
      {spare < 0 && (
        <p class={ui.danger}>{t("clansHud.supply.short", { percent: signedPercent(MODIFIERS.shortage) })}</p>
      )}
    </Tip>
  );
  return (
    <Tooltip content={tip} placement="bottom">
      <div
        class={styles.stock}
        role="group"
        tabIndex={0}
        data-none={isNone}
        aria-label={t("clansHud.supply.label", { name, spare, total })}
      >
        <SubjectPicture subject={`resources.${id}`} />
        <span class={classes(ui.count, spare < 0 && ui.danger, isNone && ui.soft)}>
          {isNone ? formatNumber(total) : outOf(spare, total)}
        </span>
      </div>
    </Tooltip>
  );
}

export function Supplies(): JSX.Element {
  const supply = supplyOf(useClans().view.value);
  return (
    <div class={styles.supplies} role="group" aria-label={t("clansHud.supply.name")}>
      {STRATEGIC_IDS.map((id) => (
        <Stock key={id} id={id} {...supply[id]} />
      ))}
    </div>
  );
}
