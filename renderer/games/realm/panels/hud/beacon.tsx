import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BEACON } from "../../../../../sim-worker/games/realm/content/threats";
import { t } from "../../../../locales/text";
import { Button, Icon, Meter, formatClock, formatPercent } from "../../../../ui";
import { AscensionDialog } from "../dialogs/ascension";
import { MAP_ICONS } from "../icons/map";
import { CURRENCY_ICONS } from "../icons/things";
import { Action } from "../parts/action";
import { useSecondsUntil, useUnlocked, useView } from "../use-realm";

function AscendButton(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="primary" class="beckons" icon={CURRENCY_ICONS.cp} onClick={() => setOpen(true)}>
        {t("realm.ascension.open")}
      </Button>
      {open && <AscensionDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** It comes into view with the aggressive fog, so that the run's end is in sight well before it is in reach. */
export function BeaconButton(): JSX.Element | null {
  const { state, refusal } = useView(({ beacon }) => beacon);
  const playing = useView(({ phase }) => phase === "playing");
  const inSight = useUnlocked("aggressiveFog");
  if (!inSight || !playing || state === "surge") return null;
  if (state === "held") return <AscendButton />;
  return (
    <Action
      label={t("realm.beacon.light")}
      about={t("realm.beacon.about", { seconds: BEACON.surgeSeconds, held: formatPercent(BEACON.heldShare) })}
      icon={MAP_ICONS.beacon}
      variant="primary"
      class={refusal ? "beacon" : "beacon beckons"}
      offer={{ price: {}, refusal }}
      command={{ type: "lightBeacon" }}
    />
  );
}

export function SurgeBanner(): JSX.Element | null {
  const { surge, guttersAt, heldNeeded } = useView(({ beacon }) => beacon);
  const spare = useView(({ held }) => (surge ? held - heldNeeded : 0), [surge]);
  const left = useSecondsUntil(surge?.end);
  const guttersIn = useSecondsUntil(guttersAt);
  if (!surge) return null;
  return (
    <div class="surge ink framed" role="timer" aria-label={t("realm.beacon.surge")}>
      <Icon glyph={MAP_ICONS.beacon} />
      <strong>{t("realm.beacon.surge")}</strong>
      <span class="count">{formatClock(left)}</span>
      <Meter share={1 - left / BEACON.surgeSeconds} colour="var(--torches)" />
      <span class={guttersAt === null ? "soft" : "danger"}>
        {guttersAt === null
          ? t("realm.beacon.spare", { count: Math.max(0, spare) })
          : t("realm.beacon.guttering", { count: -spare, seconds: guttersIn })}
      </span>
    </div>
  );
}
