import type { Signal } from "@preact/signals";
import type { SoundPosition } from "#audio/effects";
import { music, playEffect, resetSound, soundscape } from "#audio/sound";
import { type Cleanup, combineCleanups } from "#core/cleanup";
import type { Tile } from "#core/grid";
import { clamp } from "#core/maths";
import type { RealmEvent } from "#games/realm/events";
import { paused } from "#platform/pace";
import { centreOf, middleOf, tileUnder } from "#stage/geometry";
import type { RealmContext } from "../context";
import { isFalseAlarm } from "../errand";
import { effectForCue, effectForEvent } from "./effect-for";
import { EFFECTS, type EffectId, SCALE } from "./effects";
import { PIECES } from "./music/pieces";
import { soundscapeAt } from "./soundscapes";
import { Tension } from "./tension";

const LISTEN_EVERY_MS = 500;
const WIDEST_PAN = 0.75;
/** Sounds fade over this many tiles beyond the view. Urgent ones are never quieter than `urgent`. */
const FALLOFF = { tiles: 10, urgent: 0.55 };
/** Scrolls that follow within this long climb the scale and come down again, so that exploring plays a tune. */
const RUN_MS = 2500;
const RUN = [...SCALE, ...SCALE.slice(1, -1).toReversed()];

function placed({ stage, view }: RealmContext, tile: Tile, urgent: boolean): SoundPosition {
  const { left, top, right, bottom } = stage.camera.bounds();
  const { x, y } = centreOf(view.peek(), tile);
  const beyond = Math.hypot(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom));
  const across = (2 * x - left - right) / (right - left);
  return {
    pan: clamp(across, -1, 1) * WIDEST_PAN,
    level: Math.max(urgent ? FALLOFF.urgent : 0, 1 - beyond / FALLOFF.tiles),
  };
}

function voiceEvents(context: RealmContext): Cleanup {
  const run = { step: 0, at: -Infinity };
  return context.run.events.listen((event: RealmEvent) => {
    const view = context.view.peek();
    const id = effectForEvent(event, view.errand.kind);
    if (!id || isFalseAlarm(view, event)) return;
    const tile = "tile" in event ? event.tile : "tiles" in event ? event.tiles[0] : undefined;
    const placement = typeof tile !== "number" ? {} : placed(context, tile, EFFECTS[id].urgent === true);
    if (placement.level === 0) return;
    if (id === "scroll") {
      run.step = performance.now() - run.at < RUN_MS ? run.step + 1 : 0;
      run.at = performance.now();
      placement.shift = RUN[run.step % RUN.length];
    }
    playEffect(EFFECTS[id], placement);
  });
}

function play(id: EffectId | undefined): void {
  if (id) playEffect(EFFECTS[id]);
}

function voiceChanges<Value>(
  source: Signal<Value>,
  effectFor: (value: Value) => EffectId | undefined,
): Cleanup {
  let last = source.peek();
  return source.subscribe((value) => {
    if (value !== last) play(effectFor(value));
    last = value;
  });
}

/** Gives the realm its effects, ambience and music. */
export function mountSound(context: RealmContext): Cleanup {
  const tension = new Tension();
  const timer = setInterval(() => {
    const view = context.view.peek();
    const { x, y } = middleOf(context.stage.camera.bounds());
    const listener = tileUnder(view, { x: clamp(x, 0, view.width - 1), y: clamp(y, 0, view.height - 1) })!;
    soundscape.value = soundscapeAt(view, listener);
    music.value = PIECES[tension.follow(view)];
  }, LISTEN_EVERY_MS);

  return combineCleanups(
    resetSound,
    voiceEvents(context),
    context.cues.listen((cue) => play(effectForCue(cue))),
    voiceChanges(context.selection, (selection) => (selection ? "select" : undefined)),
    voiceChanges(context.tool, ({ kind }) => (kind === "pointer" ? undefined : "takeTool")),
    voiceChanges(paused, (stopped) => (stopped ? "pause" : "resume")),
    () => clearInterval(timer),
  );
}
