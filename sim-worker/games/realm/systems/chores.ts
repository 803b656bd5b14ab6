// The chores that warrants automate. They go through the same plans as a player's click, so they can do no more.
import { type Tile, distance } from "#core/grid";
import { leastBy, sumBy } from "#core/maths";
import { entriesOf } from "#core/objects";
import { planForkTower, planImprove } from "../commands/building";
import { planAssignWorker } from "../commands/gathering";
import { planOrder } from "../commands/party";
import type { RealmPlan } from "../commands/plans";
import { Surface } from "../content/surfaces";
import { CHORES, type ChoreId } from "../content/warrants";
import type { ResourceNode } from "../state/entities";
import type { Realm } from "../state/realm";
import { every, tileOf } from "./entities";
import { isHeld, isProtected } from "./land";
import { workersAt, worthOf } from "./nodes";
import { findHeldPath } from "./paths";
import { balance } from "./purse";
import { isKnown } from "./sites";

/** In tiles: a load takes about as long to gather as to carry this far. */
const HARVEST_WALK = 8;

/** The free place in standing light that pays the most for its walk, of those that a worker can get to. */
function placeWorker(realm: Realm): RealmPlan | undefined {
  const isSafe = (tile: Tile): boolean =>
    isHeld(realm, tile) && isProtected(realm, tile) && realm.land.surface[tile] !== Surface.lava;
  const walkPerWorth = (node: ResourceNode): number =>
    (HARVEST_WALK + distance(realm, node.tile, realm.camp)) /
    sumBy(entriesOf(worthOf(realm, node)), ([, amount]) => amount);
  const node = realm.nodes
    .filter((each) => isSafe(each.tile) && workersAt(realm, each) < realm.stats.workersPerNode)
    .sort((a, b) => walkPerWorth(a) - walkPerWorth(b))
    .find(({ tile }) => findHeldPath(realm, realm.camp, tile));
  return node && planAssignWorker(realm, { tile: node.tile });
}

/** An explorer who passes near an unsearched site turns aside for it, but nobody wanders off in the surge. */
function searchSite(realm: Realm): RealmPlan | undefined {
  if (realm.beacon.state === "surge") return undefined;
  const given = realm.cartographers.flatMap(({ orders }) => orders);
  for (const site of realm.sites) {
    if (site.visited || site.kind === "lighthouse" || !isKnown(realm, site)) continue;
    if (given.some((order) => order.kind === "investigate" && order.site === site.id)) continue;
    const unit = realm.cartographers.find(
      (each) =>
        each.orders[0]?.kind === "explore" && distance(realm, tileOf(each), site.tile) <= CHORES.detour,
    );
    const plan = unit && planOrder(realm, { unit: unit.id, order: { kind: "investigate", site: site.id } });
    if (plan && !plan.refusal) return plan;
  }
  return undefined;
}

/** The lowest tower is raised a level, by the fork that the player has named. */
function raiseTower(realm: Realm): RealmPlan | undefined {
  const tower = leastBy(realm.towers, ({ state, level, fork }) =>
    state !== "lit" ? Infinity : fork ? level : 0,
  );
  if (!tower) return undefined;
  return tower.fork
    ? planImprove(realm, { target: tower.id })
    : planForkTower(realm, { tower: tower.id, fork: realm.standing.fork });
}

const PLANS: Record<ChoreId, (realm: Realm) => RealmPlan | undefined> = {
  foremen: placeWorker,
  antiquaries: searchSite,
  lamplighters: raiseTower,
};

export function doChores(realm: Realm): void {
  if (!every(realm, CHORES.everySeconds)) return;
  for (const chore of realm.standing.chores) {
    const plan = PLANS[chore](realm);
    const canSpare = entriesOf(plan?.preview?.price ?? {}).every(
      ([currency, amount]) => balance(realm, currency) >= CHORES.margin * amount,
    );
    if (plan && !plan.refusal && canSpare) plan.commit();
  }
}
