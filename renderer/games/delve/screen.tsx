import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { DelveTypes } from "../../../sim-worker/games/delve/types";
import type { LiveRun } from "../../sim/live-run";
import { Delve, DelveContext } from "./context";
import { DigPage } from "./dig/dig-page";

export function DelveScreen({ run }: { run: LiveRun }): JSX.Element {
  // The registry hands this screen only runs of the Delve.
  const context = useMemo(() => new DelveContext(run as unknown as LiveRun<DelveTypes>), [run]);
  return (
    <Delve.Provider value={context}>
      <div class="delve">
        <DigPage />
      </div>
    </Delve.Provider>
  );
}
