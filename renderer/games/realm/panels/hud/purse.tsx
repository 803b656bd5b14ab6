import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CURRENCIES, type Currency } from "#games/realm/content/currencies";
import { NATURES } from "#games/realm/content/natures";
import type { PaySource } from "#games/realm/events";
import type { RealmView } from "#games/realm/view/types";
import { CountUp, Fact, Facts, Icon, Tip, Tooltip, classes, formatNumber, formatRate, pulse } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { CURRENCY_ICONS } from "../icons/things";
import styles from "../styles/hud.module.css";
import { useEvents, useRealm, useSummary, useView, useViewEachSecond } from "../use-realm";
import { TorchShop } from "./torch-shop";

const DECIMALS: Partial<Record<Currency, number>> = { influence: 1, cp: 2 };

/** Steady income would keep the counter pulsing, and hide the windfalls. */
const QUIET_PAY: PaySource[] = ["tower", "delivery"];
const READ_OUT_EVERY_MS = 30_000;

export function shownCurrencies({ unlocked, ascensions, purse, nature }: RealmView): Currency[] {
  return CURRENCIES.filter((currency) => {
    if (currency === "knowledge" || currency === "influence") return unlocked.includes(currency);
    if (currency === "cp") return ascensions > 0 || purse.cp > 0;
    return (
      currency === "gold" ||
      currency === "torches" ||
      currency === (nature && NATURES[nature.id].price.resource)
    );
  });
}

function netRate({ income, upkeep }: RealmView, currency: Currency): number {
  return income[currency] - (currency === "torches" ? upkeep : 0);
}

function Rate({ currency }: { currency: Currency }): JSX.Element {
  const rate = netRate(useViewEachSecond(), currency);
  return (
    <span class={classes(styles.purseRate, ui.count, rate <= -0.05 ? ui.danger : ui.soft)}>
      {formatRate(rate)}
    </span>
  );
}

function Amount({ currency }: { currency: Currency }): JSX.Element {
  const decimals = DECIMALS[currency] ?? 0;
  const scale = 10 ** decimals;
  const amount = useView(({ purse }) => Math.floor(purse[currency] * scale + 1e-6) / scale, [currency]);
  return <CountUp value={amount} decimals={decimals} />;
}

function PurseTip({ currency }: { currency: Currency }): JSX.Element {
  const { income, upkeep, figures } = useViewEachSecond();
  return (
    <Tip title={t(`content.currencies.${currency}.name`)}>
      <p>{t(`content.currencies.${currency}.about`)}</p>
      <Facts>
        {currency !== "cp" && <Fact name={t("realm.purse.income")}>{formatRate(income[currency])}</Fact>}
        {currency === "torches" && (
          <>
            <Fact name={t("realm.purse.upkeep")}>{formatRate(-upkeep)}</Fact>
            <Fact name={t("content.stats.torchCap")}>{formatNumber(figures.torchCap.value)}</Fact>
          </>
        )}
      </Facts>
    </Tip>
  );
}

function Counter({ currency }: { currency: Currency }): JSX.Element {
  const emblem = useRef<HTMLSpanElement>(null);
  const isTorches = currency === "torches";
  const cap = useView(({ figures }) => isTorches && figures.torchCap.value);
  const level = useView(({ torchLevel }) => (isTorches ? torchLevel : undefined));
  useEvents((event) => {
    if (event.type === "paid" && event.amounts[currency] && !QUIET_PAY.includes(event.source))
      pulse(emblem.current);
  });
  return (
    <Tooltip content={<PurseTip currency={currency} />} placement="bottom">
      <div
        class={styles.purse}
        data-part="purse"
        role="group"
        tabIndex={0}
        aria-label={t(`content.currencies.${currency}.name`)}
        data-currency={currency}
        data-guide={currency}
        data-level={level}
      >
        <span ref={emblem} class={styles.purseEmblem} data-purse={currency}>
          <Icon glyph={CURRENCY_ICONS[currency]} />
        </span>
        <span class={styles.purseAmount}>
          <Amount currency={currency} />
          {cap !== false && (
            <span class={classes(styles.purseCap, ui.count, ui.soft)}>/{formatNumber(cap)}</span>
          )}
        </span>
        {currency !== "cp" && <Rate currency={currency} />}
      </div>
    </Tooltip>
  );
}

/** The counters change too often to be live themselves, so a screen reader gets a slow digest of them. */
function Digest(): JSX.Element {
  const { view } = useRealm();
  const region = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      const words = shownCurrencies(view.peek())
        .map((id) => `${t(`content.currencies.${id}.name`)}, ${formatNumber(view.peek().purse[id])}.`)
        .join(" ");
      if (region.current!.textContent !== words) region.current!.textContent = words;
    }, READ_OUT_EVERY_MS);
    return () => clearInterval(timer);
  }, [view]);
  return <p ref={region} class={ui.forReaders} aria-live="polite" />;
}

export function Purses(): JSX.Element {
  const currencies = useSummary(shownCurrencies);
  return (
    <div class={styles.purses}>
      {currencies.map((currency) => (
        <div key={currency} class={styles.purseSlot}>
          <Counter currency={currency} />
          {currency === "torches" && <TorchShop />}
        </div>
      ))}
      <Digest />
    </div>
  );
}
