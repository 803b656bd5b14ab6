// The warrants that are used from a panel. Each shows nothing unless it is owned.
import type { JSX } from "preact";
import type { Offer, TowerView } from "#games/realm/view/types";
import { WhyNot } from "#kit/command-button";
import { Button, type Glyph, Tip, Tooltip } from "#ui";
import { byId } from "../../lookups";
import type { Tool } from "../../selection";
import { t } from "../../text";
import { upgradeAbout } from "../descriptions";
import { UPGRADE_ICONS } from "../icons/upgrades";
import { useRealm, useView } from "../use-realm";
import { ButtonLabel, OfferButton } from "./offer-button";
import { Price } from "./price";

interface TakeUpProps {
  tool: Tool;
  icon: Glyph;
  label: string;
  about: string;
  offer: Offer;
}

/** Puts a tool in hand, and shows what using it will cost. */
export function TakeUp({ tool, icon, label, about, offer }: TakeUpProps): JSX.Element {
  const context = useRealm();
  const tip = (
    <Tip title={label}>
      <p>{about}</p>
      <WhyNot refusal={offer.refusal} />
    </Tip>
  );
  return (
    <Tooltip content={tip}>
      <Button
        size="small"
        icon={icon}
        aria-pressed={context.tool.value.kind === tool.kind}
        onClick={() => (context.tool.value = tool)}
      >
        <ButtonLabel>{label}</ButtonLabel>
        <Price of={offer.price} />
      </Button>
    </Tooltip>
  );
}

export function Wagons({ tower }: { tower: number }): JSX.Element | null {
  const offer = useView(({ warrantOffers }) => warrantOffers.wagons);
  if (!offer) return null;
  return (
    <TakeUp
      tool={{ kind: "moveTower", tower }}
      icon={UPGRADE_ICONS.wagons}
      label={t("campaign.warrants.moveTower")}
      about={upgradeAbout("wagons")}
      offer={offer}
    />
  );
}

/** Brings the cartographer in hand. */
export function LanternRoad({ tower }: { tower: TowerView }): JSX.Element | null {
  const unit = useRealm().activeUnit.value;
  const person = useView(({ cartographers }) => byId(cartographers, unit)?.person, [unit]);
  const offer = useView(({ warrantOffers }) => warrantOffers.lanternRoad);
  if (!offer || unit === null || !person) return null;
  return (
    <OfferButton
      label={t("content.upgrades.lanternRoad.name")}
      about={upgradeAbout("lanternRoad")}
      icon={UPGRADE_ICONS.lanternRoad}
      offer={tower.state === "lit" ? offer : { ...offer, refusal: { reason: "towerNotLit" } }}
      command={{ type: "leap", unit, tower: tower.id }}
    >
      {t("campaign.warrants.leap", { person: t(`content.people.${person}`) })}
    </OfferButton>
  );
}

export function SecondLook(): JSX.Element | null {
  const offer = useView(({ warrantOffers }) => warrantOffers.secondLook);
  if (!offer) return null;
  return (
    <OfferButton
      label={t("campaign.warrants.redraw")}
      about={upgradeAbout("secondLook")}
      icon={UPGRADE_ICONS.secondLook}
      offer={offer}
      command={{ type: "redrawRelics" }}
    />
  );
}
