import { computed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { combineCleanups } from "#core/cleanup";
import { hexExtent } from "#core/hex";
import { Loading } from "#kit/loading";
import { useStage } from "#kit/screen";
import { createStage } from "#stage/stage";
import { useClans } from "./context";
import { mountLand } from "./land/land";
import styles from "./screen.module.css";
import { clansSettings } from "./settings";

export function MapStage(): JSX.Element {
  const context = useClans();
  const land = useSignal<"painting" | "shown" | Error>("painting");
  const [container] = useStage(
    async (element) => {
      const stage = await createStage(element, { restsInPlay: true });
      stage.camera.confineTo(hexExtent(context.view.peek()));
      context.stage.value = stage;
      const close = combineCleanups(
        () => stage.destroy(),
        mountLand(stage, context.view, {
          showsGrid: computed(() => clansSettings.current.value.hexGrid),
          onShown: () => (land.value = "shown"),
          onFailure: (cause) => (land.value = new Error("The land could not be painted.", { cause })),
        }),
      );
      return { close };
    },
    [context],
  );
  if (land.value instanceof Error) throw land.value;
  return (
    <>
      <div ref={container} class={styles.stage} />
      {land.value !== "shown" && <Loading />}
    </>
  );
}
