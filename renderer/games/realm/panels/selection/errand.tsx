// The panels of wayfarers and lighthouses.
import type { JSX } from "preact";
import { SITES } from "#games/realm/content/places";
import type { WayfarerView } from "#games/realm/view/campaign-types";
import type { SiteView } from "#games/realm/view/types";
import { Fact, Facts, formatClock, formatDecimal } from "#ui";
import { stateOfCharge } from "../../errand";
import { t } from "../../text";
import { CAMPAIGN_ICONS, WAYFARER_ICONS } from "../icons/campaign";
import { MAP_ICONS } from "../icons/map";
import { OfferButton } from "../parts/offer-button";
import { Coins } from "../parts/price";
import { useRealm, useSecondsUntil, useView } from "../use-realm";
import { Frame, Health } from "./frame";
import { Investigate } from "./wilds";

export function WayfarerPanel(wayfarer: WayfarerView): JSX.Element {
  const { id, kind, doing, laden, path } = wayfarer;
  const unit = useRealm().activeUnit.value;
  const state = useView((view) => stateOfCharge(view, wayfarer), [wayfarer]);
  const isCarrying = kind === "carrier" && state !== "blocked" && state !== "scattered";
  return (
    <Frame
      icon={WAYFARER_ICONS[kind]}
      title={t(`content.wayfarers.${kind}.name`)}
      status={t(
        isCarrying ? `campaign.carrier.${laden ? "laden" : "empty"}` : `campaign.errand.states.${state}`,
      )}
      tone={state === "blocked" || state === "scattered" ? "danger" : undefined}
    >
      <p>{t(`content.wayfarers.${kind}.about`)}</p>
      <Facts>
        <Health of={wayfarer} />
        {path.length > 0 && <Fact name={t("campaign.facts.toGo")}>{path.length}</Fact>}
      </Facts>
      {unit !== null && doing !== "arrived" && (
        <OfferButton
          label={t("campaign.errand.deeds.escort")}
          about={t("campaign.errand.sends")}
          icon={CAMPAIGN_ICONS.escort}
          command={{ type: "order", unit, order: { kind: "escort", wayfarer: id } }}
        />
      )}
    </Frame>
  );
}

export function LighthousePanel({ site }: { site: SiteView }): JSX.Element {
  const left = useSecondsUntil(site.task?.end);
  const unlit = site.state === "investigating" ? "relighting" : "dark";
  const state = !site.visited ? unlit : site.holds > 0 ? "lit" : "seized";
  return (
    <Frame
      icon={MAP_ICONS.lighthouse}
      title={t("content.sites.lighthouse.name")}
      status={t(`campaign.lighthouse.${state}`, { time: formatClock(left) })}
      tone={state === "seized" ? "danger" : undefined}
    >
      <p>{t("content.sites.lighthouse.about")}</p>
      <Facts>
        <Fact name={t("realm.facts.reach")}>{formatDecimal(SITES.lighthouse.holds!)}</Fact>
        {!site.visited && (
          <Fact name={t("realm.facts.pays")}>
            <Coins of={site.reward} />
          </Fact>
        )}
      </Facts>
      {!site.visited && <Investigate site={site.id} label={t("campaign.errand.deeds.investigate")} />}
    </Frame>
  );
}
