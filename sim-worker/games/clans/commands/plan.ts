// An order is judged by the rulebook, on its seat's view, and then carried out here, on the world.
import { type Plan, planMakers } from "#engine/plan";
import { TERM_TURNS } from "../content/governments";
import { isStructure } from "../content/items";
import { EXPERIENCE } from "../content/war";
import type { CityOrder } from "../rulebook/judge/cities";
import { judge } from "../rulebook/judge/judge";
import type { UnitOrder } from "../rulebook/judge/units";
import { upgradeOf, upgradePrice } from "../rulebook/production";
import type { Refusal } from "../rulebook/refusals";
import { healed } from "../rulebook/rest";
import { fullMoves } from "../rulebook/traits";
import type { City, Unit } from "../state/entities";
import type { World } from "../state/world";
import { countAchievements } from "../systems/achievements";
import { foundCity } from "../systems/cities";
import { attack, shoot } from "../systems/combat";
import { raze } from "../systems/conquest";
import { answer, declareWar, makeOffer } from "../systems/diplomacy";
import { leave, link, unlink } from "../systems/formations/links";
import { move } from "../systems/movement";
import { buy, checkQueue } from "../systems/production";
import { lookFrom } from "../systems/sight";
import { begin } from "../systems/start";
import { endTurn, passTurn } from "../systems/turn";
import { keepUndoStep, seal, undo } from "../systems/undo";
import { cancelOrders, removeUnit } from "../systems/units";
import { judgeFates } from "../systems/victory";
import { appease, relent, warn } from "../systems/warnings";
import { pillage, startJob } from "../systems/works";
import type { ClansView } from "../view/types";
import { glance } from "../view/view";
import { orderFormation } from "./formations";
import type { Command, Order } from "./schema";

const { refuse, allow } = planMakers<Refusal>();

/** A change to what a unit is can change how far it sees, and can only shorten what is left of its march. */
function refit(world: World, unit: Unit, change: Partial<Unit>): void {
  Object.assign(unit, change);
  unit.moves = Math.min(unit.moves, fullMoves(unit));
  lookFrom(world, unit);
}

function upgrade(world: World, view: ClansView, unit: Unit): void {
  const kind = upgradeOf(view, unit.kind)!;
  view.clan.gold -= upgradePrice(view, unit.kind, kind);
  refit(world, unit, { kind, moves: 0, fortified: 0 });
}

function orderUnit(world: World, view: ClansView, unit: Unit, order: UnitOrder): void {
  switch (order.type) {
    case "move":
      return move(world, unit, order.to, view);
    case "attack":
      return attack(world, unit, order.target);
    case "setOrder":
      if (order.order === "explore") leave(world, unit);
      // A worker who is handed to the advisers finishes the job in hand.
      return void Object.assign(unit, {
        order: order.order,
        goal: null,
        waypoints: [],
        job: order.order === "automate" ? unit.job : null,
      });
    case "found":
      return foundCity(world, unit);
    case "work":
      unit.order = null;
      return startJob(world, unit, order.job);
    case "pillage":
      cancelOrders(unit);
      return pillage(world, unit);
    case "promote": {
      const promotions = [...unit.promotions, order.promotion];
      return refit(world, unit, { promotions, health: healed(unit, EXPERIENCE.promotionHealing) });
    }
    case "upgrade":
      return upgrade(world, view, unit);
    case "equip":
      return refit(world, unit, { treasure: order.treasure });
    case "patrol":
      leave(world, unit);
      cancelOrders(unit);
      return void Object.assign(unit, { order: "patrol", waypoints: [...order.waypoints] });
    case "link":
      return link(
        world,
        unit,
        world.units.find(({ id }) => id === order.partner)!,
      );
    case "unlink":
      return unlink(world, unit);
    case "setAutoJoin":
      return void (unit.autoJoin = order.autoJoin);
    case "disband":
      return removeUnit(world, unit);
  }
}

function orderCity(world: World, city: City, order: CityOrder): void {
  const { queue, pinned } = city;
  switch (order.type) {
    case "enqueue":
      return void queue.push({ id: order.item, hex: isStructure(order.item) ? order.hex : null });
    case "dequeue":
      queue.splice(order.index, 1);
      return checkQueue(world, city);
    case "prioritise":
      return void queue.unshift(...queue.splice(order.index, 1));
    case "buy":
      return buy(world, city, order.index);
    case "setFocus":
      return void (city.focus = order.focus);
    case "pin":
      return void (city.pinned = order.pinned
        ? [...pinned, order.hex]
        : pinned.filter((hex) => hex !== order.hex));
    case "setGovernor":
      return void (city.governed = order.governed);
    case "setRally":
      return void (city.rally = order.hex);
    case "shoot":
      return shoot(world, city, order.target);
    case "raze":
      return raze(world, city);
  }
}

function carryOut(world: World, view: ClansView, order: Order): void {
  const { clan } = view;
  if ("unit" in order)
    return orderUnit(
      world,
      view,
      world.units.find(({ id }) => id === order.unit)!,
      order,
    );
  if ("formation" in order) return orderFormation(world, order);
  if ("city" in order)
    return orderCity(
      world,
      world.cities.find(({ id }) => id === order.city)!,
      order,
    );
  switch (order.type) {
    case "begin":
      return begin(world, order.setup);
    case "endTurn":
      return endTurn(world);
    case "undo":
      return undo(world);
    case "resign":
      clan.resigned = true;
      return seal(world);
    case "intend":
      world.charts[clan.seat]!.plan = order.plan;
      return seal(world);
    case "research":
      return void (clan.researchGoal = order.tech);
    case "adopt":
      return void Object.assign(clan, { government: order.government, termEnds: world.turn + TERM_TURNS });
    case "declareWar":
      return declareWar(world, clan.seat, order.other);
    case "offer":
      return makeOffer(world, clan.seat, order);
    case "warn":
      return warn(world, clan.seat, order.other);
    case "relent":
      return relent(world, clan.seat, order.other);
    case "appease":
      return appease(world, clan.seat, order.other);
    case "answer":
      return answer(world, clan.seat, order.other, order.accept);
  }
}

/** `view` is the one that the command was judged on. */
function commit(world: World, view: ClansView, command: Command): void {
  if (command.type !== "undo" && command.type !== "endTurn") keepUndoStep(world);
  carryOut(world, view, command);
  judgeFates(world);
  if (!world.result && !world.clans[world.toMove]!.alive) passTurn(world);
  countAchievements(world);
}

export function plan(world: World, command: Command, known?: ClansView): Plan<Refusal> {
  if (!world.clans[command.seat]) return refuse("notYourTurn");
  const view = known?.seat === command.seat ? known : glance(world, command.seat);
  const refusal = judge(view, command);
  return refusal ? refuse(refusal) : allow(() => commit(world, view, command));
}
