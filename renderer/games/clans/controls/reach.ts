// What a unit or a city could do this turn. Each answer is kept for as long as the view stands.
import { type Hex, hexDistance, hexesWithin } from "#core/hex";
import { leastBy } from "#core/maths";
import { memoize } from "#core/memoize";
import { recordOf } from "#core/objects";
import { MANNERS, type Manner } from "#games/clans/content/formations";
import { SIEGE } from "#games/clans/content/war";
import { isEnemy } from "#games/clans/rulebook/board";
import { attackRefusal, defenderAt, forecast, isHelpless, shotRefusal } from "#games/clans/rulebook/combat";
import { total } from "#games/clans/rulebook/effects";
import { membersOf, paceOf } from "#games/clans/rulebook/formations/members";
import { rangesOf } from "#games/clans/rulebook/formations/reflow";
import { allows } from "#games/clans/rulebook/judge/judge";
import { Ways, reachOf } from "#games/clans/rulebook/paths";
import { coverAt } from "#games/clans/rulebook/strength";
import { rangeOf } from "#games/clans/rulebook/traits";
import type { City, Unit } from "#games/clans/state/entities";
import type { Formation } from "#games/clans/state/formations";
import type { ClansView } from "#games/clans/view/types";

interface Options {
  /** Where it could get to, or pass a friend. */
  reach: Set<Hex>;
  /** For each hex that it could attack, the unit as it would stand to do so. */
  strikes: Map<Hex, Unit>;
}

/** Strength counts for most, then the cover that it is left in, and then the moves that it has left. */
const STAND_WORTH = { strength: 1000, cover: 1, moves: 0.1 };

/** Where it is, if that will do. Otherwise the best place that it can reach. */
function bestStand(view: ClansView, unit: Unit, stands: Unit[], target: Hex): Unit | undefined {
  const able = stands.filter((stand) => attackRefusal(view, stand, target) === null);
  const defender = defenderAt(view, target)!;
  const worth = (stand: Unit): number =>
    (isHelpless(defender) ? 0 : forecast(view, stand, defender).attack.total * STAND_WORTH.strength) +
    total(coverAt(view, stand.hex)) * STAND_WORTH.cover +
    stand.moves * STAND_WORTH.moves;
  return able.find(({ hex }) => hex === unit.hex) ?? leastBy(able, (stand) => -worth(stand));
}

export const optionsOf = memoize((view: ClansView) =>
  memoize((unit: Unit): Options => {
    const stands = reachOf(view, unit).map(({ hex, movesLeft }) => ({ ...unit, hex, moves: movesLeft }));
    const strikes = new Map<Hex, Unit>();
    for (const { seat, hex } of [...view.units, ...view.cities]) {
      const stand = isEnemy(view, seat) && bestStand(view, unit, stands, hex);
      if (stand) strikes.set(hex, stand);
    }
    return { reach: new Set(new Ways(view, unit, { turns: 1 }).reached), strikes };
  }),
);

interface FormationOptions {
  /** Where any of its members could get to. */
  reach: Set<Hex>;
  targets: Record<Manner, Hex[]>;
}

export const formationOptionsOf = memoize((view: ClansView) =>
  memoize((formation: Formation): FormationOptions => {
    const [members, pace] = [membersOf(view, formation), paceOf(view, formation)];
    const ranges = pace > 0 ? rangesOf(view, members, { pace, allows: () => true }) : [];
    const reach = new Set(ranges.flatMap(({ walks }) => [...walks.keys()]));
    const stands = [...reach, ...members.map(({ hex }) => hex)];
    const range = Math.max(...members.map(rangeOf));
    const foes = [...view.units, ...view.cities].flatMap(({ seat, hex }) =>
      isEnemy(view, seat) && stands.some((stand) => hexDistance(view, stand, hex) <= range) ? hex : [],
    );
    const targets = recordOf(MANNERS, (manner) =>
      [...new Set(foes)].filter((target) =>
        allows(view, { type: "assault", formation: formation.id, target, manner }),
      ),
    );
    return { reach, targets };
  }),
);

export const shotsOf = memoize((view: ClansView) =>
  memoize((city: City): Hex[] =>
    hexesWithin(view, city.hex, SIEGE.range).filter((hex) => shotRefusal(view, city, hex) === null),
  ),
);
