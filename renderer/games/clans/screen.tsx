import type { JSX } from "preact";
import { defineScreen } from "#kit/screen";
import ui from "#ui/styles/utilities.module.css";
import { CityPanel } from "./city/city-panel";
import { ClansContext, useView } from "./context";
import { CITY_PANEL_REM } from "./controls/looking";
import { mountHudActions } from "./hud/actions";
import { Hud } from "./hud/hud";
import { ClansTopBar } from "./hud/top-bar";
import { MapStage } from "./map-stage";
import { Pages } from "./pages/pages";
import { SetupPage } from "./pages/setup/setup-page";
import { PlansPanel } from "./plans/plans-panel";
import { Targets } from "./plans/targets";
import styles from "./screen.module.css";
import { mountSound } from "./sound/sound";
import { t } from "./text";

function Layout(): JSX.Element {
  if (!useView(({ begun }) => begun)) return <SetupPage />;
  return (
    <div class={styles.clans} data-part="clans" style={{ "--city-panel": `min(${CITY_PANEL_REM}rem, 60%)` }}>
      <h1 class={ui.forReaders}>{t("clans.name")}</h1>
      <ClansTopBar />
      <PlansPanel />
      <section class={styles.map} data-part="clans-map" aria-label={t("clansMap.name")}>
        <MapStage />
        <Targets />
        <Hud />
        <CityPanel />
        <Pages />
      </section>
    </div>
  );
}

export const ClansScreen = defineScreen(ClansContext, Layout, [mountSound, mountHudActions]);
