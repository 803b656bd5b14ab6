import type { JSX } from "preact";
import { sumBy } from "#core/maths";
import type { Forecast } from "#games/clans/rulebook/combat";
import { reckoningOf } from "#games/clans/rulebook/reckoning";
import type { Band } from "#games/clans/rulebook/wounds";
import { classes, toneClass } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { LossBar } from "../../parts/loss-bar";
import { StrengthLedger } from "../../parts/strength-ledger";
import { t } from "../../text";
import { formationName } from "../../words/formations";
import { type Prospects, type Toll, VERDICT_TONES, tollOf, verdictOn } from "../verdict";
import styles from "./card.module.css";
import { Who, fullHealthOf } from "./hex-facts";

function lossText(health: number, least: number, most: number): string {
  if (most === 0) return t("clansMap.fight.unhurt", { health });
  return t(least === most ? "clansMap.fight.loses" : "clansMap.fight.losesBetween", { least, most, health });
}

function deathsText(least: number, count: number): string {
  if (least === count) return t("clansCommand.fight.deaths", { count });
  return t(least === 0 ? "clansCommand.fight.deathsUpTo" : "clansCommand.fight.deathsBetween", {
    least,
    count,
  });
}

/** `ends` are what it loses at the two ends of its luck. */
function Side({ band: { front, members, shape }, ends }: { band: Band; ends: Toll[] }): JSX.Element {
  const health = sumBy(members, (member) => member.health);
  const [damages, deaths] = [ends.map((end) => end.damage), ends.map((end) => end.deaths)];
  const [least, most, mostDeaths] = [Math.min(...damages), Math.max(...damages), Math.max(...deaths)];
  return (
    <div class={styles.side}>
      <Who combatant={front} name={shape ? formationName(shape, members.length) : undefined} />
      <LossBar full={sumBy(members, fullHealthOf)} health={health} least={least} most={most} />
      <div>
        <p>{lossText(health, least, most)}</p>
        {shape && mostDeaths > 0 && <p class={ui.warning}>{deathsText(Math.min(...deaths), mostDeaths)}</p>}
      </div>
    </div>
  );
}

function BlowFacts({ fight }: { fight: Forecast }): JSX.Element {
  const { attack, defence } = reckoningOf(fight);
  return (
    <div class={classes(styles.sides, styles.lines)}>
      {attack.shape && (
        <strong class={styles.blow}>{t(`clansCommand.fight.${fight.isShot ? "volley" : "charge"}`)}</strong>
      )}
      <StrengthLedger side={attack} isShooting={fight.isShot} />
      <StrengthLedger side={defence} isShooting={false} />
    </div>
  );
}

export function FightFacts({ prospects, isNow }: { prospects: Prospects; isNow: boolean }): JSX.Element {
  const { worst, even, best } = prospects;
  const [{ attackers }, { defenders }, verdict] = [even.at(-1)!.fight, even[0]!.fight, verdictOn(prospects)];
  const words = t(`clansMap.fight.verdicts.${verdict}`);
  // A charge that only ill luck would call for is shown too.
  const blows = even.length < worst.length ? worst : even;
  return (
    <>
      <strong class={classes(styles.verdict, ui.row, isNow ? toneClass(VERDICT_TONES[verdict]) : ui.soft)}>
        {isNow ? words : t("clansMap.fight.later", { verdict: words })}
      </strong>
      <div class={styles.sides}>
        <Side band={attackers} ends={[tollOf(worst, "attacker"), tollOf(best, "attacker")]} />
        <Side band={defenders} ends={[tollOf(worst, "defender"), tollOf(best, "defender")]} />
      </div>
      {blows.map(({ fight }, at) => (
        <BlowFacts key={at} fight={fight} />
      ))}
    </>
  );
}
