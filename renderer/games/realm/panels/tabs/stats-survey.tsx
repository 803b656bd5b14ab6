// The Stats pages that describe the realm as it stands.
import type { ComponentChildren, JSX } from "preact";
import { tileCount } from "#core/grid";
import { entriesOf, keysOf } from "#core/objects";
import { hasFlag } from "#games/realm/content/tile-code";
import { Fact, Facts, formatNumber, formatPercent, formatRate } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { climateText } from "../descriptions";
import { shownCurrencies } from "../hud/purse";
import { StandingOrders } from "../parts/standing-orders";
import styles from "../styles/dock.module.css";
import { useSummary, useViewEachSecond } from "../use-realm";
import { activityOf, outOf, unitName } from "../words";

function Column({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class={ui.stack}>
      <h2 class={ui.ruled}>{title}</h2>
      {children}
    </section>
  );
}

export function RealmPage(): JSX.Element {
  const view = useViewEachSecond();
  const { charted, held, nodes, towers, sites, tally } = view;
  const all = tileCount(view);
  const ground = {
    charted,
    held,
    lit: view.tiles.reduce((sum, code) => sum + Number(hasFlag(code, "lit")), 0),
    lost: charted - held,
    unknown: all - charted,
  };
  const holdings = {
    worked: outOf(nodes.filter(({ workers }) => workers > 0).length, nodes.length),
    spent: nodes.filter(({ regrowsAt }) => regrowsAt !== null).length,
    towers: outOf(towers.filter(({ state }) => state === "lit").length, towers.length),
    ruins: outOf(tally.ruinsInvestigated, view.ruinsInRegion),
    waiting: sites.filter(({ visited }) => !visited).length,
    banished: tally.shadowsBanished,
  };
  return (
    <div class={styles.columns}>
      <Column title={t("realm.stats.territory")}>
        <Facts>
          {entriesOf(ground).map(([id, count]) => (
            <Fact key={id} name={t(`realm.stats.ground.${id}`)}>
              {formatNumber(count)} <span class={ui.soft}>({formatPercent(count / all, 1)})</span>
            </Fact>
          ))}
        </Facts>
      </Column>
      <Column title={t("realm.stats.production")}>
        <Facts>
          {shownCurrencies(view)
            .filter((currency) => currency !== "cp")
            .map((currency) => (
              <Fact key={currency} name={t(`content.currencies.${currency}.name`)}>
                {formatRate(view.income[currency])}
              </Fact>
            ))}
          <Fact name={t("realm.purse.upkeep")}>{formatRate(-view.upkeep)}</Fact>
        </Facts>
      </Column>
      <Column title={t("realm.stats.holdingsTitle")}>
        <Facts>
          {keysOf(holdings).map((id) => (
            <Fact key={id} name={t(`realm.stats.holdings.${id}`)}>
              {holdings[id]}
            </Fact>
          ))}
        </Facts>
      </Column>
      <Column title={t(`content.regions.${view.region}.name`)}>
        <p>{climateText(view.region)}</p>
        <Facts>
          <Fact name={t("realm.setup.difficulty")}>{t(`content.difficulties.${view.difficulty}.name`)}</Fact>
          <Fact name={t("realm.stats.ascensions")}>{view.ascensions}</Fact>
          <Fact name={t("shell.title.seed")}>
            <span class={styles.seed} translate={false}>
              {view.seed}
            </span>
          </Fact>
        </Facts>
      </Column>
    </div>
  );
}

export function PartyPage(): JSX.Element {
  const party = useSummary(({ cartographers }) =>
    cartographers.map((unit) => ({ calling: unit.calling, person: unit.person, activity: activityOf(unit) })),
  );
  const [workers, merchants, losses] = useSummary(
    (view) => [view.workers.length, view.merchants.length, view.tally.losses] as const,
  );
  return (
    <div class={styles.columns}>
      <Column title={t("realm.party.title")}>
        <Facts>
          {party.map((unit) => (
            <Fact key={unit.person} name={unitName(unit)}>
              {t(`realm.party.doing.${unit.activity}`)}
            </Fact>
          ))}
        </Facts>
      </Column>
      <Column title={t("realm.stats.folk")}>
        <Facts>
          <Fact name={t("realm.facts.workers")}>{workers}</Fact>
          <Fact name={t("realm.facts.merchants")}>{merchants}</Fact>
          {entriesOf(losses).map(([who, count]) => (
            <Fact key={who} name={t(`realm.stats.losses.${who}`)}>
              {count}
            </Fact>
          ))}
        </Facts>
      </Column>
      <Column title={t("realm.standing.title")}>
        <StandingOrders />
      </Column>
    </div>
  );
}
