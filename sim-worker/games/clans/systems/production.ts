// A city's queue, and what comes out of it.
import { sumBy } from "#core/maths";
import { BUILDINGS } from "../content/buildings";
import { type StructureId, isBuilding, isStructure, isUnit, isWonder } from "../content/items";
import { subjectOf } from "../content/subjects";
import { type UnitId, isCivilian } from "../content/units";
import { groundUnder } from "../rulebook/building-sites";
import { groundAt } from "../rulebook/ground";
import { itemRefusal, musterHex, musterRefusal } from "../rulebook/judge/cities";
import { costOf, priceOf } from "../rulebook/production";
import { cityHealth } from "../rulebook/strength";
import type { City, Clan, Item } from "../state/entities";
import type { World } from "../state/world";
import { glance } from "../view/view";
import { resize } from "./cities";
import { tell, tellAll } from "./news";
import { changeGround } from "./sight";
import { raiseUnit } from "./units";

/** Drops whatever can no longer be made. The city keeps all that it had stored towards it. */
export function checkQueue(world: World, city: City, view = glance(world, city.seat)): void {
  const kept: Item[] = [];
  for (const item of city.queue) {
    if (itemRefusal(view, city, item, kept) === null) kept.push(item);
    else {
      const note = { city: city.name, subject: subjectOf(item.id), amount: city.production };
      tell(world, city.seat, { type: "itemDropped", ...note }, city.hex);
    }
  }
  city.queue = kept;
}

export function checkQueues(world: World, { seat }: Clan): void {
  const view = glance(world, seat);
  for (const city of view.ownCities) checkQueue(world, city, view);
}

function muster(world: World, city: City, kind: UnitId): void {
  const unit = raiseUnit(world, city.seat, kind, musterHex(glance(world, city.seat), city, kind)!);
  if (!isCivilian(kind))
    unit.experience = sumBy(city.built, ({ id }) => (isBuilding(id) && BUILDINGS[id].experience) || 0);
  if (!isCivilian(kind) && city.rally !== null)
    Object.assign(unit, { order: "rally", waypoints: [city.rally] });
  if (kind !== "founder") return;
  world.clans[city.seat]!.deeds.founders++;
  resize(city, city.size - 1);
}

function erect(world: World, city: City, id: StructureId, hex: number): void {
  const healthBefore = cityHealth(city);
  city.built.push({ id, hex });
  city.health += cityHealth(city) - healthBefore;
  city.pinned = city.pinned.filter((pinned) => pinned !== hex);
  changeGround(world, hex, groundUnder(id, groundAt(world, hex)));
}

function complete(world: World, city: City, { id, hex }: Item): void {
  const clan = world.clans[city.seat]!;
  const note = { city: city.name, subject: subjectOf(id) };
  if (isUnit(id)) muster(world, city, id);
  else if (isStructure(id)) erect(world, city, id, hex!);
  else {
    clan.treasures.push(id);
    clan.deeds.crafted++;
    return tell(world, city.seat, { type: "crafted", ...note }, city.hex);
  }
  if (isWonder(id)) tellAll(world, city.seat, { type: "wonderBuilt", subject: note.subject }, hex);
  else tell(world, city.seat, { type: "made", ...note }, hex ?? city.hex);
}

/** Finishes the head of the queue if it is paid for. What is left over goes to the next. */
export function finishHead(world: World, city: City): void {
  if (city.queue.length === 0) return;
  const view = glance(world, city.seat);
  checkQueue(world, city, view);
  const [head] = city.queue;
  if (!head || city.unrest > 0) return;
  const cost = costOf(view, head.id);
  if (city.production < cost || musterRefusal(view, city, head)) return;
  city.production -= cost;
  complete(world, city, city.queue.shift()!);
}

export function buy(world: World, city: City, index: number): void {
  const view = glance(world, city.seat);
  const item = city.queue[index]!;
  view.clan.gold -= priceOf(view, city, index);
  if (index === 0) city.production = Math.max(0, city.production - costOf(view, item.id));
  city.queue.splice(index, 1);
  complete(world, city, item);
  checkQueue(world, city);
}
