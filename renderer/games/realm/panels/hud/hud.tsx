import type { JSX } from "preact";
import { TopBar } from "#kit/top-bar";
import { t } from "../../text";
import styles from "../styles/hud.module.css";
import { useRealm, useView } from "../use-realm";
import { BeaconButton } from "./beacon";
import { Charted } from "./charted";
import { Purses } from "./purse";
import { Sky } from "./sky";
import { SpeedButton } from "./speed";

export function Hud(): JSX.Element {
  const torchesFull = useView(({ torchLevel }) => torchLevel === "full");
  const speed = !useRealm().run.watching && <SpeedButton />;
  return (
    <TopBar class={styles.hud} label={t("realm.hud")} buttons={speed} data-torches-full={torchesFull}>
      <div class={styles.readouts}>
        <Purses />
        <Sky />
        <Charted />
        <BeaconButton />
      </div>
    </TopBar>
  );
}
