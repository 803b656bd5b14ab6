import { computed } from "@preact/signals";
import { thinkingLimitIn } from "#core/thinking-limit";
import { settings } from "./settings";

/** From `FOG_THINK_MS`. It holds for this launch, and leaves the setting as it was. */
export const launchThinkingMs = thinkingLimitIn(
  new URLSearchParams(globalThis.location?.search).get("think"),
);

export const thinkingMs = computed(() => launchThinkingMs ?? settings.value.thinkingMs);
