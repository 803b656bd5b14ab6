import { describe, expect, test } from "vitest";
import { disc } from "#core/grid";
import { ERRAND_IDS, type ErrandId } from "#games/realm/content/errands";
import { NATURE_IDS, type NatureId } from "#games/realm/content/natures";
import { Surface } from "#games/realm/content/surfaces";
import { Terrain } from "#games/realm/content/terrain";
import { goalShieldArt } from "#screens/realm/art/errands";
import { lighthouseArt, sweepArt } from "#screens/realm/art/lighthouse";
import { threadArt } from "#screens/realm/art/motes";
import { parchedArt } from "#screens/realm/art/oasis";
import { WATER_LEVELS, cisternArt } from "#screens/realm/art/outworks";
import { roadArt, roadGrade } from "#screens/realm/art/roads";
import { bubbleArt } from "#screens/realm/art/signs";
import { BLAZE_FRAMES, blazeArt } from "#screens/realm/art/weather";
import { reactTo } from "#screens/realm/effects/reactions";
import { isFalseAlarm } from "#screens/realm/errand";
import { HAPPENINGS } from "#screens/realm/gallery/diorama/happenings";
import { withCampaign } from "#screens/realm/gallery/diorama/staged-campaign";
import { at } from "#screens/realm/gallery/diorama/staged-realm";
import type { Actor } from "#screens/realm/sprites/actors";
import { drawDesert } from "#screens/realm/sprites/desert";
import { drawErrand } from "#screens/realm/sprites/errand";
import { isAfloat, isWading } from "#screens/realm/sprites/footings";
import { drawLava } from "#screens/realm/sprites/lava";
import { outlinesOf } from "#screens/realm/sprites/outlines";
import { drawOutworks } from "#screens/realm/sprites/outworks";
import { PAINTERS } from "#screens/realm/sprites/painters";
import { drawPlaces } from "#screens/realm/sprites/places";
import { footOf } from "#screens/realm/sprites/positions";
import { drawPreviews } from "#screens/realm/sprites/previews";
import { sightOf } from "#screens/realm/sprites/reaches";
import { planRoads } from "#screens/realm/sprites/road-plan";
import { drawRoads } from "#screens/realm/sprites/roads";
import type { Scene } from "#screens/realm/sprites/scene";
import { PlaceNames } from "#screens/realm/sprites/written-names";
import { worldCentre } from "#stage/geometry";
import type { Art } from "#stage/sprites/art";
import { tileCornersArt } from "#stage/sprites/marks";
import { benighted } from "#stage/sprites/palette";
import { stage, tones, view } from "./stage";

function staged(nature: NatureId | null, errand: ErrandId = "beacon", changes: Partial<Scene> = {}) {
  const set = stage({ view: withCampaign(view, nature, errand), ...changes });
  Object.assign(set.scene.effects, { flash() {}, shake() {} });
  const xsOf = (picture: Art) => set.page.drawn.filter((each) => each.picture === picture).map(({ x }) => x);
  return { ...set, xsOf };
}

const xOf = (tile: number) => footOf(view, tile).x;

describe("a nature", () => {
  test("a cistern's water runs down, and a dry one says so", () => {
    const levels = [0, 100, 199].map((tick) => {
      const { scene, pictures } = staged("thirst", "beacon", { tick });
      drawOutworks(scene);
      expect(pictures()).toContain(bubbleArt("thirst"));
      return pictures()[0];
    });
    expect(levels).toEqual([WATER_LEVELS, WATER_LEVELS / 2, 1].map((level) => cisternArt(level)));
  });

  test.each([
    [null, "bare", "bridge"],
    ["tide", "flat", "sand"],
    ["tide", "shoal", "boat"],
    ["tide", "lane", "boat"],
  ] as const)("with %s, a merchant crosses %s water by %s alone", (nature, surface, way) => {
    const terrain = new Uint8Array(view.tiles.length).fill(Terrain.water);
    const { scene, pictures } = staged(nature, "beacon", { terrain });
    const routes = [{ ...view.routes[0]!, blocked: false }];
    scene.view = { ...scene.view, routes, surface: terrain.map(() => Surface[surface]) };
    drawRoads(scene);
    const bridges = planRoads(routes, view, terrain).map(({ turns, driftIn, driftOut, level }) =>
      roadArt(turns, driftIn, driftOut, roadGrade(level), true),
    );
    const merchant = { ...footOf(view, routes[0]!.path[1]!), role: "merchant", vessel: "coracle" } as Actor;
    expect(bridges.some((bridge) => pictures().includes(bridge))).toBe(way === "bridge");
    expect(isAfloat(scene, merchant)).toBe(way === "boat");
  });

  test("only the towers beyond the water look parched", () => {
    const { scene, xsOf } = staged("thirst");
    drawDesert(scene);
    expect(xsOf(parchedArt)).toContain(xOf(at(25, 13)));
    expect(xsOf(parchedArt)).not.toContain(xOf(at(13, 10)));
  });

  test("lava marks the towers that it would fell, and no others", () => {
    const { scene, xsOf } = staged("lava");
    drawLava(scene);
    expect(xsOf(bubbleArt("felled"))).toEqual([at(20, 9), at(11, 17)].map(xOf));
  });

  test("a summit fire's preview has a line to each fire that it would see", () => {
    const [tile, links] = [at(27, 5), [at(12, 5), at(25, 6)]];
    const verdict = { refusal: null, preview: { links, tiles: [tile] } };
    const aim = { tile, target: null, command: { type: "craft", tile }, verdict } as const;
    const { scene, xsOf } = staged("ridges", "beacon", { tool: { kind: "craft" }, aim });
    drawPreviews(scene);
    expect(xsOf(threadArt)).toHaveLength(links.length);
  });

  test("a tower's light stops at a ridge only among ridges", () => {
    const lightsBeyond = (nature: NatureId) =>
      sightOf(staged(nature).scene, [{ tile: at(23, 5), radius: 8 }]).lit.has(at(31, 5));
    expect([lightsBeyond("ridges"), lightsBeyond("tide")]).toEqual([false, true]);
  });

  test("a blaze reaches the near thicket before the far", () => {
    const { scene, page } = staged("thicket");
    const flames = new Set(Array.from({ length: BLAZE_FRAMES }, (_, frame) => blazeArt(frame)));
    const burningAfter = (seconds: number) => {
      scene.effects.draw(scene, seconds);
      page.take();
      scene.effects.draw(scene, 0);
      return page.drawn.filter(({ picture }) => flames.has(picture)).map(({ x }) => x > xOf(at(14, 10)));
    };
    reactTo(scene, { type: "blazeSet", tile: at(10, 10), tiles: [at(10, 10), at(18, 10)] });
    expect([0.5, 2, 2].map(burningAfter)).toEqual([[false], [true], []]);
  });
});

test("an outline goes round each island of tiles, and each hole", () => {
  const ring = disc(view, at(5, 5), 3).filter((tile) => tile !== at(5, 5));
  const lines = outlinesOf(view, [...ring, at(20, 0)]);
  expect(lines).toHaveLength(3);
  for (const line of lines) expect(line.at(-1)).toEqual(line[0]);
});

describe("an errand", () => {
  test("every lighthouse has a shield, even in unknown fog, and a relit one is ticked", () => {
    const { scene, xsOf } = staged(null, "lighthouses");
    drawErrand(scene);
    const [lit, ...dark] = scene.view.errand.goals.map(({ tile }) => xOf(tile));
    expect(xsOf(goalShieldArt("lighthouse", true))).toEqual([lit]);
    expect(xsOf(goalShieldArt("lighthouse", false))).toEqual(dark);
  });

  test("a lit lighthouse sweeps its beam, and a seized one does not", () => {
    const { scene, xsOf } = staged(null, "lighthouses", { highQuality: false });
    drawPlaces(scene);
    expect(xsOf(sweepArt)).toEqual(xsOf(lighthouseArt("lit")));
    expect(xsOf(sweepArt)).toHaveLength(1);
    expect(xsOf(benighted(lighthouseArt("dark")))).toHaveLength(1);
  });

  test("a blocked band shows the first fogged tile of its way", () => {
    const { scene, page } = staged(null, "villagers");
    drawErrand(scene);
    const marked = page.drawn.filter(({ picture }) => picture === tileCornersArt(tones.warning));
    expect(marked).toMatchObject([worldCentre(view, at(6, 11))]);
  });

  test("a band that halts under escort raises no alarm", () => {
    const { scene, pictures } = staged(null, "villagers");
    const { id, stride } = scene.view.wayfarers.find(({ doing }) => doing === "blocked")!;
    const halt = { type: "wayfarerBlocked", id, kind: "villagers", tile: stride.to } as const;
    expect(isFalseAlarm(scene.view, halt)).toBe(false);
    const escort = { ...view.cartographers[0]!, orders: [{ kind: "escort" as const, wayfarer: id }] };
    scene.view = { ...scene.view, cartographers: [escort] };
    drawErrand(scene);
    expect(pictures()).not.toContain(tileCornersArt(tones.warning));
    expect(isFalseAlarm(scene.view, halt)).toBe(true);
  });

  test("only the river's next mark beckons", () => {
    const { scene, xsOf } = staged(null, "ford");
    drawErrand(scene);
    expect(xsOf(goalShieldArt("quill", false))).toEqual([xOf(scene.view.errand.goals[2]!.tile)]);
  });

  test.each(["beacon", "ford"] as const)("water is waded only at the ford: %s", (errand) => {
    const { scene } = staged(null, errand, {
      terrain: new Uint8Array(view.tiles.length).fill(Terrain.water),
    });
    const walker = { ...footOf(view, 0), role: "cartographer", vessel: "coracle" } as Actor;
    expect([isAfloat(scene, walker), isWading(scene, walker)]).toEqual([
      errand !== "ford",
      errand === "ford",
    ]);
  });

  test("the ford's name is lettered as it is written, but not again when a save is opened", () => {
    const names = new PlaceNames();
    expect([names.ageOfFord(false, 1), names.ageOfFord(true, 2), names.ageOfFord(true, 5)]).toEqual([
      null,
      0,
      3,
    ]);
    expect(new PlaceNames().ageOfFord(true, 5)).toBe(Infinity);
  });
});

test.each(ERRAND_IDS.map((errand, index) => [errand, NATURE_IDS[index] ?? null] as const))(
  "with %s and %s, every sprite and effect has a real place and size",
  (errand, nature) => {
    for (const still of [false, true]) {
      const { scene, page } = staged(nature, errand, { still, tool: { kind: "craft" } });
      for (const event of Object.values(HAPPENINGS).flat()) reactTo(scene, event);
      for (const paint of PAINTERS) paint(scene);
      for (let frame = 0; frame < 4; frame++) scene.effects.draw(scene, 0.3);
      const broken = page.drawn.filter(
        ({ x, y, alpha = 1, scale = 1, stretch = 1, turn = 0 }) =>
          !Number.isFinite(x + y + alpha + scale + stretch + turn),
      );
      expect(broken).toEqual([]);
    }
  },
);
