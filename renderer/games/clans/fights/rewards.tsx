import type { JSX } from "preact";
import { type Glyph, Icon, formatNumber } from "#ui";
import { useClans } from "../context";
import { CLANS_ICONS } from "../icons/icons";
import { t } from "../text";
import { describeNote } from "../words/notes";
import styles from "./fights.module.css";
import type { FightReport } from "./log";
import { luckOf } from "./parties";

const LUCK_ICONS = { good: CLANS_ICONS.happy, even: CLANS_ICONS.luck, ill: CLANS_ICONS.unhappy };

/** The luck that the seat had, what its soldiers learnt, and all that was won or lost with the field. */
export function Rewards({ report }: { report: FightReport }): JSX.Element {
  const view = useClans().view.value;
  const { plunder, sequels } = report;
  const [luck, lessons] = [luckOf(report, view.seat), Object.values(report.experience)];
  const lines = new Map<string, Glyph>([[t(`clansCommand.result.luck.${luck}`), LUCK_ICONS[luck]]]);
  if (lessons.length > 0) {
    const total = formatNumber(lessons.reduce((sum, points) => sum + points));
    lines.set(t("clansCommand.result.experience", { count: lessons.length, total }), CLANS_ICONS.experience);
  }
  if (plunder > 0) lines.set(t("clansCommand.result.plunder", { gold: plunder }), CLANS_ICONS.gold);
  for (const { text, icon } of sequels.map((note) => describeNote(note, view))) lines.set(text, icon);
  return (
    <ul class={styles.rewards}>
      {[...lines].map(([text, icon]) => (
        <li key={text}>
          <Icon glyph={icon} />
          {text}
        </li>
      ))}
    </ul>
  );
}
