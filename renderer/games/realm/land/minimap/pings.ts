// What has just happened, and where, for the minimap to point out.
import { type Grid, type Tile, distance } from "#core/grid";
import { isVillage } from "#games/realm/content/wilds";
import type { RealmEvent } from "#games/realm/events";

export type PingKind =
  "attack" | "loss" | "find" | "weather" | "lair" | "village" | "front" | "lava" | "errand";

export interface Ping {
  kind: PingKind;
  tile: Tile;
  /** In seconds on screen, whatever the game's speed. */
  age: number;
}

export const PING_SECONDS = 4;
const MOST_PINGS = 8;
/** A long fight, or a spreading fire, keeps one ping going and does not pile them up. */
const SAME_PLACE = 5;

function kindOf(event: RealmEvent): PingKind | null {
  switch (event.type) {
    case "struck":
      return event.by === "shadow" ? "attack" : null;
    case "frontAnnounced":
    case "frontSetOut":
      return "front";
    case "towerSmothered":
    case "robbed":
    case "ambushed":
      return "attack";
    case "waveLost":
    case "lost":
    case "nodeFogged":
    case "routeBlocked":
    case "outworkOut":
    case "wayfarerBlocked":
    case "wayfarerScattered":
      return "loss";
    case "siteFound":
    case "investigated":
      return isVillage(event.kind) ? "village" : "find";
    case "nodeFound":
    case "placeNamed":
      return "find";
    case "weatherComing":
    case "weatherBegan":
    case "caughtFire":
      return "weather";
    case "lairFound":
    case "lairRazed":
      return "lair";
    case "lavaComing":
      return "lava";
    case "wayfarerFound":
    case "wayfarerArrived":
    case "waystationReached":
      return "errand";
    default:
      return null;
  }
}

export class Pings {
  live: Ping[] = [];

  constructor(private readonly map: Grid) {}

  hear(event: RealmEvent): void {
    const kind = kindOf(event);
    const tile = "tile" in event ? event.tile : null;
    if (!kind || tile === null) return;
    const isShown = (ping: Ping): boolean =>
      ping.kind === kind && distance(this.map, ping.tile, tile) <= SAME_PLACE;
    if (!this.live.some(isShown)) this.live = [...this.live, { kind, tile, age: 0 }].slice(-MOST_PINGS);
  }

  advance(seconds: number): void {
    if (this.live.length > 0) this.live = this.live.filter((ping) => (ping.age += seconds) < PING_SECONDS);
  }
}
