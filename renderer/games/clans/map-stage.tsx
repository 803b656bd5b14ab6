import { type Signal, computed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Cleanup, combineCleanups } from "#core/cleanup";
import { Loading } from "#kit/loading";
import { useStage } from "#kit/screen";
import { reducedMotion } from "#platform/settings";
import { createStage } from "#stage/stage";
import type { Stage } from "#stage/types";
import { type ClansContext, useClans } from "./context";
import { PointedCard } from "./controls/card/pointed-card";
import { mountControls } from "./controls/controls";
import { Hand } from "./controls/hand";
import { openCamera } from "./controls/looking";
import { Playback } from "./effects/playback";
import { mountPlaying } from "./effects/playing";
import { mountLand } from "./land/land";
import styles from "./screen.module.css";
import { clansSettings } from "./settings";
import { mountSprites } from "./sprites/sprites";

type Land = "painting" | "shown" | Error;

async function openMap(
  context: ClansContext,
  container: HTMLElement,
  land: Signal<Land>,
): Promise<{ stage: Stage; hand: Hand; close: Cleanup }> {
  const stage = await createStage(container, { restsInPlay: true });
  const playback = new Playback(() => reducedMotion.peek());
  const hand = new Hand(context, stage, playback);
  openCamera(context, stage);
  const close = combineCleanups(
    () => stage.destroy(),
    mountLand(stage, context.view, {
      showsGrid: computed(() => clansSettings.current.value.hexGrid),
      onShown: () => (land.value = "shown"),
      onFailure: (cause) => (land.value = new Error("The land could not be painted.", { cause })),
    }),
    mountPlaying(context, stage, playback),
    mountControls(context, stage, hand),
    mountSprites(context, stage, playback, hand.aim),
    () => (context.stage.value = null),
  );
  context.stage.value = stage;
  return { stage, hand, close };
}

/** The land, all that stands on it, and the card that follows the pointer. */
export function MapStage(): JSX.Element {
  const context = useClans();
  const land = useSignal<Land>("painting");
  const [container, map] = useStage((element) => openMap(context, element, land), [context]);
  if (land.value instanceof Error) throw land.value;
  return (
    <>
      <div
        ref={container}
        class={styles.stage}
        data-part="clans-stage"
        aria-busy={context.isAnimating.value}
      />
      {map && <PointedCard stage={map.stage} hand={map.hand} />}
      {land.value !== "shown" && <Loading />}
    </>
  );
}
