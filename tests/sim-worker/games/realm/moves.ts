// Random play for property tests. A move is aimed with the view, so that most commands name real things.
import fc from "fast-check";
import { disc } from "#core/grid";
import { BOON_IDS } from "#games/delve/gifts";
import type { Command, Order } from "#games/realm/commands/schema";
import { CALLING_IDS } from "#games/realm/content/folk";
import { SPOIL_KINDS } from "#games/realm/content/fronts";
import { FORK_IDS } from "#games/realm/content/places";
import { RELIC_IDS } from "#games/realm/content/relics";
import { UPGRADE_IDS } from "#games/realm/content/upgrades";
import { WORK_IDS } from "#games/realm/content/wilds";
import type { RealmView } from "#games/realm/view/types";
import { DIFFICULTY_IDS } from "#games/realm/content/threats";
import { CHORE_IDS } from "#games/realm/content/warrants";
import { WEATHER_KINDS } from "#games/realm/content/weather";

/** Turns a move's random numbers into choices. Now and then it names something that is not there. */
function chooser(view: RealmView, rolls: number[]) {
  let used = 0;
  const roll = (sides: number) => rolls[used++ % rolls.length]! % sides;
  const of = <Item>(items: readonly Item[]) => items[roll(items.length)]!;
  const id = (things: { id: number }[]) => (things.length > 0 && roll(10) > 0 ? of(things).id : roll(100));
  const place = () =>
    of([view.camp, ...[...view.nodes, ...view.sites, ...view.towers].map(({ tile }) => tile)]);
  const tile = () => (roll(4) > 0 ? of(disc(view, place(), 4)) : roll(view.tiles.length + 50));
  /** Where a front is or will be, if one is out. */
  const battlefield = () => (view.fronts.length > 0 && roll(4) > 0 ? of(of(view.fronts).path) : tile());
  return {
    roll,
    of,
    id,
    place,
    tile,
    battlefield,
    flag: () => roll(2) === 0,
    unit: () => id(view.cartographers),
  };
}
type Chooser = ReturnType<typeof chooser>;

const ORDERS: Record<Order["kind"], (pick: Chooser, view: RealmView) => object> = {
  go: ({ tile }) => ({ tile: tile() }),
  home: () => ({}),
  investigate: ({ id }, view) => ({ site: id(view.sites) }),
  attack: ({ id }, view) => ({ shadow: id([...view.shadows, ...view.lairs]) }),
  explore: ({ tile, flag }) => (flag() ? { toward: tile() } : {}),
  patrol: ({ tile }) => ({ waypoints: [tile(), tile(), tile()] }),
  guard: ({ tile }) => ({ tile: tile() }),
  escort: ({ id }, view) => ({ wayfarer: id(view.wayfarers) }),
  stand: ({ id, battlefield }, view) => ({ front: id(view.fronts), tile: battlefield() }),
  relight: ({ id }, view) => ({ tower: id(view.towers.filter(({ embers }) => embers)) }),
};

const COMMANDS: Record<Command["type"], (pick: Chooser, view: RealmView) => object> = {
  order(pick, view) {
    const [kind, details] = pick.of(Object.entries(ORDERS));
    return { unit: pick.unit(), order: { kind, ...details(pick, view) }, queue: pick.roll(3) === 0 };
  },
  halt: ({ unit }) => ({ unit: unit() }),
  specialise: ({ unit, of }) => ({ unit: unit(), calling: of([undefined, ...CALLING_IDS]) }),
  hireCartographer: () => ({}),
  setRally: ({ tile, flag }) => ({ tile: flag() ? tile() : null }),
  assignWorker: ({ place, tile, flag }) => ({ tile: flag() ? place() : tile() }),
  moveWorker: ({ id, place, tile, flag }, view) => ({
    worker: id(view.workers),
    tile: flag() ? place() : tile(),
  }),
  setRehire: ({ flag }) => ({ on: flag() }),
  buildTower: ({ battlefield }) => ({ tile: battlefield() }),
  douseTower: ({ id, flag }, view) => ({ tower: id(view.towers), doused: flag() }),
  forkTower: ({ id, of }, view) => ({ tower: id(view.towers), fork: of(FORK_IDS) }),
  rebuildVillage: ({ id, of }, view) => ({
    site: id(view.sites.filter(({ village }) => village)),
    work: of(WORK_IDS),
  }),
  improve: ({ id }, view) => ({ target: id([...view.towers, ...view.nodes, ...view.routes]) }),
  openRoute: ({ place }) => ({ from: place(), to: place() }),
  addMerchant: ({ id }, view) => ({ route: id(view.routes) }),
  closeRoute: ({ id }, view) => ({ route: id(view.routes) }),
  collect: ({ id }, view) => ({ drop: id(view.drops) }),
  buyUpgrade: ({ of }) => ({ upgrade: of(UPGRADE_IDS) }),
  buyTorches: ({ of }) => ({ amount: of(["lot", "handful"]) }),
  setTorchFloor: ({ roll }) => ({ torches: roll(120) }),
  buyHint: ({ tile }) => ({ tile: tile() }),
  chooseRelic: ({ of }, view) => ({
    relic: of([...view.relicOffer, of(RELIC_IDS)]),
    giveUp: of([undefined, ...view.relics, of(RELIC_IDS)]),
  }),
  declineRelics: () => ({}),
  renamePlace: ({ id, of }, view) => ({
    place: id(view.places),
    name: of(["", " Mere ", "霧の湖", "two\nlines"]),
  }),
  throwFlare: ({ battlefield }) => ({ tile: battlefield() }),
  chooseSpoil: ({ of }, view) => ({
    spoil: of([...view.waves.spoils.map(({ kind }) => kind), of(SPOIL_KINDS)]),
  }),
  receiveBoons: ({ of }) => ({ boons: [of(BOON_IDS)] }),
  lightBeacon: () => ({}),
  ascend: () => ({}),
  turnBack: () => ({}),
  setItinerary: ({ roll, of, flag, unit }, view) => ({
    itinerary: {
      destination: roll(4),
      difficulty: of(DIFFICULTY_IDS),
      depth: +(roll(4) === 0),
      heirloom: of([null, ...view.relics]),
      veteran: flag() ? unit() : null,
    },
  }),
  writeName: () => ({}),
  craft: ({ tile }) => ({ tile: tile() }),
  pitchCamp: ({ tile }) => ({ tile: tile() }),
  throwSurveyFlare: ({ tile }) => ({ tile: tile() }),
  callWave: () => ({}),
  moveTower: ({ id, tile }, view) => ({ tower: id(view.towers), tile: tile() }),
  leap: ({ id, unit }, view) => ({ unit: unit(), tower: id(view.towers) }),
  redrawRelics: () => ({}),
  setWardstone: ({ battlefield }) => ({ tile: battlefield() }),
  callWeather: ({ of }) => ({ kind: of(WEATHER_KINDS) }),
  setChore: ({ of, flag }) => ({ chore: of(CHORE_IDS), on: flag(), fork: of([undefined, ...FORK_IDS]) }),
};

const COMMAND_TYPES = Object.keys(COMMANDS) as Command["type"][];

/** Turning back ends the run, and with it all that the rest of a script could show. */
const USUAL_TYPES = [
  ...COMMAND_TYPES.filter((type) => type !== "turnBack"),
  ...Array<"order">(10).fill("order"),
  ...Array<"craft">(3).fill("craft"),
];

const rare = <Value>(usual: fc.Arbitrary<Value>, odd: fc.Arbitrary<Value>) =>
  fc.oneof({ arbitrary: usual, weight: 9 }, { arbitrary: odd, weight: 1 });

export const moves = fc.record({
  type: fc.noBias(rare(fc.constantFrom(...USUAL_TYPES), fc.constantFrom(...COMMAND_TYPES))),
  rolls: fc.array(fc.noBias(fc.nat(99_999)), { minLength: 12, maxLength: 12 }),
  /** Put in place of one of the command's fields. */
  nonsense: rare<{ value: unknown } | null>(fc.constant(null), fc.record({ value: fc.anything() })),
  thenTicks: rare(fc.nat(20), fc.nat(400)),
});
export type Move = typeof moves extends fc.Arbitrary<infer Value> ? Value : never;

export function commandFor({ type, rolls, nonsense }: Move, view: RealmView): unknown {
  const pick = chooser(view, rolls);
  const command = { type, ...COMMANDS[type](pick, view) };
  return nonsense ? { ...command, [pick.of(Object.keys(command))]: nonsense.value } : command;
}
