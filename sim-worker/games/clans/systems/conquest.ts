// Cities and civilians that change hands.
import type { Seat } from "#engine/turns";
import { WILD } from "../content/seats";
import { CAPTURE } from "../content/war";
import { relationBetween } from "../rulebook/board";
import { groundAt } from "../rulebook/ground";
import { cityHealth } from "../rulebook/strength";
import type { City, Unit } from "../state/entities";
import type { World } from "../state/world";
import { resize } from "./cities";
import { postMarkets } from "./deals";
import { remember } from "./memories";
import { acquaintancesOf, tell } from "./news";
import { changeGround, lookFrom, watchFrom } from "./sight";
import { cancelOrders, removeUnit } from "./units";
import { takeStandings } from "./victory";

/** Beasts keep no prisoners, and no founder will found for a captor. */
export function seize(world: World, captive: Unit, seat: Seat): void {
  const { seat: other, kind, hex } = captive;
  const subject = `units.${kind}` as const;
  world.clans[other]!.deeds.losses++;
  if (seat === WILD) {
    removeUnit(world, captive);
    return tell(world, other, { type: "unitLost", subject, seat }, hex);
  }
  cancelOrders(captive);
  Object.assign(captive, { seat, kind: "worker", moves: 0 });
  tell(world, [seat, other], { type: "unitCaptured", subject, seat, other }, hex);
  lookFrom(world, captive);
}

/** All that it was making is lost with its old masters. Trespassers are left for the caller to escort. */
export function handOver(world: World, city: City, seat: Seat): void {
  const fresh = { queue: [], pinned: [], production: 0, focus: "balanced", governed: false, hasShot: true };
  Object.assign(city, { seat, unrest: CAPTURE.unrestTurns, rally: null, ...fresh });
  for (const hex of city.hexes) changeGround(world, hex, { owner: seat });
  watchFrom(world, city);
}

/** Its garrison must already be gone. */
export function capture(world: World, city: City, seat: Seat): void {
  const { seat: other, name, hex, size } = city;
  const [victor, loser] = [world.clans[seat]!, world.clans[other]!];
  const amount = Math.min(loser.gold, size * CAPTURE.goldPerCitizen);
  loser.gold -= amount;
  victor.gold += amount;
  victor.deeds.captures++;
  resize(city, Math.round((size * CAPTURE.citizens) / 100));
  city.food = 0;
  city.health = Math.round((cityHealth(city) * CAPTURE.health) / 100);
  handOver(world, city, seat);
  takeStandings(world);
  remember(world, other, seat, "cityTaken");
  postMarkets(world, other);
  const note = { type: "cityCaptured", city: name, seat, other, amount } as const;
  const onlookers = acquaintancesOf(world, seat, other).filter((each) => each !== seat && each !== other);
  tell(world, [seat, other], note, hex);
  tell(world, onlookers, note);
}

/** Its roads and improvements are left to whoever comes next. */
export function raze(world: World, city: City): void {
  world.cities = world.cities.filter((other) => other !== city);
  for (const hex of city.hexes) {
    const { works } = groundAt(world, hex);
    changeGround(world, hex, { owner: null, works: works === "city" || works === "quarter" ? null : works });
  }
  tell(world, city.seat, { type: "cityRazed", city: city.name }, city.hex);
  const founder = world.clans.find(({ id, alive }) => alive && id === city.name.clan)?.seat;
  if (founder === undefined || !relationBetween(world, founder, city.seat)) return;
  remember(world, founder, city.seat, "cityRazed");
  tell(world, founder, { type: "ownCityRazed", city: city.name, seat: city.seat });
}
