import { thinkingLimitIn } from "#core/thinking-limit";

/** `FOG_THINK_MS` reaches the page in its address, which the window and a browser both have. */
export function thinkingQuery({ FOG_THINK_MS: given }: NodeJS.ProcessEnv): Record<string, string> {
  const limitMs = thinkingLimitIn(given);
  if (limitMs !== null) return { think: String(limitMs) };
  if (given) console.error("FOG_THINK_MS is ignored, as it is not a whole number of milliseconds.");
  return {};
}
