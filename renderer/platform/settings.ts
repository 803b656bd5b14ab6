import { type ReadonlySignal, computed, effect, signal } from "@preact/signals";
import { z } from "#core/zod";
import { wantedLanguage } from "#locales/text";

export const SPEED_RANGE = { min: 0.5, max: 2, step: 0.25 };

/** The last is the usual one, which only a very slow machine meets. */
export const THINKING_LIMITS_MS = [500, 2000, 10_000] as const;

const speed = z.number().min(SPEED_RANGE.min).max(SPEED_RANGE.max).catch(1);
const volume = z.number().min(0).max(1);

/** Each value falls back alone, so one bad entry in a settings file costs no other. */
const sharedSchema = z.object({
  locale: z.string().catch("en"),
  numberFormat: z.enum(["standard", "scientific"]).catch("standard"),
  /** The main game's. */
  gameSpeed: speed,
  /** Only the tales whose speed the player has set. */
  taleSpeeds: z.record(z.string(), speed).catch({}),
  /** Zero turns the timed autosave off. */
  autosaveSeconds: z.literal([0, 10, 30, 60]).catch(30),
  /** In a game of turns, how long each of the computer's seats may search. */
  thinkingMs: z.literal(THINKING_LIMITS_MS).catch(10_000),
  pauseWhenHidden: z.boolean().catch(true),
  quality: z.enum(["high", "low"]).catch("high"),
  /** The desktop app reads this as it starts. */
  renderer: z.enum(["auto", "webgl", "canvas"]).catch("auto"),
  fullscreen: z.boolean().catch(false),
  toasts: z.boolean().catch(true),
  motion: z.enum(["system", "full", "reduced"]).catch("system"),
  palette: z.enum(["standard", "deuteranopia", "protanopia", "tritanopia"]).catch("standard"),
  /** For checking that nothing is told by colour alone. */
  greyscale: z.boolean().catch(false),
  uiScale: z.number().min(0.8).max(1.5).catch(1),
  rumble: z.boolean().catch(true),
  masterVolume: volume.catch(0.8),
  musicVolume: volume.catch(0.6),
  ambienceVolume: volume.catch(0.7),
  effectsVolume: volume.catch(0.8),
  /** Only the actions that the player has rebound. */
  keys: z.record(z.string(), z.array(z.string())).catch({}),
  /** The actions rebound on the gamepad. An empty list is an action with no button. */
  buttons: z.record(z.string(), z.array(z.string())).catch({}),
  /** What a wheel, or two fingers on a trackpad, do to the map. */
  scrolling: z.enum(["automatic", "zoom", "pan"]).catch("automatic"),
  seenHowToPlay: z.boolean().catch(false),
  /** The tales whose own How to Play has been seen. */
  talesExplained: z.array(z.string()).catch([]),
});
export type Settings = z.infer<typeof sharedSchema>;

/** With the games' own settings, which are stored beside the rest. */
let settingsSchema = sharedSchema;

export function readSettings(stored: unknown): Settings {
  return settingsSchema.safeParse(stored).data ?? settingsSchema.parse({});
}

/** Filled from the platform at start-up, and written back whenever it changes. */
export const settings = signal(readSettings({}));

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = readSettings({ ...settings.peek(), ...changes });
}

effect(() => void (wantedLanguage.value = settings.value.locale));

export interface GameSettings<Values> {
  readonly current: ReadonlySignal<Values>;
  change(changes: Partial<Values>): void;
}

/** A game's own settings. Its manifest must import them, so that they are known before any are read. */
export function defineSettings<Shape extends z.ZodRawShape>(
  shape: Shape,
): GameSettings<z.output<z.ZodObject<Shape>>> {
  const schema = z.object(shape);
  settingsSchema = settingsSchema.extend(shape) as typeof sharedSchema;
  return { current: computed(() => schema.parse(settings.value)), change: changeSettings };
}

const systemQuery = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
const systemReducesMotion = signal(systemQuery?.matches ?? false);
systemQuery?.addEventListener("change", (event) => (systemReducesMotion.value = event.matches));

export const reducedMotion = computed(() =>
  settings.value.motion === "system" ? systemReducesMotion.value : settings.value.motion === "reduced",
);
