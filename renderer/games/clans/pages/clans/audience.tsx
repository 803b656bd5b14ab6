// One clan's page: its leader, and all the business that there is with them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { appraiser } from "#games/clans/rulebook/appraisal";
import { relationBetween } from "#games/clans/rulebook/board";
import { NO_TERMS, dealsBetween, isEmpty } from "#games/clans/rulebook/deals";
import { termsRefusal } from "#games/clans/rulebook/market";
import type { ClanFacts } from "#games/clans/view/types";
import { ICONS, Icon } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import { leaderLine } from "../../words/leaders";
import { aboutOf } from "../../words/names";
import { Speech } from "../parts/leader";
import { AttitudeLedger } from "./attitude";
import { bearingOf } from "./bearing";
import styles from "./clans.module.css";
import { DealTable } from "./deal-table";
import { Debts, DealsInForce } from "./deals-in-force";
import { LeaderCard } from "./leader-card";
import { StandingOffer } from "./offer";
import { PostStatus } from "./post-status";
import { WarOrders, Warnings } from "./war";

export function OwnClan({ clan }: { clan: ClanFacts }): JSX.Element {
  const { deals, clans } = useClans().view.value;
  const isAlone = clans.filter(Boolean).length === 1;
  return (
    <>
      <LeaderCard clan={clan} mood="calm">
        <p class={ui.soft}>{aboutOf(`clans.${clan.id}`)}</p>
      </LeaderCard>
      <div class={styles.business}>
        {deals.length > 0 ? (
          <DealsInForce deals={deals} namesPartners />
        ) : (
          <p class={ui.empty}>
            <Icon glyph={isAlone ? ICONS.compass : CLANS_ICONS.deal} />
            {t(isAlone ? "clansPages.clans.unmet" : "clansDiplomacy.page.noDeals")}
          </p>
        )}
      </div>
    </>
  );
}

export function Audience({ clan }: { clan: ClanFacts }): JSX.Element {
  const view = useClans().view.value;
  const [terms, setTerms] = useState(NO_TERMS);
  const { id, seat: other, alive, isComputer } = clan;
  const relation = alive ? relationBetween(view, view.seat, other) : undefined;
  const isLaid = !isEmpty(terms.gives) || !isEmpty(terms.takes);
  const isHeard = relation && isComputer && (relation.stance !== "war" || view.turn >= relation.opens);
  const appraisal =
    isHeard && !termsRefusal(view, view.seat, other, terms) ? appraiser(view, other, view.seat)(terms) : null;
  const [mood, occasion] = bearingOf(view, other, isLaid ? appraisal : null);
  return (
    <>
      <LeaderCard clan={clan} mood={mood}>
        <div aria-live="polite">
          <Speech line={leaderLine(id, occasion)} />
        </div>
        {relation && isComputer && <AttitudeLedger other={other} />}
      </LeaderCard>
      {relation && (
        <div class={styles.business}>
          <Warnings other={other} />
          <Debts other={other} />
          {relation.offer ? (
            <StandingOffer other={other} offer={relation.offer} onCounter={setTerms} />
          ) : (
            <DealTable other={other} terms={terms} appraisal={appraisal} onChange={setTerms} />
          )}
          <DealsInForce deals={dealsBetween(view, view.seat, other)} />
          {relation.stance === "peace" && <PostStatus other={other} />}
          <WarOrders other={other} relation={relation} />
        </div>
      )}
    </>
  );
}
