import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { WAVE } from "#games/realm/content/fronts";
import type { FrontView } from "#games/realm/view/types";
import { Button, Icon, Meter, Tip, Tooltip, announce, classes, formatClock, toneClass } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { bestPost, musterAt, whereToLook } from "../../controls/posts";
import { t } from "../../text";
import { waveHeadline, waveStake } from "../front-words";
import { FRONT_ICONS } from "../icons/fronts";
import { ORDER_ICONS } from "../icons/things";
import { lookAtTile } from "../parts/looking";
import { OfferButton } from "../parts/offer-button";
import styles from "../styles/fronts.module.css";
import { useRealm, useSecondsUntil, useView } from "../use-realm";
import { DefenderTally, FrontClock, ODDS_TONES, RankTallies, TowerTally } from "./tallies";

/** One press, and the party goes to a sound post. The tool bar's Muster lets the player choose another. */
function MusterButton({ wave }: { wave: FrontView }): JSX.Element {
  const context = useRealm();
  const muster = (): void => {
    const view = context.view.peek();
    for (const command of musterAt(view, wave, bestPost(view, wave))) void context.give(command);
  };
  return (
    <Tooltip content={t("fronts.wave.sendAllAbout")} placement="bottom">
      <Button size="small" icon={FRONT_ICONS.muster} onClick={muster}>
        {t("fronts.wave.sendAll")}
      </Button>
    </Tooltip>
  );
}

/** What is at stake, and once it is met, the odds. A party that cannot strike back is told that instead, with the cure to hand. */
function Stake({ target, odds }: Pick<FrontView, "target" | "odds">): JSX.Element {
  const training = useView(({ upgrades }) => upgrades.combatTraining);
  if (training.level > 0 && odds)
    return <p class={classes(styles.stake, toneClass(ODDS_TONES[odds]))}>{t(`fronts.odds.${odds}`)}</p>;
  if (training.level > 0 || training.refusal?.reason === "locked")
    return <p class={classes(styles.stake, ui.soft)}>{waveStake(target.kind)}</p>;
  return (
    <>
      <p class={classes(styles.stake, ui.warning)}>{t("fronts.wave.untrained")}</p>
      <OfferButton
        label={t("fronts.wave.train")}
        icon={ORDER_ICONS.attack}
        offer={training}
        command={{ type: "buyUpgrade", upgrade: "combatTraining" }}
      />
    </>
  );
}

export function WaveStrip({ wave }: { wave: FrontView }): JSX.Element {
  const context = useRealm();
  const { target, ranks, hp, mostHp, towers, defenders, odds } = wave;
  const headline = waveHeadline(context.view.peek(), target);
  useEffect(() => announce(`${headline}. ${waveStake(target.kind)}`), []);
  const tip = (
    <Tip title={headline}>
      <p>{waveStake(target.kind)}</p>
      <p class={ui.soft}>{t("fronts.look")}</p>
    </Tip>
  );
  return (
    <section class={styles.strip} data-strip="wave" data-surface="ink" aria-label={t("fronts.wave.title")}>
      <Tooltip content={tip} placement="bottom">
        <button type="button" class={styles.headline} onClick={() => lookAtTile(context, whereToLook(wave))}>
          <Icon glyph={FRONT_ICONS.wave} />
          <strong>{headline}</strong>
        </button>
      </Tooltip>
      <div class={styles.progress}>
        <FrontClock {...wave} />
        <Meter share={hp / mostHp} colour="var(--influence)" label={t("fronts.health")} />
      </div>
      <RankTallies ranks={ranks} />
      <TowerTally count={towers} />
      <DefenderTally count={defenders} odds={odds} />
      <Stake target={target} odds={odds} />
      {!context.run.watching && <MusterButton wave={wave} />}
    </section>
  );
}

export function NextWave(): JSX.Element | null {
  const { held, lost, nextAt } = useView(({ waves }) => waves);
  const left = useSecondsUntil(nextAt);
  if (nextAt === null || held + lost === 0) return null;
  return (
    <Tooltip
      content={t("fronts.wave.nextAbout", { held, lost, seconds: WAVE.warningSeconds })}
      placement="bottom"
    >
      <span class={classes(styles.nextWave, ui.soft)} data-surface="ink" role="timer" tabIndex={0}>
        <Icon glyph={FRONT_ICONS.wave} />
        {t("fronts.wave.next", { time: formatClock(left) })}
      </span>
    </Tooltip>
  );
}
