// Deals, attitudes and warnings.
import { describe, expect, test } from "vitest";
import { sumBy } from "#core/maths";
import { chance, openStream, pick, randomInt } from "#core/random";
import { fondnessFor } from "#games/clans/bots/campaign";
import { parley } from "#games/clans/bots/diplomacy";
import { temperOf } from "#games/clans/bots/temper";
import { appraiser } from "#games/clans/rulebook/appraisal";
import { attitudeOf } from "#games/clans/rulebook/attitude";
import { NO_PLEDGE, goldEachTurn } from "#games/clans/rulebook/deals";
import { balanced } from "#games/clans/rulebook/haggling";
import { happinessOf } from "#games/clans/rulebook/happiness";
import { arrearsOf, sideOf } from "#games/clans/rulebook/relations";
import { incomeOf } from "#games/clans/rulebook/treasury";
import { waitingIn } from "#games/clans/rulebook/waiting";
import { postMarkets } from "#games/clans/systems/deals";
import { takeStandings } from "#games/clans/systems/victory";
import { glance } from "#games/clans/view/view";
import { HOMES, Scene, at } from "./scene";

const termsOf = (gives = {}, takes = {}) => ({
  gives: { ...NO_PLEDGE, ...gives },
  takes: { ...NO_PLEDGE, ...takes },
});
const deal = (other: number, gives = {}, takes = {}) => ({
  type: "offer",
  other,
  kind: "deal",
  terms: termsOf(gives, takes),
});
const GEMS = { luxuries: ["gems"] };

/** A person and computers who have all met, each with 300 Gold and a mine on each of its luxuries. */
function market(...deposits: string[][]) {
  const scene = new Scene({ seats: deposits.length });
  deposits.forEach((luxuries, seat) => {
    luxuries.forEach((resource, index) =>
      scene.paint({ resource, works: "mine" }, scene.home(seat).hexes[index + 1]),
    );
    Object.assign(scene.clan(seat), { gold: 300, player: seat === 0 ? "person" : "scripted" });
    scene.home(seat).size = 4;
    for (let other = 0; other < seat; other++) scene.meet(other, seat);
  });
  takeStandings(scene.world);
  postMarkets(scene.world, ...deposits.keys());
  return scene;
}

const happiness = (scene: Scene, seat: number) => happinessOf(scene.view(seat)).total;
const reasons = (scene: Scene, leader: number) =>
  Object.fromEntries(attitudeOf(scene.view(0), leader, 0).reasons.map(({ id, amount }) => [id, amount]));
const massAtGates = (scene: Scene) =>
  [at(19, 11), at(20, 10), at(20, 12)].map((hex) => scene.unit(0, "warrior", hex));

describe("a deal", () => {
  test("moves a luxury's happiness and Gold each turn, for exactly its term on both sides", () => {
    const scene = market(["gems"], []);
    scene.world.turn = 114;
    const before = [0, 1].map((seat) => happiness(scene, seat));
    scene.give(deal(1, GEMS, { goldEachTurn: 3 }));
    expect([0, 1].map((seat) => happiness(scene, seat) - before[seat])).toEqual([-4, 4]);
    const paid = [0, 0];
    while (!scene.world.result) {
      const { goldLines } = incomeOf(scene.view());
      paid[scene.world.toMove] += sumBy(goldLines, ({ source, amount }) =>
        source.includes("deal") ? amount : 0,
      );
      scene.endTurn();
    }
    expect([paid, scene.world.deals]).toEqual([[18, -18], []]);
  });

  test("is taken at the price that was previewed, and not for a Gold more", () => {
    const scene = market(["gems"], []);
    const { gold } = balanced(scene.view(), 1, 0, termsOf(GEMS))!.takes;
    const terms = termsOf(GEMS, { gold });
    expect(appraiser(scene.view(1), 1, 0)(terms)).toEqual(appraiser(scene.view(0), 1, 0)(terms));
    expect(scene.try(deal(1, GEMS, { gold: gold + 1 }))).toEqual({ reason: "unwilling" });
    scene.give(deal(1, GEMS, { gold }));
    expect([scene.clan(0).gold, scene.clan(1).gold]).toEqual([300 + gold, 300 - gold]);
    expect(scene.try({ type: "undo" })).toEqual({ reason: "nothingToUndo" });
  });

  test("sells nothing twice, resells nothing, and brings nobody what they have or have sold", () => {
    const scene = market(["gems"], ["silver", "silver"], ["gems", "gems"]);
    expect(scene.try(deal(2, GEMS))).toEqual({ reason: "stocked" });
    scene.give(deal(1, GEMS, { luxuries: ["silver"] }));
    expect(scene.try(deal(1, GEMS))).toEqual({ reason: "noWares" });
    expect(scene.try(deal(2, { luxuries: ["silver"] }))).toEqual({ reason: "noWares" });
    expect(scene.try(deal(2, { gold: 300 }, GEMS))).toEqual({ reason: "stocked" });
    expect(scene.view(2).deals).toEqual([]);
  });

  test("waits for a person's own turn, and cannot be taken once its Gold is spent", () => {
    const scene = market([], ["gems"]);
    scene.clan(1).player = "person";
    scene.give(deal(1, { gold: 300 }, GEMS)).clan(0).gold = 0;
    expect(waitingIn(scene.endTurn().view())).toContainEqual({ kind: "offer", from: 0 });
    expect(scene.try({ type: "answer", other: 0, accept: true })).toEqual({ reason: "beyondMeans" });
    scene.endTurn().give(deal(1, { goldEachTurn: 2 }, GEMS));
    scene.endTurn().give({ type: "answer", other: 0, accept: true });
    expect([goldEachTurn(scene.world, 1, "takes"), scene.world.relations[0].opens]).toEqual([2, 0]);
  });

  test.each<[string, (scene: Scene) => unknown]>([
    ["its end", (scene) => scene.rounds(6)],
    ["a declaration of war", (scene) => scene.give({ type: "declareWar", other: 1 })],
  ])("for open borders lets a unit in, and %s walks it out", (_, end) => {
    const scene = market([], []);
    scene.world.turn = 114;
    const guest = scene.unit(0, "warrior", at(19, 11));
    const enter = { type: "move", unit: guest.id, to: at(20, 11) };
    expect(scene.try(enter)).not.toBeNull();
    scene.give(deal(1, { gold: 200 }, { borders: true })).give(enter);
    expect(scene.ground(guest.hex).owner).toBe(1);
    end(scene);
    expect([scene.ground(guest.hex).owner, scene.notes(0, "unitEscorted").length]).toEqual([null, 1]);
  });

  test("opens no borders to an army at the gates, and lends nothing to a mere acquaintance", () => {
    const scene = market([], []);
    const objectionTo = (...pledges: object[]) =>
      appraiser(scene.view(), 1, 0)(termsOf(...pledges)).objection;
    expect(objectionTo({ goldEachTurn: 3 }, { gold: 10 })).toBe("noTrust");
    massAtGates(scene);
    expect(objectionTo({ gold: 300 }, { borders: true })).toBe("armyAtGates");
  });

  test.each<[string, (scene: Scene) => unknown]>([
    ["war", (scene) => scene.give({ type: "declareWar", other: 1 })],
    ["losing the luxury", (scene) => scene.paint({ pillaged: true }, scene.home().hexes[1]).endTurn()],
  ])("that is broken by %s is repaid, out of income if the Gold is gone", (_, breach) => {
    const scene = market(["gems"], [], []).give(deal(1, GEMS, { gold: 40 }));
    scene.rounds(5).clan().gold = 0;
    breach(scene);
    expect(scene.notes(1, "dealBroken")).toMatchObject([{ seat: 0, amount: 30 }]);
    expect(reasons(scene, 1).dealBroken).toBeLessThan(0);
    while (scene.world.toMove !== 0) scene.endTurn();
    expect(scene.try(deal(2, { borders: true }))).toEqual({ reason: "inArrears" });
    const [owed, theirs, { repaid }] = [
      arrearsOf(scene.world, 0),
      scene.clan(1).gold,
      incomeOf(scene.view()),
    ];
    scene.endTurn();
    expect([scene.clan(0).gold, scene.clan(1).gold, arrearsOf(scene.world, 0)]).toEqual([
      0,
      theirs + repaid,
      owed - repaid,
    ]);
    expect(arrearsOf(scene.rounds(6).world, 0)).toBe(0);
  });

  test("is broken by a treasury that cannot pay it, and by falling", () => {
    const scene = market([], ["gems", "gems"], ["silver"]);
    scene.give(deal(1, { gold: 200, goldEachTurn: 2 }, GEMS)).give(deal(2, { gold: 100 }, { borders: true }));
    for (let x = 4; x < 20; x++) scene.unit(0, "forgeTitan", at(x, 7));
    expect(scene.endTurn().world.deals.map(({ seats }) => seats)).toEqual([[0, 2]]);
    scene.war(1, 2).home(2).health = 1;
    scene.give({ type: "attack", unit: scene.unit(1, "berserker", HOMES[2] - 1).id, target: HOMES[2] });
    expect([scene.clan(2).alive, scene.world.deals, scene.clan(0).gold]).toEqual([false, [], 100]);
  });

  test("never leaves a haggler with more Gold, unless they have fewer luxuries or have opened their borders", () => {
    const KINDS = ["gems", "silver", "goldOre"];
    let struck = 0;
    for (let round = 0; round < 25; round++) {
      const dice = openStream(`round ${round}`, "haggler");
      const some = (most: number) =>
        Array.from({ length: randomInt(dice, 0, most) }, () => pick(dice, KINDS));
      const scene = market([...new Set(some(2))], some(4), some(4));
      for (const seat of [1, 2]) scene.home(seat).size = randomInt(dice, 1, 16);
      postMarkets(scene.world, 1, 2);
      const before = happiness(scene, 0);
      const pledge = (seat: number) => ({
        luxuries: [...new Set(scene.clan(seat).market.wares)].filter(() => chance(dice, 0.4)),
        gold: chance(dice, 0.3) ? randomInt(dice, 1, 100) : 0,
        goldEachTurn: chance(dice, 0.2) ? randomInt(dice, 1, 3) : 0,
      });
      for (let tries = 0; tries < 20; tries++) {
        const other = randomInt(dice, 1, 2);
        const terms = balanced(glance(scene.world, 0), other, 0, termsOf(pledge(0), pledge(other)));
        if (terms && !scene.try({ type: "offer", other, kind: "deal", terms })) struck++;
        const stream = goldEachTurn(scene.world, 0, "takes") - goldEachTurn(scene.world, 0, "gives");
        if (happiness(scene, 0) >= before) expect(scene.clan().gold + 20 * stream).toBeLessThanOrEqual(300);
      }
      for (const other of [1, 2]) scene.give({ type: "declareWar", other });
      expect(scene.clan().gold - arrearsOf(scene.world, 0), "breaking them all").toBeLessThanOrEqual(300);
      expect(sumBy(scene.world.clans, ({ gold }) => gold)).toBe(900);
    }
    expect(struck).toBeGreaterThan(40);
  });
});

describe("a leader", () => {
  test("forgets a wrong when it said that it would, and the later for its grudge axis", () => {
    const scene = market([], [], []);
    for (const other of [1, 2]) scene.give({ type: "declareWar", other });
    const wrongOf = (leader: number) =>
      attitudeOf(scene.view(0), leader, 0).reasons.find(({ id }) => id === "ambushed");
    expect([wrongOf(1)!.forgotten, wrongOf(2)!.forgotten]).toEqual([29, 71]);
    scene.world.turn = 28;
    expect(wrongOf(1)!.amount).toBe(-2);
    scene.world.turn = 29;
    expect([wrongOf(1), wrongOf(2)!.amount]).toEqual([undefined, -18]);
  });

  test("has the attitude that the other is shown, which gifts warm and soldiers chill", () => {
    const scene = market([], []).give(deal(1, { gold: 100 }));
    scene.city(0, at(18, 11));
    scene.unit(0, "warrior", at(18, 11));
    massAtGates(scene);
    expect(reasons(scene, 1)).toMatchObject({ gift: 10, soldiers: -15, borders: expect.any(Number) });
    expect(fondnessFor(scene.view(1), 0)).toBe(attitudeOf(scene.view(0), 1, 0).regard / 100);
  });

  test("holds a war without warning against a clan, even when it was on another", () => {
    const [rash, fair] = [market([], [], []), market([], [], [])];
    rash.give({ type: "warn", other: 1 }).rounds(3).give({ type: "declareWar", other: 1 });
    fair.give({ type: "warn", other: 1 }).rounds(4).give({ type: "declareWar", other: 1 });
    expect([reasons(rash, 1).ambushed, reasons(rash, 2).ambushedAnother]).toEqual([-30, -15]);
    expect([reasons(fair, 1).ambushed, reasons(fair, 2).ambushedAnother]).toEqual([undefined, undefined]);
  });

  test("sells a peace at once, and dearer after being wronged", () => {
    const [plain, wronged] = [market([], []).war(), market([], []).give({ type: "declareWar", other: 1 })];
    const [cheap, dear] = [plain, wronged].map((scene) => {
      for (const seat of [0, 1]) scene.unit(seat, "warrior", HOMES[seat]);
      return balanced(scene.rounds(6).view(), 1, 0, termsOf())!;
    });
    expect(dear.gives.gold).toBeGreaterThan(cheap.gives.gold);
    expect(plain.try({ type: "offer", other: 1, kind: "peace" })).toEqual({ reason: "unwilling" });
    const { gold } = plain.clan();
    plain.give({ type: "offer", other: 1, kind: "peace", terms: cheap });
    expect([plain.world.relations[0].stance, plain.clan().gold]).toEqual(["peace", gold - cheap.gives.gold]);
  });
});

describe("the computer", () => {
  /** One round, in which seat 1 does nothing but parley. */
  function parleyed(scene: Scene, isBent = true) {
    scene.endTurn();
    const senses = {
      get view() {
        return scene.view(1);
      },
    };
    const campaign = isBent ? { target: scene.home(0), isReady: true } : undefined;
    for (const order of parley(senses, temperOf(senses.view), campaign)) scene.give(order);
    return scene.endTurn();
  }

  test("warns four turns before it declares war, however ready it is", () => {
    const scene = parleyed(market([], []));
    expect(waitingIn(scene.view())).toContainEqual({ kind: "warning", from: 1 });
    const stances = [1, 2, 3, 4].map(() => parleyed(scene).world.relations[0].stance);
    expect(stances).toEqual(["peace", "peace", "peace", "war"]);
  });

  test("is bound by the tribute that it asked, but takes none from the holder of the Great Moot", () => {
    const scene = parleyed(market([], []));
    const [{ gold }, { tribute }] = [scene.clan(), sideOf(scene.world, 1, 0).warning!];
    expect(scene.give({ type: "appease", other: 1 }).clan().gold).toBe(gold - tribute);
    for (let turn = 0; turn < 15; turn++) parleyed(scene);
    expect(scene.world.relations[0].stance).toBe("peace");
    scene
      .paint({ works: "greatMoot" }, HOMES[0] + 1)
      .home()
      .built.push({ id: "greatMoot", hex: HOMES[0] + 1 });
    expect(scene.try({ type: "appease", other: 1 })).toEqual({ reason: "noTribute" });
  });

  test("offers a person a deal, and does not nag once it is refused", () => {
    const scene = market(["gems", "gems"], ["silver", "silver"]);
    for (let turn = 0; turn < 24; turn++) parleyed(scene, false);
    expect(scene.notes(0, "dealOffered")).toHaveLength(1);
  });
});
