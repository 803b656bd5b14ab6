import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SPOILS, type SpoilKind } from "#games/realm/content/fronts";
import type { WavesView } from "#games/realm/view/types";
import { Button, type Glyph, ICONS, Icon, Medallion, announce, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { FRONT_ICONS } from "../icons/fronts";
import { MAP_ICONS } from "../icons/map";
import { CURRENCY_ICONS } from "../icons/things";
import { Coins } from "../parts/price";
import styles from "../styles/fronts.module.css";
import { useEvents, useRealm, useView } from "../use-realm";

const SPOIL_ICONS: Record<SpoilKind, Glyph> = {
  ...CURRENCY_ICONS,
  relic: MAP_ICONS.hoard,
  drill: MAP_ICONS.cartographer,
};

function Spoil({ kind, amounts }: WavesView["spoils"][number]): JSX.Element {
  const context = useRealm();
  const take = (): void => void context.give({ type: "chooseSpoil", spoil: kind });
  return (
    <button type="button" class={styles.spoil} data-part="spoil" onClick={take}>
      <Medallion icon={SPOIL_ICONS[kind]} data-currency={kind} />
      <strong>{t(`fronts.spoils.kinds.${kind}`)}</strong>
      {kind === "relic" && <span class={ui.soft}>{t("fronts.spoils.relicAbout")}</span>}
      {kind === "drill" && (
        <span class={ui.soft}>{t("fronts.spoils.drillAbout", { experience: SPOILS.drill })}</span>
      )}
      <Coins of={amounts} sign="+" />
    </button>
  );
}

/** It opens where the wave's banner was, and not over the map, where the player may still be clicking. */
export function SpoilChoice(): JSX.Element | null {
  const spoils = useView(({ waves, phase }) => (phase === "playing" ? waves.spoils : null));
  const [putOff, setPutOff] = useState(false);
  useEvents(({ type }) => {
    if (type === "frontAnnounced") setPutOff(true);
    if (type !== "waveHeld") return;
    setPutOff(false);
    announce(t("fronts.spoils.title"));
  });

  if (!spoils?.length) return null;
  if (putOff) {
    return (
      <Button variant="primary" size="small" icon={ICONS.chest} onClick={() => setPutOff(false)}>
        {t("fronts.spoils.choose")}
      </Button>
    );
  }
  return (
    <section
      class={classes(styles.banner, styles.won)}
      data-surface="ink"
      aria-label={t("fronts.spoils.choose")}
    >
      <div class={styles.headline}>
        <Icon glyph={FRONT_ICONS.stand} />
        <strong>{t("fronts.spoils.title")}</strong>
        <Button
          variant="quiet"
          icon={ICONS.close}
          aria-label={t("realm.relics.later")}
          onClick={() => setPutOff(true)}
        />
      </div>
      <div key={JSON.stringify(spoils)} class={classes(styles.spoils, ui.settling)} data-guide="spoils">
        {spoils.map((spoil) => (
          <Spoil key={spoil.kind} {...spoil} />
        ))}
      </div>
    </section>
  );
}
