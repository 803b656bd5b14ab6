// What a unit or a city could do this turn. Each answer is kept for as long as the view stands.
import { type Hex, hexesWithin } from "#core/hex";
import { leastBy } from "#core/maths";
import { memoize } from "#core/memoize";
import { SIEGE } from "#games/clans/content/war";
import { isEnemy } from "#games/clans/rulebook/board";
import { attackRefusal, defenderAt, forecast, isHelpless, shotRefusal } from "#games/clans/rulebook/combat";
import { total } from "#games/clans/rulebook/effects";
import { Ways, reachOf } from "#games/clans/rulebook/paths";
import { coverAt } from "#games/clans/rulebook/strength";
import type { City, Unit } from "#games/clans/state/entities";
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

export const shotsOf = memoize((view: ClansView) =>
  memoize((city: City): Hex[] =>
    hexesWithin(view, city.hex, SIEGE.range).filter((hex) => shotRefusal(view, city, hex) === null),
  ),
);
