// What the screen remembers of each front's wall, so that it swells, recoils and dissolves smoothly.
import { type Vector, minus, unit } from "#core/vector";
import type { FrontView, RealmView } from "#games/realm/view/types";
import { clamp01, lerp } from "#stage/maths";
import { wayAhead } from "../land/courses";
import { progressOf } from "../lookups";

/** How long each change takes. */
const SECONDS = { appear: 1.2, recoil: 0.35, recover: 1.2, dissolve: 1.8 };
/** A wall has this share of its size when it is announced. */
const FIRST_SIZE = 0.5;

export class Wall implements Vector {
  x = 0;
  y = 0;
  heading: Vector = { x: 1, y: 0 };
  /** Each from 0 to 1. */
  size = 1;
  presence = 0;
  recoil = 0;
  /** Once its front is gone. */
  dissolved = 0;

  constructor(readonly id: number) {}

  follow(view: RealmView, front: FrontView, tick: number, seconds: number): void {
    const way = wayAhead(view, front, tick);
    const here = way[0]!;
    Object.assign(this, here);
    this.heading = unit(minus(way[4] ?? way.at(-1)!, here), this.heading);
    this.size = lerp(FIRST_SIZE, 1, progressOf(front.warning, tick));
    this.presence = clamp01(this.presence + seconds / SECONDS.appear);
    const change = front.doing === "halted" ? seconds / SECONDS.recoil : -seconds / SECONDS.recover;
    this.recoil = clamp01(this.recoil + change);
  }
}

export class Walls {
  private readonly byId = new Map<number, Wall>();

  get all(): Wall[] {
    return [...this.byId.values()];
  }

  update(view: RealmView, tick: number, seconds: number): void {
    for (const front of view.fronts) {
      const wall = this.byId.get(front.id) ?? new Wall(front.id);
      this.byId.set(front.id, wall);
      wall.follow(view, front, tick, seconds);
    }
    for (const wall of this.byId.values()) {
      if (view.fronts.some(({ id }) => id === wall.id)) continue;
      wall.dissolved += seconds / SECONDS.dissolve;
      if (wall.dissolved >= 1) this.byId.delete(wall.id);
    }
  }
}
