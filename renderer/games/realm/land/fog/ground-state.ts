import type { Grid, Tile } from "#core/grid";
import { recordOf } from "#core/objects";
import type { Box } from "#core/vector";
import { SURFACE_SPECS, Surface } from "#games/realm/content/surfaces";
import { Fade, Ground, fadeOf, groundOf, hasFlag, terrainOf } from "#games/realm/content/tile-code";
import { lerp, ramp } from "#stage/maths";
import type { Medium } from "#stage/motifs/brush";
import { Field } from "#stage/paint/field";

const ASPECTS = ["open", "drain", "hint", "deep", "lure", "shroud"] as const;

/** How one tile looks, each part from 0 to 1. */
export interface TileLook extends Record<(typeof ASPECTS)[number], number> {
  /** The thick fog is gone: the tile is charted. */
  open: number;
  /** The tile's colour has run out, and thin fog lies on it. */
  drain: number;
  /** The tile's silhouette shows through the thick fog. */
  hint: number;
  deep: number;
  lure: number;
  /** A wall, a giant or a lair keeps the fog here thick and dark. */
  shroud: number;
}

const DRAIN = { warned: 0.2, firstFade: 0.3, lastFade: 0.8, lost: 1 };
/** How far a lantern has thinned the fog by the time it lifts. */
const BURNT_THROUGH = 0.55;
/** Wisps hang over thicket and swell, this thickly beside those that riches draw. */
const CARRIED = 0.55;
/** Fog is quick to flee and slow to return. In whole changes a second. */
const PACE = { clearing: 1.7, clouding: 0.55 };

function drainOf(code: number): number {
  if (groundOf(code) !== Ground.held) return groundOf(code) === Ground.lost ? DRAIN.lost : 0;
  const fade = fadeOf(code);
  if (fade <= Fade.warned) return fade === Fade.warned ? DRAIN.warned : 0;
  return lerp(DRAIN.firstFade, DRAIN.lastFade, (fade - Fade.first) / (Fade.last - Fade.first));
}

/** Whether a tile looks lost, from 0 to 1. It turns in the moment after the last stage of fading. */
export function lossOf(drain: number): number {
  return ramp(DRAIN.lastFade + 0.01, DRAIN.lost, drain);
}

/** `burnt` is how far a lantern has got with this tile, from 0 to 1. */
export function lookOfTile(code: number, burnt = 0, surface: number = Surface.bare): TileLook {
  const isCharted = groundOf(code) !== Ground.unknown;
  const isKnown = isCharted || terrainOf(code) !== undefined;
  const isHeld = groundOf(code) === Ground.held;
  return {
    open: isCharted ? 1 : isKnown ? burnt * BURNT_THROUGH : 0,
    drain: drainOf(code) * (1 - burnt * BURNT_THROUGH),
    hint: +isKnown,
    deep: +(hasFlag(code, "deep") && !isHeld),
    lure: hasFlag(code, "lured") && isKnown ? 1 : SURFACE_SPECS[surface]!.quenches ? CARRIED : 0,
    shroud: +hasFlag(code, "shrouded"),
  };
}

/** Tiles kept round the map, so that the fog can lift from its margin too. */
export const PAD = 3;
/** How far a tile's look bleeds past its sides. */
const REACH = 1.2;

/** The look of every tile as it is shown now, easing toward what the rules say. The fields include the padding. */
export class GroundState {
  readonly fields: Record<keyof TileLook | "loss", Field>;
  /** Goes up whenever any tile's look does. */
  revision = 0;
  private readonly width: number;
  private readonly height: number;
  /** For each tile, the revision at which it last opened or drained visibly. */
  private readonly repaintedAt: Uint32Array;
  private readonly codes: Int32Array;
  private readonly moving = new Map<number, TileLook>();
  private burning: ReadonlyMap<Tile, number> = new Map();

  constructor(private readonly map: Grid) {
    this.width = map.width + 2 * PAD;
    this.height = map.height + 2 * PAD;
    this.fields = recordOf([...ASPECTS, "loss"], () => new Field(this.width, this.height));
    this.repaintedAt = new Uint32Array(this.width * this.height);
    this.codes = new Int32Array(this.width * this.height).fill(-1);
  }

  aimAt(tiles: Uint16Array, burning: ReadonlyMap<Tile, number>, surface?: Uint8Array): void {
    const { map, width, codes } = this;
    const burns = burning.size + this.burning.size > 0;
    // The outermost ring is left as plain fog, and the rest of the padding copies the nearest tile.
    for (let y = 1; y < this.height - 1; y++) {
      const row = Math.min(map.height - 1, Math.max(0, y - PAD)) * map.width;
      for (let x = 1; x < width - 1; x++) {
        const tile = row + Math.min(map.width - 1, Math.max(0, x - PAD));
        const cell = y * width + x;
        const code = tiles[tile]! | ((surface?.[tile] ?? Surface.bare) << 16);
        if (codes[cell] === code && !(burns && (burning.has(tile) || this.burning.has(tile)))) continue;
        codes[cell] = code;
        this.moving.set(cell, lookOfTile(tiles[tile]!, burning.get(tile), surface?.[tile]));
      }
    }
    this.burning = burning;
  }

  advance(seconds: number): void {
    if (this.moving.size > 0) this.revision++;
    for (const [cell, goal] of this.moving) {
      let arrived = true;
      for (const aspect of ASPECTS) {
        const { values } = this.fields[aspect];
        const [from, to] = [values[cell]!, Math.fround(goal[aspect])];
        const step = seconds * (aspect === "open" || to < from ? PACE.clearing : PACE.clouding);
        values[cell] = to > from ? Math.min(to, from + step) : Math.max(to, from - step);
        arrived &&= values[cell] === to;
        if (values[cell] !== from && (aspect === "open" || aspect === "drain"))
          this.repaintedAt[cell] = this.revision;
      }
      this.fields.loss.values[cell] = lossOf(this.fields.drain.values[cell]!);
      if (arrived) this.moving.delete(cell);
    }
  }

  /** Reads a field at a map point. */
  valueAt(aspect: keyof GroundState["fields"], x: number, y: number): number {
    return this.fields[aspect].between(x + PAD - 0.5, y + PAD - 0.5);
  }

  /** What the tiles in and just round an area need painted, and when that last changed. */
  needsIn(area: Box): Record<"known" | "lost" | Medium, boolean> & { revision: number } {
    const found = { known: false, lost: false, colour: false, sketch: false, silhouette: false, revision: 0 };
    const { open, drain, hint, loss } = this.fields;
    const right = Math.min(this.width, area.right + PAD + REACH);
    const bottom = Math.min(this.height, area.bottom + PAD + REACH);
    for (let y = Math.max(0, Math.floor(area.top - REACH) + PAD); y < bottom; y++) {
      for (let x = Math.max(0, Math.floor(area.left - REACH) + PAD); x < right; x++) {
        const cell = y * this.width + x;
        found.known ||= hint.values[cell]! > 0;
        found.lost ||= loss.values[cell]! > 0;
        found.colour ||= open.values[cell]! > 0 && drain.values[cell]! < 1;
        found.sketch ||= drain.values[cell]! > 0;
        found.silhouette ||= open.values[cell]! < 1;
        found.revision = Math.max(found.revision, this.repaintedAt[cell]!);
      }
    }
    return found;
  }
}
