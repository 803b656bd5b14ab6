// Where each soldier is wanted.
import { type Hex, hexDistance, hexesWithin } from "#core/hex";
import { leastBy, sumBy } from "#core/maths";
import { WILD } from "../content/seats";
import { UNITS } from "../content/units";
import { SIEGE } from "../content/war";
import { distanceHome } from "../advisers/safety";
import { enemiesOf, isEnemy, ownUnits, soldierAt } from "../rulebook/board";
import { groundAt } from "../rulebook/ground";
import { menacing } from "../rulebook/menace";
import { mightOf, rangeOf, shoots } from "../rulebook/traits";
import type { City, Unit } from "../state/entities";
import type { ClansView } from "../view/types";
import { type Campaign, isFighter } from "./campaign";

export interface Post {
  hex: Hex;
  /** How far from the hex it should stand. */
  distance: number;
  /** It goes there whatever it may suffer. */
  isPressing?: boolean;
}

/** Enemies who menace a city call soldiers to it, until they are outmatched so many times over. */
const ALARM = { odds: 1.4, callsFrom: 9 };
/** An army gathers just out of the city's range. */
const STAGING = SIEGE.range + 2;
const LAIR = { fromHome: 7, odds: 2.2, mostSent: 4 };
const ESCORT_FROM = 4;

/** Hands out a clan's soldiers, nearest first. */
class Muster {
  readonly posts = new Map<number, Post>();
  readonly free: Unit[];

  constructor(private readonly view: ClansView) {
    this.free = ownUnits(view).filter(isFighter);
  }

  /** Undefined if nobody is free within that distance. */
  send(hex: Hex, within: number, postFor: (unit: Unit) => Post): Unit | undefined {
    const far = (unit: Unit): number => hexDistance(this.view, unit.hex, hex);
    const unit = leastBy(this.free, (each) => (far(each) <= within ? far(each) : Infinity));
    if (unit) this.posts.set(this.free.splice(this.free.indexOf(unit), 1)[0]!.id, postFor(unit));
    return unit;
  }
}

/** Defenders who are the stronger go out to meet the enemy. The weaker keep under the city's walls. */
function defend(view: ClansView, muster: Muster, city: City): void {
  const foes = menacing(view, city);
  if (foes.length === 0) return;
  const { hex } = city;
  const nearest = leastBy(foes, (foe) => hexDistance(view, foe.hex, hex))!;
  const theirs = sumBy(foes, mightOf);
  const ours = sumBy(muster.free, (unit) =>
    hexDistance(view, unit.hex, hex) <= SIEGE.menace ? mightOf(unit) : 0,
  );
  const postFor = (unit: Unit): Post =>
    ours > theirs ? { hex: nearest.hex, distance: rangeOf(unit) } : { hex, distance: 1 };
  if (foes.some(({ seat }) => seat !== WILD))
    muster.send(hex, ALARM.callsFrom, () => ({ hex, distance: 0, isPressing: true }));
  for (let unit, lacking = ALARM.odds * theirs; lacking > 0; lacking -= mightOf(unit)) {
    unit = muster.send(hex, ALARM.callsFrom, postFor);
    if (!unit) return;
  }
}

function besiege(view: ClansView, muster: Muster, { target, isReady }: Campaign): void {
  const isStorming = isReady && isEnemy(view, target.seat);
  const { hex } = target;
  const postFor = (unit: Unit): Post => ({
    hex,
    distance: isStorming ? rangeOf(unit) : STAGING,
    isPressing: isStorming,
  });
  while (muster.send(hex, Infinity, postFor));
}

function raidLairs(view: ClansView, muster: Muster): void {
  const lairs = new Set(
    view.ownCities.flatMap(({ hex }) =>
      hexesWithin(view, hex, LAIR.fromHome).filter((at) => groundAt(view, at).works === "lair"),
    ),
  );
  const hex = leastBy(lairs, (each) => {
    const keeper = soldierAt(view, each);
    const party = muster.free
      .map(mightOf)
      .sort((a, b) => b - a)
      .slice(0, LAIR.mostSent);
    const isTooFierce = keeper && sumBy(party, Number) < LAIR.odds * mightOf(keeper);
    return isTooFierce ? Infinity : distanceHome(view, each);
  });
  if (hex === undefined) return;
  const isEmpty = view.sight[hex] === 1 && !soldierAt(view, hex);
  const postFor = (unit: Unit): Post => ({ hex, distance: isEmpty ? 0 : shoots(unit) ? rangeOf(unit) : 2 });
  for (let sent = 0; sent < (isEmpty ? 1 : LAIR.mostSent); sent++) muster.send(hex, Infinity, postFor);
}

/** By the soldier's id. */
export function postsFor(view: ClansView, campaign: Campaign | undefined): Map<number, Post> {
  const muster = new Muster(view);
  const garrison = ({ hex }: City, within: number): unknown =>
    muster.send(hex, within, () => ({ hex, distance: 0 }));
  for (const city of view.ownCities) if (city.id !== campaign?.target.id) defend(view, muster, city);
  for (const { hex, kind } of ownUnits(view))
    if (UNITS[kind].role === "founder")
      muster.send(hex, ESCORT_FROM, () => ({ hex, distance: 0, isPressing: true }));
  if (campaign) besiege(view, muster, campaign);
  if (enemiesOf(view).length === 0) raidLairs(view, muster);
  const frontier = (city: City): number =>
    Math.min(
      view.width,
      ...view.cities.flatMap(({ seat, hex }) => (seat === view.seat ? [] : hexDistance(view, hex, city.hex))),
    );
  const cities = view.ownCities.toSorted((a, b) => frontier(a) - frontier(b));
  const empty = cities.filter((city) => !garrison(city, 0));
  for (const city of empty) garrison(city, Infinity);
  const [march] = cities;
  while (march && muster.send(march.hex, Infinity, () => ({ hex: march.hex, distance: 2 })));
  return muster.posts;
}
