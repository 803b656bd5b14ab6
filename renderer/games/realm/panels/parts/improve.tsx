import type { JSX } from "preact";
import { TOWER } from "#games/realm/content/places";
import type { NodeView, Preview, RouteView, TowerView } from "#games/realm/view/types";
import { Fact, Facts, formatDecimal, formatRate, formatSeconds } from "#ui";
import { t } from "../../text";
import { ORDER_ICONS } from "../icons/things";
import styles from "../styles/coins.module.css";
import { useVerdict, useView } from "../use-realm";
import { amountsText, tilesText } from "../words";
import { Change } from "./figures";
import { OfferButton, isSoldOut } from "./offer-button";
import { Coins, TripPay } from "./price";

type Improvable =
  { kind: "tower"; of: TowerView } | { kind: "node"; of: NodeView } | { kind: "route"; of: RouteView };

/** Each figure now, and as the command's own preview has it at the next level. */
function NextLevel({ kind, of, next }: Improvable & { next: Preview }): JSX.Element {
  const { radius = 0, influence = 0, pays = {}, seconds = 0 } = next;
  switch (kind) {
    case "tower":
      return (
        <Facts>
          <Fact name={t("realm.facts.reach")}>
            <Change from={formatDecimal(of.radius)} to={formatDecimal(radius)} />
          </Fact>
          <Fact name={t("content.currencies.influence.name")}>
            <Change from={formatRate(of.influencePerSecond)} to={formatRate(influence)} />
          </Fact>
        </Facts>
      );
    case "node":
      return (
        <Facts>
          <Fact name={t("realm.facts.eachLoad")}>
            <Change from={<Coins of={of.load} />} to={<Coins of={pays} />} />
          </Fact>
        </Facts>
      );
    case "route":
      return (
        <Facts>
          <Fact name={t("realm.facts.eachTrip")}>
            <Change from={<TripPay route={of} />} to={<Coins of={pays} />} />
          </Fact>
          <Fact name={t("realm.facts.roundTrip")}>
            <Change from={formatSeconds(of.tripSeconds)} to={formatSeconds(seconds)} />
          </Fact>
        </Facts>
      );
  }
}

export function Improve(target: Improvable): JSX.Element {
  const { id, level, improve } = target.of;
  const figures = useView((view) => view.figures);
  const preview = useVerdict({ type: "improve", target: id }, [level, figures])?.preview;
  const next = !isSoldOut(improve) && preview;
  return (
    <OfferButton
      label={t("realm.actions.improve")}
      about={t(`realm.actions.improves.${target.kind}`, { reach: tilesText(TOWER.radiusPerLevel) })}
      facts={next && <NextLevel {...target} next={next} />}
      shortcut="improve"
      icon={ORDER_ICONS.improve}
      offer={improve}
      command={{ type: "improve", target: id }}
    >
      {t("realm.actions.improve")}
      {next && (
        <span class={styles.buttonGain}>
          {t(`realm.actions.gains.${target.kind}`, {
            reach: tilesText(next.radius ?? 0),
            pays: amountsText(next.pays ?? {}),
          })}
        </span>
      )}
    </OfferButton>
  );
}
