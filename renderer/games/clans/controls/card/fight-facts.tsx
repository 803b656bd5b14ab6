import type { JSX } from "preact";
import { type Forecast, LUCKS, outcomeOf } from "#games/clans/rulebook/combat";
import type { Combatant, Strength } from "#games/clans/rulebook/strength";
import { classes, formatDecimal, toneClass } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { CLANS_ICONS } from "../../icons/icons";
import { Lines } from "../../parts/lines";
import { t } from "../../text";
import { VERDICT_TONES, verdictOn } from "../verdict";
import styles from "./card.module.css";
import { Figure, Who, fullHealthOf } from "./hex-facts";

interface SideProps {
  combatant: Combatant;
  strength: Strength;
  isShooting: boolean;
  /** The damage that it takes, at the two ends of its luck. */
  least: number;
  most: number;
}

function lossText(health: number, least: number, most: number): string {
  if (most === 0) return t("clansMap.fight.unhurt", { health });
  return t(least === most ? "clansMap.fight.loses" : "clansMap.fight.losesBetween", { least, most, health });
}

function Side({ combatant, strength, isShooting, least, most }: SideProps): JSX.Element {
  const { health } = combatant;
  const width = (points: number): { width: string } => ({
    width: `${(100 * points) / fullHealthOf(combatant)}%`,
  });
  return (
    <div class={styles.side}>
      <Who combatant={combatant} />
      <div class={styles.losses} aria-hidden="true">
        <i class={styles.kept} style={width(health - most)} />
        <i class={styles.atRisk} style={width(most - least)} />
        <i class={styles.lost} style={width(least)} />
      </div>
      <p>{lossText(health, least, most)}</p>
      <p class={styles.might}>
        <Figure
          icon={isShooting ? CLANS_ICONS.shot : CLANS_ICONS.strength}
          name={t("clansMap.card.strength")}
        >
          {formatDecimal(strength.total, 1)}
        </Figure>
      </p>
      <div class={styles.lines}>
        <Lines lines={strength.base} />
        <Lines lines={strength.modifiers} unit="percent" />
      </div>
    </div>
  );
}

export function FightFacts({ fight, isNow }: { fight: Forecast; isNow: boolean }): JSX.Element {
  const { attacker, defender, attack, defence, isShot } = fight;
  const [worst, best, verdict] = [
    outcomeOf(fight, LUCKS.worst),
    outcomeOf(fight, LUCKS.best),
    verdictOn(fight),
  ];
  const words = t(`clansMap.fight.verdicts.${verdict}`);
  return (
    <>
      <strong class={classes(styles.verdict, ui.row, isNow ? toneClass(VERDICT_TONES[verdict]) : ui.soft)}>
        {isNow ? words : t("clansMap.fight.later", { verdict: words })}
      </strong>
      <div class={styles.sides}>
        <Side
          combatant={attacker}
          strength={attack}
          isShooting={isShot}
          least={best.taken}
          most={worst.taken}
        />
        <Side
          combatant={defender}
          strength={defence}
          isShooting={false}
          least={worst.dealt}
          most={best.dealt}
        />
      </div>
    </>
  );
}
