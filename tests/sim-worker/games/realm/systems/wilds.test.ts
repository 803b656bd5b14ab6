import { describe, expect, test } from "vitest";
import { entriesOf } from "#core/objects";
import { hasFlag } from "#games/realm/content/tile-code";
import { LAIR, VILLAGE_KINDS, WARES, WILDLIFE } from "#games/realm/content/wilds";
import { addAnimal } from "#games/realm/systems/animals";
import { CAMP, Scene, about, around, at, block, fromCamp, nearest } from "../scene";

const DEN = at(16);
const siege = (scene: Scene) => ({ kind: "attack", shadow: scene.idAt(DEN) }) as const;
const byTheLair = (training: number) =>
  new Scene({ lairs: [DEN] }).keep(around(DEN, 5)).stand(at(14)).buy("combatTraining", training);

describe("a lair", () => {
  test("is unknown, then a hint, then found by charting", () => {
    const scene = new Scene({ lairs: [DEN] }).buy("combatTraining").stand(at(11));
    expect([scene.view.hints, scene.view.lairs, scene.whyNot(scene.order(siege(scene)))]).toEqual([
      [],
      [],
      "gone",
    ]);
    scene.walkTo(at(13));
    expect([scene.view.hints, scene.view.lairs]).toEqual([[{ tile: DEN, kind: "lair" }], []]);
    scene.walkTo(at(15));
    expect(scene.heard("lairFound")).toMatchObject([{ tile: DEN }]);
    expect(scene.wait(5).view.lairs).toMatchObject([{ tile: DEN, hp: LAIR.hp }]);
    expect(scene.whyNot({ type: "buildTower", tile: DEN })).toBe("occupied");
  });

  test("breeds shadows only once it is found", () => {
    const bred = (scene: Scene) =>
      scene
        .wait(500)
        .heard("shadowEmerged")
        .filter(({ tile }) => tile === DEN).length;
    const stage = () => new Scene({ lairs: [DEN], haunted: true }).dismissHero().keep(nearest(0.15));
    expect(bred(stage())).toBe(0);
    expect(bred(stage().chart([DEN]))).toBeGreaterThan(5);
  });

  test("defends itself, and once razed pays, thins the shadows and stops drawing the fog", () => {
    const scene = byTheLair(5);
    expect(hasFlag(scene.view.tiles[at(15)]!, "lured")).toBe(true);
    scene.carryOut(siege(scene));
    expect(scene.heard("shadowEmerged")).toMatchObject([{ tile: DEN }]);
    expect(scene.heard("paid").filter(({ source }) => source === "lair")).toMatchObject([
      { amounts: LAIR.reward },
    ]);
    expect(scene.view.figures.shadowRate).toMatchObject({
      value: 0.9,
      bonuses: [{ source: { kind: "lairs" } }],
    });
    expect(hasFlag(scene.view.tiles[at(15)]!, "lured")).toBe(false);
    expect(scene.whyNot(scene.order(siege(scene)))).toBe("gone");
  });

  test("falls to a tower in reach, which its defenders attack", () => {
    const scene = new Scene({ lairs: [DEN] }).dismissHero().keep(around(DEN, 5));
    const tower = scene.buildTower(at(13));
    expect(scene.untilHeard("lairRazed")).toEqual(about(LAIR.hp / 5 - 0.5));
    expect(scene.heard("struck").some(({ who, id }) => who === "tower" && id === tower.id)).toBe(true);
  });
});

describe("the forecast", () => {
  /** Fights it out, and gives the forecast beside what came of it. */
  function fight(scene: Scene, order: { kind: "attack"; shadow: number }) {
    const forecast = scene.preview(scene.order(order)).forecast!;
    const seconds = scene.carryOut(order);
    const blows = scene.heard("struck").filter(({ who }) => who === "cartographer");
    const hpLost = Math.min(
      forecast.hp,
      blows.reduce((sum, { damage }) => sum + damage, 0),
    );
    return { forecast, seconds, hpLost, won: scene.hero.doing !== "fallen" };
  }

  test.each([1, 2, 3, 4].flatMap((training) => [0, 0.6, 0.8].map((charted) => [training, charted])))(
    "with training %i and %d charted, a duel goes as foretold or a little better",
    (training, charted) => {
      const scene = new Scene()
        .chart(nearest(charted))
        .keep(block(8, 16, -3, 3))
        .stand(at(12))
        .buy("combatTraining", training);
      const { forecast, seconds, hpLost, won } = fight(scene, {
        kind: "attack",
        shadow: scene.summon(at(13)).id,
      });
      expect(hpLost).toBeLessThanOrEqual(forecast.hpLost);
      expect(hpLost).toBeGreaterThanOrEqual(forecast.hpLost - 10);
      expect(seconds).toEqual(about(forecast.seconds, 1.5));
      if (forecast.wins) expect(won).toBe(true);
    },
  );

  test("foretells a siege won, and one lost", () => {
    const [strong, weak] = [byTheLair(3), byTheLair(1).chart(nearest(0.7))];
    const [won, lost] = [fight(strong, siege(strong)), fight(weak, siege(weak))];
    expect([won.forecast.wins, won.won, lost.forecast.wins, lost.won]).toEqual([true, true, false, false]);
    expect(won.seconds).toEqual(about(won.forecast.seconds, 1.5));
  });

  test("counts the towers that would help and the shadows that would join in, but none that the fog hides", () => {
    const scene = new Scene()
      .buy("combatTraining")
      .keep(block(8, 13, -1, 1))
      .stand(at(11));
    const attack = scene.order({ kind: "attack", shadow: scene.summon(at(13)).id });
    const alone = scene.preview(attack).forecast!;
    scene.summon(at(16));
    expect(scene.preview(attack).forecast).toEqual(alone);
    scene.summon(at(13, 1));
    expect(scene.preview(attack).forecast).toMatchObject({ escort: 1, hpLost: 25 });
    scene.give({ type: "buildTower", tile: at(9) }).realm.towers[0]!.state = "lit";
    expect(scene.preview(attack).forecast).toMatchObject({ towers: 1, seconds: 2 });
  });
});

describe("a lost village", () => {
  const GREEN = at(10);

  test("is a hint only from near, trades only once rediscovered, and then holds its ground", () => {
    const scene = new Scene({ sites: [["smiths", GREEN]] });
    expect(scene.view.hints).toEqual([]);
    scene.walkTo(at(7));
    expect(scene.view.hints).toEqual([{ tile: GREEN, kind: "village" }]);
    scene.clear(block(0, 10));
    expect(scene.whyNot({ type: "openRoute", from: CAMP, to: GREEN })).toBe("notAPlace");
    scene.investigate(GREEN);
    expect(scene.whyNot({ type: "openRoute", from: CAMP, to: GREEN })).toBeUndefined();
    expect(scene.dismissHero().wait(120).ground(at(12))).toBe("held");
  });

  test.each(VILLAGE_KINDS)("the %s add their wares to each round trip, as the preview says", (kind) => {
    const scene = new Scene({ sites: [[kind, GREEN]] }).keep(block(0, 10)).stand(at(8));
    scene.investigate(GREEN);
    const { pays } = scene.preview({ type: "openRoute", from: CAMP, to: GREEN });
    scene.openRoute(CAMP, GREEN);
    const [trip] = scene
      .wait(15)
      .heard("paid")
      .filter(({ source }) => source === "trade");
    const [[currency, amount]] = entriesOf(WARES[kind]) as [["gold", number]];
    expect(trip!.amounts).toEqual({ gold: 20, [currency]: amount + (currency === "gold" ? 20 : 0) });
    expect([pays, scene.view.routes[0]!.wares]).toEqual([trip!.amounts, WARES[kind]]);
  });
});

describe("animals", () => {
  test("turn up on held ground, more as more is held, each kind on its own terrain", () => {
    const stage = (share: number) =>
      new Scene({ wild: true, forest: block(-29, 0, -19, 19) }).keep(nearest(share)).wait(110);
    const [few, many] = [stage(0.05), stage(0.4)];
    expect(few.view.animals.length).toBeLessThanOrEqual(Math.ceil(few.view.held / WILDLIFE.heldTilesEach));
    expect(many.view.animals.length).toBeGreaterThan(3 * few.view.animals.length);
    expect(new Set(many.view.animals.map(({ kind }) => kind)).size).toBe(4);
  });

  test("bolt before the fog comes, and one that reaches the light leaves Influence, once", () => {
    const scene = new Scene().clear(block(3, 16, -2, 2));
    const deer = addAnimal(scene.realm, "deer", at(14));
    expect(scene.untilHeard("animalBolted")).toBeLessThan(30);
    expect(scene.gain("influence", () => scene.wait(60))).toBe(WILDLIFE.shelterInfluence);
    expect(scene.heard("animalSheltered")).toMatchObject([{ id: deer.id }]);
    expect(fromCamp(scene.heard("animalSheltered")[0]!.tile)).toBeLessThanOrEqual(3);
  });

  test("one that is cut off is taken by the fog", () => {
    const scene = new Scene().clear(block(12, 14));
    addAnimal(scene.realm, "hare", at(13));
    scene.untilHeard("animalLost");
    expect(scene.view.animals).toEqual([]);
  });

  test("run from a shadow", () => {
    const scene = new Scene().dismissHero().keep(block(6, 22, -4, 4));
    const boar = addAnimal(scene.realm, "boar", at(13));
    scene.summon(at(12));
    scene.wait(3);
    expect(fromCamp(boar.stride.to)).toBeGreaterThan(15);
  });
});
