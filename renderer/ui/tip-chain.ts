// Which tooltips are showing. That is only one, unless it holds a term: then the term's may show too, and so on.
import { signal } from "@preact/signals";

/** Time enough to cross from a tooltip's anchor to the tooltip. */
const GRACE_MS = 350;

/** Their elements' ids. Each but the first is about a term in the one before. */
export const shownTips = signal<readonly string[]>([]);

let trimming = 0;
/** What had the focus before each tooltip that it has gone into. */
const openers = new WeakMap<Element, WeakRef<HTMLElement>>();

export function showTips(ids: readonly string[]): void {
  clearTimeout(trimming);
  shownTips.value = ids;
}

/** Leaves the first so many. */
export function trimTips(count: number): void {
  if (shownTips.peek().length > count) shownTips.value = shownTips.peek().slice(0, count);
}

/** Takes the place of any trim that is still to come. */
export function trimTipsSoon(count: number): void {
  clearTimeout(trimming);
  trimming = window.setTimeout(() => trimTips(count), GRACE_MS);
}

export function tipAround(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest("[role=tooltip]") : null;
}

export function termsIn(tip: Element | null): HTMLElement[] {
  return [...(tip?.querySelectorAll<HTMLElement>("[data-part=term]") ?? [])];
}

/** Moves the focus to the first term of the last tooltip, if it has one. */
export function enterTip(): void {
  const tip = document.getElementById(shownTips.peek().at(-1) ?? "");
  const [first] = termsIn(tip);
  if (!first || tipAround(document.activeElement) === tip) return;
  openers.set(tip!, new WeakRef(document.activeElement as HTMLElement));
  first.focus({ preventScroll: true });
}

/** Hands the focus back from the tooltip that has it. Returns whether one had. */
export function leaveTip(): boolean {
  const tip = tipAround(document.activeElement);
  if (!tip) return false;
  openers.get(tip)?.deref()?.focus({ preventScroll: true });
  // The opener may have gone, or be nothing that takes the focus.
  if (tip.contains(document.activeElement)) showTips([]);
  return true;
}
