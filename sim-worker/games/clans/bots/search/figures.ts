// What the search believes of the world. They are read off whole games between bots, and are no rules of the game.
import type { Aim } from "../../content/aims";

export const SEARCH = {
  iterations: 480,
  worlds: 6,
  /** A plan stands for this many turns, unless something overtakes it. */
  planTurns: 4,
  /** The turns in a step of the model, the steps that are chosen, and those that are played in all. */
  stepTurns: 8,
  depth: 3,
  horizon: 5,
  exploration: 1.25,
  /** The lead at the horizon that is shown as six chances in seven. */
  sureLead: 0.3,
  /** What a victory at once is worth, in lead, over one in the last turn. */
  haste: 1,
  /** The share of the game from which renown is weighed. */
  renownFrom: 0.85,
  /** The most cities that it weighs a strike on. */
  targets: 3,
} as const;

interface Spending {
  /** The shares of a clan's work. Buildings get the rest, and whatever these cannot use. */
  founders: number;
  soldiers: number;
  /** What its buildings go to, against the usual. */
  production: number;
  science: number;
  greatWorks: number;
  walls: number;
}

const USUAL: Spending = { founders: 0.3, soldiers: 0.1, production: 1, science: 1, greatWorks: 1, walls: 0 };

export const SPENDING: Record<Aim, Spending> = {
  expand: { ...USUAL, production: 1.1 },
  build: { ...USUAL, production: 1.15 },
  learn: { ...USUAL, production: 0.7, science: 1.4, greatWorks: 0.8 },
  renown: { ...USUAL, founders: 0.1, production: 0.3, science: 0.5, greatWorks: 2 },
  arm: { ...USUAL, founders: 0.1, soldiers: 0.75 },
  defend: { ...USUAL, founders: 0.05, soldiers: 0.55, production: 0.6, science: 0.6, walls: 1 },
  strike: { ...USUAL, founders: 0.1, soldiers: 0.75 },
  peace: USUAL,
};

/** What one more of each adds to a clan. */
export const GROWTH = {
  citizen: { production: 2.2, science: 1, gold: 0.5, happiness: -1 },
  city: { production: 4, science: 1, gold: 2, happiness: -1.5, land: 9 },
  /** For each point of production that goes into buildings. Those who are short of happiness build for it. */
  building: { production: 0.016, science: 0.011, gold: 0.005, greatWorks: 0.016, walls: 0.002 },
  cheer: { unhappy: 0.022, happy: 0.008, enough: 4 },
  /** For each city and turn. */
  citizens: { happy: 0.115, unhappy: 0.03 },
  land: 0.05,
  /** It founds no city with less happiness than this, or later than this share of the game. */
  settling: { happiness: 0, until: 0.88 },
} as const;

export const ARMIES = {
  productionPerMight: 5.2,
  mightPerGold: 7.5,
  /** A soldier's might, against its era's city strength. */
  soldier: 1.15,
  /** The least share of its work that a clan spends on soldiers at war, or when a neighbour outmatches it. */
  wartime: 0.55,
  hexesPerTurn: 1.5,
  /** From a city that has fallen to the next, and to one that was only counted. */
  onward: 5,
  /** The shares of its might that march out, and that come to a city's relief. */
  sent: 0.85,
  relief: 0.8,
  /** What a city is worth in a fight, in might, for each point of its strength. */
  town: 1.6,
  /** With no more than these odds a siege gets nowhere. Each point more breaches this much in a turn, up to the most. */
  stalemate: 0.8,
  breach: 0.25,
  mostBreach: 0.25,
  /** The share of the weaker side's might that equals lose in a turn of siege. */
  losses: 0.04,
  /** The share of a town's yields that its captor gets. */
  spoils: 0.6,
} as const;

/** The score that each is expected to bring in a turn, over the turns that are left, up to the most. */
export const PROMISE = {
  cities: 0.35,
  production: 0.022,
  science: 0.03,
  might: 0.006,
  happiness: 0.015,
  mostTurns: 45,
} as const;

/** How far a guess may be out, either way, as a share. */
export const DOUBT = { yields: 0.2, fortune: 0.25, walls: 0.3, distance: 0.5 } as const;

/** A clan that has not been found is this many hexes off, and a city that has not is this far behind those that have. */
export const UNSEEN = { march: 20, behind: 6, walls: 1.3, mostSites: 8 } as const;

/** What a leader's leaning to an option is multiplied by, or for a defence with no enemy what it is. */
export const LEANING = {
  renown: 0.35,
  arming: 0.5,
  unprovoked: 0.5,
  firstBlow: 0.8,
  friendship: 0.9,
  sameAim: 1.6,
  sameMarch: 3.5,
} as const;
