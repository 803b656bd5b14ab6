// Where each soldier is wanted.
import { type Hex, hexDistance, hexesWithin } from "#core/hex";
import { leastBy, sumBy } from "#core/maths";
import { WILD } from "../content/seats";
import { UNITS } from "../content/units";
import { SIEGE } from "../content/war";
import { distanceHome } from "../advisers/safety";
import { enemiesOf, isEnemy, ownUnits, soldierAt } from "../rulebook/board";
import { fellowsOf, membersOf, ownFormation } from "../rulebook/formations/members";
import { groundAt } from "../rulebook/ground";
import { menacing } from "../rulebook/menace";
import { mightOf, rangeOf, shoots } from "../rulebook/traits";
import type { City, Unit } from "../state/entities";
import type { ClansView } from "../view/types";
import { type Campaign, isFighter } from "./campaign";

export interface Post {
  hex: Hex;
  /** How far from the hex it should stand. Only a loose soldier is sent to the hex itself. */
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
/** In hexes. For a lone post it would rather not break up a formation. */
const LINKED_IS_FURTHER = 2;

/** Hands out a clan's soldiers, nearest first. */
class Muster {
  readonly posts = new Map<number, Post>();
  readonly free: Unit[];

  constructor(private readonly view: ClansView) {
    this.free = ownUnits(view).filter(isFighter);
  }

  /** One soldier, to stand on the hex. Returns whether any is free within that distance. */
  station(hex: Hex, within: number, isPressing = false): boolean {
    const unit = this.nearest(hex, within, LINKED_IS_FURTHER);
    if (unit) this.assign([unit], () => ({ hex, distance: 0, isPressing }));
    return unit !== undefined;
  }

  /** One soldier, or a whole formation. Empty if nobody is free within that distance. */
  send(hex: Hex, within: number, postFor: (unit: Unit) => Post): Unit[] {
    const unit = this.nearest(hex, within, 0);
    return unit ? this.assign(fellowsOf(this.view, unit), postFor) : [];
  }

  /** Returns those of them who were free. */
  assign(units: Unit[], postFor: (unit: Unit) => Post): Unit[] {
    const sent = units.filter((unit) => this.free.includes(unit));
    for (const unit of sent)
      this.posts.set(this.free.splice(this.free.indexOf(unit), 1)[0]!.id, postFor(unit));
    return sent;
  }

  private nearest(hex: Hex, within: number, ifLinked: number): Unit | undefined {
    return leastBy(this.free, (unit) => {
      const far = hexDistance(this.view, unit.hex, hex);
      return far > within ? Infinity : far + (far > 0 && unit.formation !== null ? ifLinked : 0);
    });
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
  if (foes.some(({ seat }) => seat !== WILD)) muster.station(hex, ALARM.callsFrom, true);
  for (let sent, lacking = ALARM.odds * theirs; lacking > 0; lacking -= sumBy(sent, mightOf)) {
    sent = muster.send(hex, ALARM.callsFrom, postFor);
    if (sent.length === 0) return;
  }
}

function besiege(view: ClansView, muster: Muster, { target, isReady, formation }: Campaign): void {
  const isStorming = isReady && isEnemy(view, target.seat);
  const { hex } = target;
  const postFor = (unit: Unit): Post => ({
    hex,
    distance: isStorming ? rangeOf(unit) : STAGING,
    isPressing: isStorming,
  });
  const chosen = formation === undefined ? undefined : ownFormation(view, formation);
  muster.assign(chosen ? membersOf(view, chosen) : [...muster.free], postFor);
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
  if (view.sight[hex] === 1 && !soldierAt(view, hex)) return void muster.station(hex, Infinity);
  const postFor = (unit: Unit): Post => ({ hex, distance: shoots(unit) ? rangeOf(unit) : 2 });
  for (let sent = 0; sent < LAIR.mostSent && muster.free.length > 0;)
    sent += muster.send(hex, Infinity, postFor).length;
}

/** By the soldier's id. */
export function postsFor(view: ClansView, campaign: Campaign | undefined): Map<number, Post> {
  const muster = new Muster(view);
  for (const city of view.ownCities) if (city.id !== campaign?.target.id) defend(view, muster, city);
  for (const { hex, kind } of ownUnits(view))
    if (UNITS[kind].role === "founder") muster.station(hex, ESCORT_FROM, true);
  if (campaign) besiege(view, muster, campaign);
  if (enemiesOf(view).length === 0) raidLairs(view, muster);
  const frontier = (city: City): number =>
    Math.min(
      view.width,
      ...view.cities.flatMap(({ seat, hex }) => (seat === view.seat ? [] : hexDistance(view, hex, city.hex))),
    );
  const cities = view.ownCities.toSorted((a, b) => frontier(a) - frontier(b));
  const empty = cities.filter(({ hex }) => !muster.station(hex, 0));
  for (const { hex } of empty) muster.station(hex, Infinity);
  const [march] = cities;
  if (march) muster.assign([...muster.free], () => ({ hex: march.hex, distance: 2 }));
  return muster.posts;
}
