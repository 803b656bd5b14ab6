// @vitest-environment happy-dom
import { h } from "preact";
import { afterEach, expect, test, vi } from "vitest";
import { TipTerm, Tooltip } from "#ui";
import { enterTip, leaveTip, showTips } from "#ui/tip-chain";
import { settled, show } from "../games/cards";

afterEach(() => {
  showTips([]);
  vi.useRealTimers();
});

const tips = () => [...document.querySelectorAll("[role=tooltip]")];
const texts = () => tips().map((tip) => tip.textContent);
const termOf = (tip: number) => tips()[tip]!.querySelector<HTMLElement>("[data-part=term]")!;
const wait = (ms: number) => settled(() => void vi.advanceTimersByTime(ms));

/** Entering and leaving do not bubble, so they are sent to the wrapper round an anchor too. */
function point(element: Element, type: string, pointerType = "mouse") {
  const isCrossing = /enter|leave/.test(type);
  const event = new PointerEvent(type, { pointerType, bubbles: !isCrossing });
  Object.defineProperty(event, "timeStamp", { value: Date.now() });
  const target = isCrossing && element.role !== "tooltip" ? element.parentElement! : element;
  return settled(() => void target.dispatchEvent(event));
}

async function restOn(element: Element, ms = 800) {
  await point(element, "pointermove");
  await wait(ms);
}

async function open(nests = true) {
  const inner = h(TipTerm, { content: "innermost", children: "ore" });
  const content = nests ? h(TipTerm, { content: inner, children: "iron" }) : "plain";
  const page = await show(h(Tooltip, { content, children: h("button", null, "Axe") }));
  vi.useFakeTimers();
  return page.querySelector("button")!;
}

test("a tooltip with no term goes as soon as the pointer leaves", async () => {
  const button = await open(false);
  await restOn(button);
  expect(texts()).toEqual(["plain"]);
  await point(button, "pointerleave");
  expect(texts()).toEqual([]);
});

test("a pointer that has rested can travel from tooltip to tooltip, and all go when it leaves them", async () => {
  let anchor: Element = await open();
  for (const depth of [0, 1]) {
    await restOn(anchor);
    await point(anchor, "pointerleave");
    await point(tips()[depth]!, "pointerenter");
    anchor = termOf(depth);
  }
  await restOn(anchor);
  expect(texts()).toEqual(["iron", "ore", "innermost"]);
  await point(tips()[1]!, "pointerleave");
  await wait(800);
  expect(texts()).toEqual([]);
});

test("a pointer that is passing by, or has just pressed, is not caught", async () => {
  const button = await open();
  await restOn(button, 250);
  expect(texts()).toEqual(["iron"]);
  await point(button, "pointerleave");
  expect(texts()).toEqual([]);

  await restOn(button);
  await point(button, "pointerdown");
  await point(button, "pointerleave");
  expect(texts()).toEqual([]);
});

test("a tooltip with a term outlasts a held touch, a tap opens the term, and a touch elsewhere closes both", async () => {
  const button = await open();
  await point(button, "pointerdown", "touch");
  await wait(300);
  await point(button, "pointerleave", "touch");
  for (const type of ["pointerdown", "pointerleave"]) await point(termOf(0), type, "touch");
  await wait(2000);
  expect(texts()).toEqual(["iron", "ore"]);
  await point(document.body, "pointerdown", "touch");
  expect(texts()).toEqual([]);
});

test("the focus steps into each tooltip in turn, and back out the way that it came", async () => {
  const button = await open();
  button.focus();
  await restOn(button);
  const focused = [];
  for (const step of [enterTip, enterTip, enterTip, leaveTip, leaveTip]) {
    await settled(() => void step());
    focused.push(document.activeElement!.textContent);
  }
  expect(focused).toEqual(["iron", "ore", "ore", "iron", "Axe"]);
  expect(leaveTip()).toBe(false);
});
