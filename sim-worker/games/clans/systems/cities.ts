// Founding a city, and its growth in people and in land.
import { type Hex, hexNeighbours } from "#core/hex";
import { CITY, foodToGrow } from "../content/cities";
import { SIEGE } from "../content/war";
import { isClaimable, nextClaim } from "../rulebook/citizens";
import { type CityLedger, nextClaimCost } from "../rulebook/city";
import type { City, Unit } from "../state/entities";
import type { World } from "../state/world";
import { glance } from "../view/view";
import { tell } from "./news";
import { changeGround, watchFrom } from "./sight";
import { escortTrespassers, removeUnit } from "./units";

function claim(world: World, city: City, hexes: Hex[]): void {
  city.hexes.push(...hexes);
  for (const hex of hexes) changeGround(world, hex, { owner: city.seat });
  watchFrom(world, city);
  escortTrespassers(world);
}

export function foundCity(world: World, founder: Unit): void {
  const { seat, hex } = founder;
  const { id: clan, deeds } = world.clans[seat]!;
  const city: City = {
    id: world.nextId++,
    seat,
    name: { clan, index: deeds.founded },
    hex,
    size: founder.kind === "tribe" ? CITY.tribeSize : 1,
    health: SIEGE.health,
    built: [],
    capitalOf: deeds.founded === 0 ? seat : null,
    hexes: [],
    food: 0,
    production: 0,
    culture: 0,
    claims: 0,
    queue: [],
    focus: "balanced",
    pinned: [],
    governed: false,
    rally: null,
    hasShot: false,
    unrest: 0,
  };
  const view = glance(world, seat);
  const ring = hexNeighbours(world, hex).filter((next) => isClaimable(view, next));
  deeds.founded++;
  removeUnit(world, founder);
  world.cities.push(city);
  changeGround(world, hex, { works: "city", forest: false, pillaged: false, road: true });
  claim(world, city, [hex, ...ring]);
  tell(world, seat, { type: "cityFounded", city: city.name }, hex);
}

export function resize(city: City, size: number): void {
  city.size = Math.max(1, size);
  city.pinned = city.pinned.slice(0, city.size);
}

export function feed(world: World, city: City, { growth }: CityLedger): void {
  const { seat, name, hex, size } = city;
  city.food += growth;
  if (city.food < 0) {
    city.food = 0;
    resize(city, size - 1);
    if (size > 1) tell(world, seat, { type: "cityStarved", city: name }, hex);
  } else if (city.food >= foodToGrow(size)) {
    city.food -= foodToGrow(size);
    resize(city, size + 1);
    tell(world, seat, { type: "cityGrew", city: name, amount: city.size }, hex);
  }
}

/** With no land left to claim, the culture is kept for when there is. */
export function spreadBorders(world: World, city: City, cost: number): void {
  if (city.culture < cost) return;
  const view = glance(world, city.seat);
  const hex = nextClaim(view, city);
  if (hex === undefined) return;
  city.culture -= nextClaimCost(view, city);
  city.claims++;
  claim(world, city, [hex]);
}
