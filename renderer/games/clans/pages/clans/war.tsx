// Warnings of war in either direction, and the orders that begin one or give it up.
import type { JSX } from "preact";
import { sumBy } from "#core/maths";
import type { Seat } from "#engine/turns";
import { WARNING } from "#games/clans/content/diplomacy";
import { DIPLOMACY } from "#games/clans/content/war";
import { dealsBetween, refundFor } from "#games/clans/rulebook/deals";
import { sideOf } from "#games/clans/rulebook/relations";
import { isForewarned, tributeAsked, tributeFrom } from "#games/clans/rulebook/warnings";
import type { Warning } from "#games/clans/state/diplomacy";
import type { Relation } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import { ICONS, Icon, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import { seatName } from "../../words/names";
import { turnsText } from "../parts/figures";
import { OrderButton } from "../parts/orders";
import styles from "./clans.module.css";

function TheirWarning({ other, warning: { cause, due } }: { other: Seat; warning: Warning }): JSX.Element {
  const view = useClans().view.value;
  const tribute = tributeAsked(view, other, view.seat);
  const blanks = {
    clan: seatName(view, other),
    turn: due,
    gold: formatNumber(tribute ?? 0),
    truce: turnsText(DIPLOMACY.truceTurns),
  };
  const [pay, price] = [
    t("clansDiplomacy.warning.appease.name", blanks),
    t("clansDiplomacy.warning.price", blanks),
  ];
  return (
    <section class={styles.notice} data-part="warning" data-tone="danger">
      <h3>
        <Icon glyph={CLANS_ICONS.war} /> {t("clansDiplomacy.warning.theirs")}
      </h3>
      <p>
        {t(`clansDiplomacy.warning.causes.${cause}`)}{" "}
        <strong>{t(`clansDiplomacy.warning.${view.turn < due ? "comes" : "mayCome"}`, blanks)}</strong>
      </p>
      <div class={styles.remedy}>
        <p>{tribute === null ? t("clans.refusals.noTribute") : price}</p>
        {tribute !== null && (
          <OrderButton
            order={{ type: "appease", other }}
            name={pay}
            asks={{ title: t("clansDiplomacy.warning.appease.asks", blanks), about: price, confirm: pay }}
            icon={CLANS_ICONS.gold}
            size="small"
          />
        )}
      </div>
    </section>
  );
}

function OwnWarning({ other, warning: { due } }: { other: Seat; warning: Warning }): JSX.Element {
  const view = useClans().view.value;
  const tribute = tributeAsked(view, view.seat, other);
  const blanks = {
    turns: turnsText(due - view.turn),
    gold: formatNumber(tribute ?? 0),
    truce: turnsText(DIPLOMACY.truceTurns),
  };
  return (
    <section class={styles.notice} data-tone="plain">
      <h3>{t("clansDiplomacy.warning.yours")}</h3>
      <div class={styles.remedy}>
        <p>
          {t(`clansDiplomacy.warning.${view.turn < due ? "runs" : "hasRun"}`, blanks)}{" "}
          {tribute !== null && t("clansDiplomacy.warning.asked", blanks)}
        </p>
        <OrderButton
          order={{ type: "relent", other }}
          name={t("clansDiplomacy.warning.relent")}
          size="small"
        />
      </div>
    </section>
  );
}

export function Warnings({ other }: { other: Seat }): JSX.Element {
  const view = useClans().view.value;
  const [theirs, own] = [sideOf(view, other, view.seat).warning, sideOf(view, view.seat, other).warning];
  return (
    <>
      {theirs && <TheirWarning other={other} warning={theirs} />}
      {own && <OwnWarning other={other} warning={own} />}
    </>
  );
}

/** All that declaring it now would cost, a sentence for each thing. */
function costsOfWar(view: ClansView, other: Seat): string {
  const deals = dealsBetween(view, view.seat, other);
  const refund = sumBy(deals, (deal) => refundFor(deal, view.seat, view.turn));
  const hasAllies = view.relations.some(({ stance }) => stance === "allied");
  const sentences = [
    !isForewarned(view, other) && t("clansDiplomacy.warning.unwarned"),
    deals.length > 0 && t("clansDiplomacy.warning.breaks"),
    refund > 0 && t("clansDiplomacy.warning.repays", { gold: formatNumber(refund) }),
    t(`clansPages.clans.war.${hasAllies ? "about" : "aboutAlone"}`, {
      parley: turnsText(DIPLOMACY.parleyTurns),
    }),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function WarOrders({
  other,
  relation: { stance, opens },
}: {
  other: Seat;
  relation: Relation;
}): JSX.Element {
  const view = useClans().view.value;
  const blanks = {
    clan: seatName(view, other),
    left: turnsText(opens - view.turn),
    turns: turnsText(WARNING.turns),
    truce: turnsText(DIPLOMACY.truceTurns),
    gold: formatNumber(tributeFrom(view, other)),
  };
  const [war, warn, surrender] = [
    t("clansPages.clans.war.name"),
    t("clansDiplomacy.warning.warn.name"),
    t("clansPages.clans.yield.name"),
  ];
  return (
    <footer class={styles.warOrders}>
      {stance === "allied" && <p class={ui.soft}>{t("clansPages.clans.allies")}</p>}
      {stance === "war" && (
        <OrderButton
          order={{ type: "offer", other, kind: "yield", terms: null }}
          name={surrender}
          asks={{
            title: t("clansPages.clans.yield.asks", blanks),
            about: t("clansPages.clans.yield.about"),
            confirm: surrender,
          }}
          variant="danger"
          size="small"
        />
      )}
      {stance === "peace" && (
        <>
          {opens > view.turn && <p class={ui.soft}>{t("clansPages.clans.waits.peace", blanks)}</p>}
          <OrderButton
            order={{ type: "warn", other }}
            name={warn}
            asks={{
              title: t("clansDiplomacy.warning.warn.asks", blanks),
              about: t("clansDiplomacy.warning.warn.about", blanks),
              confirm: warn,
            }}
            icon={ICONS.horn}
            size="small"
          />
          <OrderButton
            order={{ type: "declareWar", other }}
            name={war}
            asks={{
              title: t("clansPages.clans.war.asks", blanks),
              about: costsOfWar(view, other),
              confirm: war,
            }}
            icon={CLANS_ICONS.war}
            variant="danger"
            size="small"
          />
        </>
      )}
    </footer>
  );
}
