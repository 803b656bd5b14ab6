import type { JSX } from "preact";
import type { Seat } from "#engine/turns";
import { partnerIn, refundFor, termsOf } from "#games/clans/rulebook/deals";
import { sideOf } from "#games/clans/rulebook/relations";
import type { Deal, Terms } from "#games/clans/state/diplomacy";
import { Meter, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { Emblem } from "../../parts/emblem";
import { SubjectPicture } from "../../parts/subject-picture";
import { t } from "../../text";
import { seatName } from "../../words/names";
import { luxuryText, pledgeText } from "../../words/pledges";
import { turnsText } from "../parts/figures";
import styles from "./clans.module.css";

/** From the player's side. Terms that are `offeredBy` a clan say what they would do to the player's happiness. */
export function TermsSummary({ terms, offeredBy }: { terms: Terms; offeredBy?: Seat }): JSX.Element {
  const view = useClans().view.value;
  return (
    <dl class={styles.terms}>
      {(["gives", "takes"] as const).map((way) => (
        <div key={way}>
          <dt class={ui.soft}>{t(`clansDiplomacy.table.${way}`)}</dt>
          <dd>
            {terms[way].luxuries.map((id) => (
              <SubjectPicture key={id} subject={`resources.${id}`} />
            ))}
            {pledgeText(terms[way])}
          </dd>
          {offeredBy !== undefined &&
            terms[way].luxuries.map((id) => <dd key={id}>{luxuryText(view, offeredBy, way, id)}</dd>)}
        </div>
      ))}
    </dl>
  );
}

export function DealsInForce({
  deals,
  namesPartners,
}: {
  deals: Deal[];
  namesPartners?: boolean;
}): JSX.Element | null {
  const view = useClans().view.value;
  const { seat, turn } = view;
  if (deals.length === 0) return null;
  return (
    <section class={ui.stack} data-part="deals">
      <h3 class={ui.ruled}>{t("clansDiplomacy.page.deals")}</h3>
      <ul class={ui.stack}>
        {deals.map((deal) => {
          const [partner, refund] = [partnerIn(deal, seat), refundFor(deal, seat, turn)];
          // Whoever moves before the seat that struck it has one more turn of it in the turn that it ends.
          const left = deal.ends - turn + Number(seat < deal.seats[0]);
          return (
            <li key={deal.id} class={styles.deal}>
              {namesPartners && (
                <h4>
                  <Emblem clan={view.clans[partner]!.id} /> {seatName(view, partner)}
                </h4>
              )}
              <TermsSummary terms={termsOf(deal, seat)} />
              <p>
                {t("clansDiplomacy.page.left", { turns: turnsText(left) })}
                <Meter share={left / (deal.ends - deal.began)} colour="var(--brass)" />
              </p>
              {refund > 0 && (
                <small class={ui.soft}>
                  {t("clansDiplomacy.page.ifBroken", { gold: formatNumber(refund) })}
                </small>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Debts({ other }: { other: Seat }): JSX.Element {
  const view = useClans().view.value;
  const [own, theirs] = [sideOf(view, view.seat, other).owes, sideOf(view, other, view.seat).owes];
  return (
    <>
      {own > 0 && <p class={ui.danger}>{t("clansDiplomacy.page.youOwe", { gold: formatNumber(own) })}</p>}
      {theirs > 0 && (
        <p class={ui.warning}>{t("clansDiplomacy.page.theyOwe", { gold: formatNumber(theirs) })}</p>
      )}
    </>
  );
}
