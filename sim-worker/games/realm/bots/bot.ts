import { leastBy } from "#core/maths";
import { keysOf, recordOf } from "#core/objects";
import type { Bot } from "#engine/bot";
import { FORK_IDS } from "../content/places";
import { ticks } from "../content/time";
import { TECHNIQUE_PAIRS } from "../content/upgrades";
import type { RealmTypes } from "../types";
import { chooseRelic, chooseSpoil } from "./choices";
import { relightTowers, standAgainstFronts, throwFlares } from "./defending";
import { lightBeacon } from "./holding";
import { type Tactic, survey } from "./outlook";
import {
  chooseCallings,
  fetchLanterns,
  followRuinHints,
  keepPartyBusy,
  razeLairs,
  visitSites,
  walkCommissions,
} from "./party";
import { manageTorchOrder, spendGold, spendInfluence, spendKnowledge } from "./spending";
import { STRATEGIES, type Strategy } from "./strategies";
import { useCraft } from "./crafts";
import { runErrand } from "./errands";
import { pitchForwardCamp, setItinerary, spendCartographyPoints, throwSurveyFlares } from "./warrants";

const SECONDS_PER_ACTION = 2;

const ascend: Tactic = ({ view }) => (view.ascension.refusal ? undefined : { type: "ascend" });

/** A route that the fog has cut is closed, which frees its merchants before the fog has them too. */
const rescueMerchants: Tactic = ({ view }) => {
  const route = view.routes.find(({ blocked }) => blocked);
  return route && { type: "closeRoute", route: route.id };
};

const collectDrops: Tactic = ({ view }) => {
  const drop = leastBy(view.drops, ({ stride, value }) => (stride.end > stride.start ? Infinity : -value));
  return drop && { type: "collect", drop: drop.id };
};

const DEFENCE: Tactic[] = [throwFlares, relightTowers, standAgainstFronts];

/** Most pressing first. */
const TACTICS: Tactic[] = [
  ascend,
  lightBeacon,
  chooseRelic,
  chooseSpoil,
  chooseCallings,
  rescueMerchants,
  manageTorchOrder,
  useCraft,
  pitchForwardCamp,
  runErrand,
  throwSurveyFlares,
  spendGold,
  keepPartyBusy,
  spendKnowledge,
  spendInfluence,
  visitSites,
  fetchLanterns,
  walkCommissions,
  followRuinHints,
  razeLairs,
  spendCartographyPoints,
  collectDrops,
];

const BETWEEN_RUNS: Tactic[] = [spendCartographyPoints, setItinerary];
const AT_THE_FORD: Tactic[] = [ascend, lightBeacon, runErrand];

function realmBot(strategy: Strategy): Bot<RealmTypes> {
  const tactics = strategy.attentive ? [...DEFENCE, ...TACTICS] : TACTICS;
  return {
    ticksPerAction: ticks(SECONDS_PER_ACTION),
    decide(senses) {
      const outlook = survey(senses, strategy);
      const { phase, errand } = senses.view;
      for (const tactic of phase !== "playing"
        ? BETWEEN_RUNS
        : errand.kind === "ford"
          ? AT_THE_FORD
          : tactics) {
        const command = tactic(outlook);
        if (command) return command;
      }
      return undefined;
    },
  };
}

const strategists = recordOf(keysOf(STRATEGIES), (name) => realmBot(STRATEGIES[name]));
const { balanced } = strategists;
const idle: Bot<RealmTypes> = { ticksPerAction: balanced.ticksPerAction, decide: () => undefined };

/** `balanced`, with one choice taken out of its hands. */
export const HABITS = [...FORK_IDS, ...TECHNIQUE_PAIRS.flat()];
const habitual = HABITS.map(
  (always) => [`always-${always}`, realmBot({ ...STRATEGIES.balanced, always })] as const,
);

export const BOTS = {
  ...strategists,
  ...(Object.fromEntries(habitual) as Record<(typeof habitual)[number][0], Bot<RealmTypes>>),
  idle,
  heedless: realmBot({ ...STRATEGIES.balanced, heedsNature: false }),
  /** `balanced` lights the beacon, and `idle` plays the surge. */
  deserter: {
    ...balanced,
    decide: (senses) => (senses.view.beacon.state === "surge" ? idle : balanced).decide(senses),
  },
} satisfies Record<string, Bot<RealmTypes>>;
export type BotName = keyof typeof BOTS;
