// A world as the search pictures it: each clan is a dozen figures, and each city one that can be marched on.
import type { Seat } from "#engine/turns";
import type { Aim } from "../../content/aims";
import type { Temper } from "../temper";

export interface Town {
  /** By seat: how many hexes that clan's army has to go. */
  marches: readonly number[];
  /** What it adds to its defenders, as a multiple of its era's city strength. */
  walls: number;
  /** Its size, against its clan's mean. */
  weight: number;
  isCapital: boolean;
}

export interface Course {
  aim: Aim;
  /** Whom to strike, or to make peace with. */
  other?: Seat;
  /** Where to strike first. Once it is taken, or if none is named, the nearest. */
  town?: Town;
  /** The share of its might that is sent. */
  force?: number;
}

export interface Siege {
  town: Town;
  other: Seat;
  /** Until the army is before it. */
  turns: number;
  /** It falls at 1. */
  breach: number;
}

export interface Power {
  readonly seat: Seat;
  readonly team: number;
  readonly temper: Temper;
  /** How well its soldiers will turn out to fight, about 1. */
  readonly fortune: number;
  /** Those that are known or guessed at. Any that it founds later are only counted. */
  towns: readonly Town[];
  enemies: readonly Seat[];
  siege: Siege | null;

  cities: number;
  /** Founders on their way, and the sites that are left for more. */
  founders: number;
  sites: number;
  population: number;
  land: number;
  techs: number;
  /** The score of its wonders and treasures. */
  greatWorks: number;
  might: number;
  /** What walls that are still to be built add to each town's. */
  walls: number;
  happiness: number;
  // Each turn.
  production: number;
  science: number;
  gold: number;
}

export interface Sketch {
  turn: number;
  readonly lastTurn: number;
  /** By tier. */
  readonly techCosts: readonly number[];
  /** The living clans. The one who is planning comes first. */
  powers: Power[];
}
