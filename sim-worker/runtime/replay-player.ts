import type { Playback } from "#engine/playback";
import type { GameTypes } from "#engine/rules";
import { Run } from "#engine/run";
import { Timeline } from "#engine/timeline";
import type { Given } from "#engine/turns";
import type { ReplayStatus, TurnStart } from "./frames";
import { type OpenedReplay, isFalseDaily } from "./open-replay";
import { Recorder, type Snapshot } from "./recorder";
import { Session } from "./session";

/** Little enough that the picture does not stutter while the verifier is at work. */
const VERIFIED_AT_A_TIME = 200;

function* commandsOf({ game, replay }: OpenedReplay): Iterable<Given<GameTypes["command"]>> {
  for (const { tick, command: packed } of replay.commands) {
    const command = game.parseCommand(packed);
    if (command !== undefined) yield { tick, command };
  }
}

/** From the passes that the replay holds, so that any turn can be sought before the verifier has reached it. */
function turnStartsOf(opened: OpenedReplay, start: GameTypes["state"]): TurnStart[] | undefined {
  const { turns } = opened.game;
  if (!turns) return undefined;
  const starts = new Map([[turns.turnOf(start), start.tick]]);
  for (const { tick, command } of commandsOf(opened)) {
    const passed = turns.turnPassedBy(command);
    if (passed !== null && passed < turns.turnOf(opened.end)) starts.set(passed + 1, tick);
  }
  return [...starts].map(([turn, tick]) => ({ turn, tick }));
}

/** A replay being watched. It belongs to no kingdom, so nothing in it can be saved or earned. */
export class ReplayPlayer {
  private readonly timeline: Timeline<GameTypes>;
  private playback: Playback<GameTypes>;
  /** A tick that has been asked for, and that the verifier has yet to reach. */
  private awaited: number | null = null;
  private readonly seeks = { asked: 0, made: 0 };
  private readonly turnStarts: TurnStart[] | undefined;
  private readonly isOfFinishedGame: boolean;

  constructor(private readonly opened: OpenedReplay) {
    this.timeline = new Timeline(opened.game, opened.replay);
    this.playback = this.timeline.at(this.timeline.first);
    this.turnStarts = turnStartsOf(opened, this.run.state);
    this.isOfFinishedGame = opened.game.resultOf(opened.end).outcome !== "unfinished";
  }

  /** Each seek replaces it. */
  get run(): Run<GameTypes> {
    return this.playback.run;
  }

  get hasWork(): boolean {
    return this.awaited !== null || !this.timeline.fullyVerified;
  }

  get replay(): ReplayStatus {
    const { first, last, verifiedTo, fullyVerified, divergence } = this.timeline;
    return {
      first,
      last,
      verifiedTo,
      verdict: divergence ? "diverged" : fullyVerified ? "verified" : "checking",
      origin: this.opened.origin,
      falseDaily: isFalseDaily(this.opened),
      seeks: this.seeks.made,
      ended: this.playback.done,
      ...(this.turnStarts && { turns: this.turnStarts }),
    };
  }

  /** A game that is still being played keeps its secrets in its replay too. */
  hindsight(topic: string): unknown {
    if (!this.isOfFinishedGame) return undefined;
    return this.opened.game.turns?.hindsight?.(this.run.state, topic, commandsOf(this.opened));
  }

  /** As in play, the turns of seats that are off the screen go by at once. */
  step(): void {
    if (this.awaited !== null) return;
    const { playback } = this;
    const { state, rules } = playback.run;
    const turn = rules.turns?.turnOf(state);
    const isOffScreen = (): boolean =>
      rules.turns !== undefined &&
      rules.turns.turnOf(state) === turn &&
      rules.turns.seatToMove(state) !== rules.turns.seatOnScreen(state);
    do playback.step();
    while (!playback.done && isOffScreen());
  }

  /** `work` carries it out, so that of many seeks in a row only the last is made. */
  seek(tick: number): void {
    this.awaited = tick;
    this.seeks.asked++;
  }

  /** A moment's work on the seek that is awaited, or else on verifying. */
  work(): void {
    const { timeline, awaited } = this;
    if (awaited !== null && (awaited <= timeline.verifiedTo || timeline.fullyVerified)) {
      this.playback = timeline.at(awaited);
      this.awaited = null;
      this.seeks.made = this.seeks.asked;
    } else {
      timeline.verifyTo(timeline.verifiedTo + VERIFIED_AT_A_TIME);
    }
  }

  /** A new kingdom that stands at the moment on screen, and its log up to there. */
  takeOver(name: string): Snapshot {
    const { id, game, edited } = this.opened;
    const { state } = this.run;
    const run = new Run(game, state, this.timeline.recordingTo(state.tick));
    const session = Session.takeOver({ name, id, game, run, edited });
    return new Recorder(session, 1, this.timeline.first).snapshot();
  }
}
