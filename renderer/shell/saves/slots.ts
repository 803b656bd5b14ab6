import { computed, signal } from "@preact/signals";
import type { Slot } from "../../../sim-worker/vault/vault";
import { platform } from "../../platform";
import { t } from "../../locales/text";

/** Newest first. */
export const slots = signal<Slot[]>([]);

/** What Continue opens. Null with no save. */
export const latestSlot = computed(() => slots.value[0] ?? null);

export async function refreshSlots(): Promise<void> {
  slots.value = await platform.vault.slots();
}

/** A file's name is never made from the kingdom's, so any name is safe. Two machines will not pick the same one. */
export function newSlotId(): string {
  const [random] = crypto.getRandomValues(new BigUint64Array(1));
  return `kingdom-${random!.toString(36)}`;
}

export function newKingdomName(): string {
  const taken = new Set(slots.peek().map(({ card }) => card?.name));
  for (let number = slots.peek().length + 1; ; number++) {
    const name = t("saves.defaultName", { number });
    if (!taken.has(name)) return name;
  }
}
