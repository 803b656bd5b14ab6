import { openStream } from "../../../engine/random";
import type { Profile } from "../../../profile/profile";
import { NO_HONOURS, mergeHonours } from "../../../protocol/achievements";
import { mergeBoons } from "../../../protocol/boons";
import { MOST_NAME_LENGTH } from "../../../protocol/limits";
import { recordOf } from "../../../protocol/records";
import type { Setup } from "../../definition";
import { SUPPLY_IDS } from "../content/ailments";
import { TALLY_IDS } from "../content/milestones";
import { finishedSets } from "../systems/kit";
import { layerAt } from "../world/layers";
import { type Delve, STREAMS } from "./delve";

/** A Delve takes nothing from the profile. It is one long run, and keeps its own progress. */
export function startDelve(setup: Setup): Delve {
  const seed = setup.seed.slice(0, MOST_NAME_LENGTH);
  return {
    tick: 0,
    seed,
    random: recordOf(STREAMS, (name) => openStream(seed, name)),
    depth: 1,
    layer: layerAt(seed, 1),
    points: 0,
    pick: "wooden",
    temper: 0,
    skills: [],
    cleanseReadyAt: 0,
    supplies: recordOf(SUPPLY_IDS, () => 0),
    items: {},
    shelf: null,
    chaptersRead: [],
    met: [],
    milestones: [],
    tally: recordOf(TALLY_IDS, () => 0),
    honours: NO_HONOURS,
    day: null,
    contest: null,
    wins: { daily: [], weekly: [] },
    worn: { daily: null, weekly: null },
    outbox: [],
  };
}

export function bequeath(delve: Delve, profile: Profile): Profile {
  return {
    ...profile,
    boons: mergeBoons(profile.boons, finishedSets(delve)),
    honours: mergeHonours(profile.honours, delve.honours),
  };
}
