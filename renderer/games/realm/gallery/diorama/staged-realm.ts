// A realm with no rules behind it: one of everything in every state, laid out to be looked at.
import { type Tile, tileAt, tileCount, xOf, yOf } from "#core/grid";
import { CALLING_IDS } from "#games/realm/content/folk";
import { PERSON_IDS } from "#games/realm/content/people";
import { FORK_IDS, NODE_KINDS, SITE_KINDS } from "#games/realm/content/places";
import type { RegionId } from "#games/realm/content/regions";
import { SHADOW_KINDS } from "#games/realm/content/shadow-kinds";
import { Terrain } from "#games/realm/content/terrain";
import { Ground, encodeTile } from "#games/realm/content/tile-code";
import { UPGRADE_IDS } from "#games/realm/content/upgrades";
import { ANIMAL_KINDS, WARES, WORK_IDS, isVillage } from "#games/realm/content/wilds";
import type * as View from "#games/realm/view/types";

export const GRID = { width: 36, height: 22 };
const FREE: View.Offer = { price: {}, refusal: null };
const LOOP_TICKS = 100;

export const at = (x: number, y: number): Tile => tileAt(GRID, x, y);
const CAMP = at(17, 11);

function terrainAt(tile: Tile): number {
  const [x, y] = [xOf(GRID, tile), yOf(GRID, tile)];
  if (x === 22 + Math.round(Math.sin(y / 2.5))) return Terrain.water;
  if (Math.hypot(x - 27, y - 5) < 2.6) return Terrain.mountain;
  return Math.hypot(x - 9, y - 15) < 3 || Math.hypot(x - 27, y - 16) < 2 ? Terrain.forest : Terrain.grass;
}

function groundAt(tile: Tile): number {
  const [x, y] = [xOf(GRID, tile), yOf(GRID, tile)];
  if (Math.hypot((x - 16) / 14, (y - 11) / 8.5) > 1) return Ground.unknown;
  return x < 7 ? Ground.lost : Ground.held;
}

/** Steps that keep as near as they can to the straight line. */
export function wayBetween(from: Tile, to: Tile): Tile[] {
  const [across, down] = [xOf(GRID, to) - xOf(GRID, from), yOf(GRID, to) - yOf(GRID, from)];
  const steps = Math.abs(across) + Math.abs(down);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const sideways = Math.round((step * Math.abs(across)) / steps);
    return from + sideways * Math.sign(across) + (step - sideways) * Math.sign(down) * GRID.width;
  });
}

export const still = (tile: Tile): View.Stride => ({ from: tile, to: tile, start: 0, end: 0 });

/** To and fro along a way, for ever. */
function pacing(way: Tile[], stepTicks: number, tick: number): { stride: View.Stride; homeward: boolean } {
  const round = [...way, ...way.slice(1, -1).toReversed()];
  const step = Math.floor(tick / stepTicks);
  const [from = CAMP, to = CAMP] = [round[step % round.length], round[(step + 1) % round.length]];
  const stride = { from, to, start: step * stepTicks, end: (step + 1) * stepTicks };
  return { stride, homeward: step % round.length >= way.length - 1 };
}

const NODE_TILES = [
  at(14, 13),
  at(12, 7),
  at(19, 15),
  at(9, 14),
  at(13, 16),
  at(26, 7),
  at(16, 17),
  at(22, 16),
  at(20, 5),
  at(5, 9),
];
const SITE_TILES = [
  at(27, 11),
  at(10, 5),
  at(15, 4),
  at(8, 8),
  at(18, 7),
  at(24, 5),
  at(14, 19),
  at(25, 9),
  at(8, 17),
  at(13, 3),
  at(20, 16),
];
const TOWER_STATES = ["lit", "lit", "starved", "doused", "building", "lit", "smothered"] as const;
const TOWER_TILES = [at(13, 10), at(20, 9), at(10, 11), at(11, 17), at(20, 18), at(25, 13), at(24, 15)];
const ROUTE_ENDS = [at(12, 7), at(5, 9), at(25, 17), at(27, 11)];

const nodes = NODE_KINDS.map((kind, index): View.NodeView => ({
  id: 100 + index,
  tile: NODE_TILES[index] ?? CAMP,
  kind,
  level: index === 0 ? 4 : 0,
  rich: index === 8,
  load: {},
  loadsLeft: 9,
  regrowsAt: index === 6 ? 400 : null,
  workers: index < 4 ? 2 : 0,
  mostWorkers: 3,
  improve: FREE,
}));

const routes = ROUTE_ENDS.map((end, index): View.RouteView => ({
  id: 200 + index,
  from: { tile: CAMP, kind: "camp" },
  to: { tile: end, kind: "ruin" },
  path: wayBetween(CAMP, end),
  tiles: 9,
  level: [1, 0, 3, 6][index] ?? 0,
  blocked: index === 1,
  goldPerTrip: 18,
  tripSeconds: 12,
  wares: {},
  merchants: 1,
  addMerchant: FREE,
  improve: FREE,
}));

function cartographers(tick: number, task: View.Span): View.CartographerView[] {
  const parts: Partial<View.CartographerView>[] = [
    {
      doing: "walking",
      stride: pacing(wayBetween(at(15, 8), at(19, 13)), 15, tick).stride,
      orders: [{ kind: "patrol", waypoints: [at(15, 8), at(19, 13), at(15, 14)] }],
    },
    {
      doing: "burning",
      stride: still(at(29, 9)),
      task,
      facing: at(30, 9),
      burning: [at(30, 8), at(30, 9), at(31, 10)],
    },
    { doing: "resting", task, hp: 30 },
    { doing: "investigating", stride: still(at(27, 11)), task },
    { doing: "needsTorches", stride: still(at(21, 13)), stamina: 20, hp: 12 },
  ];
  return parts.map((part, index) => ({
    id: index + 1,
    number: index + 1,
    calling: CALLING_IDS[index % CALLING_IDS.length] ?? "novice",
    person: PERSON_IDS[index] ?? "maren",
    trait: "bold",
    experience: 0,
    rank: index,
    damage: 10,
    speed: 2,
    doing: "idle",
    stride: still(CAMP),
    hp: 50,
    mostHp: 50,
    task: null,
    burning: [],
    facing: null,
    stamina: 100,
    mostStamina: 120,
    lightRadius: 1.5,
    orders: [],
    path: [],
    ...part,
  }));
}

function workers(tick: number, task: View.Span): View.WorkerView[] {
  return nodes.slice(0, 4).flatMap(({ id, tile, kind }, index): View.WorkerView[] => {
    const { stride, homeward } = pacing(wayBetween(CAMP, tile), 6, tick + index * 6);
    const worker = { hp: 20, mostHp: 20, node: id, task, carrying: null, stride: still(tile) };
    return [
      { ...worker, id: 300 + index, doing: index === 3 ? "blocked" : "harvesting" },
      { ...worker, id: 310 + index, doing: "harvesting" },
      {
        ...worker,
        id: 320 + index,
        doing: "walking",
        stride: { ...stride, start: stride.start - index * 6, end: stride.end - index * 6 },
        carrying: homeward ? kind : null,
      },
    ];
  });
}

export function stagedScenery(region: RegionId): View.Scenery {
  const terrain = Uint8Array.from({ length: tileCount(GRID) }, (_, tile) => terrainAt(tile));
  return { ...GRID, seed: "diorama", region, camp: CAMP, terrain };
}

const tiles = Uint16Array.from({ length: tileCount(GRID) }, (_, tile) =>
  encodeTile(groundAt(tile), 0, groundAt(tile) === Ground.unknown ? -1 : terrainAt(tile), 0),
);
const upgrades = Object.fromEntries(UPGRADE_IDS.map((id) => [id, { level: 0 }]));
const figure = (value: number): View.Figure => ({ value, bonuses: [] });

/** Fills in only the parts of the view that the map draws. */
export function stagedView(region: RegionId, tick: number): View.RealmView {
  const start = tick - (tick % LOOP_TICKS);
  const task = { start, end: start + LOOP_TICKS };
  const view: { [Part in keyof View.RealmView]?: Partial<View.RealmView[Part]> } = {
    ...GRID,
    tick,
    region,
    seed: "diorama",
    tiles,
    nodes,
    routes,
    phase: "playing",
    camp: CAMP,
    unlocked: [],
    purse: { torches: 60 },
    offers: { worker: FREE },
    tally: { ruinsInvestigated: 0 },
    standing: { rally: at(15, 15) },
    figures: {
      locksHold: { value: 1, bonuses: [] },
      torchCap: figure(100),
      campRadius: figure(3),
      towerRadius: figure(5),
      flareRadius: figure(3),
      towerStartLevel: figure(1),
    },
    beacon: {
      state: "unlit",
      surge: null,
      flame: 1,
      guttering: false,
      wait: null,
      refusal: { reason: "runOver" },
    },
    exploreHere: at(27, 18),
    markers: [at(22, 4), at(17, 5), at(5, 12)],
    hints: [
      { kind: "ruin", tile: at(30, 15) },
      { kind: "riches", tile: at(29, 5) },
      { kind: "village", tile: at(27, 19) },
      { kind: "lair", tile: at(31, 12) },
    ],
    lairs: [at(6, 6), at(28, 14), at(17, 19)].map((tile, index) => ({
      id: 900 + index,
      tile,
      hp: 240 - index * 120,
      mostHp: 240,
      plunder: null,
    })),
    companions: { geckoLevels: 0, creatures: {} },
    geckoRun: null,
    specimens: [],
    animals: ANIMAL_KINDS.slice(0, 4).map((kind, index) => {
      const doing = (["wandering", "fleeing", "grazing", "grazing"] as const)[index]!;
      const way = wayBetween(at(10 + index, 12 + index), at(16, 12 + index));
      const stride =
        doing === "grazing" ? still(at(17 + index, 13)) : pacing(way, 28 - index * 22, tick).stride;
      return { id: 950 + index, kind, doing, stride };
    }),
    lanterns: [{ id: 980, tile: at(12, 12), owner: 1, person: "aldith", experience: 40 }],
    upgrades,
    places: [],
    commissions: [],
    fronts: [],
    flares: [{ id: 990, tile: at(8, 6), span: task, radius: 3 }],
    wind: { heading: 0, strength: 1, wear: 1.15 },
    weather: null,
    fires: [],
    scorched: [],
    errand: { kind: "beacon", goals: [], road: [], named: false, done: true },
    wayfarers: [],
    nature: null,
    surface: new Uint8Array(tileCount(GRID)),
    outworks: [],
    cartographers: cartographers(tick, task),
    workers: workers(tick, task),
    merchants: routes.map(({ id, path, blocked }) => {
      const { stride, homeward } = pacing(path, 8, tick);
      return {
        id: id + 200,
        route: id,
        hp: 25,
        mostHp: 25,
        laden: homeward,
        doing: blocked ? "blocked" : "walking",
        stride: blocked ? still(path[10] ?? CAMP) : stride,
      };
    }),
    shadows: [at(8, 12), at(25, 16), at(27, 14), at(23, 18), at(7, 5)].map((tile, index) => ({
      id: 500 + index,
      kind: SHADOW_KINDS[index] ?? "wraith",
      front: null,
      loot: index === 2 ? 45 : 0,
      level: index + 1,
      hp: 30 - index * 5,
      mostHp: 30,
      doing: index === 4 ? "dazzled" : "hunting",
      emergedAt: 0,
      facing: CAMP,
      stride: still(tile),
    })),
    towers: TOWER_STATES.map((state, index) => ({
      id: 600 + index,
      tile: TOWER_TILES[index] ?? CAMP,
      state,
      level: [1, 5, 1, 2, 1, 3][index] ?? 1,
      hp: index === 5 ? 10 : 50,
      mostHp: 50,
      radius: 5,
      fork: FORK_IDS[[1, 5, 3].indexOf(index)] ?? null,
      forking: null,
      upkeep: 0.1,
      damage: 5,
      building: task,
      embers: state === "smothered" ? task : null,
      influencePerSecond: 0.1,
      improve: FREE,
    })),
    sites: SITE_KINDS.map((kind, index) => ({
      id: 700 + index,
      tile: SITE_TILES[index] ?? CAMP,
      kind,
      tier: 2,
      visited: index > 1 && index !== 8 && kind !== "lighthouse",
      holds: 0,
      works: index === 7 ? [...WORK_IDS] : [],
      village: isVillage(kind)
        ? { rebuild: FREE, seized: false, market: null, militiaAt: index === 7 ? at(25, 9) : null }
        : null,
      wares: isVillage(kind) ? WARES[kind] : {},
      reward: {},
      state: index === 0 ? "investigating" : "ready",
      task: index === 0 ? task : null,
    })),
    drops: (["scroll", "coin", "sparkle"] as const).map((kind, index) => ({
      id: 800 + index,
      kind,
      value: 3,
      life: task,
      stride: still(at(24, 9)),
    })),
  };
  return view as View.RealmView;
}
