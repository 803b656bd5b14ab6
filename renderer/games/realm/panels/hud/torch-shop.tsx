import type { JSX } from "preact";
import { Button, ICONS, Icon, Tooltip, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { CURRENCY_ICONS } from "../icons/things";
import { useDrawer } from "../parts/drawer";
import { OfferButton } from "../parts/offer-button";
import { TorchFloor } from "../parts/standing-orders";
import styles from "../styles/hud.module.css";
import { useView } from "../use-realm";

function Lot({ amount }: { amount: "lot" | "handful" }): JSX.Element {
  const offer = useView(({ offers }) => (amount === "lot" ? offers.torchLot : offers.torchHandful));
  return (
    <OfferButton
      label={t(`realm.torches.${amount}`, { count: offer.torches })}
      icon={CURRENCY_ICONS.torches}
      offer={offer}
      data-repeats
      command={{ type: "buyTorches", amount }}
    />
  );
}

/** Gold into Torches, in a drawer under their counter. It leaves the game running. */
export function TorchShop(): JSX.Element {
  const [shop, open, setOpen] = useDrawer();
  const level = useView(({ torchLevel }) => torchLevel);
  const hasOrder = useView(({ standing }) => standing.torchFloor > 0);

  return (
    <div ref={shop} class={styles.torchShop}>
      <Tooltip content={!open && t("realm.torches.buy")} placement="bottom">
        <Button
          icon={hasOrder ? ICONS.again : ICONS.plus}
          aria-label={t("realm.torches.buy")}
          aria-expanded={open}
          data-guide="buyTorches"
          onClick={() => setOpen(!open)}
        />
      </Tooltip>
      {open && (
        <div
          class={classes(styles.torchDrawer, ui.framed, ui.stack)}
          data-part="torch-drawer"
          data-surface="ink"
        >
          <h2 class={ui.ruled}>{t("realm.torches.buy")}</h2>
          <Lot amount="lot" />
          <Lot amount="handful" />
          <TorchFloor />
        </div>
      )}
      {!open && (level === "low" || level === "critical") && (
        <button
          key={level}
          type="button"
          class={classes(styles.torchWarning, level !== "low" && styles.critical)}
          data-surface="ink"
          onClick={() => setOpen(true)}
        >
          <Icon glyph={ICONS.warning} /> {t(`realm.torches.${level}`)}
        </button>
      )}
    </div>
  );
}
