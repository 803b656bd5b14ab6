import { vi } from "vitest";
import { changeSettings } from "#platform/settings";
import { RealmEffects } from "#screens/realm/effects/effects";
import { stagedScenery, stagedView } from "#screens/realm/gallery/diorama/staged-realm";
import { Actors } from "#screens/realm/sprites/actors";
import type { Scene } from "#screens/realm/sprites/scene";
import { Walls } from "#screens/realm/sprites/walls";
import { PlaceNames } from "#screens/realm/sprites/written-names";
import { TONES } from "#stage/sprites/tones";
import type { Stage } from "#stage/types";
import { Recorder } from "#tests/renderer/stage/sprites/recorder";

vi.stubGlobal("document", { createElement: () => ({ getContext: () => null }) });

export const view = stagedView("heartlands", 0);
export const tones = TONES.standard;
export const WHOLE_MAP = { left: 0, top: 0, right: 2000, bottom: 2000, density: 1 };

/** A frame of the gallery's staged realm, with every layer drawn on one recorder. */
export function stage(changes: Partial<Scene> = {}, viewRect = WHOLE_MAP) {
  const page = new Recorder();
  const scene: Scene = {
    ...{ ground: page, underfoot: page, standing: page, air: page, signs: page },
    ...{ view, terrain: stagedScenery("heartlands").terrain, tick: 0, time: 0, tones },
    ...{ still: false, highQuality: true, zoomedOut: false },
    ...{ selection: null, activeUnit: null, tool: { kind: "pointer" }, aim: null },
    ...{
      actors: new Actors(),
      walls: new Walls(),
      placeNames: new PlaceNames(),
      effects: new RealmEffects({} as Stage),
    },
    ...changes,
  };
  changeSettings({ motion: scene.still ? "reduced" : "full", quality: scene.highQuality ? "high" : "low" });
  scene.actors.update(scene.view, 0, 0);
  scene.effects.begin(scene, viewRect);
  const pictures = () => page.drawn.map(({ picture }) => picture);
  return { scene, page, pictures };
}
