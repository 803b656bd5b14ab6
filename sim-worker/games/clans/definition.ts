import { digest } from "#core/digest";
import { packingBy } from "#engine/packing";
import type { Turns } from "#engine/turns";
import { mergeAchievements } from "#kingdom/achievements";
import type { GameDefinition, RunResult } from "#kingdom/definition";
import { withScores } from "#kingdom/records";
import { plan } from "./commands/plan";
import { packCommand, parseCommand } from "./commands/schema";
import { USUAL_BOT } from "./content/seats";
import { fateOf, lastTurn } from "./rulebook/victory";
import { checkInvariants } from "./state/invariants";
import { MIGRATIONS } from "./state/migrations";
import { type World, savedWorldSchema } from "./state/world";
import { newWorld, setupOf } from "./systems/start";
import type { ClansTypes } from "./types";
import { VERSIONS } from "./versions";
import { hindsight } from "./view/hindsight";
import { thumbnailOf } from "./view/thumbnail";
import { glance, isPlayedByPerson, isWatched, reportOn, viewFrom } from "./view/view";

const NEXT_SEED_LENGTH = 8;

const turns: Turns<ClansTypes> = {
  turnOf: ({ begun, turn }) => (begun ? turn : 0),
  seatToMove: ({ result, toMove }) => (result ? null : toMove),
  botAt({ clans }, seat) {
    const { player, resigned } = clans[seat]!;
    if (player !== "person") return player;
    return resigned ? USUAL_BOT : null;
  },
  isWatched,
  seatOnScreen: ({ onScreen }) => onScreen,
  glance,
  isSeenFrom: ({ seenFrom }, seat) => seenFrom.includes(seat),
  pass(world) {
    const { begun, toMove: seat, turn } = world;
    return begun ? { type: "endTurn", seat, turn } : { type: "begin", seat, setup: setupOf(world) };
  },
  turnPassedBy(command) {
    if (command.type === "begin") return 0;
    return command.type === "endTurn" ? command.turn : null;
  },
  hindsight,
};

/** For the people at the table. Of several, one who wins is enough. */
function outcomeOf(world: World): RunResult["outcome"] {
  const people = world.clans.filter(({ player }) => player === "person");
  const fates = (people.length > 0 ? people : [world.clans[0]!]).map(({ seat }) =>
    fateOf(glance(world, seat)),
  );
  if (fates.includes("won")) return "won";
  return fates.includes(null) ? "unfinished" : "lost";
}

export const clansGame: GameDefinition<ClansTypes> = {
  id: "clans",
  ...VERSIONS,
  ticksPerSecond: 4,
  turns,

  start: newWorld,
  parseCommand,
  packCommand,
  plan,
  step: (world) => void world.tick++,
  takeEvents: (world) => world.outbox.splice(0),
  view: (world) => viewFrom(world, world.onScreen),
  report: reportOn,

  ...packingBy(savedWorldSchema, checkInvariants),
  migrations: MIGRATIONS,

  settle(world, profile) {
    const finishers = world.result ? world.clans.filter(isPlayedByPerson) : [];
    const value = Math.max(0, ...finishers.map(({ seat }) => world.standings[seat]!.score));
    return {
      ...profile,
      honours: mergeAchievements(profile.honours, world.achievements),
      records: withScores("clans", [{ id: `${world.size}Score`, value, better: "more" }], profile.records),
    };
  },
  sequel(world) {
    const isOver = world.result !== null || (world.begun && !isWatched(world));
    return isOver
      ? { ...setupOf(world), seed: digest([world.seed, world.tick]).slice(0, NEXT_SEED_LENGTH) }
      : null;
  },
  summarise: (world) => ({
    place: world.shape,
    progress: world.result ? 1 : (world.turn - 1) / lastTurn(world),
    map: thumbnailOf(glance(world, world.onScreen)),
  }),
  setupOf,
  resultOf: (world) => ({
    outcome: outcomeOf(world),
    scores: { turns: world.turn, score: world.standings[world.onScreen]!.score },
  }),
};
