import { keysOf, recordOf } from "#core/objects";
import { upgradeOffer, upgradePrice } from "../commands/shop";
import type { Amounts } from "../content/currencies";
import { PACED_BY, type Stat } from "../content/stats";
import { UPGRADES, UPGRADE_IDS, type UpgradeId, mostLevelsOf } from "../content/upgrades";
import type { Realm } from "../state/realm";
import { nextOutset } from "../state/start";
import { allBonuses } from "../systems/figures";
import { sumAmounts } from "../systems/purse";
import { shownFigure } from "./figures";
import type { Offer, RealmView, UpgradeView } from "./types";

type Cards = Record<UpgradeId, Omit<UpgradeView, keyof Offer>>;

/** Cards change only with the phase, the itinerary and the figures, which are replaced whenever an upgrade is bought. */
const cardsByFigures = new WeakMap<Realm["figures"], Pick<Realm, "phase" | "itinerary"> & { cards: Cards }>();

function priceToMax(realm: Realm, id: UpgradeId, level: number): Amounts | null {
  const { mostLevels } = UPGRADES[id];
  if (mostLevels === null) return null;
  return sumAmounts(
    Array.from({ length: mostLevels - level }, (_, step) => upgradePrice(realm, id, level + step)),
  );
}

/** The stats that an upgrade's effects name, and the times that those speed up. */
function statsChangedBy(id: UpgradeId): Stat[] {
  const { perLevel, atFirstLevel = [] } = UPGRADES[id];
  const named = new Set([...atFirstLevel, ...perLevel].map(({ stat }) => stat));
  return [...named, ...keysOf(PACED_BY).filter((time) => named.has(PACED_BY[time]!))];
}

function cardsOf(realm: Realm): Cards {
  const run = nextOutset(realm) ?? realm;
  const now = allBonuses(run);
  return recordOf(UPGRADE_IDS, (id) => {
    const level = realm.upgrades[id] ?? 0;
    const maxed = level >= mostLevelsOf(id);
    const next =
      maxed || statsChangedBy(id).length === 0
        ? now
        : allBonuses({ ...run, upgrades: { ...run.upgrades, [id]: (run.upgrades[id] ?? 0) + 1 } });
    const changes = statsChangedBy(id).map((stat) => ({
      stat,
      now: shownFigure(stat, now).value,
      next: shownFigure(stat, next).value,
    }));
    return { level, maxed, changes, priceToMax: priceToMax(realm, id, level) };
  });
}

export function viewUpgrades(realm: Realm): RealmView["upgrades"] {
  const { figures, phase, itinerary } = realm;
  const known = cardsByFigures.get(figures);
  const cards = known?.phase === phase && known.itinerary === itinerary ? known.cards : cardsOf(realm);
  cardsByFigures.set(figures, { phase, itinerary, cards });
  return recordOf(UPGRADE_IDS, (id) => ({ ...cards[id], ...upgradeOffer(realm, id) }));
}
