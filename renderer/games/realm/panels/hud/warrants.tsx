import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { WEATHER_KINDS } from "#games/realm/content/weather";
import type { Offer } from "#games/realm/view/types";
import { onAction } from "#input/actions";
import { CommandButton } from "#kit/command-button";
import { classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { hasWarrantDrawer } from "../../lookups";
import { WARRANT_TOOLS } from "../../selection";
import { t } from "../../text";
import { upgradeAbout } from "../descriptions";
import { CAMPAIGN_ICONS } from "../icons/campaign";
import { UPGRADE_ICONS } from "../icons/upgrades";
import { WEATHER_ICONS } from "../icons/wilds";
import { useDrawer } from "../parts/drawer";
import { OfferButton } from "../parts/offer-button";
import { Price } from "../parts/price";
import { Chores } from "../parts/standing-orders";
import { TakeUp } from "../parts/warrant-buttons";
import styles from "../styles/campaign.module.css";
import overMapStyles from "../styles/over-map.module.css";
import { useRealm, useView } from "../use-realm";
import { ToolButton } from "./tool-button";

function WeatherBell({ offer, onTaken }: { offer: Offer; onTaken: () => void }): JSX.Element {
  const name = t("content.upgrades.weatherBell.name");
  return (
    <div class={styles.bell} role="group" aria-label={name}>
      <h3>{name}</h3>
      <Price of={offer.price} />
      {WEATHER_KINDS.map((kind) => (
        <CommandButton
          key={kind}
          size="small"
          icon={WEATHER_ICONS[kind]}
          aria-label={t(`content.weather.${kind}.name`)}
          command={{ type: "callWeather", kind }}
          refusal={offer.refusal}
          onTaken={onTaken}
          tip={{ title: t(`content.weather.${kind}.name`), about: t(`content.weather.${kind}.about`) }}
        >
          {null}
        </CommandButton>
      ))}
    </div>
  );
}

/** The warrants that need no selection, in a drawer over the tool bar. It leaves the game running. */
export function Warrants(): JSX.Element | null {
  const context = useRealm();
  const offers = useView(({ warrantOffers }) => warrantOffers);
  const isOwned = useView(hasWarrantDrawer);
  const [holder, open, setOpen] = useDrawer();
  const tool = context.tool.value;
  const close = (): void => setOpen(false);
  useEffect(close, [tool]);

  const { challenge, weatherBell } = offers;
  const aimed = WARRANT_TOOLS.filter((id) => offers[id]);
  const inHand = aimed.find((id) => id === tool.kind);
  // With nothing to aim, the key that the button shows opens the drawer.
  const opensByKey = isOwned && aimed.length === 0;
  useEffect(
    () => (opensByKey ? onAction("toolWarrant", () => setOpen(!open)) : undefined),
    [opensByKey, open],
  );
  if (!isOwned) return null;
  return (
    <div ref={holder} class={styles.warrants}>
      <ToolButton
        id="warrants"
        icon={inHand ? UPGRADE_ICONS[inHand] : CAMPAIGN_ICONS.mapHouse}
        name={t("campaign.warrants.title")}
        about={t("campaign.warrants.about")}
        action="toolWarrant"
        class={inHand && overMapStyles.following}
        data-guide="toolWarrant"
        drawer={{ open, toggle: () => setOpen(!open) }}
      />
      {open && (
        <div class={classes(styles.drawer, ui.framed)} data-part="warrant-drawer" data-surface="ink">
          <div>
            {aimed.map((id) => (
              <TakeUp
                key={id}
                tool={{ kind: id }}
                icon={UPGRADE_ICONS[id]}
                label={t(`content.upgrades.${id}.name`)}
                about={upgradeAbout(id)}
                offer={offers[id]!}
              />
            ))}
            {challenge && (
              <OfferButton
                label={t("campaign.warrants.callWave")}
                about={upgradeAbout("challenge")}
                icon={UPGRADE_ICONS.challenge}
                offer={challenge}
                command={{ type: "callWave" }}
                onTaken={close}
              />
            )}
            {weatherBell && <WeatherBell offer={weatherBell} onTaken={close} />}
          </div>
          <div>
            <Chores />
          </div>
        </div>
      )}
    </div>
  );
}
