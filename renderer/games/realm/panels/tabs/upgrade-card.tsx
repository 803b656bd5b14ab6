import type { JSX } from "preact";
import type { UnlockId } from "#games/realm/content/progress";
import { UPGRADES, type UpgradeId, rivalOf } from "#games/realm/content/upgrades";
import type { UpgradeView } from "#games/realm/view/types";
import { WhyNot } from "#kit/command-button";
import { Badge, Fact, Facts, ICONS, Icon, Medallion, Tip, Tooltip, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { toUnlock, unlockCondition, upgradeAbout, upgradeGain } from "../descriptions";
import { UPGRADE_ICONS } from "../icons/upgrades";
import { Change } from "../parts/figures";
import { Coins, Price } from "../parts/price";
import styles from "../styles/cards.module.css";
import { useRealm, useView } from "../use-realm";
import { outOf, statText } from "../words";

export type CardState = "affordable" | "wanting" | "maxed" | "locked" | "ruledOut";

export function cardState({ maxed, refusal }: Pick<UpgradeView, "maxed" | "refusal">): CardState {
  if (maxed) return "maxed";
  if (refusal?.reason === "locked") return "locked";
  if (refusal?.reason === "ruledOut") return "ruledOut";
  return refusal ? "wanting" : "affordable";
}

function LockedTip({ title, needs }: { title: string; needs: UnlockId }): JSX.Element {
  const { figures } = useRealm().view.peek();
  return (
    <Tip title={title}>
      <p>
        <Icon glyph={ICONS.lock} /> {toUnlock(needs, figures)}
      </p>
    </Tip>
  );
}

function Changes({ changes }: Pick<UpgradeView, "changes">): JSX.Element {
  const lines = changes.map(({ stat, now, next }) => (
    <Fact key={stat} name={t(`content.stats.${stat}`)}>
      <Change from={statText(stat, now)} to={statText(stat, next)} />
    </Fact>
  ));
  return <>{lines}</>;
}

function UpgradeTip({ id, upgrade }: { id: UpgradeId; upgrade: UpgradeView }): JSX.Element {
  const { level, maxed, changes, price, priceToMax, refusal } = upgrade;
  const { mostLevels, kept } = UPGRADES[id];
  const mayLearnBoth = useView(({ upgrades }) => upgrades.polymath.maxed);
  const rival = refusal?.reason !== "ruledOut" && !maxed && !mayLearnBoth && rivalOf(id);
  if (refusal?.reason === "locked") return <LockedTip title={t("realm.unknown")} needs={refusal.unlock} />;
  return (
    <Tip title={t(`content.upgrades.${id}.name`)}>
      <p>{upgradeAbout(id)}</p>
      <Facts>
        <Fact name={t("realm.facts.level")}>{mostLevels ? outOf(level, mostLevels) : level}</Fact>
        <Changes changes={changes} />
        {!maxed && (
          <Fact name={t("realm.facts.cost")}>
            <Coins of={price} />
          </Fact>
        )}
        {priceToMax && mostLevels && mostLevels - level > 1 && (
          <Fact name={t("realm.upgrades.toMax")}>
            <Coins of={priceToMax} />
          </Fact>
        )}
      </Facts>
      {rival && (
        <p class={ui.warning}>
          {t("realm.upgrades.rulesOut", { technique: t(`content.upgrades.${rival}.name`) })}
        </p>
      )}
      {kept && <p class={ui.soft}>{t("realm.upgrades.kept")}</p>}
      {!maxed && <WhyNot refusal={refusal} />}
    </Tip>
  );
}

/** The whole card is the button. Its state shows in its border, its Buy label and its words, never in colour alone. */
export function UpgradeCard({ id }: { id: UpgradeId }): JSX.Element {
  const context = useRealm();
  const upgrade = useView(({ upgrades }) => upgrades[id], [id]);
  const state = cardState(upgrade);
  const { group, mostLevels, needs } = UPGRADES[id];
  const locked = state === "locked";
  const rival = rivalOf(id);
  const isWarrant = group === "warrant";
  // A figure that the weather has moved would pass for the upgrade's own doing.
  const isWeathered = useView(
    ({ figures }) =>
      upgrade.changes.some(({ stat }) =>
        figures[stat].bonuses.some(({ source }) => source.kind === "weather"),
      ),
    [upgrade.changes],
  );
  const gain =
    rival && state === "ruledOut"
      ? t("realm.upgrades.ruledOut", { technique: t(`content.upgrades.${rival}.name`) })
      : upgradeGain(id, upgrade.changes);

  const buy = (card: Element): void => {
    if (state !== "maxed") void context.giveFrom(card, { type: "buyUpgrade", upgrade: id });
  };
  return (
    <Tooltip content={<UpgradeTip id={id} upgrade={upgrade} />}>
      <button
        type="button"
        class={styles.card}
        data-state={state}
        data-repeats
        data-guide={`upgrade-${id}`}
        aria-disabled={state !== "affordable" || context.run.watching}
        onClick={(event) => buy(event.currentTarget)}
      >
        <Medallion icon={locked ? ICONS.lock : UPGRADE_ICONS[id]} />
        <span class={styles.cardWords}>
          <strong>{locked ? t("realm.locked") : t(`content.upgrades.${id}.name`)}</strong>
          {!locked && <span class={classes(styles.cardGain, ui.soft)}>{gain}</span>}
          {!locked && isWeathered && !rival && (
            <span class={classes(styles.cardGain, ui.warning)}>{t("realm.upgrades.weathered")}</span>
          )}
          {locked && needs && (
            <span class={classes(styles.cardGain, styles.cardNeed)}>
              {unlockCondition(needs, context.view.peek().figures)}
            </span>
          )}
        </span>
        {!locked && !rival && !isWarrant && (
          <span key={upgrade.level} class={classes(styles.cardLevel, ui.count)}>
            <span class={ui.forReaders}>{t("realm.facts.level")}</span>
            {mostLevels ? `${upgrade.level}/${mostLevels}` : upgrade.level}
          </span>
        )}
        {state === "maxed" && (
          <Badge tone="good">
            {t(isWarrant ? "greatMap.house.granted" : rival ? "realm.upgrades.learnt" : "realm.upgrades.max")}
          </Badge>
        )}
        {(state === "affordable" || state === "wanting") && (
          <span class={styles.cardPrice}>
            <Price of={upgrade.price} />
            <span class={styles.cardBuy}>{t("realm.upgrades.buy")}</span>
          </span>
        )}
      </button>
    </Tooltip>
  );
}
