// The real top bar and overlay over a scene, with a computer in every other seat that moves only when a test says.
import { Fragment, h } from "preact";
import { expect, onTestFinished, vi } from "vitest";
import { clansGame } from "#games/clans/definition";
import { ClansContext } from "#screens/clans/context";
import { mountHudActions } from "#screens/clans/hud/actions";
import { Hud } from "#screens/clans/hud/hud";
import { ClansTopBar } from "#screens/clans/hud/top-bar";
import { find, onScreen, settled, show, textOf } from "#tests/renderer/games/cards";
import { Scene } from "#tests/sim-worker/games/clans/scene";

// This document has no canvas to draw on.
vi.mock("#screens/clans/land/minimap", () => ({ ClansMinimap: () => null }));

const STAGE = { camera: { bounds: () => ({ left: 0, top: 0, right: 6, bottom: 6 }) } };

export function soloScene() {
  const scene = new Scene();
  scene.clan(1).player = "passive";
  return scene;
}

export class Table {
  readonly context;
  readonly looks: number[] = [];
  page!: HTMLElement;
  private readonly catchUp;

  private constructor(
    readonly scene: Scene,
    watching: boolean,
  ) {
    clansGame.takeEvents(scene.world);
    const { live, catchUp } = onScreen(scene.run);
    this.catchUp = catchUp;
    this.context = new ClansContext(Object.assign(live, { watching }));
    this.context.stage.value = STAGE;
    this.context.looks.listen((hex) => this.looks.push(hex));
  }

  static async over(scene: Scene, { watching = false } = {}) {
    const table = new Table(scene, watching);
    onTestFinished(mountHudActions(table.context));
    table.page = await show(h(Fragment, null, h(ClansTopBar, null), h(Hud, null)), table.context);
    await table.settle();
    return table;
  }

  get selection() {
    return this.context.selection.value;
  }

  /** Does something, and brings the page up to date with the scene and its events. */
  async settle(action: () => unknown = () => {}) {
    await settled(action);
    await settled(this.catchUp);
    const events = clansGame.takeEvents(this.scene.world).filter(({ seenFrom }) => seenFrom.includes(0));
    await settled(() => events.forEach((event) => this.context.run.events.emit(event)));
    expect(document.body.textContent, "a blank or a key is on show").not.toMatch(/\{\{|clansHud\./);
  }

  part(name: string) {
    return this.page.querySelector<HTMLElement>(`[data-part=${name}]`);
  }

  button(name: string | RegExp) {
    const labelled = [...this.page.querySelectorAll<HTMLElement>("button[aria-label]")];
    return (
      labelled.find((one) => one.getAttribute("aria-label")!.match(name)) ?? find(this.page, "button", name)
    );
  }

  press(name: string | RegExp) {
    return this.settle(() => this.button(name).click());
  }

  select({ id }: { id: number }) {
    return this.settle(() => this.context.select({ kind: "unit", id }));
  }

  /** The name of each order, in brackets if it is dimmed. */
  orders() {
    return [...this.part("orders")!.querySelectorAll("button")].map((button) => {
      const name = textOf(button.querySelector("span")!);
      return button.getAttribute("aria-disabled") === "true" ? `(${name})` : name;
    });
  }
}
