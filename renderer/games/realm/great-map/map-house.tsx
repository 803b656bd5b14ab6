// The shop for CP: warrants first, and then the upgrades that last.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { UPGRADES, WARRANT_IDS, type WarrantId } from "#games/realm/content/upgrades";
import type { RealmView } from "#games/realm/view/types";
import { Badge, Icon, Medallion, Tip, Tooltip, classes, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { upgradeAbout } from "../panels/descriptions";
import { GROUP_ICONS, UPGRADE_ICONS } from "../panels/icons/upgrades";
import { Price } from "../panels/parts/price";
import { UpgradeCard, cardState } from "../panels/tabs/upgrade-card";
import { upgradesOf } from "../panels/tabs/upgrades";
import { useRealm } from "../panels/use-realm";
import { t } from "../text";
import { standingOf } from "./itinerary";
import styles from "./map-house.module.css";

/** How many of the Map House's wares could be bought now. */
export function affordableWares({ upgrades }: RealmView): number {
  return [...WARRANT_IDS, ...upgradesOf("legacy")].filter((id) => !upgrades[id].refusal).length;
}

function Warrant({ id }: { id: WarrantId }): JSX.Element {
  const context = useRealm();
  const view = context.view.value;
  const state = cardState(view.upgrades[id]);
  const isNew = view.phase === "ascended" && UPGRADES[id].fromAscensions === standingOf(view).ascensions;
  const buy = (card: Element): void => {
    if (state !== "maxed") void context.giveFrom(card, { type: "buyUpgrade", upgrade: id });
  };
  return (
    <button
      type="button"
      class={classes(styles.warrant, ui.framed)}
      data-surface="parchment"
      data-state={state}
      aria-disabled={state !== "affordable"}
      onClick={(event) => buy(event.currentTarget)}
    >
      <Medallion icon={UPGRADE_ICONS[id]} />
      <strong>
        {t(`content.upgrades.${id}.name`)} {isNew && <Badge tone="danger">{t("greatMap.new")}</Badge>}
      </strong>
      <span class={styles.about}>{upgradeAbout(id)}</span>
      <span class={styles.price}>
        {state === "maxed" ? (
          <Badge tone="good">{t("greatMap.house.granted")}</Badge>
        ) : (
          <>
            <Price of={view.upgrades[id].price} />
            <span class={styles.buy}>{t("realm.upgrades.buy")}</span>
          </>
        )}
      </span>
    </button>
  );
}

/** Warrants that cannot be bought, since they are granted already or still to come. */
function Register({
  title,
  ids,
  dated,
}: {
  title: string;
  ids: WarrantId[];
  dated?: true;
}): JSX.Element | null {
  if (ids.length === 0) return null;
  return (
    <section>
      <h3 class={ui.ruled}>{title}</h3>
      <ul class={styles.register} data-granted={!dated}>
        {ids.map((id) => {
          const name = t(`content.upgrades.${id}.name`);
          return (
            <li key={id}>
              <Tooltip content={<Tip title={name}>{upgradeAbout(id)}</Tip>} isTerm>
                <span class={styles.entry} tabIndex={0}>
                  <Medallion icon={UPGRADE_ICONS[id]} />
                  <b>{name}</b>
                  {dated && (
                    <small>{t("greatMap.house.from", { ascensions: UPGRADES[id].fromAscensions })}</small>
                  )}
                </span>
              </Tooltip>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function MapHouse(): JSX.Element {
  const { view } = useRealm();
  const { phase, ascension, upgrades } = view.value;
  // A warrant that is bought keeps its place until the page is left, so that no card moves under the pointer.
  const granted = useMemo(() => WARRANT_IDS.filter((id) => view.peek().upgrades[id].maxed), [view]);
  const toCome = WARRANT_IDS.filter((id) => upgrades[id].refusal?.reason === "notOnOffer");
  const onOffer = WARRANT_IDS.filter((id) => !granted.includes(id) && !toCome.includes(id)).toSorted(
    (a, b) => UPGRADES[b].fromAscensions! - UPGRADES[a].fromAscensions!,
  );
  return (
    <div class={classes(styles.house, ui.settling)}>
      <p class={styles.greeting}>
        {phase === "ascended"
          ? t("greatMap.house.earned", { cp: formatNumber(ascension.cp) })
          : t("greatMap.house.about")}
      </p>
      <div class={styles.warrants}>
        <section>
          <h3 class={ui.ruled}>
            <Icon glyph={GROUP_ICONS.warrant} />
            {t("content.upgradeGroups.warrant")}
          </h3>
          <p class={ui.soft}>{t(`greatMap.house.${onOffer.length > 0 ? "warrants" : "noneOnOffer"}`)}</p>
          <div class={styles.offers}>
            {onOffer.map((id) => (
              <Warrant key={id} id={id} />
            ))}
          </div>
        </section>
        <Register title={t("greatMap.house.granted")} ids={granted} />
        <Register title={t("greatMap.house.toCome")} ids={toCome} dated />
      </div>
      <section class={styles.upgrades}>
        <h3 class={ui.ruled}>
          <Icon glyph={GROUP_ICONS.legacy} />
          {t("content.upgradeGroups.legacy")}
        </h3>
        <p class={ui.soft}>{t("greatMap.house.upgrades")}</p>
        {upgradesOf("legacy").map((id) => (
          <UpgradeCard key={id} id={id} />
        ))}
      </section>
    </div>
  );
}
