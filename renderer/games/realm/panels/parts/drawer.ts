import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { combineCleanups } from "#core/cleanup";
import { onAction } from "#input/actions";

/** A drawer that shuts on Cancel, or on a press outside the element that is given the ref. */
export function useDrawer(): [RefObject<HTMLDivElement | null>, boolean, (open: boolean) => void] {
  const [open, setOpen] = useState(false);
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!open) return;
    const closeIfOutside = ({ target }: Event): void => {
      if (!holder.current?.contains(target as Node)) setOpen(false);
    };
    addEventListener("pointerdown", closeIfOutside, true);
    const stopCancelling = onAction("cancel", () => setOpen(false));
    return combineCleanups(stopCancelling, () => removeEventListener("pointerdown", closeIfOutside, true));
  }, [open]);
  return [holder, open, setOpen];
}
