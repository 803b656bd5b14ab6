// No errand is ever impossible: its goals can be got at, and a party that meets no resistance gets it done.
import fc from "fast-check";
import { expect, test } from "vitest";
import { spread } from "#core/areas";
import { disc, stepsBetween } from "#core/grid";
import { Run } from "#engine/run";
import type { Order } from "#games/realm/commands/schema";
import { DEEPEST } from "#games/realm/content/deeper-fog";
import { ERRANDS, OFFERED_ERRANDS } from "#games/realm/content/errands";
import { newRealmProfile } from "#games/realm/content/profile";
import { REGIONS, REGION_IDS } from "#games/realm/content/regions";
import { SHAPE_IDS } from "#games/realm/content/shapes";
import { Terrain } from "#games/realm/content/terrain";
import { TWIST_IDS } from "#games/realm/content/twists";
import { realmGame } from "#games/realm/definition";
import { MOST_COUNT } from "#games/realm/state/entities";
import type { Realm } from "#games/realm/state/realm";
import { goalsOf, isErrandDone } from "#games/realm/systems/errands/progress";
import { isCharted } from "#games/realm/systems/land";
import type { RealmTypes } from "#games/realm/types";

const ERRANDS_WITH_GOALS = OFFERED_ERRANDS.filter((id) => ERRANDS[id].goals > 0);
const PATIENCE_TICKS = 20 * 60 * 180;

const SLOW_STEP_TICKS = 20 * 20;

const choices = fc.noBias(
  fc.record({
    seed: fc.nat().map(String),
    shape: fc.constantFrom(...SHAPE_IDS),
    twist: fc.constantFrom(...TWIST_IDS),
    /** Otherwise it is the region's first run, on its smallest map. */
    depth: fc.option(fc.integer({ min: 0, max: DEEPEST }), { freq: 2 }),
  }),
);

/** A sample takes one errand in each region, and a swift cartographer. */
function forAnyErrand(name: string, numRuns: number | "sample", check: (realm: Realm) => void) {
  const isSample = numRuns === "sample";
  const upgrades = { swiftMovement: isSample ? 10 : 0 };
  test.each(REGION_IDS)(`in %s, ${name}`, (region) => {
    const inTurn = ERRANDS_WITH_GOALS[REGION_IDS.indexOf(region) % ERRANDS_WITH_GOALS.length]!;
    for (const errand of isSample ? [inTurn] : ERRANDS_WITH_GOALS) {
      const property = fc.property(choices, ({ depth, ...setup }) => {
        const standing =
          depth === null
            ? { ascensions: REGIONS[region].fromAscensions }
            : { ascensions: 14, ended: true, deepest: DEEPEST };
        check(
          realmGame.start(
            { ...setup, region, errand, depth: String(depth ?? 0) },
            { ...newRealmProfile(), ...standing, upgrades },
          ),
        );
      });
      fc.assert(property, {
        seed: name.length + region.length * errand.length,
        numRuns: isSample ? 1 : numRuns,
        endOnFailure: true,
      });
    }
  });
}

function nextOrder(realm: Realm): Order {
  const charge = realm.wayfarers.find(({ doing }) => doing !== "arrived");
  if (charge) return { kind: "escort", wayfarer: charge.id };
  const { tile } = goalsOf(realm).find(({ done }) => !done)!;
  const { id } = [...realm.sites, ...realm.lairs].find((each) => each.tile === tile)!;
  if (!isCharted(realm, tile)) return { kind: "go", tile };
  return realm.errand.kind === "lairs" ? { kind: "attack", shadow: id } : { kind: "investigate", site: id };
}

/** As a player would: a tower to rest at or to thin the fog, and at sea a buoy. */
function lightTheWay(run: Run<RealmTypes>) {
  const realm = run.state;
  const { doing, task, stride } = realm.cartographers[0]!;
  const isTired = realm.outbox.some(({ type }) => type === "tired");
  const isSlow =
    doing === "burning" && task.end - task.start > SLOW_STEP_TICKS && !realm.cover.lit[stride.to];
  if (!isTired && !isSlow) return;
  realm.purse.gold = realm.purse.pearls = MOST_COUNT / 2;
  const isAfloat = realm.nature === "tide" && realm.land.terrain[stride.to] === Terrain.water;
  const type = isAfloat && !isTired ? "craft" : "buildTower";
  if (realm.towers.every(({ state }) => state !== "building"))
    [stride.to, ...disc(realm, stride.to, 3)].some((tile) => !run.order({ type, tile }));
}

export function testErrands({ maps, walks }: { maps: number; walks: number | "sample" }) {
  forAnyErrand(
    "every goal is on dry ground of its own, with a way to it that no deep fog bars",
    maps,
    (realm) => {
      const { kind, goals, road } = realm.errand;
      const open = spread(realm, [realm.camp], (tile) => !realm.land.deep[tile]);
      const things = [...realm.nodes, ...realm.sites, ...realm.lairs, ...realm.flows].map(({ tile }) => tile);
      expect(new Set(goals).size).toBe(ERRANDS[kind].goals);
      expect([...goals, ...road].filter((tile) => !open.has(tile))).toEqual([]);
      expect(goals.filter((tile) => realm.land.terrain[tile] === Terrain.water)).toEqual([]);
      expect(goals.map((goal) => things.filter((tile) => tile === goal).length)).toEqual(
        goals.map(() => +(kind === "lairs" || kind === "lighthouses")),
      );
      expect(road.filter((tile, at) => at > 0 && stepsBetween(realm, tile, road[at - 1]!) !== 1)).toEqual([]);
      expect(new Set(road).size).toBe(road.length);
    },
  );

  // Only the shadows and the purse are taken out of it. The fog, the land's nature and the twist all stay.
  forAnyErrand("one cartographer gets it done by the orders that a player has", walks, (realm) => {
    const run = new Run(realmGame, realm);
    realm.waves.nextAt = MOST_COUNT;
    realm.unlocked.push("combat");
    realm.purse.knowledge = MOST_COUNT / 2;
    for (let level = 0; level < 5; level++) run.order({ type: "buyUpgrade", upgrade: "combatTraining" });
    const unit = realm.cartographers[0]!;
    while (!isErrandDone(realm) && realm.tick < PATIENCE_TICKS) {
      if (unit.orders.length === 0) run.order({ type: "order", unit: unit.id, order: nextOrder(realm) });
      for (let tick = 0; tick < 20; tick++) {
        realm.shadows = [];
        realm.purse.torches = 1000 * realm.stats.torchCap;
        realmGame.step(realm);
      }
      lightTheWay(run);
      realm.outbox = [];
    }
    expect({
      goals: goalsOf(realm),
      wayfarers: realm.wayfarers,
      unit,
      done: isErrandDone(realm),
    }).toMatchObject({ done: true });
  });
}
