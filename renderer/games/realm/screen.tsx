import type { JSX } from "preact";
import type { LiveRun } from "#client/live-run";
import { type Cleanup, combineCleanups } from "#core/cleanup";
import type { RealmTypes } from "#games/realm/types";
import { Loading } from "#kit/loading";
import { GameProvider, mountAll, useStage } from "#kit/screen";
import { createStage } from "#stage/stage";
import ui from "#ui/styles/utilities.module.css";
import { RealmContext } from "./context";
import { mountControls } from "./controls/controls";
import { ControlsStrip } from "./controls/controls-strip";
import { isAtFord } from "./errand";
import fordStyles from "./ford/ford.module.css";
import { FordOverlay } from "./ford/overlay";
import { Guide } from "./guide/guide";
import { mountLand } from "./land/land";
import { RealmMinimap } from "./land/minimap/minimap";
import { mountLenses } from "./lenses/lenses";
import { Hud } from "./panels/hud/hud";
import { mountMessages } from "./panels/messages";
import { MapOverlay } from "./panels/overlay";
import styles from "./panels/styles/layout.module.css";
import { RealmDock } from "./panels/tabs/dock";
import { mountSound } from "./sound/sound";
import { mountSprites } from "./sprites/sprites";
import { t } from "./text";

const MAP_PARTS = [mountLand, mountSprites, mountLenses, mountControls, mountSound, mountMessages];

async function openMap(
  run: LiveRun<RealmTypes>,
  container: HTMLElement,
): Promise<{ context: RealmContext; close: Cleanup }> {
  const context = new RealmContext(run, await createStage(container));
  const parts = MAP_PARTS.filter((part) => part !== mountLenses || !isAtFord(run.view.peek()));
  return { context, close: combineCleanups(() => context.stage.destroy(), mountAll(context, parts)) };
}

/** The realm's context holds its stage, so no panel is shown until that has opened. */
export function RealmScreen({ run }: { run: LiveRun<RealmTypes> }): JSX.Element {
  const [container, map] = useStage((element) => openMap(run, element), [run]);
  const context = map?.context ?? null;
  const land = context?.land.value;
  if (land instanceof Error) throw land;
  const atFord = isAtFord(run.view.peek());
  const hasPanels = context !== null && !atFord;

  return (
    <GameProvider context={context}>
      <div class={atFord ? fordStyles.ford : styles.realm}>
        <h1 class={ui.forReaders}>{t("shell.name")}</h1>
        {hasPanels && <Hud />}
        <section class={styles.realmMap} data-part="realm-map" aria-label={t("realm.map")}>
          <div ref={container} class={styles.realmStage} data-part="realm-stage" />
          {hasPanels && <RealmMinimap />}
          {hasPanels && <Guide />}
          {hasPanels && <MapOverlay />}
          {context && atFord && <FordOverlay />}
        </section>
        {hasPanels && <RealmDock />}
        {!atFord && <div class={styles.realmStrip}>{context && !run.watching && <ControlsStrip />}</div>}
        {land !== "shown" && <Loading />}
      </div>
    </GameProvider>
  );
}
