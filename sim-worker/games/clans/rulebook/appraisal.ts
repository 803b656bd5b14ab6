// What terms are worth to a computer's leader. It reads only what both sides know, and gives both preview and answer.
import { clamp, sumBy } from "#core/maths";
import type { Seat } from "#engine/turns";
import { CLANS } from "../content/clans";
import { DEALS, PEACE_PRICES, PRICES } from "../content/diplomacy";
import type { ResourceId } from "../content/resources";
import { STATS } from "../content/stats";
import type { Market, Terms } from "../state/diplomacy";
import type { ClansView } from "../view/types";
import { type Attitude, attitudeOf, isGrievance } from "./attitude";
import { relationBetween, stanceBetween } from "./board";
import { isEmpty, isLasting } from "./deals";
import { marketOf, termOf } from "./market";
import { armyAtGates, frontiersOf, holdsMoot, oddsOf, sideOf } from "./relations";
import { tributeFrom } from "./warnings";

type Good = "gold" | "goldEachTurn" | "luxury" | "borders" | "map";

/** In Gold. What the leader gets is above 0, and what it gives is below. */
interface PriceLine {
  id: `${"gets" | "gives"}.${Good}` | `swaps.${"luxury" | "map"}` | "margin" | `war.${WarLine}`;
  amount: number;
  luxury?: ResourceId;
}
type WarLine = "unfinished" | "grievances" | "odds" | "siege" | "invaded";

/** Why no price would do. */
type Objection = "hostile" | "warned" | "armyAtGates" | "noTrust" | "moot";

export interface Appraisal {
  lines: PriceLine[];
  balance: number;
  objection: Objection | null;
  agrees: boolean;
}

/** One of the two is the seat whose view it is. */
interface Parties {
  view: ClansView;
  leader: Seat;
  other: Seat;
  attitude: Attitude;
}

export function isSpare({ wares }: Market, id: ResourceId): boolean {
  return wares.indexOf(id) !== wares.lastIndexOf(id);
}

/** The percentage that the leader adds to all that it gives. */
function marginOf({ view, leader, attitude }: Parties): number {
  const { base, perTrade, perRegard, least } = PRICES.margin;
  const { trade } = CLANS[view.clans[leader]!.id].personality;
  return Math.max(least, Math.round(base - perTrade * trade - perRegard * attitude.regard));
}

/** Each that it gets is worth less than the last. One that it can use pays for one that it can spare. */
function luxuryLines({ view, leader }: Parties, { gives, takes }: Terms): PriceLine[] {
  const [market, turns] = [marketOf(view, leader), termOf(view)];
  const spares = takes.luxuries.filter((id) => isSpare(market, id));
  const swapped: ResourceId[] = [];
  const got = gives.luxuries.map((luxury, index): PriceLine => {
    const happiness = market.happiness + index * STATS.happinessPerLuxury.base;
    const price = PRICES.luxuryBought.find(({ below }) => happiness < below)?.gold ?? 0;
    if (price === 0 || !spares[index]) return { id: "gets.luxury", luxury, amount: price * turns };
    swapped.push(spares[index]);
    return { id: "swaps.luxury", luxury, amount: 0 };
  });
  const given = takes.luxuries
    .filter((luxury) => !swapped.includes(luxury))
    .map((luxury): PriceLine => {
      const price = spares.includes(luxury) ? PRICES.spareLuxury : PRICES.lastLuxury;
      return { id: "gives.luxury", luxury, amount: -price * turns };
    });
  return [...got, ...given];
}

function borderLines({ view, leader, other }: Parties, { gives, takes }: Terms): PriceLine[] {
  const lines: PriceLine[] = [];
  const turns = termOf(view);
  if (gives.borders) {
    const isNeighbour = frontiersOf(view)[leader === view.seat ? other : leader]! > 0;
    lines.push({ id: "gets.borders", amount: isNeighbour ? PRICES.bordersBought * turns : 0 });
  }
  if (takes.borders) {
    const odds = clamp(oddsOf(view, other, leader), 1, PRICES.mostOdds);
    lines.push({ id: "gives.borders", amount: -Math.round(PRICES.bordersSold * odds * turns) });
  }
  return lines;
}

function mapLines({ view, leader, other }: Parties, { gives, takes }: Terms): PriceLine[] {
  const [own, theirs] = [marketOf(view, leader).charted, marketOf(view, other).charted];
  if (gives.map && takes.map && 100 * theirs >= PRICES.evenMap * own) return [{ id: "swaps.map", amount: 0 }];
  const worth = clamp(Math.floor((theirs - own) / PRICES.hexesPerGold), 0, PRICES.mapBought);
  const lines: PriceLine[] = [];
  if (gives.map) lines.push({ id: "gets.map", amount: worth });
  if (takes.map) lines.push({ id: "gives.map", amount: -DEALS.mapPrice });
  return lines;
}

function goldLines({ view }: Parties, { gives, takes }: Terms): PriceLine[] {
  const turns = termOf(view);
  const lines: PriceLine[] = [
    { id: "gets.gold", amount: gives.gold },
    { id: "gets.goldEachTurn", amount: Math.floor((gives.goldEachTurn * turns * PRICES.promise) / 100) },
    { id: "gives.gold", amount: -takes.gold },
    { id: "gives.goldEachTurn", amount: -takes.goldEachTurn * turns },
  ];
  return lines.filter(({ amount }) => amount !== 0);
}

/** How many turns ill will adds to a war. */
export function rancourOf({ regard }: Attitude): number {
  return Math.floor(Math.max(0, -regard) / PEACE_PRICES.regardPerTurn);
}

/** What a peace would cost the leader, or spare it. It pays for one only while it is losing to an army at its gates. */
function warLines({ view, leader, other, attitude }: Parties): PriceLine[] {
  if (stanceBetween(view, leader, other) !== "war" || holdsMoot(view, leader)) return [];
  const { losing, weaker, winning, mostForOdds, perBesieger, perInvader } = PEACE_PRICES;
  const { grudge } = CLANS[view.clans[leader]!.id].personality;
  const odds = oddsOf(view, leader, other);
  const longest = PEACE_PRICES.patience + PEACE_PRICES.patiencePerGrudge * grudge;
  const patience = (odds < losing ? grudge : odds < weaker ? longest / 2 : longest) + rancourOf(attitude);
  const length = view.turn - relationBetween(view, leader, other)!.since;
  const [prize, ransom] = [tributeFrom(view, other), tributeFrom(view, leader)];
  const unfinished = prize * Math.max(0, 1 - length / patience);
  const grievances = sumBy(attitude.reasons, ({ id, amount }) => (isGrievance(id) ? amount : 0));
  const lines: PriceLine[] = [
    { id: "war.unfinished", amount: -unfinished },
    { id: "war.grievances", amount: unfinished * grievances * PEACE_PRICES.perGrievance },
    { id: "war.odds", amount: -prize * clamp(odds - winning, 0, mostForOdds) },
    { id: "war.siege", amount: odds < losing ? 0 : -prize * perBesieger * armyAtGates(view, leader, other) },
    { id: "war.invaded", amount: odds < losing ? ransom * perInvader * armyAtGates(view, other, leader) : 0 },
  ];
  return lines
    .map((line) => ({ ...line, amount: Math.round(line.amount) }))
    .filter(({ amount }) => amount !== 0);
}

function objectionTo({ view, leader, other, attitude }: Parties, { gives, takes }: Terms): Objection | null {
  const stance = stanceBetween(view, leader, other);
  if (stance === "war") return holdsMoot(view, other) ? "moot" : null;
  if (isEmpty(takes) || stance === "allied") return null;
  if (sideOf(view, leader, other).warning || sideOf(view, other, leader).warning) return "warned";
  if (attitude.id === "hostile") return "hostile";
  const isMenaced = attitude.reasons.some(({ id }) => id === "soldiers");
  if (takes.borders && isMenaced) return "armyAtGates";
  if (takes.gold === 0 || !isLasting(gives)) return null;
  // A loan could buy the army that is then sent against the lender, so it takes more trust than goods do.
  const isTrusted = gives.goldEachTurn > 0 ? attitude.id === "friendly" : attitude.id !== "wary";
  return isTrusted && !isMenaced ? null : "noTrust";
}

/** The leader's mind on any terms that the other might propose. In a war, they are those of a peace. */
export function appraiser(view: ClansView, leader: Seat, other: Seat): (terms: Terms) => Appraisal {
  const parties = { view, leader, other, attitude: attitudeOf(view, leader, other) };
  const war = warLines(parties);
  return (terms) => {
    const goods = [luxuryLines, borderLines, mapLines, goldLines].flatMap((linesOf) =>
      linesOf(parties, terms),
    );
    const given = sumBy(goods, ({ amount }) => Math.max(0, -amount));
    const margin = Math.ceil((given * marginOf(parties)) / 100);
    const lines: PriceLine[] = [...war, ...goods];
    if (margin > 0) lines.push({ id: "margin", amount: -margin });
    const [balance, objection] = [sumBy(lines, ({ amount }) => amount), objectionTo(parties, terms)];
    return { lines, balance, objection, agrees: objection === null && balance >= 0 };
  };
}
