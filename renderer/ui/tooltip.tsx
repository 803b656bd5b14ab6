import type { Placement } from "@floating-ui/dom";
import { useComputed } from "@preact/signals";
import { type ComponentChildren, type JSX, createContext } from "preact";
import { useContext, useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import { classes } from "./classes";
import { Floating } from "./floating";
import styles from "./styles/layers.module.css";
import ui from "./styles/utilities.module.css";
import { leaveTip, showTips, shownTips, termsIn, tipAround, trimTips, trimTipsSoon } from "./tip-chain";

const HOVER_DELAY_MS = 200;
/** A pointer that leaves sooner than this was passing by, and must not be caught by the tooltip in its way. */
const REST_MS = 500;

/** The ids of the tooltips that something is inside, outermost first. */
const Enclosing = createContext<readonly string[]>([]);

interface TooltipProps {
  /** Rendered only while it shows, so a component here costs nothing until then. */
  content: ComponentChildren;
  placement?: Placement;
  /** The one element that the tooltip is about. */
  children: ComponentChildren;
}

/**
 * Describes its child after a short hover, a held touch, or keyboard focus. If it holds a `TipTerm`, the pointer can
 * travel into it, and it outlasts the touch. `isTerm` is for a child that does nothing else, so that a tap will do.
 */
export function Tooltip({
  content,
  placement,
  isTerm,
  children,
}: TooltipProps & { isTerm?: boolean }): JSX.Element {
  const id = useId();
  const enclosing = useContext(Enclosing);
  const chain = useMemo(() => [...enclosing, id], [enclosing]);
  const wrapper = useRef<HTMLSpanElement>(null);
  const delay = useRef(0);
  /** When the pointer came to the child, unless it has pressed it since. */
  const restingSince = useRef<number | null>(null);
  const wasPressed = useRef(false);
  const [takesPointer, setTakesPointer] = useState(false);
  const shown = useComputed(() => shownTips.value.includes(id)).value;
  const anchor = shown && content ? wrapper.current?.firstElementChild : null;

  const show = (): void => showTips(chain);
  // Moving, not entering: a panel that opens under a still pointer has not been asked about.
  const showSoon = (): void => void (delay.current ||= window.setTimeout(show, HOVER_DELAY_MS));
  const stopWaiting = (): void => {
    clearTimeout(delay.current);
    delay.current = 0;
    restingSince.current = null;
  };
  const hide = (): void => {
    stopWaiting();
    if (shownTips.peek().includes(id)) trimTips(enclosing.length);
  };

  const onPointerMove = ({ timeStamp }: PointerEvent): void => {
    restingSince.current ??= timeStamp;
    showSoon();
  };
  const onPointerDown = ({ pointerType }: PointerEvent): void => {
    if (isTerm) return show();
    wasPressed.current = true;
    restingSince.current = null;
    if (pointerType === "touch") showSoon();
  };
  const onPointerLeave = ({ pointerType, timeStamp }: PointerEvent): void => {
    const nests = termsIn(document.getElementById(id)).length > 0;
    const hasRested = timeStamp - (restingSince.current ?? timeStamp) >= REST_MS;
    const stays = pointerType === "touch" ? nests || isTerm : nests && hasRested;
    if (!stays) return hide();
    stopWaiting();
    setTakesPointer(true);
    if (pointerType !== "touch") trimTipsSoon(enclosing.length);
  };
  const onFocusIn = ({ target, relatedTarget }: FocusEvent): void => {
    // A dialog that was opened by a click and closed by Esc hands the focus back as if the keys had brought it.
    const isHandedBack = wasPressed.current && !(relatedTarget as Element | null)?.checkVisibility();
    if (isTerm || ((target as Element).matches(":focus-visible") && !isHandedBack)) show();
  };
  const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    if (tipAround(relatedTarget)) return;
    hide();
    if (enclosing.length > 0) showTips([]);
  };

  useEffect(() => hide, []);
  useEffect(() => {
    if (!anchor) return;
    anchor.setAttribute("aria-describedby", id);
    const life = new AbortController();
    const options = { capture: true, signal: life.signal };
    if (enclosing.length === 0) addEventListener("keydown", (event) => backOut(event, hide), options);
    addEventListener("pointerdown", (event) => isTouchElsewhere(event, anchor, id) && hide(), options);
    return () => {
      anchor.removeAttribute("aria-describedby");
      life.abort();
      setTakesPointer(false);
    };
  }, [anchor]);

  return (
    <span
      ref={wrapper}
      style={{ display: "contents" }}
      onPointerEnter={({ pointerType }) => shown && pointerType !== "touch" && trimTipsSoon(chain.length)}
      onPointerMove={onPointerMove}
      onPointerDown={onPointerDown}
      onPointerLeave={onPointerLeave}
      onFocusIn={onFocusIn}
      onFocusOut={onFocusOut}
    >
      {children}
      {anchor && (
        <Floating
          anchor={anchor}
          placement={placement}
          id={id}
          class={takesPointer ? styles.takesPointer : undefined}
          onPointerEnter={({ pointerType }) => pointerType !== "touch" && trimTipsSoon(chain.length)}
          onPointerLeave={({ pointerType }) => pointerType !== "touch" && trimTipsSoon(0)}
          // A press would take the focus from the anchor, and the tooltip would go with it.
          onMouseDown={(event) => event.preventDefault()}
        >
          <Enclosing value={chain}>{content}</Enclosing>
        </Floating>
      )}
    </span>
  );
}

/** Esc steps out of a tooltip that has the focus, and does no more. Otherwise it hides them all, and goes on its way. */
function backOut(event: KeyboardEvent, hide: () => void): void {
  if (event.key !== "Escape") return;
  if (!leaveTip()) return hide();
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Whether a finger has come down away from a tooltip, its anchor, and the tooltips that it has led to. */
function isTouchElsewhere({ pointerType, target }: PointerEvent, anchor: Element, id: string): boolean {
  const shown = shownTips.peek();
  const isOnChain = shown.indexOf(tipAround(target)?.id ?? "") >= shown.indexOf(id);
  return pointerType === "touch" && !isOnChain && !anchor.contains(target as Node);
}

/** A word with a tooltip of its own. Inside another tooltip, the focus comes to it only by `enterTip`. */
export function TipTerm({ children, ...tooltip }: TooltipProps): JSX.Element {
  const isInTip = useContext(Enclosing).length > 0;
  return (
    <Tooltip {...tooltip} isTerm>
      <span class={styles.term} data-part="term" tabIndex={isInTip ? -1 : 0}>
        {children}
      </span>
    </Tooltip>
  );
}

/** The usual inside of a tooltip: a heading, perhaps its key, then the details. */
export function Tip(props: { title: string; keyName?: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class={classes(ui.stack, styles.stack)}>
      <strong class={styles.tipTitle}>
        {props.title}
        {props.keyName && <kbd>{props.keyName}</kbd>}
      </strong>
      {props.children}
    </div>
  );
}
