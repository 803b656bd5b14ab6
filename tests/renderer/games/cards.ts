// For reading a game's cards as they are rendered, and pressing their buttons, over a real run. It needs a document.
import { signal } from "@preact/signals";
import { type ComponentChild, h, render } from "preact";
import { act } from "preact/test-utils";
import { expect, onTestFinished, vi } from "vitest";
import { LiveRun } from "#client/live-run";
import { diff } from "#core/patch";
import type { GameTypes } from "#engine/rules";
import type { Run } from "#engine/run";
import type { AnyGameContext } from "#kit/hooks";
import { GameProvider } from "#kit/screen";
import { ShellContext } from "#kit/shell";
import { changeSettings } from "#platform/settings";
import { SHELL } from "#shell/services";

changeSettings({ motion: "reduced" });

/** The screen's side of a run, with no worker between them. `catchUp` shows what a test has done to the run itself. */
export function onScreen<T extends GameTypes>(run: Run<T>) {
  const { rules, state } = run;
  const viewNow = () => structuredClone(rules.view(state));
  const catchUp = () =>
    act(() =>
      live.receive({
        kind: "update",
        tick: state.tick,
        patch: diff(live.view.peek(), viewNow()),
        events: [],
      }),
    );
  const runtime = {
    async order(command: unknown) {
      const refusal = run.order(command);
      await catchUp();
      return refusal;
    },
    consider: async (command: unknown) => run.consider(command),
    report: async (topic: string) => rules.report(state, topic),
    archives: async () => ({ kingdom: "", entries: [] }),
  };
  const { id: game, ticksPerSecond } = rules;
  const opening = {
    kind: "opening",
    game,
    ticksPerSecond,
    tick: state.tick,
    scenery: rules.scenery?.(state) ?? null,
    view: viewNow(),
  };
  const live = new LiveRun<T>(opening as never, runtime as never, signal(0));
  return { live, catchUp };
}

/** Lets every answer come back, and whatever it changes be drawn. */
export async function settled(action: () => unknown = () => {}) {
  await act(async () => void (await action()));
  await act(async () => {});
}

function newPage() {
  const page = document.body.appendChild(document.createElement("div"));
  onTestFinished(() => {
    render(null, page);
    page.remove();
  });
  return page;
}

/** Renders the node in place of whatever the page showed. A game's own panels need its context. */
export async function show(node: ComponentChild, context: AnyGameContext | null = null, page = newPage()) {
  await settled(() =>
    render(h(ShellContext.Provider, { value: SHELL }, h(GameProvider, { context }, node)), page),
  );
  return page;
}

export function textOf(node: Node): string {
  const spaced = (one: Node): string =>
    one.nodeType === Node.TEXT_NODE ? one.textContent! : ` ${[...one.childNodes].map(spaced).join("")} `;
  return spaced(node).replace(/\s+/g, " ").trim();
}

/** The smallest such element that has the words in it. */
export function find(within: Element, selector: string, words: string | RegExp = "") {
  const found = [...within.querySelectorAll<HTMLElement>(selector)].filter((one) => textOf(one).match(words));
  expect(found, `${selector} with ${words}`).not.toEqual([]);
  return found.toSorted((a, b) => textOf(a).length - textOf(b).length)[0];
}

export function press(within: Element, words: string | RegExp = "") {
  return settled(() => find(within, "button", words).click());
}

export async function tooltipOf(control: Element) {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  await act(() => {
    control.dispatchEvent(new PointerEvent("pointermove", { bubbles: true }));
    vi.runOnlyPendingTimers();
  });
  vi.useRealTimers();
  return find(document.body, "[role=tooltip]");
}

/** Each number in the text. 12% is 0.12. */
export function numbersIn(text: string) {
  return [...text.matchAll(/(−?)(\d[\d,]*(?:\.\d+)?)(%?)/g)].map(
    ([, minus, digits, percent]) =>
      (Number(digits.replaceAll(",", "")) * (minus ? -1 : 1)) / (percent ? 100 : 1),
  );
}

/** The value beside a name in a list of facts. */
export function factIn(element: Element, name: string) {
  const term = [...element.querySelectorAll("dt")].find(({ textContent }) => textContent === name);
  expect(term, `"${name}" in: ${textOf(element)}`).toBeDefined();
  return term!.nextElementSibling!;
}

export const figuresOf = (element: Element, name: string) => numbersIn(textOf(factIn(element, name)));

const FIGURE = String.raw`([+−]?\d[\d,]*(?:\.\d+)?)`;

/** A card's words as they stand now. The test fails if it ends with a figure of theirs unread. */
export class Card {
  private unread: string;

  constructor(source: Node | string) {
    this.unread = typeof source === "string" ? source : textOf(source);
    onTestFinished(() => expect(this.unread, "a figure is held to nothing").not.toMatch(/\d/));
  }

  says(words: string) {
    return this.patternOf(words).test(this.unread);
  }

  /** The figures that stand where the words have a `#`. */
  figures(words: string) {
    const pattern = this.patternOf(words);
    expect(this.unread).toMatch(pattern);
    const figures = pattern.exec(this.unread)!.slice(1);
    this.unread = this.unread.replace(pattern, "…");
    return figures.map((figure) => Number(figure.replace("−", "-").replaceAll(",", "")));
  }

  figure(words: string) {
    return this.figures(words)[0];
  }

  private patternOf(words: string) {
    return new RegExp(words.replace(/[.()+]/g, "\\$&").replaceAll("#", FIGURE));
  }
}
