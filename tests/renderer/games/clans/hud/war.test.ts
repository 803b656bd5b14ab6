// @vitest-environment happy-dom
// Formations, patrols and the results of fights, as the panels and the hand give them.
import { expect, test } from "vitest";
import { waitingIn } from "#games/clans/rulebook/waiting";
import { perform } from "#input/actions";
import { Hand } from "#screens/clans/controls/hand";
import { Playback } from "#screens/clans/effects/playback";
import { find, numbersIn, textOf } from "#tests/renderer/games/cards";
import { type Scene, at } from "#tests/sim-worker/games/clans/scene";
import { Table, soloScene } from "./table";

const FOE = at(10, 6);

/** Two warriors and an archer, side by side. */
function company(scene: Scene) {
  return [
    scene.unit(0, "warrior", at(8, 6)),
    scene.unit(0, "warrior", at(7, 7)),
    scene.unit(0, "archer", at(7, 6)),
  ];
}

function linked(scene: Scene) {
  const [first, ...rest] = company(scene);
  for (const { id } of rest) scene.give({ type: "link", unit: id, partner: first.id });
  return [first, ...rest];
}

async function tableWithHand(scene: Scene) {
  const table = await Table.over(scene);
  const hand = new Hand(table.context, table.context.stage.value!, new Playback(() => true));
  return { table, hand, key: (action) => table.settle(() => perform(action)) };
}

test("neighbours are linked at two presses, and then wait for one order", async () => {
  const scene = soloScene();
  const soldiers = company(scene);
  const { table, key } = await tableWithHand(scene);
  await table.select(soldiers[0]);
  await key("link");
  await key("link");
  expect(textOf(table.part("selection")!)).toMatch(
    /Line of 3.*300\/300.*share their wounds.*3 strike as 2\.3/,
  );
  expect(textOf(table.part("waiting")!)).toContain("Line of 3 needs orders");
  expect(table.orders().join(" ")).toMatch(/^Move Volley Wait Defend Patrol Advance \(Link\) Unlink/);

  await key("shapeWedge");
  await key("fortify");
  expect(scene.world.formations).toMatchObject([{ shape: "wedge", duty: { kind: "defend" } }]);
  expect(waitingIn(scene.view()).filter(({ kind }) => kind === "orders")).toEqual([]);
  expect(table.selection).toBeNull();
});

test("a press selects a formation, and a second the soldier, who can then be unlinked", async () => {
  const scene = soloScene();
  const [, , archer] = linked(scene);
  const { table, hand, key } = await tableWithHand(scene);
  await table.settle(() => table.context.select(null));
  await table.settle(() => hand.click(archer.hex));
  expect(table.context.formation.value?.id).toBe(archer.formation);
  await table.settle(() => hand.singleOut(archer.hex));
  expect([table.context.formation.value, table.context.unit.value?.id]).toEqual([undefined, archer.id]);
  await key("unlink");
  expect(archer).toMatchObject({ formation: null, autoJoin: false });
  await table.settle(() => find(table.page, "[role=switch]").click());
  expect(archer.autoJoin).toBe(true);
});

test("a march leaves each member where its ghost stood", async () => {
  const scene = soloScene();
  const soldiers = linked(scene);
  const { table, hand } = await tableWithHand(scene);
  await table.select(soldiers[0]);
  hand.pointAt(at(12, 4));
  const ghosts = hand.aim.value.march.halts[0].members.map(({ unit }) => unit.hex);
  expect(ghosts).not.toEqual(soldiers.map(({ hex }) => hex));
  await table.settle(() => hand.order(at(12, 4)));
  expect(soldiers.map(({ hex }) => hex)).toEqual(ghosts);
});

test("a patrol is clicked out, for a soldier and for a formation, and a rally point is set and taken up", async () => {
  const scene = soloScene();
  const [[leader], guard] = [linked(scene), scene.unit(0, "warrior", at(14, 10))];
  const { table, hand, key } = await tableWithHand(scene);
  for (const unit of [guard, leader]) {
    await table.select(unit);
    await key("patrol");
    for (const hex of [at(12, 2), at(14, 4), at(14, 4)]) await table.settle(() => hand.click(hex));
  }
  expect(guard.waypoints).toEqual([at(12, 2), at(14, 4), guard.hex]);
  expect(scene.world.formations[0].duty.waypoints).toEqual([at(12, 2), at(14, 4), at(8, 6)]);

  await table.settle(() => table.context.select({ kind: "city", id: scene.home().id }));
  await table.settle(() => hand.order(at(5, 5)));
  expect(scene.home().rally).toBe(at(5, 5));
  await table.settle(() => hand.order(at(5, 5)));
  expect(scene.home().rally).toBeNull();
});

test("a volley and its charge leave one card, which tells the truth and goes with the next order", async () => {
  const scene = soloScene().war();
  const [soldiers, foe] = [linked(scene), scene.unit(1, "halberdier", FOE)];
  const { table, hand, key } = await tableWithHand(scene);
  await table.select(soldiers[0]);
  await table.settle(() => hand.order(FOE));
  expect(table.context.fights.reports.value.map(({ blows }) => blows.length)).toEqual([2]);
  const taken = soldiers.reduce((sum, { health }) => sum + 100 - health, 0);
  expect(numbersIn(textOf(table.part("fight-result")!))).toEqual(
    expect.arrayContaining([-taken, foe.health - 100]),
  );

  await key("openFight");
  const whole = textOf(table.part("whole-result")!);
  for (const { health, experience } of soldiers) expect(whole).toContain(`+${experience} 100 to ${health}`);
  expect(whole).toMatch(/The volley dealt \d+.*The charge dealt \d+.*2 strike as 1\.7/);
  await table.press("Back to the map");
  await table.settle(() => table.context.giveAndSee({ type: "research", tech: "mining" }));
  expect(table.part("fight-result")).toBeNull();
});

test("a kill tells of its spoils", async () => {
  const scene = soloScene().war();
  scene.clan(1).treasures = ["runeAxe"];
  scene.unit(1, "warrior", FOE, { health: 1, treasure: "runeAxe" });
  const reaver = scene.unit(0, "reaver", at(9, 6));
  const { table, hand } = await tableWithHand(scene);
  await table.select(reaver);
  await table.settle(() => hand.order(FOE));
  expect(textOf(table.part("fight-result")!)).toMatch(
    new RegExp(`^Victory.*${scene.clan().gold} Gold plundered.*Rune Axe`),
  );
});

test("an enemy's attack leaves no card, and opens from the news", async () => {
  const scene = soloScene().war();
  const [ours, theirs] = [scene.unit(0, "warrior", at(9, 6)), scene.unit(1, "archer", FOE)];
  const table = await Table.over(scene);
  await table.settle(() =>
    scene.endTurn().give({ type: "attack", unit: theirs.id, target: ours.hex }).endTurn(),
  );
  expect(table.part("fight-result")).toBeNull();
  await table.press("See the fight");
  expect(textOf(find(table.page, "dialog"))).toMatch(
    new RegExp(`Under fire.*Archer.*Warrior.*100 to ${ours.health}`),
  );
});
