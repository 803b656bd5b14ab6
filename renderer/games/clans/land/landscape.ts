// What the land's picture is made from, and which parts of the picture a change reaches.
import { type Grid, tileAt } from "#core/grid";
import { type Hex, NO_HEX, ROW_HEIGHT, hexCentre, hexExtent } from "#core/hex";
import { clamp } from "#core/maths";
import type { Box } from "#core/vector";
import type { Seat } from "#engine/turns";
import type { ClanId } from "#games/clans/content/clans";
import { type Ground, UNKNOWN, groundOf } from "#games/clans/content/ground";
import type { ClansView } from "#games/clans/view/types";
import { boxAround, grown } from "#stage/geometry";
import { saltOf } from "#stage/paint/noise";

export type LandView = Pick<ClansView, "width" | "height" | "hexes" | "sight" | "seat" | "clans" | "seed">;

export interface Landscape extends Grid {
  hexes: Uint32Array;
  sight: Uint8Array;
  salt: number;
  /** Whose knowledge it is. */
  seat: Seat;
  era: number;
  /** By seat. Null for a clan that has not been met. */
  clans: (ClanId | null)[];
  showsGrid: boolean;
}

/** How far from a hex's centre a change can show. Ground moves its neighbours' trees and peaks, and the fog's rim. */
const REACH = { sight: 1.4, ground: 2.4, edge: 2 };
const EVERYWHERE: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

export function landscapeOf(view: LandView, showsGrid: boolean): Landscape {
  const { width, height, hexes, sight, seat } = view;
  const [salt, era] = [saltOf(view.seed), view.clans[seat]?.era ?? 1];
  const clans = view.clans.map((clan) => clan?.id ?? null);
  return { width, height, hexes, sight, salt, seat, era, clans, showsGrid };
}

/** Whether a picture of one may stand in for the other until it is painted. Another seat's never may. */
export function isSameWorld(one: Landscape, other: Landscape): boolean {
  return (["width", "height", "salt", "seat"] as const).every((key) => one[key] === other[key]);
}

/** The areas that look different, between two states of the same world. */
export function changedAreas(before: Landscape, after: Landscape): Box[] {
  const styleOf = ({ era, clans, showsGrid }: Landscape): string => [era, showsGrid, ...clans].join();
  if (styleOf(before) !== styleOf(after)) return [EVERYWHERE];
  const { width, height } = hexExtent(after);
  const areas: Box[] = [];
  after.hexes.forEach((code, hex) => {
    const isSameGround = code === before.hexes[hex];
    if (isSameGround && after.sight[hex] === before.sight[hex]) return;
    const area = boxAround(hexCentre(after, hex), isSameGround ? REACH.sight : REACH.ground);
    // The outermost hexes go on into the map's margin.
    const isAtEdge = area.left < 0 || area.top < 0 || area.right > width || area.bottom > height;
    areas.push(isAtEdge ? grown(area, REACH.edge) : area);
  });
  return areas;
}

/** Null off the map too. */
export function knownGround({ hexes }: Pick<Landscape, "hexes">, hex: Hex): Ground | null {
  return hex === NO_HEX || hexes[hex] === UNKNOWN ? null : groundOf(hexes[hex]!);
}

/** The known hexes whose centres are within about `margin` of an area, from north to south. */
export function knownNear(land: Landscape, area: Box, margin: number): Hex[] {
  const { left, top, right, bottom } = grown(area, margin);
  const rowAt = (y: number): number => clamp(Math.floor(y / ROW_HEIGHT), 0, land.height);
  const columnAt = (x: number): number => clamp(Math.floor(x), 0, land.width);
  const found: Hex[] = [];
  for (let row = rowAt(top); row < rowAt(bottom + 0.5); row++) {
    for (let column = columnAt(left); column < columnAt(right + 0.5); column++) {
      const hex = tileAt(land, column, row);
      if (land.hexes[hex] !== UNKNOWN) found.push(hex);
    }
  }
  return found;
}
