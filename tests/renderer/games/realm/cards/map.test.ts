// @vitest-environment happy-dom
// Every figure on the panel of a thing on the map, or in the slip over it, is held to what then happens there.
import { describe, expect, test } from "vitest";
import { keysOf } from "#core/objects";
import { CHRONICLE } from "#games/realm/content/history";
import { SITE_KINDS } from "#games/realm/content/places";
import { CHARTED_GATES } from "#games/realm/content/progress";
import { FOG } from "#games/realm/content/threats";
import { WEATHER_KINDS } from "#games/realm/content/weather";
import { isVillage } from "#games/realm/content/wilds";
import { MOST_COUNT } from "#games/realm/state/entities";
import { ChronicleTab } from "#screens/realm/history/chronicle-tab";
import { AimTip } from "#screens/realm/panels/aim-tip";
import { toUnlock } from "#screens/realm/panels/descriptions";
import { AscensionDialog } from "#screens/realm/panels/dialogs/ascension";
import { BeaconDialog } from "#screens/realm/panels/dialogs/beacon";
import { Sky } from "#screens/realm/panels/hud/sky";
import { Toolbar } from "#screens/realm/panels/hud/toolbar";
import { TorchShop } from "#screens/realm/panels/hud/torch-shop";
import { refusalText } from "#screens/realm/panels/refusal-text";
import { factIn, figuresOf, numbersIn, textOf } from "#tests/renderer/games/cards";
import {
  CAMP,
  EVERYWHERE,
  Scene,
  about,
  around,
  at,
  block,
  nearest,
} from "#tests/sim-worker/games/realm/scene";
import { english } from "#tests/support/english";
import { Desk, coinsIn, takings, toATenth } from "./desk";
import { DRESSINGS } from "./dressings";
import { AFIELD, GAUGES, firstBlow, heldReach, towerAfield } from "./gauges";

const reachIs = (tiles: number) => about(tiles, 0.35);
const toASecond = (seconds: number) => about(seconds, 0.5);
/** A long way, over ground of every kind. */
const ROUGH = { forest: block(3, 9), mountain: block(15, 17), water: block(11, 12) };

/** Reads the slip, which shows at once with any tool in hand, then gives the command for the price on it. */
async function aimAndAct(scene: Scene, tile: number, command) {
  const desk = new Desk(scene);
  desk.context.tool.value = { kind: "hint" };
  desk.context.aim.value = { tile, target: null, command, verdict: scene.run.consider(command) };
  await desk.show(AimTip);
  const slip = document.querySelector("[role=tooltip]")!.cloneNode(true) as Element;
  desk.context.aim.value = null;
  const price = textOf(slip).includes("Cost") ? coinsIn(factIn(slip, "Cost")) : {};
  expect(await takings(scene, () => scene.give(command))).toEqual(toATenth(price, -1));
  return slip;
}

/** From one payment to the next. */
async function nextTrip(scene: Scene) {
  scene.untilHeard("paid");
  let seconds = 0;
  const pay = await takings(scene.fund({ torches: 0 }), () => (seconds = scene.untilHeard("paid")));
  return { pay, seconds };
}

describe.each(DRESSINGS)("on %s", (_, begin) => {
  async function expectTowerPanel(desk: Desk) {
    const { scene } = desk;
    const page = await desk.select({ kind: "tower", id: scene.idAt(AFIELD) });
    const [[influence], [torches]] = [figuresOf(page, "Influence"), figuresOf(page, "Torches")];
    const earned = await takings(scene, () => scene.wait(10));
    expect((earned.influence ?? 0) / 10).toBeCloseTo(influence, 2);
    expect((earned.torches ?? 0) / 10).toBeCloseTo(torches, 2);
    return desk.settle();
  }

  test("a tower's panel gives what it earns and burns, whether lit or dark, and the price of relighting", async () => {
    const desk = new Desk(towerAfield(begin, "mountain").scene);
    const page = await expectTowerPanel(desk);
    expect(heldReach(desk.scene, AFIELD)).toEqual(reachIs(figuresOf(page, "Reach in tiles")[0]));
    expect(await takings(desk.scene, () => desk.press(desk.button("Douse")))).toEqual({});
    await expectTowerPanel(desk);
    await desk.buy(desk.button("Relight"));
    await expectTowerPanel(desk);
  });

  test("improving a tower gives the reach and the Influence that it said", async () => {
    const { scene, tower } = towerAfield(begin);
    scene.give({ type: "forkTower", tower: tower.id, fork: "wide" }).wait(1);
    const desk = new Desk(scene);
    await desk.select({ kind: "tower", id: tower.id });
    const influence = () => scene.gain("influence", () => scene.wait(10)) / 10;
    for (let level = 0; level < 4; level++) {
      const tip = await desk.hover(desk.button("Improve"));
      const was = [heldReach(scene, AFIELD), influence()];
      const [promised] = numbersIn(textOf(desk.button("Improve")));
      await desk.buy(desk.button("Improve"));
      const is = [heldReach(scene, AFIELD), influence()];
      expect(is[0]).toEqual(reachIs(promised));
      expect([was[0], is[0]]).toEqual(figuresOf(tip, "Reach in tiles").map(reachIs));
      expect([was[1], is[1]]).toEqual(figuresOf(tip, "Influence").map((rate) => about(rate, 0.001)));
      expect([is[0] - was[0]]).toEqual(numbersIn(textOf(tip.querySelector("p")!)).map(reachIs));
    }
  });

  test("the slip for a new tower gives its price, the ground that it holds and its upkeep", async () => {
    const scene = begin()
      .chart(block(0, 9, -9, 3))
      .clear([at(6)]);
    const held = () =>
      EVERYWHERE.filter((tile) => scene.dismissHero().ground(tile) === "held" && tile > at(0, -12));
    const before = around(CAMP, 3);
    const slip = await aimAndAct(scene, at(6), { type: "buildTower", tile: at(6) });
    scene.dismissHero().wait(2);
    expect(scene.cost("torches", () => scene.wait(10)) / 10).toBeCloseTo(figuresOf(slip, "Upkeep")[0], 2);
    expect(held().filter((tile) => !before.includes(tile))).toHaveLength(
      figuresOf(slip, "New tiles held")[0],
    );
  });

  test.each(["herbs", "wood", "amber"] as const)(
    "a worker sent to %s brings the load promised, as often, and more once it is improved",
    async (kind) => {
      const scene = begin({ ...ROUGH, nodes: [[kind, AFIELD]] }).keep(block(0, 17));
      const slip = await aimAndAct(scene, AFIELD, { type: "assignWorker", tile: AFIELD });
      const trip = await nextTrip(scene);
      expect(trip.pay).toEqual(toATenth(coinsIn(factIn(slip, "Each load"))));
      expect(trip.seconds).toEqual(toASecond(figuresOf(slip, "Round trip")[0]));

      const desk = new Desk(scene);
      const page = await desk.select({ kind: "node", id: scene.idAt(AFIELD) });
      expect(trip.pay).toEqual(toATenth(coinsIn(factIn(page, "Each load"))));
      const promised = coinsIn(
        factIn(await desk.hover(desk.button("Improve")), "Each load").lastElementChild!.lastElementChild!,
      );
      await desk.buy(desk.button("Improve"));
      expect((await nextTrip(scene)).pay).toEqual(toATenth(promised));
      await desk.buy(desk.button("Add a worker"));
    },
  );

  test.each(["smiths", "chandlers"] as const)(
    "a route to the %s pays what was promised, as often, at every level",
    async (kind) => {
      const scene = begin({ ...ROUGH, sites: [[kind, AFIELD]], nodes: [["iron", at(-17)]] }).keep(
        block(-17, 17),
      );
      scene.stand(AFIELD - 1).investigate(AFIELD);
      const desk = new Desk(scene);
      const wares = coinsIn(
        factIn(await desk.select({ kind: "site", id: scene.idAt(AFIELD) }), "Wares each trip"),
      );
      const road = scene.openRoute(CAMP, at(-17));
      const bare = await nextTrip(scene);
      scene.give({ type: "closeRoute", route: road.id });

      const slip = await aimAndAct(scene, AFIELD, { type: "openRoute", from: CAMP, to: AFIELD });
      let trip = await nextTrip(scene);
      expect(trip.pay).toEqual(toATenth(coinsIn(factIn(slip, "Each trip"))));
      expect(trip.pay).toEqual(toATenth({ ...wares, gold: bare.pay.gold + (wares.gold ?? 0) }));
      expect(trip.seconds).toEqual(toASecond(figuresOf(slip, "Round trip")[0]));

      await desk.select({ kind: "route", id: scene.realm.routes[0]!.id });
      for (let level = 0; level < (kind === "smiths" ? 7 : 1); level++) {
        const tip = await desk.hover(desk.button("Improve"));
        expect(trip.seconds).toEqual(about(figuresOf(tip, "Round trip")[0], 0.01));
        await desk.buy(desk.button("Improve"));
        trip = await nextTrip(scene);
        expect(trip.seconds).toEqual(about(figuresOf(tip, "Round trip").at(-1), 0.01));
        expect(trip.pay).toEqual(
          toATenth(coinsIn(factIn(tip, "Each trip").lastElementChild!.lastElementChild!)),
        );
        expect(trip.pay).toEqual(toATenth(coinsIn(factIn(desk.page, "Each trip"))));
      }
      await desk.buy(desk.button("Add a merchant"));
    },
  );

  test.each(SITE_KINDS)("a %s pays what it said, takes as long, and holds as far", async (kind) => {
    const scene = begin({ sites: [[kind, AFIELD, 2]] })
      .chart(around(AFIELD, 11))
      .stand(AFIELD - 1);
    // A site that is not ready raises no ambush, which would break the work off.
    const readyAt = kind === "lighthouse" ? MOST_COUNT : 0;
    Object.assign(scene.fund({ torches: 0 }).realm.sites[0]!, { hidden: false, readyAt });
    const site = scene.idAt(AFIELD);
    const desk = new Desk(scene);
    const page = await desk.select({ kind: "site", id: site });
    const reward = coinsIn(factIn(page, isVillage(kind) ? "Welcoming gift" : "Pays"));
    const slip = await aimAndAct(scene, AFIELD, scene.order({ kind: "investigate", site }));
    let seconds = 0;
    expect(await takings(scene, () => (seconds = scene.untilHeard("investigated")))).toEqual(
      toATenth(reward),
    );
    expect(coinsIn(factIn(slip, "Pays"))).toEqual(reward);
    expect(seconds).toEqual(toASecond(figuresOf(slip, "Takes")[0]));

    await desk.settle();
    const [reach = 0] = textOf(page).includes("Reach") ? figuresOf(page, "Reach in tiles") : [];
    expect(heldReach(scene.dismissHero().wait(75), AFIELD)).toEqual(reachIs(reach));
  });

  test("the camp's panel gives its Torches and reach, and the price of a hire", async () => {
    const desk = new Desk(begin());
    const page = await desk.select({ kind: "camp" });
    expect(GAUGES.campTorches!(begin)).toBeCloseTo(figuresOf(page, "Torches")[0], 2);
    expect(heldReach(desk.scene, CAMP)).toEqual(reachIs(figuresOf(page, "Reach in tiles")[0]));
    await desk.buy(desk.button("Hire"));
    await desk.buy(desk.button("Hire"));
  });

  test("the prices on bare ground, the tool bar and the Torch drawer are what is taken", async () => {
    const scene = begin({ forest: [at(1)] });
    const desk = new Desk(scene);
    for (const [tile, deed] of [
      [at(20), "Buy a hint"],
      [at(2), "Build a tower"],
      [at(1), "Cut wood"],
    ] as const) {
      await desk.select({ kind: "tile", tile });
      await desk.buy(desk.button(deed));
    }
    await desk.show(Toolbar);
    for (const [tool, type, tile] of [
      ["Worker", "assignWorker", at(1)],
      ["Tower", "buildTower", at(-2)],
    ] as const) {
      const price = coinsIn(desk.button(tool));
      expect(await takings(scene, () => scene.give({ type, tile }))).toEqual(toATenth(price, -1));
    }
    await desk.press((await desk.show(TorchShop)).querySelector("button")!);
    for (const lot of ["One lot", "A handful"]) {
      await desk.buy(desk.button(lot), { torches: numbersIn(textOf(desk.button(lot)))[0] });
    }
  });

  test("a shadow strikes as hard as its panel says, and the fight goes no worse than forecast", async () => {
    const scene = begin().buy("combatTraining");
    const shadow = scene.summon(at(1));
    const desk = new Desk(scene);
    const page = await desk.select({ kind: "shadow", id: shadow.id });
    const [[damage], [seconds], [hpLost, hp]] = ["Shadows' damage", "The fight takes", "Health it costs"].map(
      (name) => figuresOf(page, name),
    );
    await desk.press(desk.button("Attack"));
    const taken = scene.untilHeard("shadowBanished");
    expect(taken).toEqual(about(seconds - 0.5, 0.5));
    expect(hp - scene.hero.hp).toBeLessThanOrEqual(hpLost);
    expect(GAUGES.shadowDamage!(begin)).toBe(damage);
  });

  test("a lair pays what its panel says", async () => {
    const scene = begin({ lairs: [at(2)] }).buy("combatTraining");
    const [lair] = scene.realm.lairs;
    const desk = new Desk(scene);
    const reward = coinsIn(factIn(await desk.select({ kind: "lair", id: lair!.id }), "Pays"));
    lair!.hp = 1;
    await desk.press(desk.button("Attack"));
    expect(await takings(scene, () => firstBlow(scene, lair!))).toEqual(toATenth(reward));
  });

  test("the surge lasts as long as the beacon's dialog says, and leaves the lights the ground that it says", async () => {
    const scene = begin().clear(nearest(0.8));
    for (const tile of [at(8), at(-8)]) scene.buildTower(tile);
    const text = textOf(await new Desk(scene.wait(1)).show(BeaconDialog, { onClose() {} }));
    const [surge] = numbersIn(/alive for \d+/.exec(text)![0]);
    const [lit] = numbersIn(/would hold \d+/.exec(text)![0]);
    scene.lightCalmBeacon().clear(nearest(0.8));
    scene.realm.land.wear.fill(1);
    const kept = scene.wait(0.25).realm.land.wear.filter((wear) => wear === 0).length;
    expect(kept).toBe(lit);
    expect(
      0.25 + scene.until(() => scene.realm.land.wear.fill(0) && scene.realm.beacon.state === "held"),
    ).toBe(surge);
  });

  test("Ascending pays what its dialog says", async () => {
    const scene = begin().buy("royalFunding").holdBeacon();
    const text = textOf(await new Desk(scene).show(AscensionDialog, { onClose() {} }));
    const said = (pattern: RegExp) => numbersIn(pattern.exec(text)![0]);
    const before = scene.purse("cp");
    const after = scene.give({ type: "ascend" }).purse("cp");
    expect(said(/You will earn.*?and will have [\d,]+/)).toEqual([after - before, before, after]);
  });
});

test.each(keysOf(CHARTED_GATES))("%s opens at the share of the map that it says", (unlock) => {
  const [share] = numbersIn(toUnlock(unlock));
  const opensAt = (charted: number) =>
    new Scene({ newcomer: true }).chart(nearest(charted)).wait(1).view.unlocked.includes(unlock);
  expect([opensAt(share - 0.002), opensAt(share)]).toEqual([false, true]);
});

test.each([
  ["knowledge", "knowledge"],
  ["towers", "gold"],
  ["scout", "knowledge"],
  ["mapper", "knowledge"],
  ["explorer", "knowledge"],
] as const)("%s opens at the %s that it says", (unlock, currency) => {
  const [amount] = numbersIn(toUnlock(unlock));
  const opensAt = (have: number) =>
    new Scene({ newcomer: true })
      .fund({ [currency]: have })
      .wait(1)
      .view.unlocked.includes(unlock);
  expect([opensAt(amount - 1), opensAt(amount)]).toEqual([false, true]);
});

test("the vane's tooltip gives how much sooner and later the wind has ground fade", async () => {
  const patch = block(10, 20, -3, 3);
  const timeToFade = (strength: number, tile: number) => {
    const scene = new Scene().keep(patch).blow(0, strength);
    scene.realm.land.locked[tile] = 0;
    return scene.untilLost(tile) - FOG.fadeSeconds;
  };
  const desk = new Desk(new Scene().blow(0, 2));
  const tip = await desk.hover((await desk.show(Sky)).querySelector("[role=img][tabindex]")!);
  for (const [name, tile] of [
    ["Fading, facing the wind", at(10)],
    ["Fading, in the lee", at(20)],
  ] as const) {
    expect(timeToFade(0, tile) / timeToFade(2, tile)).toEqual(about(figuresOf(tip, name)[0], 0.02));
  }
});

test.each(WEATHER_KINDS)("%s lasts as long as its tooltip says", async (kind) => {
  const scene = new Scene({ forest: block(10, 14, -2, 2) }).keep(block(10, 14, -2, 2)).bring(kind);
  const desk = new Desk(scene);
  const tip = await desk.hover([...(await desk.show(Sky)).querySelectorAll("[data-state]")].at(-1)!);
  expect(scene.untilHeard("weatherEnded")).toBe(figuresOf(tip, "Lasts")[0]);
});

test("a refusal for having too many gives the number that there are", () => {
  const scene = new Scene({ nodes: [["iron", at(6)]] }).keep(block(0, 6));
  const route = scene.openRoute(CAMP, at(6)).id;
  for (const [command, many] of [
    [{ type: "hireCartographer" }, "cartographers"],
    [{ type: "addMerchant", route }, "merchants"],
  ] as const) {
    let refusal;
    while (!(refusal = scene.run.order(command)));
    expect(numbersIn(refusalText(refusal))).toEqual([scene.realm[many].length]);
  }
});

test("a line of the chronicle selects the route that it tells of, and nothing once that is closed", async () => {
  const scene = new Scene({
    forest: EVERYWHERE,
    nodes: [
      ["iron", at(8)],
      ["iron", at(4)],
      ["iron", at(14)],
    ],
  }).keep(block(0, 14));
  const longer = scene.openRoute(CAMP, at(14));
  const route = scene.wait(CHRONICLE.repeatSeconds + 1).openRoute(CAMP, at(8));
  const desk = new Desk(scene);
  await desk.show(ChronicleTab);
  const visitNewest = async () => (
    await desk.press(desk.button(english.seeing.notes.routeOpened)),
    desk.context.selection.value
  );
  expect(await visitNewest()).toEqual({ kind: "route", id: route.id });

  for (const { id } of [route, longer]) scene.give({ type: "closeRoute", route: id });
  await desk.settle();
  expect(await visitNewest()).toBeNull();
});
