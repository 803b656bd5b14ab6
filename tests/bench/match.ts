/** What the Clans and their baseline both play, with every player the computer's, on Hard. */
export const MATCH = { players: 5, width: 60, height: 40, turns: 100, seeds: [1, 2, 3] };

export interface Played {
  /** Of all its threads, from before the map is made. */
  cpuMs: number;
  /** All the cities that stood as each turn ended, added up. */
  cityTurns: number;
}
