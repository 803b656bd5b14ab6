import { expect, test } from "vitest";
import { distance } from "#core/grid";
import { apart } from "#core/vector";
import { PERSON_IDS } from "#games/realm/content/people";
import { rayArt, towerBoltArt } from "#screens/realm/art/motes";
import { LIKENESSES } from "#screens/realm/art/people";
import { towerArt } from "#screens/realm/art/tower";
import { villageArt } from "#screens/realm/art/villages";
import { javelinArt, workArt } from "#screens/realm/art/works";
import { reactTo } from "#screens/realm/effects/reactions";
import { drawCartographers } from "#screens/realm/sprites/cartographers";
import { drawFolk } from "#screens/realm/sprites/folk";
import { postOf } from "#screens/realm/sprites/militia";
import { drawPlaces } from "#screens/realm/sprites/places";
import { footOf } from "#screens/realm/sprites/positions";
import { drawPreviews } from "#screens/realm/sprites/previews";
import type { Scene } from "#screens/realm/sprites/scene";
import { TILE_SIZE } from "#stage/geometry";
import { dashArt } from "#stage/sprites/marks";
import { PAINT, benighted, ghostly } from "#stage/sprites/palette";
import { stage, tones, view } from "./stage";

const town = view.sites.find(({ works }) => works.length > 0)!;
const plain = view.towers.find(({ fork, state }) => !fork && state === "lit")!;

const withTown = (changes: object, village: object = {}) => ({
  ...view,
  sites: [{ ...town, ...changes, village: { ...town.village!, ...village } }],
});
const upgraded = (id: keyof typeof view.upgrades, level: number) => ({
  ...view,
  upgrades: { ...view.upgrades, [id]: { ...view.upgrades[id], level } },
});

function drawn(paint: (scene: Scene) => void, changes: Partial<Scene> = {}) {
  const { scene, pictures } = stage(changes);
  paint(scene);
  scene.effects.draw(scene, 0.05);
  return pictures();
}

function blow(by: "tower" | "militia", { id: byId, tile: from }: { id: number; tile: number }) {
  const { id, stride } = view.shadows[0]!;
  return (scene: Scene) =>
    reactTo(scene, { type: "struck", by, byId, from, who: "shadow", id, tile: stride.to, damage: 5 });
}

test("a village shows its stage and only the works that it has, and goes dark when seized", () => {
  const lamplit = drawn(drawPlaces, { view: withTown({ works: ["lamp"] }) });
  expect(lamplit).toContain(villageArt("scribes", true, 1));
  expect(lamplit).toContain(workArt("lamp", true));
  expect(lamplit).not.toContain(workArt("market", true));
  const seized = drawn(drawPlaces, { view: withTown({ works: ["lamp"] }, { seized: true }) });
  expect(seized).toContain(benighted(workArt("lamp", false)));
});

test("a militia stands where it is posted, and is seen to strike", () => {
  const { scene } = stage({ view: withTown({}, { militiaAt: view.camp }) });
  expect(apart(postOf(scene, town.id)!, footOf(view, view.camp))).toBeLessThan(3 * TILE_SIZE);
  expect(drawn(blow("militia", town))).toContain(javelinArt);
});

test("a fierce tower burns with a ray, and another's bolt shows Tower Damage", () => {
  expect(
    drawn(
      blow(
        "tower",
        view.towers.find(({ fork }) => fork === "fierce")!,
      ),
    ),
  ).toContain(rayArt);
  expect(drawn(blow("tower", plain), { view: upgraded("towerDamage", 2) })).toContain(towerBoltArt(2));
});

test.each([
  ["swiftBoots", drawCartographers],
  ["combatTraining", drawCartographers],
  ["workerEfficiency", drawFolk],
  ["merchantPacks", drawFolk],
] as const)("%s shows on those who have it", (id, paint) => {
  const before = drawn(paint);
  expect(drawn(paint, { view: upgraded(id, 3) }).some((picture) => !before.includes(picture))).toBe(true);
});

test.each([
  [{ type: "forkTower", tower: plain.id, fork: "wide" }, towerArt(1, 0, "lit", "wide")],
  [{ type: "rebuildVillage", site: town.id, work: "lamp" }, ghostly(workArt("lamp", true))],
] as const)("%o previews what it builds, and its reach", (command, picture) => {
  const aim = { tile: plain.tile, target: null, command, verdict: { refusal: null, preview: { radius: 4 } } };
  const pictures = drawn(drawPreviews, { view: withTown({ works: [] }), aim });
  expect(pictures).toContain(picture);
  expect(pictures).toContain(dashArt(tones.plan));
});

test("while a post is chosen, the light of a tower on the front's path is shown", () => {
  const showsLight = (tile: number) => {
    const fronts = [{ path: [tile, tile], step: 0 }] as typeof view.fronts;
    const changes = { view: { ...view, towers: [plain], fronts }, tool: { kind: "stand" } } as const;
    return drawn(drawPreviews, changes).includes(dashArt(PAINT.lamplight));
  };
  expect(distance(view, plain.tile, 0)).toBeGreaterThan(plain.radius);
  expect([showsLight(plain.tile), showsLight(0)]).toEqual([true, false]);
});

test("any two people differ in more than colour", () => {
  const heads = PERSON_IDS.map((id) => LIKENESSES[id]).map(
    ({ locks, whiskers, mark }) => `${locks} ${whiskers} ${mark}`,
  );
  expect(new Set(heads).size).toBe(PERSON_IDS.length);
});
