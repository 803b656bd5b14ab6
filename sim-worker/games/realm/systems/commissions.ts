// The Crown's commissions: marks on the map that pay when a cartographer is steered to them by hand.
import { type Tile, distance, nearestTile, xOf, yOf } from "#core/grid";
import { leastBy, sumBy } from "#core/maths";
import { memoize } from "#core/memoize";
import { COMPASS, dot, minus, moved, unit } from "#core/vector";
import type { Amounts } from "../content/currencies";
import { COMMISSION, type CommissionKind, type FeatureKind } from "../content/features";
import type { Feature } from "../geometry/features";
import type { Cartographer } from "../state/entities";
import type { Realm } from "../state/realm";
import type { Commission, Mark } from "../state/survey";
import { announce } from "./announce";
import { every, takeId, tileOf, without } from "./entities";
import { isCharted } from "./land";
import { featuresOf } from "./places";
import { grantAt, mapAmounts } from "./purse";

const KIND_FOR: Partial<Record<FeatureKind, CommissionKind>> = {
  river: "river",
  forest: "wood",
  lake: "lake",
  peak: "peak",
  range: "peak",
};

/** In tiles: how much further off a commission seems if one of its kind is open, or its ground is all charted. */
const STALENESS = { sameKind: 4, charted: 100 } as const;

/** The furthest tile to each side. Those that would fall together are dropped. */
function ringOf(realm: Realm, tiles: Tile[]): Tile[] {
  const sides = [COMPASS.north, COMPASS.east, COMPASS.south, COMPASS.west];
  const furthest = sides.map((side) =>
    leastBy(tiles, (tile) => -dot(side, { x: xOf(realm, tile), y: yOf(realm, tile) }))!,
  );
  return furthest.filter((tile, at) =>
    furthest.slice(0, at).every((other) => distance(realm, tile, other) > 2 * COMMISSION.reach),
  );
}

function marksOf(realm: Realm, kind: CommissionKind, { tiles }: Feature): Tile[] {
  if (kind === "peak")
    return [leastBy(tiles, (tile) => sumBy(tiles, (other) => distance(realm, tile, other)))!];
  if (kind !== "river") return ringOf(realm, tiles);
  // Upstream, so that the last mark is the source.
  return tiles
    .filter((_, at) => at % COMMISSION.riverMarkSpacing === 0)
    .slice(0, COMMISSION.mostMarks)
    .reverse();
}

interface Candidate {
  kind: CommissionKind;
  feature: Feature;
  marks: Tile[];
}

const candidatesAmong = memoize((features: Feature[], realm: Realm): Candidate[] =>
  features.flatMap((feature) => {
    const kind = KIND_FOR[feature.kind];
    return kind ? [{ kind, feature, marks: marksOf(realm, kind, feature) }] : [];
  }),
);

function open(
  realm: Realm,
  kind: CommissionKind,
  feature: Commission["feature"],
  marks: Omit<Mark, "reached">[],
): void {
  const id = takeId(realm);
  const reward = mapAmounts(COMMISSION.rewardPerMark, (amount) => amount * marks.length);
  realm.commissions.push({
    id,
    kind,
    feature,
    marks: marks.map((mark) => ({ ...mark, reached: false })),
    reward,
  });
  announce(realm, { type: "commissionOpened", id, kind });
}

/** Three marks round the camp, the first of them on the way to `toward`. */
export function openBounds(realm: Realm, toward: Tile): void {
  const camp = { x: xOf(realm, realm.camp), y: yOf(realm, realm.camp) };
  const { x, y } = unit(minus({ x: xOf(realm, toward), y: yOf(realm, toward) }, camp));
  const { radius, markPay } = COMMISSION.bounds;
  const sinOfAThird = Math.sqrt(3) / 2;
  const turns = [
    { cos: 1, sin: 0 },
    { cos: -0.5, sin: sinOfAThird },
    { cos: -0.5, sin: -sinOfAThird },
  ];
  const marks = turns.map(({ cos, sin }) => {
    const at = moved(camp, { x: x * cos - y * sin, y: x * sin + y * cos }, radius);
    return { tile: nearestTile(realm, at.x, at.y), pays: { ...markPay } };
  });
  open(realm, "bounds", null, marks);
}

/** The nearest country that has not been asked for yet. */
export function keepCommissionsOpen(realm: Realm): void {
  if (realm.commissions.length >= COMMISSION.open || !every(realm, 1)) return;
  const fromCamp = (tile: Tile): number => distance(realm, tile, realm.camp);
  const next = leastBy(candidatesAmong(featuresOf(realm), realm), ({ kind, feature, marks }) =>
    realm.commissioned.includes(feature.anchor)
      ? Infinity
      : Math.max(...marks.map(fromCamp)) +
        STALENESS.sameKind * +realm.commissions.some((other) => other.kind === kind) +
        STALENESS.charted * +marks.every((tile) => isCharted(realm, tile)),
  );
  if (!next) return;
  const { kind, anchor } = next.feature;
  const { base, perTile } = COMMISSION.markGold;
  realm.commissioned.push(anchor);
  open(
    realm,
    next.kind,
    { kind, anchor },
    next.marks.map((tile) => ({ tile, pays: { gold: Math.round(base + perTile * fromCamp(tile)) } })),
  );
}

export function commissionPay(realm: Realm, amounts: Amounts): Amounts {
  return mapAmounts(amounts, (amount) => Math.round(amount * realm.stats.commissionPay));
}

function reach(realm: Realm, commission: Commission, mark: Mark): void {
  const { id, kind, feature, marks, reward } = commission;
  const { tile } = mark;
  mark.reached = true;
  grantAt(realm, tile, commissionPay(realm, mark.pays), "commission");
  const left = marks.filter(({ reached }) => !reached).length;
  if (left > 0) return announce(realm, { type: "markReached", id, tile, left });
  realm.commissions = without(realm.commissions, commission);
  grantAt(realm, tile, commissionPay(realm, reward), "commission");
  announce(realm, { type: "commissionDone", id, kind, feature, tile });
}

/** Only a walk that the player has laid out counts, and never Explore. */
export function reachMarks(realm: Realm, walker: Cartographer): void {
  const order = walker.orders[0]?.kind;
  if (order !== "go" && order !== "patrol") return;
  for (const commission of realm.commissions) {
    for (const mark of commission.marks) {
      if (!mark.reached && distance(realm, mark.tile, tileOf(walker)) <= COMMISSION.reach)
        reach(realm, commission, mark);
    }
  }
}
