// The search for a plan: when one is due, what is weighed, and what is written down.
import { leastBy, sumBy } from "#core/maths";
import { openStream } from "#core/random";
import { MOST_OPTIONS_KEPT } from "../../content/aims";
import { adviseSites } from "../../advisers/sites";
import { capitalOf, cityAt, isFriend } from "../../rulebook/board";
import { ownFormation } from "../../rulebook/formations/members";
import type { Option, Plan } from "../../state/plans";
import type { ClansView } from "../../view/types";
import { mightOfSeat } from "../campaign";
import { temperOf } from "../temper";
import { SEARCH, UNSEEN } from "./figures";
import { guessWorlds, townsIn } from "./guesses";
import { leadAhead, sketchAfter } from "./model";
import { mightOfFormation, optionsFor, priorsOf } from "./options";
import type { Course } from "./sketch";
import { searchTree } from "./tree";

/** A war or a peace since it was made overtakes a plan, as does its target's changing hands, or the end of its formation. */
export function isPlanDue(view: ClansView): boolean {
  const { plan, turn, seat, relations, ownCities } = view;
  if (ownCities.length === 0) return false;
  if (!plan || turn - plan.turn >= SEARCH.planTurns) return true;
  const { city, other, formation } = plan.options[0]!;
  return (
    (formation !== null && !ownFormation(view, formation)) ||
    (city !== null && cityAt(view, city.hex)?.seat !== other) ||
    relations.some(({ seats, since }) => seats.includes(seat) && since >= plan.turn && plan.turn < turn)
  );
}

function groundsOf(view: ClansView, chosen: Option, sites: number): Plan["grounds"] {
  const { might, score } = view.clans[view.seat]!.standing;
  const rivals = view.clans.flatMap((clan) => (clan?.alive && !isFriend(view, clan.seat) ? clan : []));
  const rival =
    rivals.find(({ seat }) => seat === chosen.other) ?? leastBy(rivals, ({ standing }) => -standing.score);
  return {
    ...{ might, score, sites },
    rival: rival ? { seat: rival.seat, might: rival.standing.might, score: rival.standing.score } : null,
  };
}

const percent = (share: number): number => Math.round(100 * share);

/** A lead, as a chance of winning. */
function chanceOf(lead: number): number {
  const spread = lead / SEARCH.sureLead;
  return (1 + spread / Math.sqrt(1 + spread * spread)) / 2;
}

/** The same view always gives the same plan, unless time runs out. */
export function makePlan(view: ClansView, hasTime: () => boolean): Plan {
  const { seed, seat, turn } = view;
  const temper = temperOf(view);
  const options = optionsFor(view, temper);
  const priors = priorsOf(view, temper, options);
  const towns = townsIn(view);
  const sites = adviseSites(view, capitalOf(view)!.hex, UNSEEN.mostSites).length;
  // The same guesses serve every turn, so that only news changes a plan.
  const dice = openStream(seed, `guesses ${seat}`);
  const courses = options.map(({ aim, other, city, formation }): Course => ({
    aim,
    other: other ?? undefined,
    town: city ? towns.get(city.hex) : undefined,
    force:
      formation === null
        ? undefined
        : mightOfFormation(view, formation) / Math.max(1, mightOfSeat(view, seat)),
  }));
  const findings = searchTree(
    {
      priors,
      worlds: guessWorlds(view, towns, { sites, count: SEARCH.worlds, dice }),
      depth: SEARCH.depth,
      after: (sketch, option) => sketchAfter(sketch, courses[option]!),
      valueOf: leadAhead,
    },
    { iterations: SEARCH.iterations, exploration: SEARCH.exploration, hasTime },
  );
  const iterations = sumBy(findings, ({ visits }) => visits);
  const weighed = findings
    .map((finding, at) => ({ ...finding, at }))
    .sort((a, b) => b.visits - a.visits)
    .slice(0, MOST_OPTIONS_KEPT)
    .map(({ visits, value, at }) => ({
      ...options[at]!,
      leaning: percent(priors[at]!),
      attention: percent(visits / iterations),
      prospects: percent(chanceOf(value)),
    }));
  return { turn, options: weighed, grounds: groundsOf(view, weighed[0]!, sites) };
}
