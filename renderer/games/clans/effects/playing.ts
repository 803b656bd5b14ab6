import { type Cleanup, combineCleanups } from "#core/cleanup";
import { hexCentre } from "#core/hex";
import { inSight } from "#stage/sight";
import type { Stage } from "#stage/types";
import type { ClansContext } from "../context";
import type { Playback } from "./playback";

/** How long the camera is given to reach a fight. */
const GLIDE_SECONDS = 0.45;
/** In hexes. A fight nearer the edge of the view than this may be under a panel. */
const ELBOW_ROOM = 1.6;
/** A hidden window draws no frames, and what happened behind it is not worth the wait. */
const MOST_ACTS = 800;

/** Feeds the run's events to the playback, winds it, and tells the rest of the screen how it goes. */
export function mountPlaying(context: ClansContext, stage: Stage, playback: Playback): Cleanup {
  const { run, view, isAnimating } = context;
  let [before, latest] = [view.peek(), view.peek()];

  const noteState = (): void => {
    isAnimating.value = playback.acts.length > 0;
    if (isAnimating.peek()) stage.wake();
  };
  const skip = (): void => {
    playback.skip();
    noteState();
  };

  return combineCleanups(
    skip,
    view.subscribe((next) => void ([before, latest] = [latest, next])),
    run.events.listen((event) => {
      if (playback.acts.length > MOST_ACTS) playback.skip();
      playback.add(event, before);
      noteState();
    }),
    run.leaps.listen(skip),
    context.cues.listen(({ kind, command }) => kind === "given" && command.type === "undo" && skip()),
    playback.moments.listen(({ moment, event }) => {
      if (event.type === "stepped") context.played.emit(event);
      if (event.type !== "fought") return;
      if (moment === (event.isShot ? "loosed" : "landed")) context.played.emit(event);
      const field = hexCentre(latest, event.defender.hex);
      const isAgainstSeat = moment === "began" && event.defender.seat === latest.seat;
      if (!isAgainstSeat || inSight(stage, field, ELBOW_ROOM * stage.camera.tilePixels)) return;
      stage.camera.lookAt(field);
      playback.hold(GLIDE_SECONDS);
    }),
    stage.onFrame((seconds) => {
      playback.advance(seconds);
      noteState();
    }),
  );
}
