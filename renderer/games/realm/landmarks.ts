// What a region's nature, its craft and the warrants leave standing on the map.
import type { Tile } from "#core/grid";
import { Surface } from "#games/realm/content/surfaces";
import type { NatureView, OutworkView } from "#games/realm/view/campaign-types";
import type { RealmView } from "#games/realm/view/types";

export type Flow = NatureView["flows"][number];

export type Landmark = { tile: Tile } & (
  { kind: "outwork"; outwork: OutworkView } | { kind: "vent"; flow: Flow } | { kind: "oasis" }
);

export function landmarksOf({ outworks, nature }: RealmView): Landmark[] {
  return [
    ...outworks.map((outwork): Landmark => ({ kind: "outwork", tile: outwork.tile, outwork })),
    ...(nature?.flows ?? []).map((flow): Landmark => ({ kind: "vent", tile: flow.tile, flow })),
    ...(nature?.oases ?? []).map((tile): Landmark => ({ kind: "oasis", tile })),
  ];
}

export function landmarkAt(view: RealmView, tile: Tile): Landmark | undefined {
  return landmarksOf(view).find((landmark) => landmark.tile === tile);
}

/** A cartographer can relight a fire or a buoy, but only its carrier can fill a cistern. */
export function needsMending({ kind, working }: OutworkView): boolean {
  return !working && kind !== "cistern";
}

/** Lava that is running, or about to, with no sluice to lead it. */
export function looseFlows({ nature }: RealmView): Flow[] {
  const flows = nature?.flows ?? [];
  return flows.filter(
    ({ doing, sluice }) => sluice === null && (doing === "rumbling" || doing === "running"),
  );
}

/** A sluice can lead any lava that is awake and has none, even as it cools. */
export function canBeLed({ doing, sluice }: Flow): boolean {
  return sluice === null && doing !== "sleeping";
}

export function headOf({ molten, tile }: Flow): Tile {
  return molten.at(-1) ?? tile;
}

/** Whether the region's craft has left its mark. */
export function hasCrafted({ nature, outworks, surface }: RealmView): boolean {
  if (nature?.craft === "blaze") return surface.includes(Surface.ash);
  return outworks.some(({ kind }) => kind === nature?.craft);
}
