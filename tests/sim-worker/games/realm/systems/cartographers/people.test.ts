import { describe, expect, test } from "vitest";
import { entriesOf } from "#core/objects";
import { STATS } from "#games/realm/content/stats";
import { EXPERIENCE, RANK, TRAIT_IDS, type Trait } from "#games/realm/content/people";
import { learn } from "#games/realm/systems/cartographers/experience";
import * as defence from "#tests/sim-worker/games/realm/content/defence-trials";
import { learntFromAWalk } from "#tests/sim-worker/games/realm/content/survey-trials";
import * as trials from "#tests/sim-worker/games/realm/content/trials";
import { fall } from "#tests/sim-worker/games/realm/fronts";
import { CAMP, Scene, around, at, effectOf } from "#tests/sim-worker/games/realm/scene";

const { less, more } = trials;

const CHANGES: Record<Trait, trials.Difference> = {
  fleet: less(trials.timeToCross("mountain")),
  hardy: more(defence.timeToFall),
  bold: more(defence.harmFromABlow),
  frugal: less(trials.torchesToRelift),
  keenEyed: more(trials.hintsFromAWalk),
  tireless: more(trials.timeToTire),
  studious: more(learntFromAWalk),
};

test("every trait has a trial", () => {
  expect(Object.keys(CHANGES).toSorted()).toEqual(TRAIT_IDS.toSorted());
});

test.each(entriesOf(CHANGES))("being %s changes play", (trait, { trial, moves }) => {
  const measured = (which: Trait) => trial((setting) => new Scene({ ...setting, trait: which }));
  expect(Math.sign(measured(trait) - measured(trait === "studious" ? "bold" : "studious"))).toBe(moves);
});

test("no two of a party share a face or a trait", () => {
  const scene = new Scene();
  while (!scene.run.order({ type: "hireCartographer" }));
  const { cartographers } = scene.view;
  for (const key of ["person", "trait"] as const)
    expect(new Set(cartographers.map((unit) => unit[key])).size).toBe(STATS.partySize.base);
});

describe("experience", () => {
  const pupil = () => new Scene({ trait: "tireless" }).buy("combatTraining", 10);

  test("comes from new ground and from a shadow banished by hand, and not from old ground", () => {
    const scene = pupil();
    const known = scene.view.charted;
    scene.walkTo(at(6));
    const fromWalking = EXPERIENCE.perTile * (scene.view.charted - known);
    scene.lose(around(at(5), 1)).walkTo(at(4));
    expect(scene.hero.experience).toBe(fromWalking);
    scene.summon(at(5));
    scene.untilHeard("shadowBanished");
    expect(scene.hero.experience).toBe(fromWalking + EXPERIENCE.perShadow);
  });

  test("gives each rank at its threshold, and its gains to that cartographer alone", () => {
    const scene = pupil().give({ type: "hireCartographer" });
    const [novice, other] = scene.view.cartographers;
    EXPERIENCE.ranks.forEach((needed, rank) => {
      learn(scene.realm, scene.hero, needed - 1 - scene.hero.experience);
      expect(scene.view.cartographers[0]!.rank).toBe(rank);
      learn(scene.realm, scene.hero, 1);
      expect(scene.heard("rankGained").at(-1)).toMatchObject({ id: scene.hero.id, rank: rank + 1 });
    });
    const [master, unchanged] = scene.view.cartographers;
    expect(master!.mostHp).toBe(novice!.mostHp + EXPERIENCE.ranks.length * effectOf(RANK, "cartographerHp"));
    expect([master!.damage > novice!.damage, master!.speed > novice!.speed, unchanged]).toEqual([
      true,
      true,
      other,
    ]);
  });
});

describe("a lantern", () => {
  const SPOT = at(10);
  const LEARNT = EXPERIENCE.ranks[1];

  function fallen(experience: number) {
    const scene = new Scene({ trait: "tireless" }).keep(around(CAMP, 14)).stand(SPOT);
    const { id, person } = scene.hero;
    learn(scene.realm, scene.hero, experience);
    return { scene: fall(scene), id, person };
  }

  test("holds all that the fallen had learnt, until they come back for it", () => {
    const { scene, id, person } = fallen(LEARNT);
    scene.untilHeard("arrived");
    expect(scene.view).toMatchObject({
      lanterns: [{ tile: SPOT, owner: id, person, experience: LEARNT }],
      cartographers: [{ rank: 0, experience: 0 }],
    });
    scene.walkTo(SPOT - Math.floor(EXPERIENCE.lanternReach) - 1);
    expect(scene.view.lanterns).toHaveLength(1);
    scene.walkTo(SPOT);
    expect(scene.view).toMatchObject({ lanterns: [], cartographers: [{ rank: 2, experience: LEARNT }] });
  });

  test("is not dropped by one who knew little, and loses nothing", () => {
    const little = EXPERIENCE.leastDropped - 1;
    expect(fallen(little).scene.view).toMatchObject({
      lanterns: [],
      cartographers: [{ experience: little }],
    });
  });

  test("found by another, goes back to its owner", () => {
    const { scene } = fallen(LEARNT);
    const unit = scene.give({ type: "hireCartographer" }).realm.cartographers[1]!.id;
    scene.give({ type: "order", unit, order: { kind: "go", tile: SPOT } }).untilHeard("lanternRecovered");
    expect(scene.view.cartographers.map(({ experience }) => experience)).toEqual([LEARNT, 0]);
  });

  test("on Hard goes to its finder, who is someone else, even with the Keepsake", () => {
    const scene = new Scene({ difficulty: "hard", trait: "tireless" })
      .keep(around(CAMP, 14))
      .stand(SPOT)
      .grant("keepsake");
    const { person } = scene.hero;
    learn(scene.realm, scene.hero, LEARNT);
    fall(scene).give({ type: "hireCartographer" }).walkTo(SPOT);
    expect([scene.hero.experience, scene.hero.person === person]).toEqual([LEARNT, false]);
  });
});
