import { recordOf } from "#core/objects";
import { towerOffer } from "../commands/building";
import { flareOffer } from "../commands/defence";
import { workerOffer } from "../commands/gathering";
import { cartographerOffer } from "../commands/party";
import { torchOffer } from "../commands/shop";
import { merchantOffer } from "../commands/trade";
import { CURRENCIES } from "../content/currencies";
import { NO_COMPANIONS } from "../state/companions";
import type { Realm } from "../state/realm";
import { isSeen } from "../systems/combat";
import { torchLevel } from "../systems/help";
import { headway, isCharted } from "../systems/land";
import { balance, incomePerSecond } from "../systems/purse";
import { shadowLevel } from "../systems/shadows";
import { isKnown } from "../systems/sites";
import { totalUpkeep } from "../systems/towers";
import { viewAscension, viewBeacon } from "./ending";
import { viewFigures } from "./figures";
import { viewFronts } from "./fronts";
import { viewCartographer, viewDrop, viewMerchant, viewShadow, viewWorker } from "./movers";
import { viewCommission, viewHints, viewNode, viewRoute, viewSite, viewTower } from "./places";
import { viewTiles } from "./tiles";
import type { RealmView, Scenery } from "./types";
import { viewUpgrades } from "./upgrades";
import { viewWilds } from "./wilds";
import { viewCampaign } from "./campaign";

export function viewRealm(realm: Realm): RealmView {
  const { tick, phase, seed, difficulty, ascensions, width, height, camp, charted, held, edgeDistance } =
    realm;
  const { rehire, vacancies, torchFloor, rally, chores, fork } = realm.standing;
  const { ruinsInvestigated, shadowsBanished, losses } = realm.tally;
  return {
    tick,
    phase,
    seed,
    difficulty,
    shape: realm.shape,
    daily: realm.daily,
    ascensions,
    region: realm.region,
    ...viewCampaign(realm),
    width,
    height,
    camp,
    tiles: viewTiles(realm),
    charted,
    held,
    headway: headway(realm),
    edgeDistance,

    purse: recordOf(CURRENCIES, (currency) => balance(realm, currency)),
    income: recordOf(CURRENCIES, (currency) => incomePerSecond(realm, currency)),
    upkeep: totalUpkeep(realm),

    cartographers: realm.cartographers.map((unit) => viewCartographer(realm, unit)),
    workers: realm.workers.map(viewWorker),
    merchants: realm.merchants.map(viewMerchant),
    shadows: realm.shadows.filter((shadow) => isSeen(realm, shadow)).map(viewShadow),
    towers: realm.towers.map((tower) => viewTower(realm, tower)),
    nodes: realm.nodes.filter((node) => isCharted(realm, node.tile)).map((node) => viewNode(realm, node)),
    sites: realm.sites.filter((site) => isKnown(realm, site)).map((site) => viewSite(realm, site)),
    routes: realm.routes.map((route) => viewRoute(realm, route)),
    drops: realm.drops.map(viewDrop),
    markers: [...realm.markers],
    hints: viewHints(realm),
    ...viewWilds(realm),
    ...viewFronts(realm),
    lanterns: [...realm.lanterns],
    // The list is replaced, never changed in place.
    places: realm.places,
    commissions: realm.commissions.map((commission) => viewCommission(realm, commission)),

    offers: {
      cartographer: cartographerOffer(realm),
      worker: workerOffer(realm),
      tower: towerOffer(realm),
      merchant: merchantOffer(realm),
      flare: flareOffer(realm),
      torchLot: torchOffer(realm, "lot"),
      torchHandful: torchOffer(realm, "handful"),
    },
    upgrades: viewUpgrades(realm),
    figures: viewFigures(realm.figures, realm),
    callingFigures: realm.callingFigures,
    spareMerchants: realm.spareMerchants,
    standing: { rehire, awaitingRehire: vacancies.length, torchFloor, rally, chores, fork },

    unlocked: [...realm.unlocked],
    milestones: [...realm.milestones],
    honours: realm.honours,
    relics: [...realm.relics],
    boons: [...realm.boons],
    companions: realm.companions ?? NO_COMPANIONS,
    geckoRun: realm.geckoRun ?? null,
    specimens: realm.specimens.filter(({ tile }) => isCharted(realm, tile)),
    relicOffer: [...(realm.relicOffers[0] ?? [])],
    storyFragments: realm.storyFragments,
    localFragments: [...realm.localFragments],
    fragmentsOnOffer: realm.fragmentsOnOffer,
    ruinsInRegion: realm.sites.filter((site) => site.kind === "ruin").length,
    shadowLevel: shadowLevel(realm),
    tally: { ruinsInvestigated, shadowsBanished, losses: { ...losses } },
    beacon: viewBeacon(realm),
    ascension: viewAscension(realm),
    torchLevel: torchLevel(realm),
    exploreHere: realm.watch.exploreHere,
  };
}

export function sceneryOf({ width, height, seed, region, camp, land, errand }: Realm): Scenery {
  return { width, height, seed, region, camp, terrain: land.terrain, errand: errand.kind };
}
