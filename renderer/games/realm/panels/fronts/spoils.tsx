import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { SPOILS, type SpoilKind } from "#games/realm/content/fronts";
import type { WavesView } from "#games/realm/view/types";
import { Button, type Glyph, ICONS, Icon, announce, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { FRONT_ICONS } from "../icons/fronts";
import { MAP_ICONS } from "../icons/map";
import { CURRENCY_ICONS } from "../icons/things";
import { Coins } from "../parts/price";
import styles from "../styles/fronts.module.css";
import { useRealm } from "../use-realm";

const SPOIL_ICONS: Record<SpoilKind, Glyph> = {
  ...CURRENCY_ICONS,
  relic: MAP_ICONS.hoard,
  drill: MAP_ICONS.cartographer,
};

function Spoil({ kind, amounts }: WavesView["spoils"][number]): JSX.Element {
  const context = useRealm();
  const take = (): void => void context.give({ type: "chooseSpoil", spoil: kind });
  return (
    <Button size="small" icon={SPOIL_ICONS[kind]} data-spoil={kind} onClick={take}>
      {t(`fronts.spoils.kinds.${kind}`, { experience: SPOILS.drill })}
      <Coins of={amounts} sign="+" />
    </Button>
  );
}

type SpoilsProps = Pick<WavesView, "spoils"> & { onPutOff: () => void };

/** The choice takes the wave's own strip, and does not open over the map, where the player may still be clicking. */
export function SpoilsStrip({ spoils, onPutOff }: SpoilsProps): JSX.Element {
  useEffect(() => announce(t("fronts.spoils.title")), []);
  return (
    <section
      class={classes(styles.strip, styles.won)}
      data-strip="spoils"
      data-surface="ink"
      aria-label={t("fronts.spoils.choose")}
    >
      <div class={styles.headline}>
        <Icon glyph={FRONT_ICONS.stand} />
        <strong>{t("fronts.spoils.title")}</strong>
      </div>
      <div key={JSON.stringify(spoils)} class={classes(styles.spoils, ui.settling)} data-guide="spoils">
        {spoils.map((spoil) => (
          <Spoil key={spoil.kind} {...spoil} />
        ))}
      </div>
      <Button variant="quiet" icon={ICONS.close} aria-label={t("realm.relics.later")} onClick={onPutOff} />
    </section>
  );
}
