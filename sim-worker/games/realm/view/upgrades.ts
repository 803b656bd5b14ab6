import { recordOf } from "../../../protocol/records";
import { upgradeOffer, upgradePrice } from "../commands/shop";
import type { Amounts } from "../content/currencies";
import { UPGRADES, UPGRADE_IDS, type UpgradeId, mostLevelsOf } from "../content/upgrades";
import type { Realm } from "../state/realm";
import { figureOf, upgradeBonuses } from "../systems/figures";
import { sumAmounts } from "../systems/purse";
import type { Offer, RealmView, UpgradeView } from "./types";

type Card = Omit<UpgradeView, keyof Offer>;

/** Cards change only with the figures, which are replaced whenever an upgrade is bought. */
const cardsByFigures = new WeakMap<Realm["figures"], Record<UpgradeId, Card>>();

function priceToMax(realm: Realm, id: UpgradeId, level: number): Amounts | null {
  const { mostLevels } = UPGRADES[id];
  if (mostLevels === null) return null;
  return sumAmounts(
    Array.from({ length: mostLevels - level }, (_, step) => upgradePrice(realm, id, level + step)),
  );
}

function cardOf(realm: Realm, id: UpgradeId): Card {
  const level = realm.upgrades[id] ?? 0;
  const maxed = level >= mostLevelsOf(id);
  const next = upgradeBonuses(id, maxed ? level : level + 1);
  const changes = [...new Set(next.map(({ stat }) => stat))].map((stat) => {
    const { value, bonuses } = realm.figures[stat];
    const others = bonuses.filter(({ source }) => source.kind !== "upgrade" || source.id !== id);
    return { stat, now: value, next: figureOf(stat, [...others, ...next]).value };
  });
  return { level, maxed, changes, priceToMax: priceToMax(realm, id, level) };
}

export function viewUpgrades(realm: Realm): RealmView["upgrades"] {
  const cards = cardsByFigures.get(realm.figures) ?? recordOf(UPGRADE_IDS, (id) => cardOf(realm, id));
  cardsByFigures.set(realm.figures, cards);
  return recordOf(UPGRADE_IDS, (id) => ({ ...cards[id], ...upgradeOffer(realm, id) }));
}
