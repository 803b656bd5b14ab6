// The model that the search plays forward: every clan follows a course for some turns, and then the lead is reckoned.
import { sumBy } from "#core/maths";
import { SCORE } from "../../content/victory";
import { FURTHEST, MARCHING_ODDS } from "../campaign";
import { NEIGHBOURHOOD, OUTMATCHED } from "../economy";
import { PROMISE, SEARCH } from "./figures";
import { grow } from "./growth";
import { distanceBetween, makePeace, strike } from "./sieges";
import type { Course, Power, Sketch } from "./sketch";

const isLiving = ({ cities }: Power): boolean => cities > 0;

function rivalsOf({ powers }: Sketch, { team }: Power): Power[] {
  return powers.filter((other) => other.team !== team && isLiving(other));
}

function isWon(sketch: Sketch): boolean {
  return rivalsOf(sketch, sketch.powers[0]!).every(({ towns }) => !towns.some(({ isCapital }) => isCapital));
}

/** What a leader of its temper does without looking ahead. */
function habitOf(sketch: Sketch, power: Power): Course {
  const { temper, might, enemies } = power;
  const rivals = rivalsOf(sketch, power);
  const isPrey = (other: Power): boolean =>
    sketch.turn >= temper.firstWarTurn &&
    might >= temper.warOdds * other.might &&
    (rivals.length === 1 || distanceBetween(power, other) <= FURTHEST);
  const foe =
    rivals.find((other) => enemies.includes(other.seat) && might >= MARCHING_ODDS * other.might) ??
    (enemies.length === 0 ? rivals.find(isPrey) : undefined);
  if (foe) return { aim: "strike", other: foe.seat };
  return { aim: enemies.length > 0 ? "defend" : "build" };
}

function isAlarmed(sketch: Sketch, power: Power): boolean {
  const outmatches = (other: Power): boolean =>
    power.might < OUTMATCHED.peace * other.might && distanceBetween(other, power) <= NEIGHBOURHOOD;
  return power.enemies.length > 0 || rivalsOf(sketch, power).some(outmatches);
}

/** Changes the sketch. Without a course, the one who is planning follows habit too. */
function step(sketch: Sketch, course?: Course): void {
  const turns = Math.min(SEARCH.stepTurns, sketch.lastTurn + 1 - sketch.turn);
  if (turns <= 0 || isWon(sketch)) return;
  const living = sketch.powers.filter(isLiving);
  const courses = living.map((power) => (power === sketch.powers[0] && course) || habitOf(sketch, power));
  living.forEach((power, at) => {
    const { aim, other } = courses[at]!;
    const foe = living.find(({ seat }) => seat === other);
    if (aim === "strike" && foe && isLiving(power)) return strike(power, foe, courses[at]!, turns);
    power.siege = null;
    // Nobody who is on the march agrees to a peace.
    if (aim === "peace" && foe && courses[living.indexOf(foe)]!.other !== power.seat) makePeace(power, foe);
  });
  // What is raised now is too late for this step's fighting.
  living.forEach((power, at) => {
    if (isLiving(power)) grow(sketch, power, courses[at]!.aim, turns, isAlarmed(sketch, power));
  });
  for (const fallen of living.filter((power) => !isLiving(power)))
    for (const power of living) makePeace(power, fallen);
  sketch.turn += turns;
}

function copyOfSketch(sketch: Sketch): Sketch {
  return { ...sketch, powers: sketch.powers.map((power) => ({ ...power })) };
}

export function sketchAfter(sketch: Sketch, course: Course): Sketch {
  const next = copyOfSketch(sketch);
  step(next, course);
  return next;
}

/** Its score, and what it promises to add before the end. */
function worthOf({ turn, lastTurn }: Sketch, power: Power): number {
  if (!isLiving(power)) return 0;
  const { population, techs, cities, founders, land, greatWorks } = power;
  const score =
    population * SCORE.population + techs * SCORE.techs + cities * SCORE.cities + land * SCORE.land;
  const promise =
    (cities + founders) * PROMISE.cities +
    power.production * PROMISE.production +
    power.science * PROMISE.science +
    power.might * PROMISE.might +
    power.happiness * PROMISE.happiness;
  return score + greatWorks + promise * Math.min(PROMISE.mostTurns, lastTurn + 1 - turn);
}

/** From −1, when the one who is planning has lost, to 1, when it has won. A victory is better the sooner it comes. */
function leadIn(sketch: Sketch): number {
  if (isWon(sketch)) return 1 + SEARCH.haste * (1 - sketch.turn / sketch.lastTurn);
  const own = sketch.powers[0]!;
  const rivals = sketch.powers.filter(({ team }) => team !== own.team);
  const worth = worthOf(sketch, own);
  const worths = rivals.map((rival) => worthOf(sketch, rival));
  const theirs = (Math.max(...worths) + sumBy(worths, Number) / worths.length) / 2;
  return (worth - theirs) / (worth + theirs);
}

/** The lead at the horizon, if all follow habit from so many steps in. */
export function leadAhead(sketch: Sketch, steps: number): number {
  const ahead = copyOfSketch(sketch);
  for (let at = steps; at < SEARCH.horizon; at++) step(ahead);
  return leadIn(ahead);
}
