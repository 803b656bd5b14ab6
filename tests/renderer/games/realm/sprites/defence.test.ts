import { expect, test } from "vitest";
import { BEACON_LAMPS, beaconRingArt } from "#screens/realm/art/beacon";
import { flarePoolArt } from "#screens/realm/art/flare";
import { SHADOW_FRAMES, shadowArt } from "#screens/realm/art/shadows/shadow";
import { bubbleArt, labelArt } from "#screens/realm/art/signs";
import { MOST_EMBERS, embersArt } from "#screens/realm/art/smother";
import { reactTo } from "#screens/realm/effects/reactions";
import { drawCamp } from "#screens/realm/sprites/camp";
import { drawFolk } from "#screens/realm/sprites/folk";
import { drawInvitations } from "#screens/realm/sprites/invitations";
import { footOf } from "#screens/realm/sprites/positions";
import { drawPreviews } from "#screens/realm/sprites/previews";
import { drawShadows } from "#screens/realm/sprites/shadows";
import { drawTowers } from "#screens/realm/sprites/towers";
import { t } from "#screens/realm/text";
import { ringArt } from "#stage/sprites/marks";
import { PAINT } from "#stage/sprites/palette";
import { stage, view } from "./stage";

const smothered = view.towers.find(({ state }) => state === "smothered")!;
const snuffer = view.shadows.find(({ kind }) => kind === "snuffer")!;

test("a smothered tower's embers go out as its time runs down", () => {
  const embersAt = (tick: number) => {
    const { scene, pictures } = stage({ tick });
    drawTowers(scene);
    return pictures();
  };
  expect(embersAt(smothered.embers!.start)).toContain(embersArt(MOST_EMBERS));
  expect(embersAt(smothered.embers!.end - 1)).toContain(embersArt(1));
});

test("a smothered tower asks to be relit until somebody is sent", () => {
  const asks = (orders: (typeof view.cartographers)[0]["orders"]) => {
    const { scene, pictures } = stage({
      view: { ...view, cartographers: [{ ...view.cartographers[0]!, orders }] },
    });
    drawInvitations(scene);
    return pictures().includes(labelArt(t("map.relight"), "flame"));
  };
  expect([asks([]), asks([{ kind: "relight", tower: smothered.id }])]).toEqual([true, false]);
});

test("the snuffer beside a tower is seen to drink its light", () => {
  const { scene } = stage();
  reactTo(scene, { type: "towerSmothered", id: smothered.id, tile: smothered.tile });
  drawShadows(scene);
  const drinking = Array.from({ length: SHADOW_FRAMES.drink }, (_, frame) =>
    shadowArt("snuffer", snuffer.level, "drink", frame, true),
  );
  expect(drinking).toContain(scene.actors.find("shadow", snuffer.id)!.picture);
});

test("the beacon's fire and lamps show how much flame is left", () => {
  const burning = (flame: number) => {
    const { scene, page, pictures } = stage({
      view: { ...view, beacon: { ...view.beacon, state: "surge", flame } },
    });
    drawCamp(scene);
    return { pictures: pictures(), fire: page.drawn.find(({ scale }) => scale !== undefined)!.scale! };
  };
  expect(burning(0.5).pictures).toContain(beaconRingArt(BEACON_LAMPS / 2));
  expect(burning(0.2).fire).toBeLessThan(burning(1).fire / 2);
});

test("an aimed flare shows its reach, and rings only the shadows within it", () => {
  const wraith = view.shadows[0]!;
  const tile = wraith.stride.to;
  const verdict = { refusal: null, preview: { radius: 2 } };
  const aim = { tile, target: null, command: { type: "throwFlare", tile }, verdict } as const;
  const { scene, page, pictures } = stage({ tool: { kind: "flare" }, aim });
  drawPreviews(scene);
  expect(pictures()).toContain(flarePoolArt);
  const rings = page.drawn.filter(({ picture }) => picture === ringArt(PAINT.flameHeart, 19, false, 0));
  expect(rings.map(({ x }) => x)).toEqual([footOf(view, tile).x]);
});

test("in the surge, blocked folk keep their signs out of the fight", () => {
  const complains = (state: "unlit" | "surge") => {
    const { scene, pictures } = stage({ view: { ...view, beacon: { ...view.beacon, state } } });
    drawFolk(scene);
    return pictures().includes(bubbleArt("blocked"));
  };
  expect([complains("unlit"), complains("surge")]).toEqual([true, false]);
});
