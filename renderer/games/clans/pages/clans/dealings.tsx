// What can be said to another clan.
import type { JSX } from "preact";
import type { Seat } from "#engine/turns";
import { DIPLOMACY } from "#games/clans/content/war";
import type { Relation } from "#games/clans/state/entities";
import { ICONS } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import { seatName } from "../../words/names";
import { turnsText } from "../parts/figures";
import { OrderButton } from "../parts/orders";

export function Dealings({ other, relation }: { other: Seat; relation: Relation }): JSX.Element {
  const view = useClans().view.value;
  const { stance, offer, opens } = relation;
  const blanks = {
    clan: seatName(view, other),
    truce: turnsText(DIPLOMACY.truceTurns),
    parley: turnsText(DIPLOMACY.parleyTurns),
    left: turnsText(opens - view.turn),
  };
  const hasAllies = view.relations.some((each) => each.stance === "allied");
  const asks = (order: "war" | "yield"): Record<"title" | "about" | "confirm", string> => ({
    title: t(`clansPages.clans.${order}.asks`, blanks),
    about: t(
      order === "war" && !hasAllies ? "clansPages.clans.war.aboutAlone" : `clansPages.clans.${order}.about`,
      blanks,
    ),
    confirm: t(`clansPages.clans.${order}.name`),
  });

  if (stance === "allied") return <p class={ui.soft}>{t("clansPages.clans.allies")}</p>;
  if (offer?.from === view.seat) return <p class={ui.soft}>{t("clansPages.clans.awaited")}</p>;
  if (offer)
    return (
      <>
        <p class={ui.warning}>{t(`clansPages.clans.offers.${offer.kind}`, blanks)}</p>
        <OrderButton
          order={{ type: "answer", other, accept: true }}
          name={t("clansPages.clans.accept")}
          icon={ICONS.check}
          variant="primary"
          size="small"
          class={ui.settling}
        />
        <OrderButton
          order={{ type: "answer", other, accept: false }}
          name={t("clansPages.clans.refuse")}
          about={t("clansPages.clans.aboutRefusing", blanks)}
          size="small"
          class={ui.settling}
        />
      </>
    );
  return (
    <>
      {opens > view.turn && <p class={ui.soft}>{t(`clansPages.clans.waits.${stance}`, blanks)}</p>}
      {stance === "peace" ? (
        <OrderButton
          order={{ type: "declareWar", other }}
          name={t("clansPages.clans.war.name")}
          asks={asks("war")}
          icon={CLANS_ICONS.war}
          variant="danger"
          size="small"
        />
      ) : (
        <>
          <OrderButton
            order={{ type: "offer", other, kind: "peace", terms: null }}
            name={t("clansPages.clans.peace.name")}
            about={t("clansPages.clans.peace.about", blanks)}
            size="small"
          />
          <OrderButton
            order={{ type: "offer", other, kind: "yield", terms: null }}
            name={t("clansPages.clans.yield.name")}
            asks={asks("yield")}
            variant="danger"
            size="small"
          />
        </>
      )}
    </>
  );
}
