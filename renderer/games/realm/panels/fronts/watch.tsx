import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, ICONS } from "#ui";
import { t } from "../../text";
import { SpellGauge } from "../hud/spell-gauge";
import styles from "../styles/layout.module.css";
import { useRealm, useView } from "../use-realm";
import { SpoilsStrip } from "./spoils";
import { SurgeStrip } from "./surge";
import { NextWave, WaveStrip } from "./wave";

/** The head of the map: a strip about the surge, a wave or its spoils, and under that the other banners. */
export function Watch({ children }: { children: ComponentChildren }): JSX.Element {
  const { watching } = useRealm().run;
  const surge = useView(({ beacon }) => beacon.surge);
  const wave = useView(({ fronts }) => fronts.find(({ target }) => target.kind !== "beacon"));
  const { spoils, held } = useView(({ waves }) => waves);
  const playing = useView(({ phase }) => phase === "playing");
  // A choice that is put off opens again when another wave is held.
  const [putOffAt, setPutOffAt] = useState<number | null>(null);
  const isCalm = playing && !surge && !wave;
  const hasSpoils = isCalm && !watching && spoils.length > 0;
  const isChoosing = hasSpoils && putOffAt !== held;
  return (
    <>
      {surge && <SurgeStrip surge={surge} />}
      {wave && <WaveStrip key={wave.id} wave={wave} />}
      {isChoosing && <SpoilsStrip spoils={spoils} onPutOff={() => setPutOffAt(held)} />}
      <div class={styles.banners} data-part="banners">
        <div class={styles.clocks}>
          {playing && <SpellGauge />}
          {isCalm && !isChoosing && <NextWave />}
        </div>
        {hasSpoils && !isChoosing && (
          <Button
            variant="primary"
            size="small"
            icon={ICONS.chest}
            data-guide="spoils"
            onClick={() => setPutOffAt(null)}
          >
            {t("fronts.spoils.choose")}
          </Button>
        )}
        {children}
      </div>
    </>
  );
}
