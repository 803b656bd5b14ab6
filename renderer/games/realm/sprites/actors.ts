// What the screen remembers of each actor from frame to frame. The view says only where its step is.
import type { Tile } from "#core/grid";
import { clamp } from "#core/maths";
import { type Vector, apart, moved } from "#core/vector";
import type { WayfarerKind } from "#games/realm/content/errands";
import { seconds } from "#games/realm/content/time";
import type { Combatant, Folk } from "#games/realm/events";
import type { RealmView, Stride } from "#games/realm/view/types";
import { TILE_SIZE, between } from "#stage/geometry";
import { clamp01 } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import type { Art } from "#stage/sprites/art";
import { shadowGirth } from "../art/shadows/shadow";
import { type Jostler, type Stander, type Venue, jostle, seat, spotAt } from "./crowds";
import { alongStride, footOf } from "./positions";

export type Role = Combatant | "animal" | "militia";

/** An actor trails its true place by about this long, which rounds off the corners of its path. */
const LAG_SECONDS = 0.1;
const LEAP = 3 * TILE_SIZE;
/** The next step can arrive a little late, and the walk must not falter for that. */
const STEP_GRACE_TICKS = 3;
const LANE_WIDTHS: Record<Role, number> = {
  cartographer: 0,
  worker: 14,
  merchant: 10,
  wayfarer: 0,
  shadow: 30,
  animal: 22,
  tower: 0,
  lair: 0,
  militia: 0,
};

type Vessel = "coracle" | "raft";

/** The room that each wants to either side, and what it crosses water in. */
interface Build {
  berth: number;
  vessel: Vessel | null;
}

const BUILDS: Record<Folk | WayfarerKind | "animal", Build> = {
  cartographer: { berth: 21, vessel: "coracle" },
  worker: { berth: 14, vessel: "coracle" },
  merchant: { berth: 19, vessel: "coracle" },
  animal: { berth: 14, vessel: null },
  caravan: { berth: 38, vessel: "raft" },
  villagers: { berth: 26, vessel: "raft" },
  carrier: { berth: 16, vessel: "coracle" },
  forgotten: { berth: 22, vessel: null },
};
/** What a shadow wants beyond its girth, for its arms and its health bar. */
const SHADOW_MARGIN = 13;
const FIRE_BERTH = 28;
export const EXIT_SECONDS = 0.6;

export class Actor implements Vector, Stander, Jostler {
  x = Infinity;
  y = Infinity;
  flip = false;
  /** Walk cycles so far. */
  paces = 0;
  standsOn: Tile | null = null;
  spot: Stander["spot"] = null;
  place: Vector = { x: 0, y: 0 };
  readonly aside: Vector = { x: 0, y: 0 };
  berth = 0;
  vessel: Vessel | null = null;
  /** The tick at which a shadow closed with its prey. */
  closedAt: number | null = null;
  /** Standing at a node, tower or site, or at the camp. */
  atPlace = false;
  /** The picture last drawn, for showing the actor leave. */
  picture: Art | null = null;
  height = 40;
  /** When each thing last happened to the actor, by `Actors.clock`. */
  readonly last = {
    entered: -Infinity,
    hit: -Infinity,
    struck: -Infinity,
    drank: -Infinity,
    blessed: -Infinity,
    /** One of the forgotten was still a shadow. */
    veiled: -Infinity,
    seen: 0,
  };

  constructor(
    readonly role: Role,
    readonly id: number,
  ) {}

  get walking(): boolean {
    return this.standsOn === null;
  }

  /** Passers-by go round those at work, and everyone makes way for a cartographer or a giant. */
  get weight(): number {
    return this.berth ** 2 * (this.walking ? 1 : 6) * (this.role === "cartographer" ? 12 : 1);
  }
}

interface Walker {
  id: number;
  stride: Stride;
  facing?: Tile | null;
}

export class Actors {
  /** Seconds of wall time. */
  clock = 0;
  /** Actors who have just left the view. */
  leaving: Actor[] = [];
  private readonly byKey = new Map<string, Actor>();
  private lastTick: number | null = null;

  find(role: Role, id: number): Actor | undefined {
    return this.byKey.get(`${role}|${id}`);
  }

  since(actor: Actor, event: keyof Actor["last"]): number {
    return this.clock - actor.last[event];
  }

  /** Figures that are drawn magnified need that much more room. */
  update(view: RealmView, tick: number, elapsedSeconds: number, magnify = 1): void {
    this.clock += elapsedSeconds;
    const enlist = (role: Role, walker: Walker, { berth, vessel }: Build): [Actor, Walker] => [
      Object.assign(this.enter(role, walker.id), { berth: berth * magnify, vessel }),
      walker,
    ];
    const active = view.cartographers.filter(({ doing }) => doing !== "fallen");
    const inSight = view.wayfarers.filter((wayfarer) => wayfarer.inSight);
    const walkers = [
      ...active.map((unit) => enlist("cartographer", unit, BUILDS.cartographer)),
      ...view.workers.map((worker) => enlist("worker", worker, BUILDS.worker)),
      ...view.merchants.map((merchant) => enlist("merchant", merchant, BUILDS.merchant)),
      ...inSight.map((wayfarer) => enlist("wayfarer", wayfarer, BUILDS[wayfarer.kind])),
      ...view.shadows.map((shadow) =>
        enlist("shadow", shadow, { berth: shadowGirth(shadow.kind) + SHADOW_MARGIN, vessel: null }),
      ),
      ...view.animals.map((animal) => enlist("animal", animal, BUILDS.animal)),
    ];
    for (const [actor, { stride }] of walkers) {
      actor.standsOn = stride.from === stride.to || tick > stride.end + STEP_GRACE_TICKS ? stride.to : null;
    }
    const crowd = walkers.map(([actor]) => actor);
    seat(crowd);

    const venues = venuesOf(view);
    const played = seconds(tick - (this.lastTick ?? tick));
    for (const [actor, walker] of walkers) {
      takePlace(actor, walker, view, tick, venues.get(walker.stride.to) ?? "open");
      actor.paces += played / clamp(seconds(walker.stride.end - walker.stride.start) * 0.85, 0.4, 1);
    }
    jostle(crowd, elapsedSeconds);
    for (const actor of crowd) follow(actor, elapsedSeconds);
    const plant = (role: Role, places: { id: number; tile: Tile }[]): Actor[] =>
      places.map(({ id, tile }) => Object.assign(this.enter(role, id), footOf(view, tile)));
    const lairs = view.lairs.filter(({ hp }) => hp > 0);
    const armed = view.sites.filter(({ works }) => works.includes("militia"));
    const fixtures = [...plant("tower", view.towers), ...plant("lair", lairs), ...plant("militia", armed)];
    this.dismissAllBut(new Set([...crowd, ...fixtures]));
    this.lastTick = tick;
  }

  private enter(role: Role, id: number): Actor {
    const known = this.find(role, id);
    if (known) return known;
    const actor = new Actor(role, id);
    // Actors who are there when a save is opened make no entrance.
    if (this.lastTick !== null) actor.last.entered = this.clock;
    actor.paces = jitter(id);
    this.byKey.set(`${role}|${id}`, actor);
    return actor;
  }

  private dismissAllBut(present: Set<Actor>): void {
    for (const [name, actor] of this.byKey) {
      actor.last.seen = this.clock;
      if (present.has(actor)) continue;
      this.byKey.delete(name);
      this.leaving.push(actor);
    }
    this.leaving = this.leaving.filter((actor) => this.since(actor, "seen") < EXIT_SECONDS);
  }
}

function venuesOf(view: RealmView): Map<Tile, Venue> {
  const places = [...view.nodes, ...view.towers, ...view.sites, ...view.lairs, ...view.outworks];
  return new Map<Tile, Venue>(places.map(({ tile }) => [tile, "place"])).set(view.camp, "camp");
}

function takePlace(actor: Actor, walker: Walker, view: RealmView, tick: number, venue: Venue): void {
  const { stride, facing = null } = walker;
  const footing = alongStride(view, stride, tick);
  const offset = actor.spot
    ? spotAt(venue, actor.spot.index)
    : laneOf(actor, apart(footing, footOf(view, view.camp)));
  actor.place = moved(footing, offset);
  actor.atPlace = !actor.walking && venue !== "open";

  const turnTo = (across: number): void => {
    if (Math.abs(across) > 4) actor.flip = across < 0;
  };
  if (actor.walking) turnTo(footOf(view, stride.to).x - footOf(view, stride.from).x);
  else if (facing !== null) turnTo(footOf(view, facing).x - actor.place.x - actor.aside.x);
  else if (venue !== "open") turnTo(-offset.x);
}

function follow(actor: Actor, elapsedSeconds: number): void {
  const goal = moved(actor.place, actor.aside);
  const isLeap = apart(actor, goal) > LEAP;
  Object.assign(actor, isLeap ? goal : between(actor, goal, 1 - Math.exp(-elapsedSeconds / LAG_SECONDS)));
}

/** Each walker keeps to a side of the way, so that two in step do not look like one, and all go round the campfire. */
function laneOf({ role, id }: Actor, fromFire: number): Vector {
  const width = LANE_WIDTHS[role];
  const berth = FIRE_BERTH * clamp01(1.3 - fromFire / TILE_SIZE);
  return { x: (jitter(id) - 0.5) * width, y: (jitter(-id) - 0.8) * width + berth };
}
