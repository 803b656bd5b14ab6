import { describe, expect, test } from "vitest";
import { hexDistance } from "#core/hex";
import { adviseItem } from "#games/clans/advisers/building";
import { isPostBuilding, postWorth } from "#games/clans/advisers/post";
import { BUILDINGS } from "#games/clans/content/buildings";
import { COURIERS, COURIER_IDS, POST, tierOf } from "#games/clans/content/couriers";
import { UNKNOWN } from "#games/clans/content/ground";
import { WILD } from "#games/clans/content/seats";
import { eraOf } from "#games/clans/content/techs";
import { clansGame } from "#games/clans/definition";
import { NO_PLEDGE } from "#games/clans/rulebook/deals";
import { groundAt } from "#games/clans/rulebook/ground";
import { dueTurn, lettersFor, reportsIn, techFor } from "#games/clans/rulebook/post/posts";
import { checkInvariants } from "#games/clans/state/invariants";
import { HOMES, Scene, at } from "./scene";

const row = (y: number, from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, step) => at(from + step, y));

/** Seat 0 has promised its map to seat 2, whose capital is 19 hexes due east of its own. Seat 1 is its enemy. */
class Mail extends Scene {
  constructor(...means: (keyof typeof COURIERS)[]) {
    super({ seats: 3 });
    this.meet(0, 2).war(0, 1);
    for (const each of means) this.gains(each);
    const pledges = [{ ...NO_PLEDGE, map: true }, NO_PLEDGE];
    this.world.deals.push({ id: this.world.nextId++, seats: [0, 2], pledges, began: 1, ends: 60 });
  }

  gains(means: keyof typeof COURIERS) {
    const { building } = COURIERS[means];
    if (building) this.home().built.push({ id: building, hex: HOMES[0] });
    if (!this.clan().techs.includes(techFor(means))) this.knows(0, techFor(means));
    return this;
  }

  towers() {
    return this.paint({ relief: "hills", works: "semaphoreTower" }, at(7, 2), at(12, 2), at(17, 2));
  }

  line() {
    return this.paint({ wire: true }, ...row(2, 3, 19));
  }

  get post() {
    return this.world.posts[0];
  }

  get carrier() {
    return this.post.route[this.post.stops[this.post.travelled - 1] ?? 0];
  }

  hasMap(seat = 2) {
    return this.view(seat).cities.some(({ hex }) => hex === HOMES[0]);
  }

  /** How many turns pass between the first map's leaving and its arrival. */
  delay() {
    const due = dueTurn(this.rounds().post);
    let turns = 0;
    for (; !this.hasMap() && turns < 20; turns++) this.rounds();
    expect(due).toBe(1 + turns);
    return turns;
  }
}

test("each tier comes in an era of its own, from the second", () => {
  expect(COURIER_IDS.map((id) => eraOf([techFor(id)]))).toEqual(COURIER_IDS.map((id) => tierOf(id) + 1));
});

describe("delays", () => {
  const way = row(2, 3, 20);
  test.each([
    ["runner", "open ground", 10, (mail: Mail) => mail],
    ["runner", "a road", 10, (mail: Mail) => mail.paint({ road: true }, ...way)],
    ["mounted", "open ground", 7, (mail: Mail) => mail],
    ["mounted", "a road", 5, (mail: Mail) => mail.paint({ road: true }, ...way)],
    ["bird", "mountains", 4, (mail: Mail) => mail.paint({ relief: "mountain" }, ...row(2, 5, 18))],
    ["rider", "open ground", 4, (mail: Mail) => mail],
    ["rider", "a post road", 2, (mail: Mail) => mail.paint({ road: true, postRoad: true }, ...way)],
    ["semaphore", "towers", 2, (mail: Mail) => mail.towers()],
    ["telegraph", "a line", 1, (mail: Mail) => mail.line()],
    ["wireless", "anything", 1, (mail: Mail) => mail],
    ["exchange", "anything", 0, (mail: Mail) => mail],
    ["aether", "anything", 0, (mail: Mail) => mail],
  ] as const)("the %s, over %s, takes the %i turns that it said", (means, _, turns, lay) => {
    const mail = lay(new Mail(means));
    expect([mail.delay(), mail.post.heard]).toEqual([turns, means]);
  });

  test("the quickest means is used, and a quicker signal replaces a carrier on the way", () => {
    const mail = new Mail("runner", "bird").rounds();
    expect(mail.post.means).toBe("bird");
    expect(mail.gains("wireless").rounds().post.means).toBe("wireless");
  });

  test("a mountain between towers leaves no line of sight", () => {
    const mail = new Mail("runner", "semaphore").towers().paint({ relief: "mountain" }, at(10, 2));
    expect(mail.rounds().post).toMatchObject({ means: "runner", cut: null });
  });
});

describe("what a map brings", () => {
  test("it is as old as when it left, and overwrites nothing that has been seen since", () => {
    const mail = new Mail("bird");
    const [stale, newer] = [at(8, 8), at(12, 8)];
    for (const hex of [stale, newer]) mail.unit(0, "worker", hex);
    mail.rounds().paint({ forest: true }, stale, newer);
    const scout = mail.unit(2, "worker", at(13, 8));
    mail.rounds();
    mail.world.units = mail.world.units.filter((unit) => unit !== scout);
    const view = mail.rounds(3).view(2);
    expect(view.hexes[stale]).not.toBe(UNKNOWN);
    expect([stale, newer].map((hex) => groundAt(view, hex).forest)).toEqual([false, true]);
  });

  test("it reports soldiers where they were, for a while, and introduces their clans", () => {
    const mail = new Mail("bird");
    mail.unit(0, "worker", at(3, 9));
    mail.unit(1, "archer", at(5, 9));
    mail.rounds();
    mail.world.units = [];
    mail.world.deals = [];
    const soldiers = () => reportsIn(mail.view(2)).filter(({ kind }) => kind);
    mail.rounds(4);
    expect(soldiers()).toMatchObject([{ seat: 1, kind: "archer", hex: at(5, 9), turn: 1 }]);
    expect([mail.view(2).clans[1]?.id, mail.world.posts]).toEqual(["goldvein", []]);
    mail.rounds(POST.newsTurns + 1);
    expect(soldiers()).toEqual([]);
  });

  test("its letters give both ends the science that was shown", () => {
    const [mail, quiet] = [new Mail("bird").rounds(4), new Mail("bird")];
    quiet.world.deals = [];
    const shown = [0, 2].map((seat) => lettersFor(mail.clan(seat), mail.world.posts, mail.post));
    mail.rounds();
    quiet.rounds(5);
    expect([0, 2].map((seat) => mail.clan(seat).science - quiet.clan(seat).science)).toEqual(shown);
    expect(mail.notes(2, "mapArrived")).toMatchObject([{ subject: "couriers.bird", amount: shown[1] }]);
  });

  test("quicker letters give more, and all together no more than a library", () => {
    const { post } = new Mail("aether").rounds();
    const clan = { seat: 0, lastScience: 1000 };
    const each = COURIER_IDS.map((means) => lettersFor(clan, [{ ...post, means }], { ...post, means }));
    expect(each).toEqual([...new Set(each)].sort((a, b) => a - b));
    const many = [1, 2, 3].flatMap((to) => [
      { ...post, to },
      { ...post, from: to, to: 0 },
    ]);
    expect(many.length * lettersFor(clan, many, post)).toBe(10 * BUILDINGS.library.percents!.science!);
  });

  test("none can be promised by a clan with no means", () => {
    const scene = new Scene().meet();
    const map = { ...NO_PLEDGE, map: true };
    const offer = (gives: object, takes: object) =>
      scene.try({ type: "offer", other: 1, kind: "deal", terms: { gives, takes } })?.reason;
    expect(offer(map, NO_PLEDGE)).toBe("noCourier");
    scene.home().built.push({ id: "messengerHut", hex: HOMES[0] });
    expect([offer(map, map), offer(map, NO_PLEDGE)]).toEqual(["partnerHasNoCourier", undefined]);
  });
});

describe("stopping it", () => {
  test("a soldier who comes beside a carrier reads its map, and the next goes round", () => {
    const mail = new Mail("runner").rounds(5).endTurn();
    const hex = mail.carrier;
    const { id } = mail.unit(1, "warrior", hex + 3 * mail.world.width);
    mail.give({ type: "move", unit: id, to: hex + mail.world.width });
    expect([mail.hasMap(1), mail.hasMap(2), mail.view(1).undoSteps]).toEqual([true, false, 0]);
    for (const seat of [0, 1, 2]) expect(mail.notes(seat, "carrierCaught")).toHaveLength(1);
    mail.rounds();
    expect(Math.min(...mail.post.route.map((each) => hexDistance(mail.world, each, hex)))).toBeGreaterThan(2);
  });

  test.each([
    ["runner", 1, "warrior", true],
    ["rider", WILD, "direBear", true],
    ["runner", 2, "warrior", false],
    ["runner", 1, "worker", false],
    ["bird", 1, "warrior", false],
    ["bird", 1, "archer", true],
  ] as const)("a %s who passes seat %i's %s is caught: %s", (means, seat, kind, isCaught) => {
    const mail = new Mail(means).rounds();
    const hex = mail.post.route[2];
    mail.unit(seat, kind, at(4, 3), { lair: seat === WILD ? at(4, 3) : null });
    expect(hexDistance(mail.world, hex, at(4, 3))).toBe(1);
    expect(mail.endTurn().notes(0, "carrierCaught")).toHaveLength(Number(isCaught));
  });

  test("a soldier of its own on its hex keeps a carrier safe", () => {
    const mail = new Mail("runner").rounds(5);
    mail.unit(0, "warrior", mail.carrier);
    mail.unit(1, "warrior", mail.carrier + mail.world.width);
    expect(mail.notes(0, "carrierCaught")).toEqual([]);
  });

  test("a third clan sees a carrier only on a hex in its sight, and not where it is bound", () => {
    const mail = new Mail("bird").rounds(2);
    expect(mail.view(1)).toMatchObject({ posts: [], carriers: [] });
    mail.unit(1, "warrior", mail.carrier + mail.world.width);
    expect(mail.view(1).carriers).toEqual([{ seat: 0, to: null, kind: "bird", hex: mail.carrier }]);
  });

  test.each([
    ["semaphore", (mail: Mail) => mail.towers()],
    ["telegraph", (mail: Mail) => mail.line()],
  ] as const)(
    "pillage severs the %s for no Gold, and the post falls back until it is mended",
    (means, lay) => {
      const mail = lay(new Mail("runner", means)).rounds().endTurn();
      const { gold } = mail.clan(1);
      const hex = at(12, 2);
      mail.give({ type: "pillage", unit: mail.unit(1, "warrior", hex).id });
      expect(mail.clan(1).gold).toBe(gold);
      expect(mail.rounds(2).post).toMatchObject({ means: "runner", cut: { means, cause: "severed", hex } });
      expect([0, 2].map((seat) => mail.notes(seat, "postSevered").length)).toEqual([1, 1]);
      lay(mail).paint({ pillaged: false }, hex);
      expect(mail.rounds().post).toMatchObject({ means, cut: null });
    },
  );

  test("a clan at peace cannot wreck a line on land that is nobody's", () => {
    const mail = new Mail().line().endTurn().endTurn();
    const { id } = mail.unit(2, "warrior", at(12, 2));
    expect(mail.try({ type: "pillage", unit: id })).toEqual({ reason: "nothingToPillage" });
  });

  const soldiers = (mail: Mail) => mail.unit(1, "grenadier", at(4, 2));
  const station = (mail: Mail) => mail.city(1, at(8, 2)).built.push({ id: "wirelessStation", hex: at(8, 2) });

  test.each([
    ["soldiers", soldiers],
    ["station", station],
  ])("an enemy's %s jams the wireless, but not the aether", (_, jam) => {
    const mail = new Mail("bird", "wireless").rounds();
    jam(mail);
    const cut = { means: "wireless", cause: "jammed", hex: HOMES[0] };
    expect(mail.rounds().post).toMatchObject({ means: "bird", cut });
    expect([mail.hasMap(), mail.notes(0, "postJammed").length]).toEqual([false, 1]);
    expect(mail.gains("aether").rounds().post).toMatchObject({ heard: "aether", cut: null });
  });

  test("an exchange goes round a jammed city, if there is another", () => {
    const mail = new Mail("exchange");
    soldiers(mail);
    expect(mail.rounds().post).toMatchObject({ means: null, cut: { means: "exchange" } });
    mail.city(0, at(3, 10));
    expect(mail.rounds().post).toMatchObject({ heard: "exchange", route: [HOMES[0], at(3, 10), HOMES[2]] });
  });

  test("a war between its ends, or the fall of either, closes the post", () => {
    const atWar = new Mail("runner").rounds(2).give({ type: "declareWar", other: 2 }).endTurn();
    const fallen = new Mail("runner").rounds(2).endTurn();
    Object.assign(fallen.home(), { health: 1 });
    fallen.give({ type: "attack", unit: fallen.unit(1, "grenadier", at(1, 2)).id, target: HOMES[0] });
    for (const { world } of [atWar, fallen]) expect([world.posts, world.pouches]).toEqual([[], []]);
  });
});

describe("advisers", () => {
  test.each([
    ["semaphore", (mail: Mail) => mail.paint({ relief: "hills" }, at(6, 2))],
    ["telegraph", (mail: Mail) => mail],
  ] as const)("an automated worker opens the %s to a neighbour's land", (means, lay) => {
    const mail = lay(new Mail("runner", means));
    mail.city(2, at(10, 2));
    mail.paint({ biome: "snow" }, ...mail.home().hexes).unit(0, "warrior", at(7, 3));
    mail.unit(0, "worker", HOMES[0], { order: "automate" });
    expect(mail.rounds(10).post.means).toBe(means);
  });

  test("a governor builds for the post only with someone to write to", () => {
    const [alone, mail] = [new Scene().knows(0, "stonecutting"), new Mail("mounted").rounds()];
    alone.unit(0, "worker", HOMES[0]);
    alone.home().built.push({ id: "monument", hex: HOMES[0] }, { id: "walls", hex: HOMES[0] });
    const advice = () => adviseItem(alone.view(), alone.home())?.id;
    expect(isPostBuilding(advice() ?? "worker")).toBe(false);
    alone.meet();
    expect(advice()).toBe("messengerHut");
    expect(postWorth(mail.view(), "messengerHut")).toBe(0);
    expect(postWorth(mail.knows(0, "engineering").view(), "messengerHut")).toBeGreaterThan(0);
  });
});

test("a map on its way, and a line on the top bit of the ground, are saved whole", () => {
  const { world } = new Mail("runner").line().rounds(2);
  const loaded = clansGame.unpack(JSON.parse(JSON.stringify(clansGame.pack(world))));
  expect([loaded.pouches, loaded.hexes]).toEqual([world.pouches, world.hexes]);
  expect(() => checkInvariants({ ...world, pouches: [] })).toThrow();
});
