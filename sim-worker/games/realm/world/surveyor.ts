import { type Grid, type Tile, distance, distanceToEdge, tilesWhere } from "#core/grid";
import { type Stream, shuffled } from "#core/random";
import type { NodeKind, SiteKind } from "../content/places";
import { MAP, Terrain } from "../content/terrain";
import type { Mirage } from "../state/nature";

export interface World extends Grid {
  camp: Tile;
  terrain: Uint8Array;
  deep: Uint8Array;
  nodes: { tile: Tile; kind: NodeKind }[];
  sites: { tile: Tile; kind: SiteKind; tier: number }[];
  lairs: Tile[];
  /** The errand's. */
  goals: Tile[];
  road: Tile[];
  /** The nature's. */
  oases: Tile[];
  dunes: Tile[];
  mirages: Mirage[];
  vents: Tile[];
}

/** The land with nothing yet placed on it. */
export function emptyWorld(land: Pick<World, keyof Grid | "camp" | "terrain" | "deep">): World {
  return {
    ...land,
    nodes: [],
    sites: [],
    lairs: [],
    goals: [],
    road: [],
    oases: [],
    dunes: [],
    mirages: [],
    vents: [],
  };
}

/** Hands out tiles in a random order, keeping what stands on them apart. */
export class Surveyor {
  private readonly tiles: Tile[];

  constructor(
    private readonly world: World,
    stream: Stream,
  ) {
    const inland = tilesWhere(world, (tile) => distanceToEdge(world, tile) > 0);
    this.tiles = shuffled(stream, inland);
  }

  find(suits: (tile: Tile) => boolean, siteSpacing = 2, nodeSpacing = 2): Tile | undefined {
    const { world } = this;
    const marked = [...world.lairs, ...world.goals, ...world.oases, ...world.vents];
    return this.tiles.find(
      (tile) =>
        suits(tile) &&
        world.nodes.every((node) => distance(world, node.tile, tile) >= nodeSpacing) &&
        world.sites.every((site) => distance(world, site.tile, tile) >= siteSpacing) &&
        marked.every((other) => distance(world, other, tile) >= MAP.nodeSpacing),
    );
  }

  isDry(tile: Tile): boolean {
    return this.world.terrain[tile] !== Terrain.water;
  }

  /** Dry land at the given distance from camp, drained for the purpose if there is none. */
  findNearCamp({ nearest, furthest }: { nearest: number; furthest: number }): Tile {
    const inRing = (tile: Tile): boolean => {
      const away = distance(this.world, tile, this.world.camp);
      return away >= nearest && away <= furthest;
    };
    const tile = this.find((candidate) => inRing(candidate) && this.isDry(candidate)) ?? this.find(inRing)!;
    if (!this.isDry(tile)) this.world.terrain[tile] = Terrain.grass;
    return tile;
  }
}
