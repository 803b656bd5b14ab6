import { describe, expect, test } from "vitest";
import { loadSession } from "#cli/files";
import type { RealmEvent } from "#games/realm/events";
import { nodeArt } from "#screens/realm/art/nodes";
import { bubbleArt } from "#screens/realm/art/signs";
import { answerCue } from "#screens/realm/effects/cues";
import { reactTo } from "#screens/realm/effects/reactions";
import { at } from "#screens/realm/gallery/diorama/staged-realm";
import { drawCartographers } from "#screens/realm/sprites/cartographers";
import { invitingNodes } from "#screens/realm/sprites/invitations";
import { PAINTERS } from "#screens/realm/sprites/painters";
import { drawPlaces } from "#screens/realm/sprites/places";
import { drawPreviews } from "#screens/realm/sprites/previews";
import type { Scene } from "#screens/realm/sprites/scene";
import { worldCentre } from "#stage/geometry";
import { crossArt, dashArt, forbiddenArt, goalArt } from "#stage/sprites/marks";
import { sketched } from "#stage/sprites/palette";
import { WHOLE_MAP, stage, tones, view } from "./stage";

const tile = at(18, 13);
const command = { type: "buildTower", tile } as const;

test("a node is in colour on held ground and a sketch on lost ground", () => {
  const { scene, pictures } = stage();
  drawPlaces(scene);
  expect(pictures()).toContain(nodeArt("gold", true, false, 0));
  expect(pictures()).toContain(sketched(nodeArt("obsidian", true, false, 0)));
  expect(pictures()).not.toContain(nodeArt("obsidian", true, false, 0));
});

test.each([
  ["needsTorches", "torches"],
  ["seekingRest", "tired"],
  ["resting", "asleep"],
] as const)("a cartographer whose state is %s says why", (doing, icon) => {
  const { scene, pictures } = stage({
    view: { ...view, cartographers: [{ ...view.cartographers[0]!, doing }] },
  });
  drawCartographers(scene);
  expect(pictures()).toContain(bubbleArt(icon));
});

test("a refused tower differs from an allowed one in shape", () => {
  const preview = (refusal: { reason: "occupied" } | null) => {
    const { scene, pictures } = stage({
      tool: { kind: "tower" },
      aim: { tile, target: null, command, verdict: { refusal } },
    });
    drawPreviews(scene);
    return [dashArt(tones.plan), crossArt(tones.bad, 3), forbiddenArt(tones.bad)].map((mark) =>
      pictures().includes(mark),
    );
  };
  expect(preview(null)).toEqual([true, false, false]);
  expect(preview({ reason: "occupied" })).toEqual([false, true, true]);
});

test("only a few unworked nodes invite a worker, and none when one cannot be hired", () => {
  expect(invitingNodes(view).map(({ kind }) => kind)).toEqual(["hives", "sunglass", "pearls"]);
  const worker = { price: {}, refusal: { reason: "tooPoor", currency: "gold", need: 25 } } as const;
  expect(invitingNodes({ ...view, offers: { ...view.offers, worker } })).toEqual([]);
});

test("through a stretch of real play, every walker is drawn and every sprite has a real place and size", async () => {
  const { game, run } = await loadSession("tests/fixtures/saves/v1-ascended.cfsave");
  const { terrain } = game.scenery(run.state) as Scene;
  const { scene, page } = stage({ view: game.view(run.state) as Scene["view"], terrain });
  Object.assign(scene.effects, { flash() {}, shake() {} });
  const kindsSeen = new Set<string>();
  for (let frame = 0; frame < 300; frame++) {
    for (let step = 0; step < 4; step++) run.step();
    Object.assign(scene, { view: game.view(run.state), tick: run.state.tick, time: frame / 5 });
    for (const event of game.takeEvents(run.state) as RealmEvent[]) {
      kindsSeen.add(event.type);
      reactTo(scene, event);
    }
    scene.activeUnit = scene.view.cartographers[0]!.id;
    scene.actors.update(scene.view, scene.tick, 0.2);
    scene.effects.begin(scene, { ...WHOLE_MAP, right: 5000, bottom: 5000 });
    for (const paint of PAINTERS) paint(scene);
    scene.effects.draw(scene, 0.2);

    const drawn = page.take();
    const broken = drawn.filter(
      ({ picture: { left, right, up, down }, x, y, alpha = 1, scale = 1 }) =>
        !Number.isFinite(left + right + up + down + x + y + alpha + scale),
    );
    expect(broken).toEqual([]);
    for (const role of ["worker", "merchant", "shadow"] as const) {
      const unseen = scene.view[`${role}s`].filter(
        ({ id }) => !drawn.some(({ picture }) => picture === scene.actors.find(role, id)?.picture),
      );
      expect(unseen).toEqual([]);
    }
  }
  expect(kindsSeen.size).toBeGreaterThan(5);
});

describe("feedback", () => {
  test("a click is marked on its tile in the very next frame, and so is a refusal", () => {
    const { scene, page } = stage();
    answerCue(scene, { kind: "given", command });
    answerCue(scene, { kind: "refused", command, refusal: { reason: "occupied" } });
    scene.effects.draw(scene, 0);
    for (const mark of [goalArt(tones.chosen), forbiddenArt(tones.bad)]) {
      expect(page.drawn.find(({ picture }) => picture === mark)).toMatchObject(worldCentre(view, tile));
    }
  });

  function spritesForPayment(...setUp: Parameters<typeof stage>) {
    const { scene, page } = stage(...setUp);
    reactTo(scene, { type: "paid", tile, amounts: { gold: 20 }, source: "trade" });
    scene.effects.draw(scene, 0.35);
    return page.drawn.length;
  }

  test("low quality halves the particles, and reduced motion keeps only the number", () => {
    expect(
      [{}, { highQuality: false }, { still: true }].map((changes) => spritesForPayment(changes)),
    ).toEqual([11, 6, 1]);
  });

  test("what happens off screen costs nothing", () => {
    expect(spritesForPayment({}, { ...WHOLE_MAP, right: 100 })).toBe(0);
  });
});
