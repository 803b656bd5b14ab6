import { Fingers } from "./input/fingers";
import { firstWalkDone, fixSeed, nearestFog } from "./input/opening";
import { expect, test } from "./support";

test("a newcomer plays the opening by touch alone", async ({ launch }) => {
  const game = await launch({ settings: {} });
  const fingers = await Fingers.on(game.page);
  const tapButton = async (name: string | RegExp) => {
    await game.button(name).click({ trial: true });
    const { x, y, width, height } = (await game.button(name).boundingBox())!;
    await fingers.tap({ x: x + width / 2, y: y + height / 2 });
  };

  await fixSeed(game);
  await tapButton("New expedition");
  await game.onMap();
  await tapButton("Got it!");
  await tapButton("Skip the guide");
  await expect(game.page.getByRole("region", { name: "Guide" })).toBeHidden();

  const start = await game.view();
  await fingers.tap(await game.pointOf(nearestFog(start)));
  const view = await firstWalkDone(game, start);

  await tapButton("Pause");
  const node = view.nodes.find(({ kind }) => kind === "iron")!;
  await fingers.tap(await game.pointOf(node.tile));
  await game.until((now) => now.workers[0]?.node === node.id);

  const waypoint = start.camp - 7;
  await fingers.hold(await game.pointOf(waypoint), () =>
    game.until((now) =>
      now.cartographers[0]!.orders.some((order) => order.kind === "go" && order.tile === waypoint),
    ),
  );

  const camp = await game.pointOf(start.camp);
  await fingers.slide([{ x: 400, y: 300 }], [{ x: 520, y: 340 }]);
  await expect.poll(() => game.pointOf(start.camp)).toEqual({ x: camp.x + 120, y: camp.y + 40 });

  const tileWidth = async () => (await game.pointOf(1)).x - (await game.pointOf(0)).x;
  const before = await tileWidth();
  await fingers.pinch({ x: 600, y: 300 }, 100, 150);
  await expect.poll(async () => Math.round((10 * (await tileWidth())) / before)).toBe(15);
});
