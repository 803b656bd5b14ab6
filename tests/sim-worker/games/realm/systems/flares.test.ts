import { expect, test } from "vitest";
import { FLARE } from "#games/realm/content/fronts";
import { SHADOW } from "#games/realm/content/threats";
import { TOUGH, dummy, harmTo, raiseWall } from "../fronts";
import { Scene, around, at, nearest } from "../scene";

const SPOT = at(15);
const THROW = { type: "throwFlare", tile: SPOT } as const;

test("a flare clears charted ground while it burns, even in a wall, and charts none", () => {
  const scene = new Scene().chart([SPOT, SPOT + 1]);
  raiseWall(scene, SPOT);
  const ground = () => [SPOT, SPOT + 1, SPOT + 2].map((tile) => scene.ground(tile));
  expect(scene.give(THROW).untilHeard("flareOut")).toBe(scene.realm.stats.flareSeconds);
  expect(scene.heard("lifted").flatMap(({ tiles }) => tiles)).toEqual([SPOT, SPOT + 1]);
  scene.wait(0.5);
  expect(ground()).toEqual(["lost", "lost", "unknown"]);
});

test("it dazzles and burns just the shadows in its light, as many as the preview says", () => {
  const scene = new Scene().keep(around(SPOT, 8)).stand(SPOT);
  const { flareRadius, flareSeconds, flareDamage } = scene.realm.stats;
  const [near, far] = [scene.summon(SPOT + 1), dummy(scene, SPOT + Math.floor(flareRadius) + 1)];
  near.hp = TOUGH;
  expect(scene.preview(THROW).caught).toBe(1);
  expect(harmTo(scene.hero, () => scene.give(THROW).wait(flareSeconds - 0.1))).toBe(0);
  expect(harmTo(scene.hero, () => scene.wait(1))).toBeGreaterThan(0);
  expect([TOUGH - near.hp, far.hp]).toEqual([Math.floor(flareSeconds) * Math.round(flareDamage), TOUGH]);
});

test("it lets a tower do its full harm inside a wall", () => {
  const scene = new Scene().keep(around(SPOT, 8));
  scene.buildTower(SPOT - 4);
  raiseWall(scene, SPOT);
  const { id } = dummy(scene, SPOT);
  scene.give(THROW).wait(1);
  expect(scene.heard("struck").filter((blow) => blow.by === "tower" && blow.id === id)).toMatchObject([
    { damage: scene.realm.stats.towerDamage },
  ]);
});

test("its price and its harm rise with the shadows' level, and the next must wait", () => {
  const scene = new Scene().chart(nearest(0.9));
  const level = 1 + SHADOW.levelShares.length;
  const { flareDamage, flareCooldown } = scene.realm.stats;
  const shadow = dummy(scene, SPOT);
  expect(scene.cost("gold", () => scene.give(THROW))).toBe(FLARE.gold * FLARE.growth ** (level - 1));
  expect(harmTo(shadow, () => scene.wait(1))).toBe(Math.round(flareDamage * level));
  expect(scene.until(() => !scene.whyNot(THROW))).toBe(flareCooldown - 1);
});
