import { describe, expect, test } from "vitest";
import { hexDistance, hexesWithin } from "#core/hex";
import { chance, openStream, pick } from "#core/random";
import { FORMATION, FORMATION_SHAPE_IDS } from "#games/clans/content/formations";
import { WILD } from "#games/clans/content/seats";
import { clansGame } from "#games/clans/definition";
import { LUCKS, defenderAt, forecast, outcomeOf } from "#games/clans/rulebook/combat";
import { assaultOn, blowsOf } from "#games/clans/rulebook/formations/assault";
import { previewMarch } from "#games/clans/rulebook/formations/march";
import { ownFormation } from "#games/clans/rulebook/formations/members";
import { Scene, at } from "./scene";

const FIVE = ["warrior", "warrior", "warrior", "warrior", "warrior"] as const;
const MIXED = ["archer", "warrior", "archer", "warrior", "warrior"] as const;

/** In a file that runs south from the hex. */
const file = (scene: Scene, kinds, x = 6, y = 5, seat = 0, shape = "line") =>
  scene.formation(
    seat,
    kinds,
    kinds.map((_, place) => at(x, y + place)),
    shape,
  );
const hexesOf = (units) => units.map(({ hex }) => hex);
const healthsOf = (units) => units.map(({ health }) => health);
const column = (x: number) => Array.from({ length: 14 }, (_, y) => at(x, y));

function blows(scene: Scene, { id }, target: number, manner = "charge") {
  const view = scene.view();
  return blowsOf(view, assaultOn(view, ownFormation(view, id)!, target, manner)!, LUCKS.even);
}

describe("linking", () => {
  test("up to five neighbouring soldiers link, and it can be taken back", () => {
    const scene = new Scene();
    const units = [5, 6, 7, 8, 9, 10].map((x) => scene.unit(0, "warrior", at(x, 6)));
    const link = (unit, partner) => scene.try({ type: "link", unit: unit.id, partner: partner.id })?.reason;
    expect(link(units[2], units[0])).toBe("notBeside");
    expect(link(scene.unit(0, "worker", at(5, 7)), units[0])).toBe("notForUnit");
    expect(units.slice(1).map((unit) => link(unit, units[0]))).toEqual([...Array(4), "formationFull"]);
    for (let step = 0; step < 4; step++) scene.give({ type: "undo" });
    expect(scene.world.formations).toEqual([]);
  });

  test("neighbours join as the turn ends, but for scouts, garrisons, travellers and those told not to", () => {
    const scene = new Scene();
    const [one, two, loner] = [at(3, 2), at(4, 2), at(5, 2)].map((hex) => scene.unit(0, "warrior", hex));
    const others = [
      loner,
      scene.unit(0, "warrior", at(2, 2)),
      scene.unit(0, "wanderer", at(3, 1)),
      scene.unit(0, "warrior", at(3, 3), { goal: at(12, 9), moves: 0 }),
    ];
    scene.give({ type: "setAutoJoin", unit: loner.id, autoJoin: false }).endTurn();
    expect(one.formation).not.toBeNull();
    expect([two, ...others].map(({ formation }) => formation)).toEqual([
      one.formation,
      null,
      null,
      null,
      null,
    ]);
  });

  test("one who has struck cannot shelter in a formation until next turn", () => {
    const scene = new Scene().war();
    const { members } = file(scene, ["warrior", "warrior"]);
    const archer = scene.unit(0, "archer", at(7, 5));
    scene.give({ type: "attack", unit: archer.id, target: scene.unit(1, "warrior", at(9, 5)).hex });
    expect(scene.try({ type: "link", unit: archer.id, partner: members[0].id })).toEqual({
      reason: "foughtAlready",
    });
    scene.rounds();
    expect(archer.formation).toBeNull();
    scene.give({ type: "link", unit: archer.id, partner: members[0].id });
  });

  test("a member who is moved leaves, a cut formation splits, and one soldier is none", () => {
    const scene = new Scene();
    const { members } = file(scene, FIVE);
    scene.give({ type: "move", unit: members[2].id, to: at(8, 7) });
    const [north, , loose, south] = members.map(({ formation }) => formation);
    expect([scene.world.formations.length, loose, north === south]).toEqual([2, null, false]);
    scene.give({ type: "disband", unit: members[0].id }).give({ type: "unlink", unit: members[4].id });
    expect(scene.rounds().world.formations).toEqual([]);
  });

  test("to see one member is to see them all, but not their orders", () => {
    const scene = new Scene().war();
    const theirs = scene.formation(
      1,
      FIVE,
      [8, 9, 10, 11, 12].map((x) => at(x, 6)),
    );
    theirs.formation.duty = { kind: "advance", goal: at(2, 2) };
    expect(scene.view(0).formations).toEqual([]);
    scene.unit(0, "warrior", at(6, 6));
    const { units, formations } = scene.view(0);
    expect([units.length, formations]).toMatchObject([6, [{ shape: "line", duty: null }]]);
  });
});

describe("marching", () => {
  /** Checks each turn against the preview. Returns how many it took. */
  function march(scene: Scene, { formation, members }, to: number) {
    scene.chart();
    const { turn } = scene.world;
    const [tonight] = previewMarch(scene.view(), formation, to)!.halts;
    scene.give({ type: "march", formation: formation.id, to });
    expect(hexesOf(members)).toEqual(tonight.members.map(({ unit }) => unit.hex));
    while (formation.duty) scene.rounds();
    expect([formation.point, new Set(members.map((unit) => unit.formation)).size]).toEqual([to, 1]);
    return scene.world.turn - turn;
  }

  test("it faces the way that it goes, with its marksmen behind", () => {
    const scene = new Scene();
    const army = file(scene, MIXED);
    march(scene, army, at(16, 5));
    const [archers, warriors] = ["archer", "warrior"].map((kind) =>
      hexesOf(army.members.filter((unit) => unit.kind === kind)).sort((a, b) => a - b),
    );
    expect([army.formation.facing, warriors, archers]).toEqual([
      0,
      [at(17, 4), at(16, 5), at(16, 6)],
      [at(16, 4), at(15, 5)],
    ]);
  });

  test("it keeps to its slowest member's pace, and a Column has a move more, which fixes its shape", () => {
    const headway = (shape: string) => {
      const scene = new Scene().chart();
      const { formation } = scene.formation(0, ["cavalry", "warrior"], [at(6, 6), at(5, 6)], shape);
      scene.give({ type: "march", formation: formation.id, to: at(16, 6) });
      return [
        formation.point - at(6, 6),
        scene.try({ type: "setShape", formation: formation.id, shape: "wedge" }),
      ];
    };
    expect([headway("line"), headway("column")]).toEqual([
      [2, null],
      [3, { reason: "hurriedAlready" }],
    ]);
  });

  test("it files through a pass and forms again beyond it", () => {
    const scene = new Scene();
    scene.paint(
      { relief: "mountain" },
      ...[10, 11, 12].flatMap(column).filter((hex) => hex < at(0, 6) || hex >= at(0, 7)),
    );
    const army = file(scene, FIVE, 6, 4, 0, "wedge");
    march(scene, army, at(17, 6));
    scene.rounds();
    expect(hexesOf(army.members).sort((a, b) => a - b)).toEqual([
      at(16, 4),
      at(16, 5),
      at(17, 6),
      at(16, 7),
      at(16, 8),
    ]);
  });

  test("it crosses water once its clan can sail", () => {
    const scene = new Scene().paint({ biome: "coast" }, ...[10, 11, 12].flatMap(column)).chart();
    const army = file(scene, MIXED);
    expect(scene.try({ type: "march", formation: army.formation.id, to: at(16, 6) })).toEqual({
      reason: "noWay",
    });
    expect(march(scene.knows(0, "sailing"), army, at(16, 6))).toBeLessThan(12);
  });

  test("it goes round a friend, and tells of one who stops up the only way", () => {
    const scene = new Scene().paint({ relief: "mountain" }, ...column(10).filter((hex) => hex !== at(10, 6)));
    const army = file(scene, FIVE);
    scene.unit(0, "wanderer", at(8, 6));
    march(scene, army, at(14, 6));
    scene.unit(0, "wanderer", at(10, 6));
    scene.give({ type: "march", formation: army.formation.id, to: at(5, 6) }).rounds(4);
    expect([army.formation.duty, scene.notes(0, "formationHalted").length]).toEqual([null, 1]);
  });

  test.each(FORMATION_SHAPE_IDS)("a %s gets through any country that one soldier could", (shape) => {
    const dice = openStream(shape, "country");
    const scene = new Scene().knows(0, "sailing");
    const army = file(scene, ["archer", "cavalry", "gyrocopter", "warrior", "wanderer"], 6, 5, 0, shape);
    const country = hexesWithin(scene.world, at(14, 7), 6);
    const obstacles = [{ relief: "mountain" }, { relief: "mountain" }, { forest: true }, { biome: "coast" }];
    for (const hex of country)
      if (chance(dice, 0.55) && hex !== at(18, 5)) scene.paint(pick(dice, obstacles), hex);
    expect(march(scene, army, at(18, 5))).toBeLessThan(20);
  });

  test("a founder travels under a Diamond, and under no other shape", () => {
    const isCarried = (shape: string) => {
      const scene = new Scene();
      const army = file(scene, MIXED, 6, 5, 0, shape);
      const founder = scene.unit(0, "founder", at(6, 6));
      march(scene, army, at(14, 6));
      return hexesOf(army.members).includes(founder.hex);
    };
    expect([isCarried("diamond"), isCarried("line")]).toEqual([true, false]);
  });
});

describe("fighting", () => {
  test("the table of blows is count^0.75", () => {
    expect(FORMATION.blows).toEqual([1, 2, 3, 4, 5].map((count) => Math.round(1000 * count ** 0.75)));
  });

  test("a marksman keeps the only hex that it could shoot from, though a charger could take it", () => {
    const scene = new Scene().war();
    const hexes = [at(10, 6), at(9, 7), at(8, 6), at(9, 6)];
    scene.formation(0, ["warrior", "warrior", "warrior", "archer"], hexes, "wedge");
    scene.unit(1, "halberdier", at(12, 6));
    const struck = blows(scene, scene.world.formations[0], at(12, 6));
    expect(struck.map(({ fight }) => fight.isShot)).toEqual([true, false]);
  });

  test("one order closes, volleys and charges, within the preview, and the event has every member", () => {
    const scene = new Scene().war();
    const { formation, members } = scene.formation(0, MIXED, [
      at(7, 6),
      at(8, 6),
      at(7, 7),
      at(8, 7),
      at(8, 5),
    ]);
    const theirs = scene.formation(
      1,
      FIVE,
      [at(10, 6), at(11, 6), at(12, 6), at(13, 6), at(14, 6)],
      "diamond",
    );
    const view = scene.view();
    const plan = assaultOn(view, formation, at(10, 6), "charge")!;
    const [worst, best] = [LUCKS.worst, LUCKS.best].map((luck) => blowsOf(view, plan, luck));
    clansGame.takeEvents(scene.world);
    scene.give({ type: "assault", formation: formation.id, target: at(10, 6), manner: "charge" });
    const fights = clansGame.takeEvents(scene.world).filter(({ type }) => type === "fought");
    expect(hexesOf(members)).toEqual(plan.stride.members.map(({ unit }) => unit.hex));
    expect(fights.map(({ attackers }) => attackers.filter(({ strikes }) => strikes).length)).toEqual([2, 3]);
    fights.forEach(({ defenders }, blow) =>
      expect(defenders.reduce((sum, { damage }) => sum + damage, 0)).toSatisfy(
        (dealt) => dealt >= worst[blow].outcome.dealt && dealt <= best[blow].outcome.dealt,
      ),
    );
    expect(fights[1].defenders.map(({ health, damage }) => health - damage)).toEqual(
      healthsOf(theirs.members),
    );
    expect(members.map(({ experience }) => experience)).toEqual([2, 5, 2, 5, 5]);
  });

  test("wounds are shared, and a lone soldier who charges five dies", () => {
    const scene = new Scene().war();
    file(scene, FIVE, 6, 5, 1);
    const view = scene.view(1);
    const outcome = outcomeOf(
      forecast(view, scene.unit(0, "warrior", at(5, 6)), defenderAt(view, at(6, 6))!),
      LUCKS.even,
    );
    expect(outcome).toMatchObject({ defenderWounds: [5, 5, 6, 6, 6], attackerFalls: true });
  });

  test("a beast lets a formation be", () => {
    const scene = new Scene();
    const { members } = file(scene, FIVE);
    scene.unit(WILD, "direWolf", at(7, 6), { lair: at(9, 6) });
    expect(healthsOf(scene.rounds() && members)).toEqual(Array(5).fill(100));
  });

  test("half of a Wedge's charge falls on the soldier struck, and none of it on a Diamond's heart", () => {
    const wounds = (ours: string, theirs: string) => {
      const scene = new Scene().war();
      const { formation } = file(scene, FIVE, 6, 5, 0, ours);
      file(scene, ["warrior", "warrior", "archer"], 7, 5, 1, theirs);
      return blows(scene, formation, at(7, 5))[0].outcome.defenderWounds;
    };
    expect([wounds("line", "line"), wounds("wedge", "line"), wounds("line", "diamond")]).toEqual([
      [33, 33, 34],
      [72, 18, 18],
      [54, 54, 0],
    ]);
  });

  test("a Line is flanked twice as hard as a Wedge, and a Diamond not at all", () => {
    const flanking = (shape: string) => {
      const scene = new Scene().war();
      const { formation } = file(scene, ["warrior", "warrior"], 6, 5);
      file(scene, ["warrior", "warrior"], 7, 6, 1, shape);
      scene.unit(0, "warrior", at(8, 6));
      const { modifiers } = blows(scene, formation, at(7, 6))[0].fight.attack;
      return modifiers.find(({ source }) => source === "lines.flanking")?.amount;
    };
    expect(["line", "wedge", "diamond"].map(flanking)).toEqual([20, 10, undefined]);
  });

  test("a city answers a charge in the charge's own measure, and the rest step up behind whoever takes it", () => {
    const scene = new Scene().war();
    const city = scene.city(1, at(10, 6), { health: 40 });
    const { formation, members } = scene.formation(
      0,
      FIVE,
      [9, 8, 7, 6, 5].map((x) => at(x, 6)),
    );
    expect(blows(scene, formation, city.hex)[0].fight).toMatchObject({
      attackScale: 3.344,
      defenceScale: 3.344,
    });
    scene.give({ type: "assault", formation: formation.id, target: city.hex, manner: "charge" });
    expect([city.seat, hexesOf(members)]).toEqual([0, [10, 9, 8, 7, 6].map((x) => at(x, 6))]);
    expect(scene.try({ type: "setShape", formation: formation.id, shape: "wedge" })).toEqual({
      reason: "foughtAlready",
    });
  });
});

describe("standing orders", () => {
  test("Defend holds its ground, digs in, and volleys at what comes in range", () => {
    const scene = new Scene().war();
    const { formation, members } = file(scene, MIXED);
    const before = hexesOf(members);
    const [near, far] = [at(8, 6), at(9, 9)].map((hex) => scene.unit(1, "pikeman", hex));
    scene.give({ type: "setDuty", formation: formation.id, duty: { kind: "defend" } }).endTurn();
    expect([hexesOf(members), members[1].fortified, near.health < 100, far.health]).toEqual([
      before,
      1,
      true,
      100,
    ]);
  });

  test("Patrol goes round its waypoints, until it sights an enemy", () => {
    const scene = new Scene().war();
    const { formation } = file(scene, ["warrior", "warrior"]);
    scene.give({
      type: "setDuty",
      formation: formation.id,
      duty: { kind: "patrol", waypoints: [at(10, 5), at(6, 5)] },
    });
    const points = Array.from({ length: 8 }, () => scene.rounds() && formation.point);
    expect(points.lastIndexOf(at(10, 5))).toBeGreaterThan(points.indexOf(at(6, 5)));
    expect(points).toContain(at(6, 5));
    scene.unit(1, "warrior", at(12, 5));
    scene.rounds(5);
    expect([formation.duty, scene.notes(0, "formationAlarmed").length]).toEqual([null, 1]);
  });

  test("Advance fights through what bars the way at good odds and takes the city, and halts at bad odds", () => {
    const advance = (guard: string) => {
      const scene = new Scene()
        .war()
        .paint({ relief: "mountain" }, ...column(10).filter((hex) => hex !== at(10, 6)));
      const city = scene.city(1, at(15, 6));
      scene.unit(1, guard, at(10, 6));
      const { formation, members } = file(scene.chart(), [
        "berserker",
        "berserker",
        "berserker",
        "berserker",
      ]);
      scene.give({ type: "setDuty", formation: formation.id, duty: { kind: "advance", goal: city.hex } });
      while (formation.duty && scene.world.turn < 20) scene.rounds();
      const isBeyond = hexDistance(scene.world, formation.point, city.hex) < 5;
      return [
        city.seat,
        isBeyond,
        members.every((unit) => scene.has(unit)),
        scene.notes(0, "formationHalted").length,
      ];
    };
    expect([advance("warrior"), advance("forgeTitan")]).toEqual([
      [0, true, true, 0],
      [1, false, true, 1],
    ]);
  });
});
