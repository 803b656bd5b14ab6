// The order in which things happen as a turn begins and ends.
import { isInReach, isUnsafe } from "../advisers/safety";
import { UNIT } from "../content/units";
import { MOST_FORTIFIED } from "../content/war";
import { isSoldier } from "../rulebook/board";
import { sightsEnemy } from "../rulebook/patrols";
import { canDigIn, healed, healingOf, isResting } from "../rulebook/rest";
import { fullMoves, hasAbility } from "../rulebook/traits";
import type { Clan } from "../state/entities";
import type { World } from "../state/world";
import { glance, isPlayedByPerson } from "../view/view";
import { followOrders, govern, halt, takeUnusedShots } from "./automation";
import { expireDeals } from "./deals";
import { lapseOffers } from "./diplomacy";
import { gather } from "./economy";
import { doDuties, rouseFormations } from "./formations/duties";
import { autoJoin } from "./formations/links";
import { allSeats, show } from "./news";
import { readAether, runPosts } from "./post/sending";
import { checkQueues } from "./production";
import { lookAfresh } from "./sight";
import { seal } from "./undo";
import { endRound, judgeFates } from "./victory";
import { wildsTurn } from "./wilds";
import { labour } from "./works";

type Phase = (world: World, clan: Clan) => void;

/** An enemy who could reach it wakes a unit that sleeps, heals or rallies, and stops a civilian's journey. */
function rouse(world: World, { seat }: Clan): void {
  const view = glance(world, seat);
  for (const city of view.ownCities) city.hasShot = false;
  for (const unit of world.units.filter((each) => each.seat === seat)) {
    const { order, health, hex, goal } = unit;
    const isDone = order === "wait" || (order === "heal" && health === UNIT.health);
    Object.assign(unit, { moves: fullMoves(unit), attacks: 0, hurried: 0, order: isDone ? null : order });
    const isWayfarer = order === null && goal !== null && !isSoldier(unit);
    const isAlarmed =
      order === "sleep" || order === "heal" || order === "rally"
        ? isInReach(view, hex)
        : isWayfarer && isUnsafe(view, hex);
    if (isAlarmed || (order === "patrol" && sightsEnemy(view, unit))) halt(world, unit, "unitAlarmed");
  }
}

function rest(world: World, { seat }: Clan): void {
  const view = glance(world, seat);
  for (const unit of world.units.filter((each) => each.seat === seat)) {
    const rested = isResting(unit);
    if (unit.health < UNIT.health && (rested || hasAbility(unit, "tireless")))
      unit.health = healed(unit, healingOf(view, unit));
    if (rested && canDigIn(view, unit)) unit.fortified = Math.min(MOST_FORTIFIED, unit.fortified + 1);
  }
}

const look: Phase = (world, { seat }) => lookAfresh(world, seat);

const OPENING: Phase[] = [expireDeals, look, readAether, rouse, rouseFormations, checkQueues, govern];

const CLOSING: Phase[] = [
  (world, { seat }) => void (world.charts[seat]!.unread = 0),
  (world, { seat }) => lapseOffers(world, seat),
  takeUnusedShots,
  doDuties,
  followOrders,
  autoJoin,
  govern,
  gather,
  rest,
  (world, { seat }) => world.units.forEach((unit) => unit.seat === seat && labour(world, unit)),
  look,
  runPosts,
];

export function beginTurn(world: World, clan: Clan): void {
  world.toMove = clan.seat;
  if (isPlayedByPerson(clan)) world.onScreen = clan.seat;
  for (const phase of OPENING) phase(world, clan);
  seal(world);
  show(world, allSeats(world), { type: "turnBegan", seat: clan.seat, turn: world.turn });
}

/** To the next living clan. After the last, the beasts move and the round ends. */
export function passTurn(world: World): void {
  const next = world.clans.find(({ seat, alive }) => alive && seat > world.toMove);
  if (next) return beginTurn(world, next);
  wildsTurn(world);
  judgeFates(world);
  if (!world.result) endRound(world);
  if (!world.result)
    beginTurn(
      world,
      world.clans.find(({ alive }) => alive)!,
    );
}

export function endTurn(world: World): void {
  const clan = world.clans[world.toMove]!;
  for (const phase of CLOSING) phase(world, clan);
  passTurn(world);
}
