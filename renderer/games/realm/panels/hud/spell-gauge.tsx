import type { JSX } from "preact";
import { CYCLE_WARNING_SECONDS, NATURES } from "#games/realm/content/natures";
import { seconds } from "#games/realm/content/time";
import { Facts, Icon, Meter, Tip, Tooltip, formatClock } from "#ui";
import { t } from "../../text";
import { cycleOf } from "../campaign-words";
import { natureText } from "../descriptions";
import { CAMPAIGN_ICONS } from "../icons/campaign";
import { EffectFacts } from "../parts/figures";
import styles from "../styles/campaign.module.css";
import { useSecondsUntil, useView } from "../use-realm";

const SIGNS = {
  tide: { easySpell: "lowTide", hardSpell: "highTide" },
  lava: { easySpell: "day", hardSpell: "night" },
} as const;

/** The tide or the day, and the time to its turn. */
export function SpellGauge(): JSX.Element | null {
  const cycle = useView(({ nature }) => cycleOf(nature));
  const spell = useView(({ nature }) => nature?.spell);
  const left = useSecondsUntil(spell?.end);
  if (!cycle || !spell) return null;

  const [now, next] = spell.isHard
    ? (["hardSpell", "easySpell"] as const)
    : (["easySpell", "hardSpell"] as const);
  const names = t(`content.natures.${cycle}`, { returnObjects: true });
  const tip = (
    <Tip title={names.name}>
      <p>{natureText(cycle)}</p>
      <strong>{names.hardSpell}</strong>
      <Facts>
        <EffectFacts of={NATURES[cycle].cycle!.whileHard} />
      </Facts>
    </Tip>
  );
  return (
    <Tooltip content={tip} placement="bottom">
      <div
        class={styles.spell}
        data-part="spell"
        data-surface="ink"
        data-guide="spell"
        data-state={spell.isHard ? "hard" : left <= CYCLE_WARNING_SECONDS ? "turning" : "easy"}
        role="timer"
        tabIndex={0}
        aria-label={t(`campaign.spell.title.${cycle}`)}
      >
        <Icon glyph={CAMPAIGN_ICONS[SIGNS[cycle][now]]} />
        <strong>{names[now]}</strong>
        <span>{t("campaign.spell.turns", { next: names[next], time: formatClock(left) })}</span>
        <Meter share={left / seconds(spell.end - spell.start)} colour="currentColor" />
      </div>
    </Tooltip>
  );
}
