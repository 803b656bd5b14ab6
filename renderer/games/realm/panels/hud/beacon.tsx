import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WhyNot } from "#kit/command-button";
import { showRefusal } from "#kit/context";
import { Button, Facts, Tip, Tooltip, classes, formatClock } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { AscensionDialog } from "../dialogs/ascension";
import { BeaconDialog, surgeTerms } from "../dialogs/beacon";
import { MAP_ICONS } from "../icons/map";
import { CURRENCY_ICONS } from "../icons/things";
import { ErrandFact } from "../parts/errand-fact";
import { refusalText } from "../refusal-text";
import styles from "../styles/hud.module.css";
import { useRealm, useSecondsUntil, useUnlocked, useView } from "../use-realm";

function AscendButton(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="primary"
        class={classes(styles.beacon, styles.beckons)}
        icon={CURRENCY_ICONS.cp}
        onClick={() => setOpen(true)}
      >
        <span class={styles.beaconLabel}>{t("realm.ascension.open")}</span>
      </Button>
      {open && <AscensionDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function LightButton(): JSX.Element {
  const [open, setOpen] = useState(false);
  const refusal = useView(({ beacon }) => beacon.refusal);
  const wait = useSecondsUntil(useView(({ beacon }) => beacon.wait?.end));
  const heldShare = useView(({ figures }) => figures.heldToLight.value);
  const errand = useView((view) => view.errand);
  const press = (button: Element): void => {
    if (refusal) showRefusal(button, refusalText(refusal));
    else setOpen(true);
  };
  const tip = (
    <Tip title={t("realm.beacon.light")}>
      <p>{surgeTerms(heldShare)}</p>
      {errand.goals.length > 0 && (
        <Facts>
          <ErrandFact errand={errand} />
        </Facts>
      )}
      <WhyNot refusal={refusal} />
    </Tip>
  );
  return (
    <>
      <Tooltip content={!open && tip} placement="bottom">
        <Button
          variant="primary"
          size="small"
          class={classes(styles.beacon, !refusal && styles.beckons)}
          icon={MAP_ICONS.beacon}
          aria-disabled={refusal !== null}
          onClick={(event) => press(event.currentTarget)}
        >
          <span class={wait > 0 ? ui.forReaders : styles.beaconLabel}>{t("realm.beacon.light")}</span>
          {wait > 0 && formatClock(wait)}
        </Button>
      </Tooltip>
      {open && <BeaconDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** The button comes into view with the aggressive fog, so that the run's end is in sight well before it is in reach. */
export function BeaconButton(): JSX.Element | null {
  const state = useView(({ beacon }) => beacon.state);
  const playing = useView(({ phase }) => phase === "playing");
  const inSight = useUnlocked("aggressiveFog");
  const { watching } = useRealm().run;
  if (!inSight || !playing || watching || state === "surge") return null;
  return state === "held" ? <AscendButton /> : <LightButton />;
}
