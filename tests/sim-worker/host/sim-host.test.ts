import { afterEach, expect, test, vi } from "vitest";
import { realmGame } from "../../../sim-worker/games/realm/definition";
import { Session } from "../../../sim-worker/host/session";
import { readSave } from "../../../sim-worker/save/save-file";
import { hostOnScreen } from "./hosting";

async function hosted() {
  const hosting = hostOnScreen();
  const { host, screen } = hosting;
  await host.found("Test", "realm", { seed: "host" });
  const order = {
    type: "order",
    unit: screen.view.cartographers[0]!.id,
    order: { kind: "go", tile: screen.view.camp + 7 },
  };
  return { ...hosting, order };
}

/** Ten seconds of walking into the fog, on a screen that draws this often. */
async function walked(framesPerSecond: number) {
  const { clock, host, screen, order } = await hosted();
  expect(host.order(order)).toBeNull();
  host.setSpeed(1);
  for (let frame = 1; frame <= 10 * framesPerSecond; frame++) {
    clock.run((frame * 1000) / framesPerSecond - clock.time);
    host.acknowledge();
  }
  return { host, screen };
}

afterEach(() => void vi.restoreAllMocks());

test("a run opens paused, and holds no timer while it is", async () => {
  const { clock, host } = await hosted();
  expect(clock.timers).toEqual([]);
  host.setSpeed(2);
  clock.run(1000);
  host.setSpeed(0);
  expect(clock.timers).toEqual([]);
  clock.run(60_000);
  host.setSpeed(1);
  clock.run(1000);
  expect(host.status().tick).toBe(60);
});

test("an order given while paused reaches the screen at once", async () => {
  const { host, screen, order } = await hosted();
  host.acknowledge();
  host.order(order);
  expect(screen.view.cartographers[0]!.orders).toEqual([order.order]);
  expect(host.status().tick).toBe(0);
});

test("a screen that does not acknowledge is sent nothing more, and then one frame that brings it up to date", async () => {
  const { clock, host, frames } = await hosted();
  host.setSpeed(1);
  clock.run(5000);
  expect(frames).toHaveLength(1);
  host.acknowledge();
  expect(frames).toMatchObject([{ kind: "opening" }, { kind: "update", tick: 100 }]);
});

test("the frame rate changes neither the state, nor the view, nor the events that reach the screen", async () => {
  const [slow, fast] = [await walked(1), await walked(144)];
  expect(slow.screen.events.map(({ type }) => type)).toContain("lifted");
  expect(slow.screen).toEqual(fast.screen);
  expect(slow.host.status()).toEqual(fast.host.status());

  const { game, run } = await Session.resume(readSave(slow.host.save()));
  expect(slow.screen.view).toEqual(game.view(run.state));
});

test("an hour's sleep is not caught up, and a clock that runs backward takes no tick back", async () => {
  const { clock, host } = await hosted();
  host.setSpeed(1);
  clock.jump(3_600_000);
  expect(host.status().tick).toBe(5);
  clock.jump(-7_200_000);
  clock.run(1000);
  expect(host.status().tick).toBe(25);
});

test.each(["step", "plan", "view"] as const)(
  "a throw in %s stops the run, is posted as a fault, and leaves nothing to save",
  async (rule) => {
    const { clock, host, frames, order } = await hosted();
    vi.spyOn(realmGame, rule).mockImplementation(() => {
      throw new Error("the fog ate a pointer");
    });
    host.setSpeed(1);
    host.order(order);
    clock.run(1000);
    host.acknowledge();
    expect(frames.slice(1)).toEqual([{ kind: "fault", message: "the fog ate a pointer" }]);
    expect(clock.timers).toEqual([]);
    expect(() => host.save()).toThrow("No kingdom is open");
  },
);

test("a save that is refused leaves the open run as it was", async () => {
  const { host } = await walked(30);
  const before = host.status();
  expect(await host.open(host.save().slice(0, 900))).toMatchObject({
    ok: false,
    problem: { cause: "incomplete" },
  });
  expect(host.status()).toEqual(before);
});
