// The order of battle.
import { FORMATION } from "../content/formations";
import { UNITS } from "../content/units";
import { adviseShot, threatsTo } from "../advisers/safety";
import { cityAt, ownCity, ownUnit, ownUnits, soldierAt, soldiersBeside } from "../rulebook/board";
import { linkRefusal, neighboursOf } from "../rulebook/formations/linking";
import { fellowsOf, ownFormations } from "../rulebook/formations/members";
import { swapPartner } from "../rulebook/paths";
import { shoots } from "../rulebook/traits";
import type { Unit } from "../state/entities";
import type { ClansView } from "../view/types";
import { assault } from "./assaults";
import { type Campaign, isFighter } from "./campaign";
import { type Orders, type Senses, eachUnit } from "./orders";
import { strike } from "./strikes";

const ORDER_OF_BATTLE = ["siege", "ranged", "mounted", "melee"];
/** An enemy this many hexes short of being able to strike is a reason to close ranks. */
const WARY = 2;

function isInField(view: ClansView, unit: Unit): boolean {
  return isFighter(unit) && (unit.formation !== null || !cityAt(view, unit.hex));
}

/** Marksmen whom no soldier could get at deal more loose. */
function isBetterLoose(view: ClansView, unit: Unit): boolean {
  return shoots(unit) && threatsTo(view, unit.hex, 1).every(({ isRooted }) => isRooted);
}

/** A marksman in a city shoots each turn and cannot be reached, so one beside it changes places with a melee garrison. */
function* manWalls(senses: Senses): Orders {
  for (const { hex } of senses.view.ownCities) {
    const { view } = senses;
    const garrison = soldierAt(view, hex);
    if (!garrison || shoots(garrison) || !threatsTo(view, hex, 1).some(({ isRooted }) => !isRooted)) continue;
    const marksman = soldiersBeside(view, hex).find(
      (unit) => unit.seat === view.seat && shoots(unit) && swapPartner(view, unit, hex),
    );
    if (marksman) yield { type: "move", unit: marksman.id, to: hex };
  }
}

/** Those who struck loose last turn were not linked as it ended. */
function* closeRanks(senses: Senses): Orders {
  const isWary = (unit: Unit): boolean =>
    2 * fellowsOf(senses.view, unit).length <= FORMATION.mostMembers &&
    isInField(senses.view, unit) &&
    threatsTo(senses.view, unit.hex, WARY).length > 0 &&
    !isBetterLoose(senses.view, unit);
  for (const unit of eachUnit(senses, isWary)) {
    const { view } = senses;
    const { length } = fellowsOf(view, unit);
    const partner = neighboursOf(view, unit).find(
      (other) =>
        isInField(view, other) && fellowsOf(view, other).length >= length && !linkRefusal(view, unit, other),
    );
    if (partner) yield { type: "link", unit: unit.id, partner: partner.id };
  }
}

function* strikeAll(senses: Senses, campaign: Campaign | undefined): Orders {
  const rank = ({ kind }: Unit): number => ORDER_OF_BATTLE.indexOf(UNITS[kind].role);
  const loose = ownUnits(senses.view)
    .filter((unit) => isFighter(unit) && unit.formation === null)
    .sort((a, b) => rank(a) - rank(b));
  for (const { id } of loose.filter(shoots)) yield* strike(senses, id, campaign);
  for (const { id } of ownFormations(senses.view)) yield* assault(senses, id, campaign);
  for (const { id } of loose)
    if (ownUnit(senses.view, id)?.attacks === 0) yield* strike(senses, id, campaign);
}

/** Cities and marksmen soften what the rest then finish. Those who held back look again once the others have struck. */
export function* fight(senses: Senses, campaign: Campaign | undefined): Orders {
  for (const { id } of senses.view.ownCities) {
    const target = adviseShot(senses.view, ownCity(senses.view, id)!);
    if (target !== undefined) yield { type: "shoot", city: id, target };
  }
  yield* manWalls(senses);
  yield* closeRanks(senses);
  const before = senses.view;
  yield* strikeAll(senses, campaign);
  if (senses.view !== before) yield* strikeAll(senses, campaign);
}
