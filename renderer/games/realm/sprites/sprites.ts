// Everything over the land is drawn afresh each frame from the view, so none of it can fall out of step.
import { type Cleanup, combineCleanups } from "#core/cleanup";
import { clamp } from "#core/maths";
import { SpriteLayers, signMagnification, zoomOf } from "#kit/canvas/sprite-layers";
import { reducedMotion, settings } from "#platform/settings";
import { TILE_SIZE } from "#stage/geometry";
import { TONES } from "#stage/sprites/tones";
import type { RealmContext } from "../context";
import { answerCue } from "../effects/cues";
import { RealmEffects } from "../effects/effects";
import { reactTo } from "../effects/reactions";
import { Actors } from "./actors";
import { drawInvitations } from "./invitations";
import { PAINTERS } from "./painters";
import { FOOTING } from "./positions";
import { LAYERS, type Layer, type Scene } from "./scene";
import { Walls } from "./walls";
import { PlaceNames } from "./written-names";

/** Zoomed out past this, sprites shrink more slowly than the map, as on a pictorial chart. */
const FULL_SIZE_ZOOM = 0.7;
const ZOOMED_OUT = 0.5;

function magnification(layer: Layer, zoom: number): number {
  if (layer === "ground") return 1;
  if (layer === "signs") return signMagnification(zoom, 1.3);
  return clamp(Math.sqrt(FULL_SIZE_ZOOM / zoom), 1, 2);
}

/** What the screen remembers from frame to frame. A leap in a replay starts it afresh. */
function freshMemory(): Pick<Scene, "actors" | "walls" | "placeNames"> {
  return { actors: new Actors(), walls: new Walls(), placeNames: new PlaceNames() };
}

export function mountSprites(context: RealmContext): Cleanup {
  const { stage, run } = context;
  const layers = new SpriteLayers(stage, LAYERS, magnification);
  let memory = freshMemory();
  // A replay invites the player to do nothing.
  const painters = PAINTERS.filter((paint) => !run.watching || paint !== drawInvitations);
  const effects = new RealmEffects<Scene>(stage);

  const sceneNow = (): Scene => ({
    ...layers.byName,
    view: context.view.peek(),
    terrain: run.scenery.terrain,
    tick: run.now(),
    time: reducedMotion.peek() ? 0 : memory.actors.clock,
    still: reducedMotion.peek(),
    highQuality: settings.peek().quality === "high",
    zoomedOut: zoomOf(stage) < ZOOMED_OUT,
    tones: TONES[settings.peek().palette],
    selection: context.selection.peek(),
    activeUnit: context.activeUnit.peek(),
    tool: context.tool.peek(),
    aim: context.aim.peek(),
    ...memory,
    effects,
  });

  const drawFrame = (elapsedSeconds: number): void =>
    layers.draw(elapsedSeconds, (viewRect) => {
      const scene = sceneNow();
      scene.actors.update(scene.view, scene.tick, elapsedSeconds, scene.standing.magnify);
      scene.walls.update(scene.view, scene.tick, elapsedSeconds);
      effects.begin(scene, viewRect);
      for (const paint of painters) paint(scene);
      context.reading.peek()?.draw?.(scene);
      effects.draw(scene, elapsedSeconds);
    });

  context.drawnAt = (role, id) => {
    const actor = memory.actors.find(role, id);
    return actor && { x: actor.x / TILE_SIZE, y: (actor.y - FOOTING) / TILE_SIZE };
  };

  return combineCleanups(
    () => layers.destroy(),
    stage.onFrame(drawFrame),
    run.events.listen((event) => reactTo(sceneNow(), event)),
    run.leaps.listen(() => (memory = freshMemory())),
    context.cues.listen((cue) => answerCue(sceneNow(), cue)),
  );
}
