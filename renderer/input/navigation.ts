// Works the page's own controls with four directions, confirm and back.
import { topDialog } from "#ui/dialog-stack";
import { leaveTip, termsIn, tipAround } from "#ui/tip-chain";
import { perform } from "./actions";
import { focusPlayfield, focusedControl, isPlayfield, isTextField } from "./focus";
import { type Direction, nextInDirection } from "./spatial";
import { enterText } from "./text-entry";

const CONTROLS = "button, a[href], input, textarea, summary, [tabindex='0'], [role=tab]";
/** Where the focus lands when it leaves the playfield, best first. */
const WAYS_IN = ["[data-focus-first]", "[role=tab][tabindex='0']", "[autofocus]"];
const SCROLL_STEP = 96;

function controlsInReach(): HTMLElement[] {
  const tip = tipAround(document.activeElement);
  if (tip) return termsIn(tip);
  return [...(topDialog.peek() ?? document).querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) =>
      !isPlayfield(control) &&
      !control.matches(":disabled, [inert] *, [aria-hidden=true] *, [tabindex='-1']:not(button)") &&
      control.checkVisibility({ visibilityProperty: true }),
  );
}

function focus(control: HTMLElement | undefined): void {
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function enterPanels(): void {
  const controls = controlsInReach();
  const ways = WAYS_IN.map((way) => controls.find((control) => control.closest(way)));
  focus(ways.find(Boolean) ?? controls[0]);
}

function scrolls(element: Element): boolean {
  return (
    element.scrollHeight > element.clientHeight && /auto|scroll/.test(getComputedStyle(element).overflowY)
  );
}

function scrollerOf(control: Element | null): Element | undefined {
  for (let element = control; element; element = element.parentElement) if (scrolls(element)) return element;
  return undefined;
}

/** Scrolls whatever holds the focus, or else the text of the dialog. */
export function scrollPanels(pixels: number): void {
  const scroller =
    scrollerOf(focusedControl()) ?? [...(topDialog.peek()?.querySelectorAll("*") ?? [])].find(scrolls);
  scroller?.scrollBy({ top: pixels, behavior: "instant" });
}

/** Returns whether the control is one that has a value to step. */
function stepValue(control: HTMLElement, step: number): boolean {
  if (!(control instanceof HTMLInputElement) || !["range", "number"].includes(control.type)) return false;
  control.stepUp(step);
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

export function moveFocus(direction: Direction): void {
  const from = focusedControl();
  const controls = controlsInReach();
  if (!from || !controls.includes(from)) return enterPanels();
  const sideways = direction === "left" || direction === "right";
  if (sideways && stepValue(from, direction === "left" ? -1 : 1)) return;

  const boxOf = (control: HTMLElement): DOMRect => control.getBoundingClientRect();
  const nextOf = (among: HTMLElement[]): HTMLElement | undefined =>
    nextInDirection(boxOf(from), direction, among, boxOf);
  // A list is walked to its end, hidden rows and all, before the focus leaves it.
  const list = scrollerOf(from);
  const next = nextOf(controls.filter((control) => list?.contains(control))) ?? nextOf(controls);
  if (next) focus(next);
  else if (!sideways) scrollPanels(direction === "up" ? -SCROLL_STEP : SCROLL_STEP);
}

export function pressFocused(): void {
  const control = focusedControl();
  if (!control || !controlsInReach().includes(control)) enterPanels();
  else if (isTextField(control)) void enterText(control);
  else control.click();
}

/** Leaves a tooltip or closes the dialog, as Esc would, or returns from the panels to the playfield. Or else it cancels. */
export function goBack(): void {
  if (leaveTip()) return;
  const dialog = topDialog.peek();
  if (dialog) dialog.dispatchEvent(new Event("cancel", { cancelable: true }));
  else if (!focusPlayfield()) perform("cancel");
}
