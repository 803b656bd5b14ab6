import type { JSX } from "preact";
import { keysOf, recordOf } from "#core/objects";
import { SCORE, type ScorePart, type Standing } from "#games/clans/content/victory";
import { scoreOf } from "#games/clans/rulebook/victory";
import { classes, formatDecimal, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { Emblem } from "../../parts/emblem";
import { t } from "../../text";
import { nameOf } from "../../words/names";
import styles from "./victory.module.css";

const PARTS = keysOf(SCORE);

/** A clan that has fallen has none. */
function pointsFor(standing: Standing, part: ScorePart): number {
  if (standing.score === 0) return 0;
  return scoreOf({ ...recordOf(PARTS, () => 0), [part]: standing[part] });
}

/** The known clans, best first, each with what it has and the points that that brings. */
export function ScoreTable(): JSX.Element {
  const { clans, seat } = useClans().view.value;
  const ranked = clans.filter((clan) => clan !== null).sort((a, b) => b.standing.score - a.standing.score);
  return (
    <table class={styles.scores}>
      <thead>
        <tr>
          <td />
          {PARTS.map((part) => (
            <th key={part} scope="col">
              {t(`clansPages.standings.${part}`)}
              <small>{t("clansPages.victory.each", { points: formatDecimal(SCORE[part]) })}</small>
            </th>
          ))}
          <th scope="col">{t("clansPages.standings.score")}</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map(({ id, alive, standing, seat: theirs }) => (
          <tr key={id} aria-current={theirs === seat}>
            <th scope="row">
              <Emblem clan={id} />
              {nameOf(`clans.${id}`)}
              {!alive && <i class={ui.soft}>{t("clansPages.clans.stances.fallen")}</i>}
            </th>
            {PARTS.map((part) => (
              <td key={part} class={ui.count}>
                {formatNumber(standing[part])}{" "}
                <small class={ui.soft}>
                  {t("clansPages.victory.points", { points: pointsFor(standing, part) })}
                </small>
              </td>
            ))}
            <td class={classes(ui.count, styles.total)}>{formatNumber(standing.score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
