import { type Tile, distance } from "#core/grid";
import { ticks } from "#games/realm/content/time";
import type { RealmEvent } from "#games/realm/events";
import type { RealmView } from "#games/realm/view/types";
import { chargesOf, stateOfCharge } from "../errand";
import { headOf, looseFlows } from "../landmarks";
import { whereToLook } from "./posts";

/** The gravest first. */
const TROUBLE_KINDS = [
  "front",
  "smothered",
  "lava",
  "thief",
  "attack",
  "loss",
  "fire",
  "stranded",
  "outage",
  "cutOff",
  "dark",
  "stalled",
] as const;

export interface Trouble {
  kind: (typeof TROUBLE_KINDS)[number];
  tile: Tile;
}

const REMEMBERED_SECONDS = { attack: 4, loss: 10 };
/** Troubles this near a graver one are the same trouble. */
const SAME_PLACE = 5;

/** What is wrong in the realm now, or was a moment ago. */
export class Troubles {
  private recent: (Trouble & { until: number })[] = [];

  hear(event: RealmEvent, tick: number): void {
    if (event.type !== "lost" && (event.type !== "struck" || event.by !== "shadow")) return;
    const kind = event.type === "lost" ? "loss" : "attack";
    const fresh = { kind, tile: event.tile, until: tick + ticks(REMEMBERED_SECONDS[kind]) } as const;
    this.recent = [...this.recent.filter(({ until }) => until > tick), fresh];
  }

  list(view: RealmView): Trouble[] {
    const at = (kind: Trouble["kind"], tile: Tile): Trouble => ({ kind, tile });
    const all = [
      ...view.fronts.map((front) => at("front", whereToLook(front))),
      ...view.towers.filter(({ state }) => state === "smothered").map(({ tile }) => at("smothered", tile)),
      ...view.shadows.filter(({ loot }) => loot > 0).map(({ stride }) => at("thief", stride.to)),
      ...this.recent.filter(({ until }) => until > view.tick).map(({ kind, tile }) => at(kind, tile)),
      ...looseFlows(view).map((flow) => at("lava", headOf(flow))),
      ...chargesOf(view)
        .filter((charge) => stateOfCharge(view, charge) === "blocked")
        .map(({ stride }) => at("stranded", stride.to)),
      ...view.outworks.filter(({ working }) => !working).map(({ tile }) => at("outage", tile)),
      ...view.fires.slice(-1).map((tile) => at("fire", tile)),
      ...[...view.workers, ...view.merchants]
        .filter(({ doing }) => doing === "blocked")
        .map(({ stride }) => at("cutOff", stride.to)),
      ...view.towers.filter(({ state }) => state === "starved").map(({ tile }) => at("dark", tile)),
      ...view.cartographers
        .filter(({ doing }) => doing === "needsTorches")
        .map(({ stride }) => at("stalled", stride.to)),
    ].sort((a, b) => TROUBLE_KINDS.indexOf(a.kind) - TROUBLE_KINDS.indexOf(b.kind));

    const distinct: Trouble[] = [];
    for (const trouble of all) {
      if (distinct.every(({ tile }) => distance(view, tile, trouble.tile) > SAME_PLACE))
        distinct.push(trouble);
    }
    return distinct;
  }

  /** The one after `visited`, or else the gravest. */
  after(view: RealmView, visited: Tile | null): Trouble | undefined {
    const all = this.list(view);
    const here = all.findIndex(({ tile }) => visited !== null && distance(view, tile, visited) <= SAME_PLACE);
    return all[(here + 1) % all.length];
  }
}
