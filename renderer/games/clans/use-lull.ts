import { effect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { topDialog } from "#ui";
import { useClans } from "./context";

/**
 * For what opens unasked. It is true from the first moment, while `isWanted`, at which the map is still and no dialog is
 * open. So it hides no fight, and does not show a person's affairs before the hot-seat curtain is drawn back.
 */
export function useLull(isWanted: boolean): boolean {
  const { isAnimating } = useClans();
  const [hasCome, setCome] = useState(false);
  useEffect(() => {
    if (!isWanted) return setCome(false);
    return effect(() => void (!isAnimating.value && !topDialog.value && setCome(true)));
  }, [isWanted]);
  return isWanted && hasCome;
}
