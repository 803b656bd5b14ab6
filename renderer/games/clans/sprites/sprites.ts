// Everything over the land is drawn afresh each frame from the view, so none of it can fall out of step.
import { type ReadonlySignal, effect } from "@preact/signals";
import { type Cleanup, combineCleanups } from "#core/cleanup";
import { clamp } from "#core/maths";
import { steersByCursor } from "#input/device";
import { SpriteLayers } from "#kit/canvas/sprite-layers";
import { reducedMotion, settings } from "#platform/settings";
import { TILE_SIZE, scaled } from "#stage/geometry";
import { TONES } from "#stage/sprites/tones";
import type { Stage } from "#stage/types";
import type { ClansContext } from "../context";
import type { Aim } from "../controls/meaning";
import { ClansEffects } from "../effects/effects";
import type { Playback } from "../effects/playback";
import { drawMissiles, land, loose, mark } from "../effects/reactions";
import { clansSettings } from "../settings";
import { bannerMagnification, drawBanners } from "./banners";
import { carrierPainter } from "./carriers";
import { drawAllYields, drawCityLand } from "./city-land";
import { drawDuties } from "./duties";
import { drawMarches } from "./marches";
import { drawAim, drawPointed, drawUnitOptions } from "./orders";
import { placePainter } from "./places";
import { worldPoint } from "./positions";
import { drawPosts } from "./post";
import { LAYERS, type Layer, type Scene, distanceAt } from "./scene";
import { unitPainter } from "./units";
import { drawWires } from "./wires";

/** Zoomed out past this, sprites shrink more slowly than the map, as on a pictorial chart. */
const FULL_SIZE_ZOOM = 0.75;
const LOOK_RIPPLE = 44;

function magnification(layer: Layer, zoom: number): number {
  if (layer === "ground") return 1;
  if (layer === "signs") return bannerMagnification(zoom);
  return clamp(Math.sqrt(FULL_SIZE_ZOOM / zoom), 1, 1.7);
}

export function mountSprites(
  context: ClansContext,
  stage: Stage,
  playback: Playback,
  aim: ReadonlySignal<Aim | null>,
): Cleanup {
  const layers = new SpriteLayers(stage, LAYERS, magnification);
  const effects = new ClansEffects(stage);
  const painters = [
    placePainter(),
    drawAllYields,
    drawCityLand,
    drawUnitOptions,
    drawMarches,
    drawDuties,
    drawPointed,
    drawWires,
    drawPosts,
    carrierPainter(() => stage.wake()),
    unitPainter(),
    drawBanners,
    drawAim,
    drawMissiles,
  ];

  const sceneNow = (): Scene => {
    const selection = context.selection.value;
    return {
      ...layers.byName,
      view: context.view.value,
      inView: scaled(stage.camera.bounds(), TILE_SIZE),
      distance: distanceAt(stage.camera.tilePixels),
      still: reducedMotion.value,
      tones: TONES[settings.value.palette],
      showsYields: clansSettings.current.value.hexYields,
      acts: playback.acts,
      unit: context.unit.value,
      formation: context.formation.value,
      city: context.city.value,
      selectedHex: selection?.kind === "hex" ? selection.hex : null,
      mode: context.mode.value,
      isMyTurn: context.isMyTurn.value,
      pointed: context.pointed.value,
      showsCursor: steersByCursor.value,
      aim: aim.value,
      weighedJob: context.weighedJob.value,
    };
  };

  const drawFrame = (elapsedSeconds: number): void =>
    layers.draw(elapsedSeconds, () => {
      const scene = sceneNow();
      for (const paint of painters) paint(scene);
      effects.draw(scene, elapsedSeconds);
    });

  return combineCleanups(
    () => layers.destroy(),
    stage.onFrame(drawFrame),
    // The stage rests until something that the scene reads has changed.
    effect(() => {
      sceneNow();
      stage.wake();
    }),
    playback.moments.listen(({ moment, event }) => {
      if (event.type === "noted") mark(sceneNow(), effects, event);
      if (event.type === "fought" && moment === "loosed") loose(sceneNow(), effects, event);
      if (event.type === "fought" && moment === "landed") land(sceneNow(), effects, event);
    }),
    context.looks.listen((hex) => {
      const { view, tones } = sceneNow();
      effects.ripple(worldPoint(view, hex), tones.chosen, LOOK_RIPPLE, 0.15);
    }),
  );
}
