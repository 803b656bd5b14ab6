/** What a clan can put first for the next few turns. `renown` is wonders and people, for the score. `strike` names a city, and `peace` an enemy. */
export const AIM_IDS = ["expand", "build", "learn", "renown", "arm", "defend", "strike", "peace"] as const;
export type Aim = (typeof AIM_IDS)[number];

/** How many of the options that were weighed a plan records. */
export const MOST_OPTIONS_KEPT = 4;
