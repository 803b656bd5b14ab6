// An offer that stands between the player and another clan.
import type { JSX } from "preact";
import type { Seat } from "#engine/turns";
import { DIPLOMACY } from "#games/clans/content/war";
import { reversed } from "#games/clans/rulebook/deals";
import { termOf } from "#games/clans/rulebook/market";
import type { Terms } from "#games/clans/state/diplomacy";
import type { Relation } from "#games/clans/state/entities";
import { ICONS } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { t } from "../../text";
import { turnsText } from "../parts/figures";
import { OrderButton } from "../parts/orders";
import styles from "./clans.module.css";
import { TermsSummary } from "./deals-in-force";

interface OfferProps {
  other: Seat;
  offer: NonNullable<Relation["offer"]>;
  onCounter(terms: Terms): void;
}

export function StandingOffer({ other, offer: { from, kind, terms }, onCounter }: OfferProps): JSX.Element {
  const view = useClans().view.value;
  const blanks = {
    truce: turnsText(DIPLOMACY.truceTurns),
    parley: turnsText(DIPLOMACY.parleyTurns),
    term: turnsText(termOf(view)),
  };
  const isTheirs = from === other;
  const own = terms && (isTheirs ? reversed(terms) : terms);
  const refusing = { type: "answer", other, accept: false } as const;
  return (
    <section class={styles.notice} data-part="offer" data-tone={isTheirs ? "warning" : "plain"}>
      <h3>{t(`clansDiplomacy.offer.${isTheirs ? kind : "own"}`)}</h3>
      {own && <TermsSummary terms={own} offeredBy={isTheirs ? other : undefined} />}
      <p>{isTheirs ? t(`clansPages.clans.offers.${kind}`, blanks) : t("clansPages.clans.awaited")}</p>
      {isTheirs && (
        <div class={ui.row}>
          <OrderButton
            order={{ ...refusing, accept: true }}
            name={t("clansPages.clans.accept")}
            icon={ICONS.check}
            variant="primary"
            size="small"
            class={ui.settling}
          />
          {own && kind === "deal" && (
            <OrderButton
              order={refusing}
              name={t("clansDiplomacy.offer.counter")}
              about={t("clansDiplomacy.offer.aboutCounter")}
              size="small"
              class={ui.settling}
              onTaken={() => onCounter(own)}
            />
          )}
          <OrderButton
            order={refusing}
            name={t("clansPages.clans.refuse")}
            about={t(
              kind === "deal" ? "clansDiplomacy.offer.aboutRefusing" : "clansPages.clans.aboutRefusing",
              blanks,
            )}
            size="small"
            class={ui.settling}
          />
        </div>
      )}
    </section>
  );
}
