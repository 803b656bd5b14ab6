import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { YIELD_IDS, type YieldId } from "#games/clans/content/yields";
import { type CityLedger, cityLedger } from "#games/clans/rulebook/city";
import type { City } from "#games/clans/state/entities";
import { Fact, Facts, Icon, Tip, Tooltip, formatNumber, formatSigned } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../context";
import { CLANS_ICONS, YIELD_COLOURS } from "../icons/icons";
import { Lines } from "../parts/lines";
import { t } from "../text";
import { yieldName } from "../words/names";
import styles from "./city.module.css";

/** The food is what is left to grow on. */
function netOf(ledger: CityLedger, id: YieldId): number {
  return id === "food" ? ledger.growth : ledger.yields[id];
}

function YieldLines({ ledger, id }: { ledger: CityLedger; id: YieldId }): JSX.Element {
  const { lines, percents, yields, eaten, growthPercents, growth } = ledger;
  const sources = lines.flatMap(({ source, gains }) => (gains[id] ? { source, amount: gains[id] } : []));
  return (
    <Tip title={yieldName(id)}>
      <Lines lines={sources} />
      {percents[id].length > 0 && <Lines lines={percents[id]} unit="percent" />}
      <Facts>
        <Fact name={t("clansCity.gathered")}>
          <strong>{formatNumber(yields[id])}</strong>
        </Fact>
      </Facts>
      {id === "food" && (
        <>
          <Lines lines={[{ source: "lines.eaten", amount: -eaten }]} />
          {yields.food > eaten && growthPercents.length > 0 && (
            <Lines lines={growthPercents} unit="percent" />
          )}
          <Facts>
            <Fact name={t("clansCity.stored")}>
              <strong>{formatSigned(growth)}</strong>
            </Fact>
          </Facts>
        </>
      )}
    </Tip>
  );
}

/** A yield shows its lines when it is pointed at, and keeps them open when it is pressed. */
export function Yields({ city }: { city: City }): JSX.Element {
  const ledger = cityLedger(useClans().view.value, city);
  const [opened, setOpened] = useState<YieldId | null>(null);
  return (
    <div class={styles.yields}>
      {YIELD_IDS.map((id) => (
        <Tooltip
          key={id}
          content={id !== opened && <YieldLines ledger={ledger} id={id} />}
          placement="bottom"
        >
          <button
            type="button"
            aria-expanded={id === opened}
            onClick={() => setOpened(id === opened ? null : id)}
          >
            <Icon glyph={CLANS_ICONS[id]} colour={YIELD_COLOURS[id]} />
            <b
              class={ui.count}
              style={{ color: netOf(ledger, id) < 0 ? "var(--danger)" : YIELD_COLOURS[id] }}
            >
              {formatSigned(netOf(ledger, id))}
            </b>
            <small>{yieldName(id)}</small>
          </button>
        </Tooltip>
      ))}
      {opened && (
        <div class={styles.opened} data-surface="parchment">
          <YieldLines ledger={ledger} id={opened} />
        </div>
      )}
    </div>
  );
}
