import { sumBy } from "#core/maths";
import { REBUILDING, type VillageKind, WORK_IDS, type Work, isVillage } from "../content/wilds";
import type { Site } from "../state/entities";
import type { Realm } from "../state/realm";
import { announce } from "../systems/announce";
import { byId } from "../systems/entities";
import { isProtected, isSeized } from "../systems/land";
import { relight, siteRadius, tilesHeldBy } from "../systems/light";
import { priceAfter } from "../systems/purse";
import { isKnown } from "../systems/sites";
import { marketPay, militiaDamage } from "../systems/villages";
import type { Offer, Preview } from "../view/types";
import { type Args, type RealmPlan, firstRefusal, offer, purchase, refuse } from "./plans";
import type { Refusal } from "./refusals";

export function rebuildingOffer(realm: Realm, village: Site, objection: Refusal | null = null): Offer {
  const { gold, growth } = REBUILDING.price;
  const stages = sumBy(realm.sites, ({ works }) => works.length);
  return offer(
    realm,
    priceAfter(realm, { gold: gold * realm.stats.rebuildingPrice }, growth, stages),
    !village.visited && "notRediscovered",
    village.works.length >= WORK_IDS.length && "atMostLevel",
    objection,
    isSeized(realm, village) && "seized",
  );
}

function previewWork(realm: Realm, village: Site, kind: VillageKind, work: Work): Preview {
  switch (work) {
    case "market":
      return { pays: marketPay(kind, village.works.length + 1), seconds: REBUILDING.marketSeconds };
    case "militia":
      return { damage: militiaDamage(realm), radius: realm.stats.militiaRange };
    case "lamp": {
      const radius = siteRadius(realm, { ...village, visited: true, works: [work] });
      const tiles = tilesHeldBy(realm, { tile: village.tile, radius, charts: false });
      return { radius, tiles, gained: tiles.filter((tile) => !isProtected(realm, tile)).length };
    }
  }
}

export function planRebuildVillage(realm: Realm, { site: id, work }: Args<"rebuildVillage">): RealmPlan {
  const village = byId(realm.sites, id);
  if (!village || !isKnown(realm, village) || !isVillage(village.kind)) return refuse("gone");
  const rebuild = (): void => {
    village.works = [...village.works, work];
    announce(realm, { type: "villageRebuilt", id, work, stage: village.works.length, tile: village.tile });
    relight(realm);
  };
  const objection = firstRefusal(village.works.includes(work) && "alreadyBuilt");
  return purchase(
    realm,
    rebuildingOffer(realm, village, objection),
    rebuild,
    previewWork(realm, village, village.kind, work),
  );
}
