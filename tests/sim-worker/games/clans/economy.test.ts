import { expect, test } from "vitest";
import { foodToGrow } from "#games/clans/content/cities";
import { IMPROVEMENT_IDS } from "#games/clans/content/improvements";
import { TECH_IDS } from "#games/clans/content/techs";
import { cityLedger } from "#games/clans/rulebook/city";
import { goldenAgePrice, happinessOf } from "#games/clans/rulebook/happiness";
import { jobTurns } from "#games/clans/rulebook/jobs";
import { previewGovernment, previewJob, previewSite } from "#games/clans/rulebook/previews";
import { costOf, priceOf } from "#games/clans/rulebook/production";
import { techCost, turnsToLearn } from "#games/clans/rulebook/research";
import { routeStanding } from "#games/clans/rulebook/trade";
import { incomeOf } from "#games/clans/rulebook/treasury";
import { hexYields } from "#games/clans/rulebook/yields";
import { HOMES, Scene, at } from "./scene";

const NEXT_DOOR = at(3, 2);

function ledgerOf(scene: Scene, { id } = scene.home()) {
  const view = scene.view(0);
  return cityLedger(
    view,
    view.ownCities.find((city) => city.id === id)!,
  );
}

const less = (after, before) =>
  Object.fromEntries(Object.keys(after).map((id) => [id, after[id] - before[id]]));
const queue = (scene: Scene, item: string, hex: number | null = null, city = scene.home()) =>
  scene.try({ type: "enqueue", city: city.id, item, hex });

test("a city cannot be founded near another, nor on another's land", () => {
  const scene = new Scene();
  const found = (hex: number) => scene.try({ type: "found", unit: scene.unit(0, "founder", hex).id });
  expect(found(at(5, 2))).toEqual({ reason: "tooNear", spacing: 4 });
  expect(found(at(18, 11))).toEqual({ reason: "tooNear", spacing: 4 });
  expect(found(at(6, 2))).toBeNull();
});

test("a turn gathers exactly what the ledger showed, and food that is left over is kept", () => {
  const scene = new Scene();
  const city = Object.assign(scene.home(), { size: 3, food: foodToGrow(3) - 1 });
  queue(scene, "worker");
  const [{ yields, growth }, income] = [ledgerOf(scene), incomeOf(scene.view())];
  scene.endTurn();
  expect(city).toMatchObject({
    size: 4,
    food: growth - 1,
    production: yields.production,
    culture: yields.culture,
  });
  expect(scene.clan()).toMatchObject({ gold: income.gold, science: income.science });
});

test("a pinned hex is worked, however poor, and a focus never starves a city that could be fed", () => {
  const scene = new Scene()
    .paint({ biome: "snow" }, NEXT_DOOR)
    .paint({ relief: "mountain" }, at(1, 2), at(1, 1), at(2, 1));
  const city = Object.assign(scene.home(), { size: 3 });
  scene.give({ type: "setFocus", city: city.id, focus: "production" });
  expect(ledgerOf(scene).growth).toBe(0);
  scene.give({ type: "pin", city: city.id, hex: NEXT_DOOR, pinned: true });
  expect(ledgerOf(scene).posts.map(({ hex }) => hex)).toContain(NEXT_DOOR);
  expect(ledgerOf(scene).growth).toBe(0);
});

test("production that is left over goes to the next item, and a change of plan loses none", () => {
  const scene = new Scene();
  const city = Object.assign(scene.home(), { production: 100 });
  queue(scene, "founder");
  queue(scene, "warrior");
  scene.give({ type: "prioritise", city: city.id, index: 1 });
  const left = 100 + ledgerOf(scene).yields.production - costOf(scene.view(), "warrior");
  scene.endTurn();
  expect(city).toMatchObject({ production: left, queue: [{ id: "founder" }] });
});

test("a founder takes a citizen, and waits for one", () => {
  const scene = new Scene();
  const city = Object.assign(scene.home(), { production: 500 });
  queue(scene, "founder");
  scene.rounds(1);
  expect(city.queue).toHaveLength(1);
  city.size = 3;
  scene.rounds(1);
  expect([city.size, city.queue]).toEqual([2, []]);
});

test("buying costs what was shown, spends what was stored, and is not for wonders", () => {
  const scene = new Scene().knows(0, "stonecutting");
  const city = Object.assign(scene.home(), { production: 10 });
  queue(scene, "warrior");
  queue(scene, "standingStones", NEXT_DOOR);
  const price = priceOf(scene.view(), city, 0);
  expect(scene.try({ type: "buy", city: city.id, index: 0 })).toEqual({ reason: "needsGold", gold: price });
  scene.clan().gold = 5000;
  expect(scene.try({ type: "buy", city: city.id, index: 1 })).toEqual({ reason: "cannotBuy" });
  scene.give({ type: "buy", city: city.id, index: 0 });
  expect([scene.clan().gold, city.production]).toEqual([5000 - price, 0]);
});

test("a building's preview is what it then gives, neighbours and the lost hex counted", () => {
  const scene = new Scene()
    .knows(0, "runes")
    .paint({ relief: "mountain" }, at(4, 2))
    .paint({ works: "farm" }, NEXT_DOOR);
  scene.clan().gold = 5000;
  const [view, before] = [scene.view(), ledgerOf(scene).yields];
  const preview = previewSite(view, view.ownCities[0], "library", NEXT_DOOR);
  expect(preview).toMatchObject({
    gains: { science: 3 },
    neighbours: [at(4, 2)],
    replaces: "farm",
    yields: { food: -1 },
  });
  queue(scene, "library", NEXT_DOOR);
  scene.give({ type: "buy", city: scene.home().id, index: 0 });
  expect(less(ledgerOf(scene).yields, before)).toEqual(preview.yields);
});

test("a hex has room for three buildings or one wonder, those that are queued counted", () => {
  const scene = new Scene().knows(0, "husbandry", "brewing", "runes", "stonecutting");
  for (const id of ["monument", "granary", "aleHall"]) expect(queue(scene, id, HOMES[0])).toBeNull();
  expect(queue(scene, "library", HOMES[0])).toEqual({ reason: "noRoom" });
  expect(queue(scene, "walls", HOMES[0])).toBeNull();
  expect(queue(scene, "standingStones", NEXT_DOOR)).toBeNull();
  expect(queue(scene, "library", NEXT_DOOR)).toEqual({ reason: "noRoom" });
});

test("of two who finish a wonder, the first has it, and the other keeps all their work", () => {
  const scene = new Scene().knows(0, "stonecutting").knows(1, "stonecutting");
  for (const seat of [0, 1])
    Object.assign(scene.home(seat), {
      production: 500,
      queue: [{ id: "standingStones", hex: HOMES[seat] + 1 }],
    });
  scene.endTurn();
  expect([scene.home(0).built.length, scene.home(1).built.length]).toEqual([1, 0]);
  expect(scene.home(1)).toMatchObject({ production: 500, queue: [] });
  expect(scene.notes(1, "itemDropped")).toMatchObject([{ amount: 500 }]);
  expect(scene.notes(1, "wonderBuilt")).toEqual([{ type: "wonderBuilt", subject: "wonders.standingStones" }]);
});

const GROUNDS = {
  mine: { relief: "hills" },
  quarry: { resource: "stone" },
  lumberMill: { forest: true },
  plantation: { resource: "hops" },
  pasture: { resource: "goats" },
  manaWell: { biome: "ashland" },
  irrigation: { biome: "desert", rivers: 1 },
  windbreak: { biome: "steppe" },
  terraceFarming: { relief: "hills" },
  huntingGrounds: { forest: true },
  drainage: { biome: "marsh" },
  deforestation: { forest: true },
  semaphoreTower: { relief: "hills" },
};

test.each(IMPROVEMENT_IDS)("%s takes the turns that were shown, and gives what was previewed", (job) => {
  const scene = new Scene()
    .knows(0, ...TECH_IDS)
    .paint(GROUNDS[job] ?? {}, NEXT_DOOR)
    .paint({ works: "farm" }, at(2, 1));
  const worker = scene.unit(0, "worker", NEXT_DOOR);
  const [view, ground] = [scene.view(), scene.ground(NEXT_DOOR)];
  scene.give({ type: "work", unit: worker.id, job }).rounds(jobTurns(view, job) - 1);
  expect(scene.ground(NEXT_DOOR)).toBe(ground);
  scene.rounds(1);
  expect(scene.ground(NEXT_DOOR)).not.toBe(ground);
  expect(less(hexYields(scene.view(), NEXT_DOOR), hexYields(view, NEXT_DOOR))).toEqual(
    previewJob(view, NEXT_DOOR, job).gains,
  );
});

test("one deposit arms three soldiers, and losing it weakens them but takes none away", () => {
  const scene = new Scene().knows(0, "riding").paint({ resource: "iron", relief: "hills" }, NEXT_DOOR);
  expect(queue(scene, "cavalry")).toEqual({ reason: "needsResource", resource: "iron" });
  scene.paint({ works: "mine" }, NEXT_DOOR).clan().gold = 5000;
  for (let count = 0; count < 4; count++) expect(queue(scene, "cavalry")).toBeNull();
  for (let count = 0; count < 3; count++) scene.give({ type: "buy", city: scene.home().id, index: 0 });
  expect(scene.home().queue).toEqual([]);
  scene.paint({ pillaged: true }, NEXT_DOOR).endTurn();
  expect([scene.clan().shortages, scene.world.units.length]).toEqual([["iron"], 3]);
});

test("debt costs science and one soldier a turn, and the treasury stays at nothing", () => {
  const scene = new Scene();
  for (let x = 4; x < 14; x++) scene.unit(0, "forgeTitan", at(x, 7));
  expect(incomeOf(scene.view()).debt).toBeGreaterThan(10);
  scene.endTurn();
  expect(scene.clan()).toMatchObject({ gold: 0, science: 0 });
  expect([scene.world.units.length, scene.notes(0, "deserted").length]).toEqual([9, 1]);
});

test("a trade route needs a marketplace and an unbroken road to the capital", () => {
  const scene = new Scene();
  const city = scene.city(0, at(6, 2));
  const standing = () => routeStanding(scene.view(), city);
  expect(standing()).toBe("noMarket");
  city.built.push({ id: "marketplace", hex: city.hex });
  scene.paint({ road: true }, at(3, 2), at(5, 2));
  expect(standing()).toBe("noRoad");
  const { gold } = ledgerOf(scene, city).yields;
  scene.paint({ road: true }, at(4, 2));
  expect([standing(), ledgerOf(scene, city).yields.gold > gold]).toEqual(["open", true]);
});

test("each kind of luxury counts once, and an unhappy clan hardly grows", () => {
  const scene = new Scene();
  expect(happinessOf(scene.view()).total).toBe(9 - 3 - 1);
  scene.paint({ resource: "hops", works: "plantation" }, NEXT_DOOR, at(1, 2));
  expect(happinessOf(scene.view()).total).toBe(9);
  const { growth } = ledgerOf(scene);
  for (const x of [6, 10, 14]) scene.city(0, at(x, 2));
  expect(happinessOf(scene.view()).mood).toBe("grumbling");
  expect(ledgerOf(scene).growth).toBe(Math.round(growth / 4));
});

test("stored happiness buys a golden age, and the next costs more", () => {
  const scene = new Scene();
  const price = (scene.clan().cheer = goldenAgePrice(scene.clan()));
  scene.rounds(1);
  expect(scene.clan()).toMatchObject({ goldenTurns: 10, cheer: 5 });
  expect(ledgerOf(scene).percents.production).toContainEqual({ source: "lines.goldenAge", amount: 20 });
  expect(goldenAgePrice(scene.clan())).toBeGreaterThan(price);
  expect(scene.rounds(10).notes(0, "goldenAgeEnded")).toHaveLength(1);
});

test("borders take the richest hex first", () => {
  const scene = new Scene().paint({ resource: "gems" }, at(4, 2));
  scene.home().culture = 10;
  expect(scene.endTurn().ground(at(4, 2)).owner).toBe(0);
});

test("a far goal is reached by way of what it needs, and science is never lost", () => {
  const scene = new Scene().give({ type: "research", tech: "bronzeWorking" });
  const view = scene.view();
  scene.clan().science = techCost(view, "mining") + techCost(view, "bronzeWorking");
  expect(turnsToLearn(scene.view(), "bronzeWorking")).toBe(1);
  scene.endTurn();
  expect(scene.clan()).toMatchObject({
    techs: ["mining", "bronzeWorking"],
    researchGoal: null,
    science: incomeOf(view).science,
  });
  expect(scene.notes(0, "eraReached").map(({ subject }) => subject)).toEqual([
    "eras.founding",
    "eras.exploration",
  ]);
});

test("a government stands for its term", () => {
  const scene = new Scene().knows(0, "ancestorRites", "law").give({ type: "adopt", government: "monarchy" });
  expect(scene.rounds(1).try({ type: "adopt", government: "republic" })).toEqual({
    reason: "tooSoon",
    turns: 14,
  });
});

test("a treasure is crafted at a forge, once, and carried by one soldier", () => {
  const scene = new Scene().knows(0, "engineering");
  expect(queue(scene, "gateMaul")).toEqual({ reason: "needsBuilding", building: "forge" });
  Object.assign(scene.home(), { built: [{ id: "forge", hex: HOMES[0] }], production: 500 });
  queue(scene, "gateMaul");
  expect(queue(scene.rounds(1), "gateMaul")).toEqual({ reason: "alreadyHeld" });
  const equip = (hex: number) =>
    scene.try({ type: "equip", unit: scene.unit(0, "warrior", hex).id, treasure: "gateMaul" });
  expect([equip(at(9, 9)), equip(HOMES[0]), equip(NEXT_DOOR)]).toEqual([
    { reason: "notOwnLand" },
    null,
    { reason: "carriedByAnother" },
  ]);
});

test("a governor and an automated worker leave alone what was done by hand", () => {
  const scene = new Scene().knows(0, "coinage").paint({ works: "tradingPost" }, NEXT_DOOR);
  const city = scene.home();
  queue(scene, "warrior");
  scene.give({ type: "setGovernor", city: city.id, governed: true });
  scene.give({ type: "setOrder", unit: scene.unit(0, "worker", NEXT_DOOR).id, order: "automate" });
  expect(scene.rounds(1) && city.queue).toEqual([{ id: "warrior", hex: null }]);
  scene.rounds(30);
  expect(city.built).not.toEqual([]);
  expect(city.hexes.filter((hex) => scene.ground(hex).works === "farm").length).toBeGreaterThan(3);
  expect(scene.ground(NEXT_DOOR).works).toBe("tradingPost");
});

test("a city whose every hex is blockaded has only crafters", () => {
  const scene = new Scene().war();
  const city = scene.city(0, at(12, 6), { size: 3 });
  for (const hex of city.hexes.slice(1)) scene.unit(1, "warrior", hex);
  expect(cityLedger(scene.view(), city).posts.map(({ hex }) => hex)).toEqual([null, null, null]);
});

test("a government's preview is what adopting it then changes", () => {
  const scene = new Scene().knows(0, "law");
  scene.home().size = 9;
  for (const x of [4, 5, 6, 7, 8]) scene.unit(0, "berserker", at(x, 6));
  const [before, { yields }] = [incomeOf(scene.view()), previewGovernment(scene.view(), "republic")];
  const after = incomeOf(scene.give({ type: "adopt", government: "republic" }).view());
  expect([after.gold - before.gold, after.science - before.science]).toEqual([yields.gold, yields.science]);
  expect(yields).toSatisfy(({ gold, science }) => gold < 0 && science > 0);
});
