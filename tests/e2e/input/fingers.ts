import type { CDPSession, Page } from "@playwright/test";

type Point = { x: number; y: number };

/** A touch screen. A gesture's events are sent together, so that a slow machine never makes a long press of it. */
export class Fingers {
  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page) {
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 2 });
    return new Fingers(session);
  }

  tap(point: Point) {
    return Promise.all([this.send("touchStart", point), this.send("touchEnd")]);
  }

  slide(from: Point[], to: Point[]) {
    return Promise.all([
      this.send("touchStart", ...from),
      this.send("touchMove", ...to),
      this.send("touchEnd"),
    ]);
  }

  /** Two fingers, level with each other, whose distance from the point changes. */
  pinch({ x, y }: Point, from: number, to: number) {
    const apart = (reach: number) => [-reach, reach].map((offset) => ({ x: x + offset, y }));
    return this.slide(apart(from), apart(to));
  }

  /** Keeps a finger down until `effect` has come about. */
  async hold(point: Point, effect: () => Promise<unknown>) {
    await this.send("touchStart", point);
    await effect();
    await this.send("touchEnd");
  }

  private send(type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) {
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
