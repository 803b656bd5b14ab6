import { useRef } from "preact/hooks";
import { useShell } from "#kit/shell";
import { useRealm } from "../use-realm";

/** Backs the kingdom up, and then ends the run. A second press while it is being saved does not ask again. */
export function useAscend(): () => Promise<void> {
  const { saveMilestone } = useShell();
  const context = useRealm();
  const isAscending = useRef(false);
  return async () => {
    if (isAscending.current) return;
    isAscending.current = true;
    await saveMilestone("ascension");
    isAscending.current = await context.give({ type: "ascend" });
  };
}
