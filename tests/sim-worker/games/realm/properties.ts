// What must hold whatever the player does, checked by random play from the opening, and from a bot's later states.
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { disc, stepsBetween, tilesWhere } from "#core/grid";
import { letBotPlay } from "#engine/bot";
import { Playback } from "#engine/playback";
import { Run } from "#engine/run";
import { newProfile } from "#games/catalogue";
import { planLightBeacon } from "#games/realm/commands/ending";
import type { NatureId } from "#games/realm/content/natures";
import { RELIC_IDS } from "#games/realm/content/relics";
import { TERRAINS, Terrain } from "#games/realm/content/terrain";
import { FOG } from "#games/realm/content/threats";
import { Ground } from "#games/realm/content/tile-code";
import { realmGame } from "#games/realm/definition";
import { realmAutoplay } from "#games/realm/measure/autoplay";
import type { Realm } from "#games/realm/state/realm";
import { findFrontier } from "#games/realm/systems/cartographers/frontier";
import { isSeen } from "#games/realm/systems/combat";
import { isCharted, isOutlined } from "#games/realm/systems/land";
import type { RealmTypes } from "#games/realm/types";
import { type Move, commandFor, moves } from "./moves";
import { REGIONS, REGION_IDS, type RegionId } from "#games/realm/content/regions";
import { WARRANT_IDS } from "#games/realm/content/upgrades";
import { CURRENCIES } from "#games/realm/content/currencies";
import { recordOf } from "#core/objects";

type RealmRun = Run<RealmTypes>;

const STAGES = {
  opening: () => true,
  firstWave: (realm: Realm) => realm.fronts.length > 0,
  settling: (realm: Realm) => realm.waves.held + realm.waves.lost > 0,
  aggressive: (realm: Realm) => realm.unlocked.includes("aggressiveFog"),
  waveOut: (realm: Realm) => realm.fronts.some(({ step }) => step > 0),
  beaconReady: (realm: Realm) => !planLightBeacon(realm).refusal,
  surge: (realm: Realm) => realm.beacon.state === "surge",
  frontsOut: (realm: Realm) => realm.fronts.length > 1 && realm.fronts.some(({ step }) => step > 0),
};

const save = (realm: Realm) => JSON.stringify(realmGame.pack(realm));
const load = (saved: string) => realmGame.unpack(JSON.parse(saved));
const viewOf = (run: RealmRun) => realmGame.view(run.state);

/** A bot's run, saved at each stage. */
function botSaves(laterRegions: readonly RegionId[]) {
  const run = new Run(realmGame, realmGame.start({ seed: "properties" }, newProfile()));
  const saves = Object.values(STAGES).map((reached) => {
    letBotPlay(run, realmAutoplay.bots.balanced!, {
      until: (realm) => reached(realm) || realm.tick > 72_000,
    });
    expect(reached(run.state)).toBe(true);
    return save(run.state);
  });
  const stage = (name: keyof typeof STAGES) => load(saves[Object.keys(STAGES).indexOf(name)]!);
  return [
    ...saves,
    save(withWaveLetThrough(stage("waveOut"))),
    save(withBeaconHeld(stage("surge"))),
    ...laterRegions.map(laterSave),
  ];
}

/** A later region some minutes in, with its nature astir, one of its errands, and every warrant. */
function laterSave(region: RegionId, index: number) {
  const { fromAscensions: ascensions, errands } = REGIONS[region];
  const upgrades = { ...recordOf(WARRANT_IDS, () => 1), greaterLight: 4, swiftMovement: 8, royalFunding: 5 };
  const setup = { seed: "properties", errand: errands.at(-1 - (index % 2)) };
  const run = new Run(realmGame, realmGame.start(setup, { ...newProfile(), ascensions, upgrades }));
  letBotPlay(run, realmAutoplay.bots.balanced!, { until: ({ fronts }) => fronts.length > 0 });
  return save(run.state);
}

/** The bot need not lose a wave, so this one is hurried to its target. */
function withWaveLetThrough(realm: Realm) {
  realm.fronts[0]!.doing = "arrived";
  realmGame.step(realm);
  expect(realm.lairs.some(({ plunder }) => plunder)).toBe(true);
  return realm;
}

/** Nor need it win its surge, so this one is cut short. */
function withBeaconHeld(realm: Realm) {
  realm.beacon.until = realm.tick;
  realmGame.step(realm);
  expect(realm.beacon.state).toBe("held");
  return realm;
}

function play(run: RealmRun, move: Move) {
  run.order(commandFor(move, viewOf(run)));
  for (let tick = 0; tick < move.thenTicks; tick++) run.step();
  realmGame.takeEvents(run.state);
}

/** A light's preview is exact, so it tells where this terrain lies under the fog. */
const SHAPES_LIGHT: Partial<Record<NatureId, number>> = { ridges: Terrain.mountain, tide: Terrain.water };

/** The same realm, with all that the player cannot know of it changed. */
function reshuffleTheUnknown(original: Realm) {
  const realm = load(save(original));
  const unknown = tilesWhere(realm, (tile) => !isOutlined(realm, tile));
  // The fog is seen to gather near riches, which is a hint of its own, and an errand's goals are marked.
  const remote = unknown.filter(
    (tile) =>
      !realm.errand.goals.includes(tile) &&
      !disc(realm, tile, FOG.lure.radius).some((at) => isCharted(realm, at)),
  );
  const elsewhere = (tile: number) => remote[(remote.indexOf(tile) + 7) % remote.length]!;
  const secret = [...TERRAINS.keys()].filter((terrain) => terrain !== SHAPES_LIGHT[realm.nature!]);
  for (const tile of unknown) {
    const at = secret.indexOf(realm.land.terrain[tile]!);
    if (at >= 0) realm.land.terrain[tile] = secret[(at + 1 + (tile % (secret.length - 1))) % secret.length]!;
  }
  for (const node of realm.nodes) {
    if (remote.includes(node.tile)) Object.assign(node, { tile: elsewhere(node.tile), kind: "gold" });
  }
  for (const site of realm.sites) {
    const isUnknownRuin = site.kind === "ruin" && remote.includes(site.tile) && realm.stats.ruinsHinted === 0;
    if (isUnknownRuin) Object.assign(site, { tile: elsewhere(site.tile), tier: 1 + (site.tier % 3) });
  }
  for (const lair of realm.lairs) if (remote.includes(lair.tile)) lair.tile = elsewhere(lair.tile);
  realm.sites = realm.sites.filter((site) => !site.hidden);
  realm.shadows = realm.shadows.filter((shadow) => isSeen(realm, shadow));
  for (const stream of Object.values(realm.random)) stream.splice(0, 4, 1, 2, 3, 4);
  return load(save(realm));
}

export function testProperties(runsOfEachStage: number, laterRegions = REGION_IDS.slice(1)) {
  let saves: string[];
  beforeAll(() => void (saves = botSaves(laterRegions)), 600_000);

  const games = fc.noBias(
    fc.record({
      difficulty: fc.constantFrom("normal", "insane"),
      relics: fc.subarray(RELIC_IDS),
      windfall: fc.constantFrom(0, 5000_000),
      script: fc.array(moves, { minLength: 1, maxLength: 60, size: "max" }),
    }),
  );

  function forAnyPlay(name: string, check: (run: RealmRun, script: Move[]) => void) {
    test(name, () => {
      // The stages are taken in turn, so that even a few runs leave none out.
      for (const [stage, saved] of saves.entries()) {
        const property = fc.property(games, ({ difficulty, relics, windfall, script }) => {
          const realm = load(saved);
          for (const currency of CURRENCIES.filter((id) => id !== "torches"))
            realm.purse[currency] += windfall;
          realm.difficulty = difficulty;
          // More than the slots allow, as a run from before there were slots may hold.
          realm.relics = [...new Set([...realm.relics, ...relics])];
          realm.relicOffers.unshift([
            RELIC_IDS.find((relic) => !realm.relics.includes(relic)) ?? RELIC_IDS[0]!,
          ]);
          check(new Run(realmGame, load(save(realm))), script);
        });
        fc.assert(property, { seed: name.length + 100 * stage, numRuns: runsOfEachStage });
      }
    });
  }

  forAnyPlay(
    "currencies stay whole and in range, held stays within charted, and nobody jumps",
    (run, script) => {
      const realm = run.state;
      for (const move of script) {
        const charted = realm.charted;
        play(run, move);
        const strides = [...realm.cartographers, ...realm.workers, ...realm.merchants, ...realm.fronts].map(
          ({ stride }) => stride,
        );
        expect(
          Object.values(realm.purse).filter((amount) => !Number.isSafeInteger(amount) || amount < 0),
        ).toEqual([]);
        expect(realm.purse.torches).toBeLessThanOrEqual(1000 * realm.stats.torchCap);
        expect(realm.held).toBe(realm.land.ground.filter((ground) => ground === Ground.held).length);
        expect(realm.charted).toBe(realm.land.ground.filter((ground) => ground !== Ground.unknown).length);
        expect(realm.charted).toBeGreaterThanOrEqual(Math.max(charted, realm.held));
        expect(strides.filter(({ from, to }) => stepsBetween(realm, from, to) > 1)).toEqual([]);
      }
      expect(realm).toEqual(load(save(realm)));
    },
  );

  forAnyPlay("a preview or a refused command changes no hash, and the preview was right", (run, script) => {
    const untouched = new Run(realmGame, load(save(run.state)));
    for (const move of script) {
      const command = commandFor(move, viewOf(run));
      const { refusal, preview } = run.consider(command);
      expect(run.order(command)).toEqual(refusal);
      const spent = realmGame.takeEvents(run.state).find((event) => event.type === "spent");
      expect(spent?.amounts).toEqual(refusal ? undefined : preview?.price);
      if (!refusal) untouched.order(command);
      for (let tick = 0; tick < move.thenTicks; tick++) for (const each of [run, untouched]) each.step();
      realmGame.takeEvents(run.state);
    }
    expect(run.hash()).toBe(untouched.hash());
  });

  forAnyPlay("saving and loading at any tick changes no later hash, and the replay agrees", (run, script) => {
    let reloaded = new Run(realmGame, load(save(run.state)));
    script.forEach((move, index) => {
      play(run, move);
      play(reloaded, move);
      if (index % 4 === 0) reloaded = new Run(realmGame, load(save(reloaded.state)));
    });
    expect(reloaded.hash()).toBe(run.hash());

    const playback = new Playback(realmGame, JSON.parse(JSON.stringify(run.toReplay())));
    while (!playback.done) playback.step();
    expect([playback.divergence, playback.run.hash()]).toEqual([null, run.hash()]);
  });

  forAnyPlay("nothing that a view holds is changed by later play", (run, script) => {
    const kept = script.flatMap((move, index) => {
      play(run, move);
      const view = viewOf(run);
      return index % 4 === 0 ? [{ view, then: JSON.stringify(view) }] : [];
    });
    for (const { view, then } of kept) expect(JSON.stringify(view)).toBe(then);
  });

  forAnyPlay(
    "realms that differ only in what the fog hides give the same view, previews and paths",
    (run, script) => {
      for (const move of script.slice(0, 10)) play(run, move);
      const twin = new Run(realmGame, reshuffleTheUnknown(run.state));
      const view = viewOf(run);
      expect(twin.hash()).not.toBe(run.hash());
      expect(viewOf(twin)).toEqual(view);

      const unit = view.cartographers[0]?.id;
      const probes = [
        ...script.map((move) => commandFor(move, view)),
        ...[...run.state.nodes, ...run.state.sites, ...run.state.lairs].flatMap(({ id, tile }) => [
          { type: "order", unit, order: { kind: "go", tile } },
          { type: "order", unit, order: { kind: "investigate", site: id } },
          { type: "openRoute", from: view.camp, to: tile },
          { type: "improve", target: id },
          { type: "rebuildVillage", site: id, work: "lamp" },
          { type: "order", unit, order: { kind: "attack", shadow: id } },
          { type: "order", unit, order: { kind: "stand", front: view.fronts[0]?.id, tile } },
          ...[
            "buildTower",
            "assignWorker",
            "buyHint",
            "throwFlare",
            "craft",
            "pitchCamp",
            "throwSurveyFlare",
            "setWardstone",
          ].map((type) => ({ type, tile })),
        ]),
      ];
      const [answers, twinAnswers] = [run, twin].map((each) =>
        JSON.stringify([
          probes.map((probe) => each.consider(probe)),
          each.state.cartographers.map((cartographer) => findFrontier(each.state, cartographer)),
        ]),
      );
      expect(twinAnswers).toBe(answers);
    },
  );
}
