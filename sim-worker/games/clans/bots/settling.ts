// Founders, workers and scouts.
import type { Hex } from "#core/hex";
import { UNIT, UNITS } from "../content/units";
import { adviseExploring } from "../advisers/exploring";
import { isUnsafe, refugeFor } from "../advisers/safety";
import { adviseSites } from "../advisers/sites";
import { ownUnit, soldierAt } from "../rulebook/board";
import { Ways } from "../rulebook/paths";
import { Gait } from "../rulebook/steps";
import type { Unit } from "../state/entities";
import type { ClansView } from "../view/types";
import { type Orders, type Senses, attempt, eachUnit } from "./orders";

/** A scout with nothing left to find looks again this often, as a new technology may have opened a way. A hurt one was only woken. */
const RETRY_TURNS = 10;

export function* foundFirstCity(senses: Senses): Orders {
  for (const { id } of eachUnit(senses, ({ kind }) => kind === "tribe"))
    yield* attempt(senses, { type: "found", unit: id });
}

/** As far along the way as is safe. With a soldier at its side, anywhere is. */
function stageTowards(view: ClansView, founder: Unit, site: Hex): Hex | undefined {
  const gait = new Gait(view, founder);
  const isEscorted = soldierAt(view, founder.hex) !== undefined;
  const path = new Ways(view, founder, { goal: site, isHasty: true }).pathTo(site) ?? [];
  const isOpen = ({ hex, turn, movesLeft }: (typeof path)[number]): boolean =>
    turn === 0 &&
    gait.canStand(hex) &&
    (isEscorted || (hex === site && movesLeft > 0) || !isUnsafe(view, hex));
  return path.findLast(isOpen)?.hex;
}

export function* settle(senses: Senses): Orders {
  const taken: Hex[] = [];
  for (const founder of eachUnit(senses, ({ kind, moves }) => UNITS[kind].role === "founder" && moves > 0)) {
    const { view } = senses;
    const { id, hex } = founder;
    const site = adviseSites(view, hex, 1, taken)[0]?.hex;
    if (site !== undefined) taken.push(site);
    const onward = site === undefined || site === hex ? site : stageTowards(view, founder, site);
    const to = onward ?? refugeFor(view, founder) ?? hex;
    if (to !== hex) yield { type: "move", unit: id, to };
    if (ownUnit(senses.view, id)?.hex === site) yield* attempt(senses, { type: "found", unit: id });
  }
}

export function* setToWork(senses: Senses): Orders {
  for (const unit of eachUnit(senses, ({ order }) => order === null)) {
    const { view } = senses;
    const { role } = UNITS[unit.kind];
    const isDue = view.turn % RETRY_TURNS === 1 || unit.health < UNIT.health;
    const mayExplore = role === "scout" && isDue && adviseExploring(view, unit) !== undefined;
    if (role === "worker") yield { type: "setOrder", unit: unit.id, order: "automate" };
    else if (mayExplore) yield { type: "setOrder", unit: unit.id, order: "explore" };
  }
}
