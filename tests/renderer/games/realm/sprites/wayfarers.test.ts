import { expect, test } from "vitest";
import { SHADOWS } from "#games/realm/content/shadow-kinds";
import { Surface } from "#games/realm/content/surfaces";
import { Terrain } from "#games/realm/content/terrain";
import { ticks } from "#games/realm/content/time";
import type { WayfarerView } from "#games/realm/view/campaign-types";
import type { RealmView } from "#games/realm/view/types";
import { coracleArt } from "#screens/realm/art/footings";
import { FORGOTTEN_FRAMES, type ForgottenAct, forgottenArt } from "#screens/realm/art/forgotten/forgotten";
import { SHADOW_FRAMES, shadowArt } from "#screens/realm/art/shadows/shadow";
import { bubbleArt } from "#screens/realm/art/signs";
import { raftArt } from "#screens/realm/art/wayfarers/raft";
import { withCampaign } from "#screens/realm/gallery/diorama/staged-campaign";
import { drawForgotten } from "#screens/realm/sprites/forgotten";
import type { Scene } from "#screens/realm/sprites/scene";
import { drawShadows } from "#screens/realm/sprites/shadows";
import { drawWayfarers } from "#screens/realm/sprites/wayfarers";
import { standing } from "../sketch";
import { stage, view } from "./stage";

const OPEN = 0;
const TIDE = withCampaign(view, "tide", "beacon").nature;

function viewWith(changes: Partial<WayfarerView>): RealmView {
  const way = { stride: standing(OPEN), path: [], from: OPEN, to: OPEN, ref: null };
  const caravan = { id: 900, kind: "caravan", doing: "waiting", hp: 9, mostHp: 9 } as const;
  return { ...view, wayfarers: [{ ...way, ...caravan, laden: false, inSight: true, ...changes }] };
}

function picturesOf(
  wayfarer: Partial<WayfarerView>,
  surface: number = Surface.bare,
  terrain: number = Terrain.grass,
) {
  const { scene, pictures } = stage({
    view: { ...viewWith(wayfarer), nature: TIDE, surface: view.surface.with(OPEN, surface) },
    terrain: Uint8Array.of(terrain),
  });
  drawWayfarers(scene);
  return pictures();
}

/** Draws one frame after another, each some seconds on, and gives the pictures of each. */
function film(first: RealmView, paint: (scene: Scene) => void) {
  const { scene, pictures } = stage({ view: first });
  return (next: RealmView, seconds: number) => {
    const before = pictures().length;
    Object.assign(scene, { view: next, tick: scene.tick + ticks(seconds) });
    scene.actors.update(next, scene.tick, seconds);
    paint(scene);
    return pictures().slice(before);
  };
}

test("a wayfarer shows why it has stopped, and is not drawn out of sight", () => {
  expect(picturesOf({ doing: "waiting" })).toContain(bubbleArt("lantern"));
  expect(picturesOf({ doing: "blocked" })).toContain(bubbleArt("blocked"));
  expect(picturesOf({ doing: "arrived" })).toHaveLength(1);
  expect(picturesOf({ inSight: false })).toEqual([]);
});

test("a lane is crossed by boat or raft, and the sands on foot", () => {
  expect(picturesOf({ kind: "carrier" }, Surface.lane, Terrain.water)).toContain(coracleArt("near"));
  expect(picturesOf({}, Surface.lane, Terrain.water)).toContain(raftArt);
  expect(picturesOf({}, Surface.flat, Terrain.water)).not.toContain(raftArt);
});

const teacher = (doing: WayfarerView["doing"]) => viewWith({ kind: "forgotten", ref: 2, doing });
const actOf = (pictures: unknown[]) =>
  (Object.keys(FORGOTTEN_FRAMES) as ForgottenAct[]).find((act) =>
    Array.from({ length: FORGOTTEN_FRAMES[act] }, (_, frame) => forgottenArt(2, act, frame)).some((picture) =>
      pictures.includes(picture),
    ),
  );

test("one of the forgotten turns into a person when seen, waves, and then stands", () => {
  const next = film(teacher("waiting"), drawForgotten);
  const acts = [
    next(teacher("waiting"), 0),
    ...[0.5, 2, 10].map((seconds) => next(teacher("arrived"), seconds)),
  ].map(actOf);
  expect(acts).toEqual(["plead", "turn", "greet", "stand"]);
});

test("one who was seen before the save was opened does not turn again", () => {
  expect(actOf(film(teacher("arrived"), drawForgotten)(teacher("arrived"), 0))).toBe("stand");
});

test("a native winds up for as long as the rules give to stop it, and then strikes", () => {
  const squall = { ...view.shadows[0]!, kind: "squall", doing: "attacking", level: 1, loot: 0 } as const;
  const attacked = { ...view, shadows: [squall] };
  const next = film(attacked, drawShadows);
  expect(next(attacked, 0)).toContain(shadowArt("squall", 1, "windUp", 0, false));
  const last = shadowArt("squall", 1, "windUp", SHADOW_FRAMES.windUp - 1, false);
  expect(next(attacked, SHADOWS.squall.attackSeconds - 0.1)).toContain(last);
  expect(next(attacked, 0.1)).toContain(shadowArt("squall", 1, "strike", 0, false));
});
