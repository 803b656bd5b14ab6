import { afterEach, expect, test, vi } from "vitest";
import { realmGame } from "../../../sim-worker/games/realm/definition";
import type { RealmEvent } from "../../../sim-worker/games/realm/events";
import type { RealmView } from "../../../sim-worker/games/realm/view/types";
import { Session } from "../../../sim-worker/host/session";
import { SimHost } from "../../../sim-worker/host/sim-host";
import type { Frame } from "../../../sim-worker/protocol/frames";
import { applyPatch } from "../../../sim-worker/protocol/patch";
import { readSave } from "../../../sim-worker/save/save-file";

class FakeClock {
  time = 0;
  timer: { at: number; call: () => void } | undefined;

  now = () => this.time;

  after = (ms: number, call: () => void) => {
    const timer = (this.timer = { at: this.time + ms, call });
    return () => void (this.timer === timer && (this.timer = undefined));
  };

  run(ms: number) {
    const end = this.time + ms;
    while (this.timer && this.timer.at <= end) this.jump(this.timer.at - this.time);
    this.time = end;
  }

  /** The timer fires only at the end, as after a sleep. */
  jump(ms: number) {
    const { timer } = this;
    this.time += ms;
    this.timer = undefined;
    timer?.call();
  }
}

async function hosted() {
  const clock = new FakeClock();
  const host = new SimHost(clock);
  const frames: Frame[] = [];
  const screen = { view: {} as RealmView, events: [] as RealmEvent[] };
  host.connect((posted) => {
    const frame = structuredClone(posted);
    frames.push(frame);
    if (frame.kind === "opening") screen.view = frame.view as RealmView;
    if (frame.kind !== "update") return;
    screen.view = applyPatch(screen.view, frame.patch);
    screen.events.push(...(frame.events as RealmEvent[]));
  });
  await host.found("Test", "realm", { seed: "host" });
  const order = {
    type: "order",
    unit: screen.view.cartographers[0]!.id,
    order: { kind: "go", tile: screen.view.camp + 7 },
  };
  return { clock, host, frames, screen, order };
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
  expect(clock.timer).toBeUndefined();
  host.setSpeed(2);
  clock.run(1000);
  host.setSpeed(0);
  expect(clock.timer).toBeUndefined();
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
    expect(clock.timer).toBeUndefined();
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
