import { openStream } from "../../../engine/random";
import type { Profile } from "../../../profile/profile";
import { NO_HONOURS, mergeHonours } from "../../../protocol/achievements";
import { SPECIES, withCompanions } from "../../../protocol/companions";
import { MOST_NAME_LENGTH } from "../../../protocol/limits";
import { recordOf } from "../../../protocol/records";
import type { Setup } from "../../definition";
import { PARTS } from "../content/anatomy";
import { COLOURANTS } from "../content/colourants";
import { type Atlas, STREAMS } from "./atlas";

/** It takes nothing from the profile. */
export function startAtlas(setup: Setup): Atlas {
  const seed = setup.seed.slice(0, MOST_NAME_LENGTH);
  return {
    tick: 0,
    seed,
    random: recordOf(STREAMS, (name) => openStream(seed, name)),
    open: SPECIES[0],
    pages: recordOf(SPECIES, (species) => ({
      colouring: { fills: PARTS[species].map(() => null), favourites: [] },
      past: [],
      hints: 0,
      advice: null,
      signedAs: null,
    })),
    variants: [],
    hall: null,
    witnessed: [],
    unaided: [],
    foundSecret: false,
    honours: NO_HONOURS,
    outbox: [],
  };
}

/** The realm gets the latest of each species. */
export function bequeath({ variants, honours }: Atlas, profile: Profile): Profile {
  const latest = new Map(variants.map(({ species, fills }) => [species, fills]));
  const creatures = Object.fromEntries(
    [...latest].map(([species, fills]) => [species, fills.map((fill) => COLOURANTS[species][fill]!.colour)]),
  );
  return {
    ...withCompanions(profile, { geckoLevels: 0, creatures }),
    honours: mergeHonours(profile.honours, honours),
  };
}
