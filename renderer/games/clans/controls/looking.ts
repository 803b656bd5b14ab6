// Where the camera goes by itself.
import { computed } from "@preact/signals";
import { type Cleanup, combineCleanups } from "#core/cleanup";
import { type Hex, hexCentre, hexExtent } from "#core/hex";
import type { Box } from "#core/vector";
import { capitalOf, ownUnits } from "#games/clans/rulebook/board";
import type { ClansView } from "#games/clans/view/types";
import { middleOf } from "#stage/geometry";
import { clearArea } from "#stage/sight";
import type { Stage } from "#stage/types";
import type { ClansContext } from "../context";
import { distanceAt } from "../sprites/scene";

const USUAL_HEX_PIXELS = 76;
/** The width of the panel that docks on the right for a city. */
export const CITY_PANEL_REM = 23.75;

/** The capital, or before there is one the tribe. */
export function homeOf(view: ClansView): Hex {
  const units = ownUnits(view);
  return (
    (capitalOf(view) ?? units.find(({ kind }) => kind === "tribe") ?? units[0] ?? view.cities[0])?.hex ?? 0
  );
}

export function openCamera({ view, run }: ClansContext, { camera }: Stage): void {
  camera.confineTo(hexExtent(view.peek()));
  camera.cutTo(hexCentre(view.peek(), homeOf(view.peek())), USUAL_HEX_PIXELS);
  run.bookmark.restoreView(camera);
}

/** The part of the map that the city's panel leaves clear, in client pixels. */
export function openArea({ city }: ClansContext, stage: Stage): Box {
  const area = clearArea(stage);
  if (!city.peek()) return area;
  const panel = CITY_PANEL_REM * parseFloat(getComputedStyle(document.documentElement).fontSize);
  return { ...area, right: Math.max(middleOf(area).x, area.right - panel) };
}

/** Puts a hex in the middle of the open area, as it will be at this zoom. */
export function centreOnHex(
  context: ClansContext,
  stage: Stage,
  hex: Hex,
  hexPixels = stage.camera.tilePixels,
): void {
  const { x, y } = hexCentre(context.view.peek(), hex);
  const shift = middleOf(clearArea(stage)).x - middleOf(openArea(context, stage)).x;
  if (hexPixels !== stage.camera.tilePixels) stage.camera.zoomBy(hexPixels / stage.camera.tilePixels);
  stage.camera.lookAt({ x: x + shift / hexPixels, y });
  stage.wake();
}

export function followLooks(context: ClansContext, stage: Stage): Cleanup {
  const { camera } = stage;
  const cityHex = computed(() => context.city.value?.hex);
  /** Its yields are shown only from near by. */
  const frameCity = (hex: Hex): void =>
    centreOnHex(context, stage, hex, distanceAt(camera.tilePixels) === "near" ? undefined : USUAL_HEX_PIXELS);
  return combineCleanups(
    context.looks.listen((hex) =>
      hex === cityHex.peek() ? frameCity(hex) : centreOnHex(context, stage, hex),
    ),
    cityHex.subscribe((hex) => hex !== undefined && frameCity(hex)),
  );
}
