// Saves that have been edited by hand. Each is refused by its field, or else runs and saves again.
import { expect, test } from "vitest";
import { z } from "#core/zod";
import { Run } from "#engine/run";
import { SURGE } from "#games/realm/content/fronts";
import { ticks } from "#games/realm/content/time";
import { HEADINGS } from "#games/realm/content/weather";
import { realmGame } from "#games/realm/definition";
import { MOST_COUNT, MOST_LISTED } from "#games/realm/state/entities";
import type { Realm, SavedRealm } from "#games/realm/state/realm";
import { planApproaches } from "#games/realm/systems/fronts/approaches";
import { smother } from "#games/realm/systems/towers";
import { fieldsByShape } from "#tests/support/mutations";
import { dummy, sendFront, setOut } from "../fronts";
import { Scene, TILES, at, block, nearest } from "../scene";

type Edit = (saved: SavedRealm) => unknown;

/** With a wave out, a smothered tower, a flare burning, a place, a commission and a lantern. */
function busyRealm() {
  const scene = new Scene({ surveyed: true, water: block(6, 9, 5, 8), sites: [["smiths", at(-9)]] });
  scene.clear(nearest(0.8)).wait(1);
  smother(scene.realm, scene.buildTower(at(-4)));
  const { id } = sendFront(scene, { from: at(14), ranks: { wraith: 1, thief: 1, giant: 1 } });
  dummy(scene, at(-20));
  scene.realm.lanterns.push({
    id: scene.realm.nextId++,
    tile: at(2),
    owner: scene.hero.id,
    person: "jory",
    experience: 20,
  });
  return scene.send({ kind: "stand", front: id, tile: at(5) }).give({ type: "throwFlare", tile: at(-10) })
    .realm;
}

/** With one front of the surge out, and the others to come. */
function surgingRealm() {
  const scene = new Scene().clear(nearest(0.8)).give({ type: "lightBeacon" });
  setOut(scene, scene.realm.fronts[0]!);
  scene.realm.waves.spoils = [[{ kind: "gold", amounts: { gold: 1 } }]];
  return scene.realm;
}

/** With a cistern and its carrier, dunes, an oasis, a mirage, and the caravan under way. */
function desertRealm() {
  const road = block(-6, 6, 2);
  const land = { oases: [at(20)], dunes: [at(12)], mirages: [{ tile: at(-20), kind: "ruin" as const }] };
  const scene = new Scene({
    region: "goldenExpanse",
    natural: true,
    errand: "caravan",
    goals: [road[0]!, road.at(-1)!],
    road,
    ...land,
  });
  scene.clear(nearest(0.2)).give({ type: "craft", tile: at(10) });
  return scene.send({ kind: "escort", wayfarer: scene.realm.wayfarers[0]!.id }).wait(8).realm;
}

/** With lava on its way to a sluice. */
function moltenRealm() {
  const scene = new Scene({ region: "obsidianDomain", natural: true, vents: [at(12)] }).chart(nearest(0.5));
  scene.untilHeard("lavaComing");
  return scene.give({ type: "craft", tile: at(12, 8) }).wait(5).realm;
}

const REALM = busyRealm();

function open(edit: Edit, realm = REALM) {
  const saved = structuredClone(realmGame.pack(realm)) as SavedRealm;
  edit(saved);
  return realmGame.unpack(saved);
}

/** Anything but a refusal by field, or a run that can be seen and saved, is described. */
function outcomeOf(load: () => Realm, edit: string) {
  let run;
  try {
    run = new Run(realmGame, load());
    for (let tick = 0; tick < ticks(1.5); tick++) run.step();
    realmGame.view(run.state);
    realmGame.pack(run.state);
    return "ran";
  } catch (error) {
    return !run && error instanceof z.ZodError ? "refused" : `${edit}: ${String(error)}`;
  }
}

const wave = ({ fronts }: SavedRealm) => fronts[0]!;

test.each<[string, string, Edit]>([
  ["a shadow of no front", "front", (saved) => (saved.fronts = [])],
  ["a front past its path's end", "step", (saved) => (wave(saved).step = wave(saved).path.length)],
  ["a front off the map", "path", (saved) => wave(saved).path.push(TILES)],
  [
    "a front whose step would end after all time",
    "stepTicks",
    (saved) => (wave(saved).stepTicks = MOST_COUNT),
  ],
  ["a front of the surge with the beacon unlit", "target", (saved) => (wave(saved).target.kind = "beacon")],
  ["a wave in the surge", "target", (saved) => (saved.beacon.state = "surge")],
  [
    "a surge with a front too many",
    "toCome",
    (saved) => {
      wave(saved).target.kind = "beacon";
      Object.assign(saved.beacon, { state: "surge", toCome: planApproaches(REALM) });
    },
  ],
  ["a smothered tower with no embers", "embers", ({ towers }) => (towers[0]!.embers = null)],
  ["a work built twice", "works", ({ sites }) => (sites[0]!.works = ["lamp", "lamp"])],
  ["a mark off the map", "marks", ({ commissions }) => (commissions[0]!.marks[0]!.tile = TILES)],
  ["a name of two lines", "name", ({ places }) => (places[0]!.name = "two\nlines")],
  [
    "a list with no room to grow",
    "commissioned",
    (saved) => (saved.commissioned = Array(MOST_LISTED).fill(0)),
  ],
])("%s is refused", (_, field, edit) => {
  expect(() => open(edit)).toThrow(`"${field}"`);
});

test.each<[string, Edit]>([
  [
    "the most and toughest shadows that a front can have",
    (saved) => {
      Object.assign(wave(saved), {
        doing: "gathering",
        hp: 10_000,
        ranks: { wraith: 100, snuffer: 100, thief: 100, giant: 10 },
      });
    },
  ],
  [
    "a front with nobody in it",
    (saved) => {
      saved.shadows = [];
      Object.assign(wave(saved), { doing: "gathering", ranks: {} });
    },
  ],
  [
    "a wave for a road that is really a cartographer",
    (saved) => {
      Object.assign(wave(saved), {
        doing: "arrived",
        target: { kind: "road", tile: saved.camp, id: saved.cartographers[0]!.id },
      });
    },
  ],
  [
    "a wave at the stores of a full purse",
    (saved) => {
      wave(saved).doing = "arrived";
      saved.purse.gold = MOST_COUNT;
    },
  ],
  [
    "a thief with more than a purse can hold",
    ({ shadows }) => {
      Object.assign(shadows.at(-1)!, {
        loot: MOST_COUNT,
        hp: 1,
        stride: { ...shadows.at(-1)!.stride, to: at(-10) },
      });
    },
  ],
  [
    "orders about a front and a tower that are not there",
    ({ cartographers: [hero] }) => {
      Object.assign(hero!, {
        doing: "relighting",
        orders: [
          { kind: "relight", tower: 0 },
          { kind: "stand", front: 0, tile: 0 },
        ],
      });
    },
  ],
  [
    "a lantern of nobody's, with all that can be learnt",
    ({ lanterns, cartographers }) => {
      Object.assign(lanterns[0]!, { owner: 0, experience: MOST_COUNT });
      cartographers[0]!.experience = MOST_COUNT;
    },
  ],
  [
    "works on a ruin",
    ({ sites }) =>
      Object.assign(sites[0]!, { kind: "ruin", visited: true, works: ["market", "lamp", "militia"] }),
  ],
  ["a flare from the future", ({ flares }) => (flares[0]!.span = { start: MOST_COUNT, end: 0 })],
])("%s runs, is seen, and saves again", (_, edit) => {
  const run = new Run(realmGame, open(edit));
  for (let tick = 0; tick < ticks(5); tick++) run.step();
  expect(realmGame.view(realmGame.unpack(realmGame.pack(run.state)))).toEqual(realmGame.view(run.state));
});

test.each([0, TILES - 1])("a camp in the corner at tile %i can be surged upon from any side", (camp) => {
  for (let side = 0; side < HEADINGS.length; side++) {
    const run = new Run(
      realmGame,
      open((saved) =>
        Object.assign(saved, { camp, fronts: [], shadows: [], beacon: { ...saved.beacon, side } }),
      ),
    );
    expect(run.order({ type: "lightBeacon" })).toBeNull();
    const { fronts, beacon } = realmGame.unpack(realmGame.pack(run.state));
    expect([...fronts, ...beacon.toCome].map(({ path }) => path.at(-1))).toEqual(
      SURGE.fronts.map(() => camp),
    );
  }
});

test.each([
  [
    "a wave",
    REALM,
    /^\.(fronts|flares|shadows|towers|lanterns|places|commissions|cartographers\[\]\.(orders|experience))/,
  ],
  ["the surge", surgingRealm(), /^\.(beacon|waves|flareWait)/],
  [
    "a desert crossing",
    desertRealm(),
    /^\.(errand|wayfarers|outworks|oases|dunes|mirages|depth|readyAt|nextNativeAt)/,
  ],
  ["an eruption", moltenRealm(), /^\.(flows|outworks)/],
])("during %s, each number set to an extreme is refused, or runs and saves again", (_, realm, watched) => {
  const fieldsOf = (saved: object) => fieldsByShape(saved as Record<string, unknown>);
  const numbers = [...fieldsOf(realmGame.pack(realm) as object)].filter(
    ([shape, [first]]) => watched.test(shape) && typeof first![0][first![1]] === "number",
  );
  const outcomes = numbers.flatMap(([shape]) =>
    [0, TILES - 1, MOST_COUNT].map((value) => {
      const edit: Edit = (saved) =>
        fieldsOf(saved)
          .get(shape)!
          .slice(0, 1)
          .map(([holder, key]) => (holder[key] = value));
      return outcomeOf(() => open(edit, realm), `${shape} = ${value}`);
    }),
  );
  expect(new Set(outcomes)).toEqual(new Set(["refused", "ran"]));
});
