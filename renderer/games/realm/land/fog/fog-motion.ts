import { type Vector, moved } from "#core/vector";
import type { RealmView, Scenery } from "#games/realm/view/types";
import { isStopped } from "#platform/pace";
import { reducedMotion, settings } from "#platform/settings";
import { between } from "#stage/geometry";
import { TONES } from "#stage/sprites/tones";
import { beamsOf } from "../beams";
import { coursesOf } from "../courses";
import type { LandState } from "../land-painter";
import { burningTiles, flicker, lightsOf } from "../lights";
import { nightAt, skyAt, windOver } from "../sky";
import { streamsOf } from "../surfaces/lava";
import { ROLL_BACK, rolledBack } from "./roll-back";

const ANGER = { aggressive: 0.4, surge: 1, perSecond: 0.3, haste: 2.4 };
/** The fog takes about this long to come round to a new wind. */
const VEER_SECONDS = 2;
/** When the game stops, the fog coasts to a halt in this long, before the stage rests. */
const COAST_SECONDS = 2;

function angerOf({ beacon, unlocked }: RealmView): number {
  if (beacon.state === "surge") return ANGER.surge;
  return unlocked.includes("aggressiveFog") ? ANGER.aggressive : 0;
}

function toward(value: number, goal: number, step: number): number {
  return value + Math.sign(goal - value) * Math.min(Math.abs(goal - value), step);
}

/** The fog's own clock, anger and drift, which follow the view smoothly. */
export class FogMotion {
  private time = 0;
  private pace = 1;
  private anger: number;
  private wind: Vector;
  private drift: Vector = { x: 0, y: 0 };
  /** In seconds. A beacon that had held before the map was opened did so long ago. */
  private sinceHeld: number;

  constructor(
    private readonly scenery: Scenery,
    view: RealmView,
  ) {
    this.anger = angerOf(view);
    this.wind = windOver(view);
    this.sinceHeld = view.beacon.state === "held" ? Infinity : 0;
  }

  get isRollingBack(): boolean {
    return this.sinceHeld > 0 && this.sinceHeld < ROLL_BACK.over;
  }

  advance(seconds: number, view: RealmView): void {
    this.anger = toward(this.anger, angerOf(view), seconds * ANGER.perSecond);
    this.pace = toward(this.pace, isStopped.peek() ? 0 : 1, seconds / COAST_SECONDS);
    const held = reducedMotion.peek() ? Infinity : this.sinceHeld + seconds;
    this.sinceHeld = view.beacon.state === "held" ? held : 0;
    if (reducedMotion.peek()) return;
    const passed = seconds * this.pace * (1 + ANGER.haste * this.anger);
    const [blowing, veer] = [windOver(view), Math.min(1, seconds / VEER_SECONDS)];
    this.time += passed;
    this.wind = between(this.wind, blowing, veer);
    this.drift = moved(this.drift, this.wind, passed);
  }

  stateOf(view: RealmView, tick: number): LandState {
    const { time, anger, drift } = this;
    const { tiles, glow } = rolledBack(view, this.sinceHeld);
    const lights = [...lightsOf(view, this.scenery, tick), ...glow].map((light) => flicker(light, time));
    const [burning, sky] = [burningTiles(view, tick), skyAt(view, tick)];
    const courses = coursesOf(view, tick, TONES[settings.peek().palette].bad);
    const ofNature = view.nature && {
      surface: view.surface,
      streams: streamsOf(view, tick),
      beams: beamsOf(view),
      night: nightAt(view, tick),
    };
    return { tiles, burning, lights, courses, time, anger, drift, sky, ...ofNature };
  }
}
