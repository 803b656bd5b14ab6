// One of the Clans' real panels over a real run, in a document with no browser.
import { type ComponentType, h } from "preact";
import { expect } from "vitest";
import type { Run } from "#engine/run";
import type { ClansTypes } from "#games/clans/types";
import { ClansContext } from "#screens/clans/context";
import { find, onScreen, settled, show, textOf } from "#tests/renderer/games/cards";
import { currentAside } from "#ui/aside";

export async function deskFor(run: Run<ClansTypes>, panel: ComponentType, { watching = false } = {}) {
  const { live, catchUp } = onScreen(run);
  const context = new ClansContext(Object.assign(live, { watching }));
  const page = await show(h(panel, null), context);

  /** Does something, and brings the page up to date with it. */
  const after = async (action: () => unknown = () => {}) => {
    await settled(action);
    await settled(catchUp);
    expect(page.textContent, "a blank was left unfilled").not.toMatch(/\{\{|clans(City|Pages)\./);
  };
  /** By its label, or else by its words. */
  const button = (words: string | RegExp, within: Element = page) =>
    [...within.querySelectorAll("button")].find((each) => each.getAttribute("aria-label")?.match(words)) ??
    find(within, "button", words);
  const press = (words: string | RegExp, within?: Element) => after(() => button(words, within).click());
  await after();

  return {
    context,
    page,
    after,
    button,
    press,
    text: () => textOf(page),
    /** Goes ahead with the question that is being asked. */
    confirm: () =>
      after(() => [...page.querySelectorAll<HTMLElement>("dialog footer button")].at(-1)!.click()),
    /** What a button says when it is pressed and will not go. */
    async objectionOf(words: string | RegExp, within?: Element) {
      expect(button(words, within).getAttribute("aria-disabled")).toBe("true");
      currentAside.value = null;
      await press(words, within);
      return currentAside.peek()?.text;
    },
  };
}
