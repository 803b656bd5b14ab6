// What the campaign adds to the staged realm: each region's nature, and each errand part done.
import { type Tile, disc, fillDisc } from "#core/grid";
import type { ErrandId, WayfarerKind } from "#games/realm/content/errands";
import { NATURES, type NatureId, type OutworkKind } from "#games/realm/content/natures";
import { Surface } from "#games/realm/content/surfaces";
import type { OutworkView, WayfarerView } from "#games/realm/view/campaign-types";
import type { RealmView, SiteView, Span } from "#games/realm/view/types";
import type { Flow } from "../../landmarks";
import { at, still, wayBetween } from "./staged-realm";

type Staging = (view: RealmView, spell: Span) => Partial<RealmView>;

const LOOP_TICKS = 200;

function outwork(kind: OutworkKind, tile: Tile, state: Partial<OutworkView> = {}): OutworkView {
  return { id: 2000 + tile, kind, tile, working: true, spell: null, links: [], ...state };
}

function wayfarer(kind: WayfarerKind, tile: Tile, state: Partial<WayfarerView> = {}): WayfarerView {
  const whereabouts = { stride: still(tile), path: [], from: tile, to: tile, inSight: true };
  return {
    id: 3000 + tile,
    kind,
    hp: 1,
    mostHp: 1,
    doing: "waiting",
    ref: null,
    laden: false,
    ...whereabouts,
    ...state,
  };
}

function flow(tile: Tile, doing: Flow["doing"], spell: Span, state: Partial<Flow> = {}): Flow {
  return { id: 4000 + tile, tile, doing, spell, molten: [], course: [], sluice: null, ...state };
}

function natureOf(id: NatureId, oases: Tile[] = [], flows: Flow[] = []): RealmView["nature"] {
  return { id, craft: NATURES[id].craft, offer: { price: {}, refusal: null }, spell: null, oases, flows };
}

function laid(view: RealmView, surface: number, tiles: Tile[]): Uint8Array {
  return view.surface.map((_, tile) => (tiles.includes(tile) ? surface : Surface.bare));
}

export const STAGED_THICKET = { heart: at(13, 13), radius: 5 };

const NATURE_STAGINGS: Record<NatureId, Staging> = {
  ridges: (_, spell) => ({
    nature: natureOf("ridges"),
    outworks: [
      outwork("summitFire", at(25, 6), { links: [at(12, 5)] }),
      outwork("summitFire", at(12, 5), { links: [at(25, 6)] }),
      outwork("summitFire", at(28, 7), { working: false, spell }),
    ],
  }),
  thicket: (view) => ({
    nature: natureOf("thicket"),
    surface: laid(view, Surface.thicket, disc(view, STAGED_THICKET.heart, STAGED_THICKET.radius)),
  }),
  tide: (_, spell) => ({
    nature: natureOf("tide"),
    outworks: [outwork("buoy", at(22, 8)), outwork("buoy", at(21, 11), { working: false, spell })],
  }),
  thirst(view, spell) {
    const surface = view.surface.slice();
    fillDisc(view, surface, view.camp, 5, Surface.watered);
    return {
      nature: natureOf("thirst", [at(22, 8)]),
      surface,
      outworks: [
        outwork("cistern", at(15, 7), { spell }),
        outwork("cistern", at(23, 14), { working: false }),
      ],
    };
  },
  lava(view, spell) {
    const sluice = outwork("sluice", at(16, 6));
    const pool = wayBetween(at(12, 4), sluice.tile);
    const stream = wayBetween(at(7, 15), at(11, 17));
    const flows = [
      flow(at(28, 8), "sleeping", spell),
      flow(at(24, 7), "rumbling", spell, { course: wayBetween(at(24, 7), at(20, 9)) }),
      flow(stream[0]!, "running", spell, { molten: stream.slice(0, 3), course: stream.slice(3) }),
      flow(pool[0]!, "pooled", spell, { molten: pool, sluice: sluice.id }),
    ];
    const molten = flows.flatMap((each) => each.molten);
    return {
      nature: natureOf("lava", [], flows),
      surface: laid(view, Surface.lava, molten),
      outworks: [sluice],
    };
  },
};

function errandOf(kind: ErrandId, tiles: Tile[], done: number, road: Tile[] = []): RealmView["errand"] {
  return {
    kind,
    goals: tiles.map((tile, goal) => ({ tile, done: goal < done })),
    road,
    named: false,
    done: false,
  };
}

const ERRAND_STAGINGS: Record<ErrandId, Staging> = {
  beacon: () => ({}),
  lighthouses({ sites }, task) {
    const dark = sites.find(({ kind }) => kind === "lighthouse")!;
    const others: SiteView[] = [
      { ...dark, id: 790, tile: at(15, 10), visited: true, holds: 5, state: "exhausted" },
      { ...dark, id: 791, tile: at(11, 9), state: "investigating", task },
      { ...dark, id: 792, tile: at(6, 13), visited: true, state: "exhausted" },
    ];
    const goals = [...others, dark].map(({ tile }) => tile);
    return { sites: [...sites, ...others], errand: errandOf("lighthouses", [...goals, at(31, 6)], 1) };
  },
  caravan() {
    const road = wayBetween(at(23, 12), at(1, 14));
    const stops = [road[5]!, road[13]!, road.at(-1)!];
    return {
      errand: errandOf("caravan", stops, 1, road),
      wayfarers: [wayfarer("caravan", road[9]!, { from: stops[0], path: road.slice(10) })],
    };
  },
  lairs: () => ({ errand: errandOf("lairs", [at(17, 19), at(28, 14), at(6, 6), at(32, 6)], 1) }),
  villagers({ camp }) {
    const [home, halted, hidden] = [at(20, 7), at(5, 11), at(32, 10)];
    return {
      errand: errandOf("villagers", [home, halted, hidden], 1),
      wayfarers: [
        wayfarer("villagers", halted, { doing: "blocked", path: wayBetween(halted, camp).slice(1) }),
        wayfarer("villagers", hidden, { inSight: false }),
      ],
    };
  },
  ford() {
    const marks = [at(22, 8), at(21, 13), at(27, 18), at(33, 16)];
    const road = [
      marks[0]!,
      ...marks.slice(1).flatMap((mark, above) => wayBetween(marks[above]!, mark).slice(1)),
    ];
    return {
      errand: errandOf("ford", marks, 2, road),
      wayfarers: [wayfarer("forgotten", at(15, 13), { ref: 0 })],
    };
  },
};

/** The warrants' outworks stand in every region. */
export function withCampaign(view: RealmView, nature: NatureId | null, errand: ErrandId): RealmView {
  const start = view.tick - (view.tick % LOOP_TICKS);
  const spell = { start, end: start + LOOP_TICKS };
  const staged = {
    ...view,
    ...(nature && NATURE_STAGINGS[nature](view, spell)),
    ...ERRAND_STAGINGS[errand](view, spell),
  };
  const warranted = [outwork("forwardCamp", at(25, 11)), outwork("wardstone", at(9, 10), { spell })];
  return { ...staged, outworks: [...staged.outworks, ...warranted] };
}
