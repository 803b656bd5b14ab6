// A realm of ten times the area with ten times the units, assembled after the pattern of a real late one.
import { distance, tileCount, tilesWhere } from "#core/grid";
import { leastBy } from "#core/maths";
import { Run } from "#engine/run";
import { newProfile } from "#games/catalogue";
import { Ground } from "#games/realm/content/tile-code";
import { ANIMAL_KINDS } from "#games/realm/content/wilds";
import { realmGame } from "#games/realm/definition";
import { derive } from "#games/realm/state/derive";
import type { Realm } from "#games/realm/state/realm";
import { pitchCamp } from "#games/realm/state/start";
import { addAnimal } from "#games/realm/systems/animals";
import { enlistCartographer } from "#games/realm/systems/cartographers/party";
import { standingAt, takeId } from "#games/realm/systems/entities";
import { isHeld } from "#games/realm/systems/land";
import { relight } from "#games/realm/systems/light";
import { hireMerchant } from "#games/realm/systems/merchants";
import { findHeldPath } from "#games/realm/systems/paths";
import { subUnits } from "#games/realm/systems/purse";
import { summonShadow } from "#games/realm/systems/shadows";
import { beginTower } from "#games/realm/systems/towers";
import { hireWorker } from "#games/realm/systems/workers";
import { generateWorld } from "#games/realm/world/generate";
import type { World } from "#games/realm/world/surveyor";

const WIDE_LAND = { width: 190, height: 126 };
const TIMES = 10;
const SETTLING_TICKS = 400;

/** Spread evenly through a list. */
const sample = <Item>(items: Item[], count: number) =>
  Array.from({ length: count }, (_, index) => items[Math.floor(((index + 0.5) * items.length) / count)]!);

let world: World | undefined;

export function emptyWideRealm() {
  world ??= generateWorld(
    { seed: "tenfold", ascensions: 0, region: "heartlands", shape: "kingdom", errand: "beacon" },
    WIDE_LAND,
  );
  return pitchCamp(world, { seed: "tenfold" }, newProfile());
}

/** The same shares charted and held, with the same upgrades, at the same hour. */
function wideLandLike(model: Realm) {
  const blank = emptyWideRealm();
  const { tick, upgrades, relics, unlocked, milestones, sky } = structuredClone(model);
  const inland = tilesWhere(blank, (tile) => !blank.land.deep[tile]);
  const outward = inland.sort((a, b) => distance(blank, a, blank.camp) - distance(blank, b, blank.camp));
  const scale = tileCount(blank) / tileCount(model);
  outward.slice(0, model.charted * scale).forEach((tile, rank) => {
    blank.land.ground[tile] = rank < model.held * scale ? Ground.held : Ground.lost;
  });
  const realm = derive({
    ...blank,
    tick,
    upgrades,
    relics,
    unlocked,
    milestones,
    sky: { ...sky, fires: [], scorched: [] },
    cartographers: [],
  });
  return { realm, held: outward.filter((tile) => isHeld(realm, tile)) };
}

/** Each tower goes where it is furthest from the others, as a player who wants cover would put it. */
function raiseTowers(realm: Realm, model: Realm, held: number[]) {
  const gaps = new Map(held.map((tile) => [tile, distance(realm, tile, realm.camp)]));
  for (const { level } of sample(model.towers, TIMES * model.towers.length)) {
    const tile = leastBy(held, (at) => -gaps.get(at)!)!;
    for (const at of held) gaps.set(at, Math.min(gaps.get(at)!, distance(realm, at, tile)));
    beginTower(realm, tile);
    Object.assign(realm.towers.at(-1)!, { level, state: "lit" });
  }
  relight(realm);
}

function openRoutes(realm: Realm, model: Realm) {
  for (const { tile: from } of sample(realm.towers, TIMES * model.routes.length)) {
    const to = leastBy(realm.towers, ({ tile }) =>
      tile === from ? Infinity : distance(realm, tile, from),
    )!.tile;
    realm.routes.push({
      id: takeId(realm),
      path: [from, ...findHeldPath(realm, from, to)!],
      level: 0,
      blocked: false,
    });
  }
  for (const route of sample(realm.routes, TIMES * model.merchants.length)) hireMerchant(realm, route);
}

export function tenfold(model: Realm) {
  const { realm, held } = wideLandLike(model);
  const frontier = held.slice(-held.length / 20);
  raiseTowers(realm, model, held);
  openRoutes(realm, model);
  const nodes = realm.nodes.filter((node) => findHeldPath(realm, realm.camp, node.tile));
  for (const node of sample(nodes, TIMES * model.workers.length)) hireWorker(realm, node);
  for (const tile of sample(frontier, TIMES * model.cartographers.length)) {
    Object.assign(enlistCartographer(realm), {
      calling: "scout",
      stride: standingAt(realm, tile),
      orders: [{ kind: "explore" }],
    });
  }
  const run = new Run(realmGame, realm);

  /** One camp's Torches, shadows and animals would dwindle to one camp's numbers, so they are made up. */
  function replenish() {
    realm.purse.torches = subUnits(realm.stats.torchCap);
    const anyOf = (tiles: number[]) => tiles[(realm.nextId * 7919) % tiles.length]!;
    while (realm.shadows.length < TIMES * Math.max(1, model.shadows.length))
      summonShadow(realm, anyOf(frontier));
    while (realm.animals.length < TIMES * model.animals.length)
      addAnimal(realm, ANIMAL_KINDS[0], anyOf(held));
    while (realm.workers.length < TIMES * model.workers.length)
      hireWorker(realm, nodes[realm.nextId % nodes.length]!);
  }

  // Everyone was put down in the same instant. Let them fall out of step, as they would be in play.
  for (let step = 0; step < SETTLING_TICKS; step++) {
    replenish();
    run.step();
  }
  return { run, replenish };
}
