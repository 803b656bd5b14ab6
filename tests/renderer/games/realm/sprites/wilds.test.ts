import { describe, expect, test } from "vitest";
import { HEADINGS, WEATHER_KINDS, type WeatherKind } from "#games/realm/content/weather";
import type { AnimalKind } from "#games/realm/content/wilds";
import { ANIMAL_FRAMES, type AnimalAct, animalArt } from "#screens/realm/art/animals";
import { lairArt, lairGlimpseArt, razedLairArt } from "#screens/realm/art/lair";
import { villageArt, villageGlimpseArt } from "#screens/realm/art/villages";
import { blazeArt, gustArt, moonArt, rainArt } from "#screens/realm/art/weather";
import { reactTo } from "#screens/realm/effects/reactions";
import { stagedWeather } from "#screens/realm/gallery/diorama/happenings";
import { skyAt, windOver } from "#screens/realm/land/sky";
import { PAINTERS } from "#screens/realm/sprites/painters";
import type { Scene } from "#screens/realm/sprites/scene";
import { drawWeather } from "#screens/realm/sprites/weather";
import { Scene as Play, at, block } from "#tests/sim-worker/games/realm/scene";
import { WHOLE_MAP, stage, view } from "./stage";

function everything(changes: Partial<Scene> = {}) {
  const { scene, pictures } = stage(changes);
  for (const paint of PAINTERS) paint(scene);
  return pictures();
}

function motesOf(kind: WeatherKind, changes: Partial<Scene> = {}, viewRect = WHOLE_MAP) {
  const { scene, page } = stage({ view: { ...view, ...stagedWeather(kind) }, ...changes }, viewRect);
  drawWeather(scene);
  return page.drawn;
}

test("lairs and villages show their state, and have glimpses of their own", () => {
  const pictures = everything();
  const villages = [villageArt("smiths", false, 0), villageArt("scribes", true, 3), villageGlimpseArt];
  for (const picture of [lairArt(0), lairArt(1), razedLairArt, lairGlimpseArt, ...villages])
    expect(pictures).toContain(picture);
  expect(pictures).not.toContain(villageArt("smiths", true, 0));
});

test("an animal grazes, walks or bolts as the view says", () => {
  const pictures = everything();
  const actsOf = (kind: AnimalKind) =>
    (Object.keys(ANIMAL_FRAMES) as AnimalAct[]).filter((act) =>
      Array.from({ length: ANIMAL_FRAMES[act] }).some((_, frame) =>
        pictures.includes(animalArt(kind, act, frame)),
      ),
    );
  expect((["deer", "hare", "fox"] as const).map(actsOf)).toEqual([["walk"], ["bolt"], ["graze"]]);
});

describe("weather", () => {
  test("no two kinds are drawn alike", () => {
    const pictures = WEATHER_KINDS.map((kind) => new Set(motesOf(kind).map(({ picture }) => picture)));
    const alike = (one: Set<unknown>) =>
      pictures.filter((other) => other.size === one.size && [...other].every((each) => one.has(each)));
    expect(pictures.map((one) => alike(one).length)).toEqual(WEATHER_KINDS.map(() => 1));
  });

  test.each(WEATHER_KINDS)(
    "%s takes few sprites at any zoom, and none of them is turned or stretched",
    (kind) => {
      for (const right of [600, 20_000]) {
        const motes = motesOf(kind, { time: 5.5 }, { ...WHOLE_MAP, right, bottom: right });
        expect(motes.length).toBeLessThan(190);
        expect(motes.filter(({ turn, scale, stretch }) => turn ?? scale ?? stretch)).toEqual([]);
      }
    },
  );

  test("nothing falls or blows when motion is reduced, but the moon and the flames still show", () => {
    const picturesOf = (kind: WeatherKind, still: boolean) =>
      motesOf(kind, { still }).map(({ picture }) => picture);
    expect(picturesOf("rain", false)).toContain(rainArt(0.2));
    expect(picturesOf("rain", true)).not.toContain(rainArt(0.2));
    expect(picturesOf("gale", false)).toContain(gustArt(1));
    expect(picturesOf("gale", true)).toEqual([]);
    expect(picturesOf("darkMoon", true)).toEqual([moonArt("dark")]);
    const burning = everything({ view: { ...view, ...stagedWeather("wildfire") }, still: true });
    expect([0, 1, 2, 3, 4, 5, 6, 7].some((frame) => burning.includes(blazeArt(frame)))).toBe(true);
  });

  test("the wind blows the way that the rules say, and harder in a gale", () => {
    HEADINGS.forEach((step, heading) => {
      const { x, y } = windOver({ wind: { heading, strength: 3, wear: 1 }, weather: null });
      expect([x, y].map((part) => Math.round(part) + 0)).toEqual(step);
    });
    const gale = { ...view, ...stagedWeather("gale") };
    expect(windOver(gale).x).toBeGreaterThan(2 * windOver({ ...gale, weather: null }).x);
  });

  test("a real wildfire gathers, burns and clears with no jump in the sky, and throws sparks", () => {
    const play = new Play({ forest: block(9, 14, -2, 2), wild: true }).keep(block(0, 14, -3, 3));
    Object.assign(play.realm.sky, { deck: ["wildfire"], nextWeatherAt: 0 });
    const shares = [0];
    play.until(() => {
      shares.push(skyAt(play.view, play.realm.tick)?.share ?? 0);
      return play.heard("weatherEnded").length > 0;
    });
    expect([Math.max(...shares), shares.at(-1)]).toEqual([1, 0]);
    expect(Math.max(...shares.slice(1).map((share, tick) => Math.abs(share - shares[tick]!)))).toBeLessThan(
      0.04,
    );

    const { scene, page } = stage({ view: play.view }, { ...WHOLE_MAP, right: 5000 });
    reactTo(scene, { type: "burnt", who: "cartographer", id: play.hero.id, tile: at(0), damage: 3 });
    for (const event of play.heard("caughtFire")) reactTo(scene, event);
    scene.effects.draw(scene, 0.1);
    expect(page.drawn.length).toBeGreaterThan(play.heard("caughtFire").length);
  });
});
