// A lake, wood, range or river is named once all of it that lies outside the deep fog is charted.
import { memoize } from "#core/memoize";
import type { Amounts } from "../content/currencies";
import { NAMING } from "../content/features";
import { type Feature, findFeatures } from "../geometry/features";
import type { Realm } from "../state/realm";
import { announce } from "./announce";
import { every, takeId } from "./entities";
import { isCharted, isDeep } from "./land";
import { grantAt, mapAmounts, sumAmounts } from "./purse";

const featuresOn = memoize((terrain: Uint8Array, realm: Realm): Feature[] =>
  findFeatures({ width: realm.width, height: realm.height, camp: realm.camp, terrain }, realm.region)
    .filter(({ kind }) => NAMING.kinds.includes(kind))
    .flatMap((feature) => {
      const tiles = feature.tiles.filter((tile) => !isDeep(realm, tile));
      return 2 * tiles.length > feature.tiles.length ? [{ ...feature, tiles }] : [];
    }),
);

/** They follow from the terrain, which never changes. */
export function featuresOf(realm: Realm): Feature[] {
  return featuresOn(realm.land.terrain, realm);
}

function rewardFor(realm: Realm, { tiles }: Feature): Amounts {
  const bySize = mapAmounts(NAMING.rewardPerTile, (amount) => amount * tiles.length);
  return mapAmounts(sumAmounts([NAMING.reward, bySize]), (amount) =>
    Math.round(amount * realm.stats.namingPay),
  );
}

/** One a second at most, so that each name has its moment. */
export function namePlaces(realm: Realm): void {
  if (!every(realm, 1)) return;
  const isNew = ({ kind, anchor }: Feature): boolean =>
    !realm.places.some((place) => place.anchor === anchor && place.kind === kind);
  const feature = featuresOf(realm).find(
    (each) => each.tiles.every((tile) => isCharted(realm, tile)) && isNew(each),
  );
  if (!feature) return;
  const { kind, anchor, tiles } = feature;
  const id = takeId(realm);
  realm.places = [...realm.places, { id, kind, anchor, tiles: [...tiles], name: null }];
  grantAt(realm, anchor, rewardFor(realm, feature), "naming");
  announce(realm, { type: "placeNamed", id, kind, tile: anchor });
}
