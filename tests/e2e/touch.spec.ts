import { firstWalkDone, fixSeed, nearestFog } from "./input/opening";
import { expect, test } from "./support";

type Point = { x: number; y: number };

test("a newcomer plays the opening by touch alone", async ({ launch }) => {
  const game = await launch({ settings: {} });
  const session = await game.page.context().newCDPSession(game.page);
  await session.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 2 });
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  // Sent together, so that a slow machine never turns a tap into a long press.
  const tap = (point: Point) => Promise.all([touch("touchStart", point), touch("touchEnd")]);
  const slide = (from: Point[], to: Point[]) =>
    Promise.all([touch("touchStart", ...from), touch("touchMove", ...to), touch("touchEnd")]);
  const tapButton = async (name: string | RegExp) => {
    await game.button(name).click({ trial: true });
    const { x, y, width, height } = (await game.button(name).boundingBox())!;
    await tap({ x: x + width / 2, y: y + height / 2 });
  };

  await fixSeed(game);
  await tapButton("New expedition");
  await game.onMap();
  await tapButton("Got it!");
  await tapButton("Skip the guide");
  await expect(game.page.getByRole("region", { name: "Guide" })).toBeHidden();

  const start = await game.view();
  await tap(await game.pointOf(nearestFog(start)));
  const view = await firstWalkDone(game, start);

  await tapButton("Pause");
  const node = view.nodes.find(({ kind }) => kind === "iron")!;
  await tap(await game.pointOf(node.tile));
  await game.until((now) => now.workers[0]?.node === node.id);

  const waypoint = start.camp - 7;
  await touch("touchStart", await game.pointOf(waypoint));
  await game.until((now) =>
    now.cartographers[0]!.orders.some((order) => order.kind === "go" && order.tile === waypoint),
  );
  await touch("touchEnd");

  const camp = await game.pointOf(start.camp);
  await slide([{ x: 400, y: 300 }], [{ x: 520, y: 340 }]);
  await expect.poll(() => game.pointOf(start.camp)).toEqual({ x: camp.x + 120, y: camp.y + 40 });

  const tileWidth = async () => (await game.pointOf(1)).x - (await game.pointOf(0)).x;
  const before = await tileWidth();
  const apart = (reach: number) => [-reach, reach].map((offset) => ({ x: 600 + offset, y: 300 }));
  await slide(apart(100), apart(150));
  await expect.poll(async () => Math.round((10 * (await tileWidth())) / before)).toBe(15);
});
