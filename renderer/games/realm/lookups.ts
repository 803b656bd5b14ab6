// Small questions about the view, which the map, the panels and the controls all ask.
import { type Tile, distance } from "#core/grid";
import { leastBy } from "#core/maths";
import { SURFACE_KINDS, Surface, type SurfaceKind } from "#games/realm/content/surfaces";
import { Ground, groundOf, hasFlag } from "#games/realm/content/tile-code";
import { CHORE_IDS } from "#games/realm/content/warrants";
import { isVillage } from "#games/realm/content/wilds";
import type { RealmView, SiteView, Span } from "#games/realm/view/types";
import { clamp01 } from "#stage/maths";
import { WARRANT_TOOLS } from "./selection";

export function byId<Thing extends { id: number }>(things: Thing[], id: number | null): Thing | undefined {
  return things.find((thing) => thing.id === id);
}

export function hasSixthCartographer({ cartographers }: RealmView): boolean {
  return cartographers.some(({ number }) => number === 6);
}

/** Whether the kingdom owns any warrant that is used from the tool bar's drawer. */
export function hasWarrantDrawer({ upgrades }: RealmView): boolean {
  return ([...WARRANT_TOOLS, "challenge", "weatherBell", ...CHORE_IDS] as const).some(
    (id) => upgrades[id].maxed,
  );
}

export function isHeld(view: RealmView, tile: Tile): boolean {
  return groundOf(view.tiles[tile] ?? Ground.unknown) === Ground.held;
}

export function isCharted(view: RealmView, tile: Tile): boolean {
  return groundOf(view.tiles[tile] ?? Ground.unknown) !== Ground.unknown;
}

export function surfaceAt({ surface }: RealmView, tile: Tile): SurfaceKind {
  return SURFACE_KINDS[surface[tile] ?? Surface.bare]!;
}

export function isParched(view: RealmView, tile: Tile): boolean {
  return view.nature?.id === "thirst" && isCharted(view, tile) && surfaceAt(view, tile) !== "watered";
}

/** Whether a standing light or a lock keeps the fog off it. */
export function isKeptClear({ tiles, figures }: RealmView, tile: Tile): boolean {
  const code = tiles[tile] ?? 0;
  return hasFlag(code, "lit") || (hasFlag(code, "locked") && figures.locksHold.value > 0);
}

/** Whether to offer a site as the end of a route. */
export function trades({ kind, visited }: SiteView): boolean {
  return kind === "ruin" || (isVillage(kind) && visited);
}

export type Commission = RealmView["commissions"][number];
export type NamedPlace = RealmView["places"][number];

export function openMarks(commissions: Commission[]): Commission["marks"] {
  return commissions.flatMap(({ marks }) => marks.filter(({ reached }) => !reached));
}

/** A place's lettering may stray this far from its own tiles. */
const LETTERING_REACH = 1.5;

export function placeNear(view: RealmView, tile: Tile): NamedPlace | undefined {
  const away = ({ tiles }: NamedPlace): number => Math.min(...tiles.map((own) => distance(view, own, tile)));
  return leastBy(
    view.places.filter((place) => away(place) <= LETTERING_REACH),
    away,
  );
}

export function progressOf({ start, end }: Span, tick: number): number {
  return tick >= end ? 1 : clamp01((tick - start) / (end - start));
}
