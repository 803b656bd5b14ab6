import { type Placement, arrow, computePosition, flip, offset, shift } from "@floating-ui/dom";
import { type ComponentChildren, type HTMLAttributes, type JSX, createPortal } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./classes";
import { topDialog } from "./dialog-stack";
import styles from "./styles/layers.module.css";
import { useLatest } from "./use-latest";

/** An element, or a box in client pixels. */
type Anchor = Element | DOMRect;

type PointerHandlers = Pick<
  HTMLAttributes<HTMLDivElement>,
  "onPointerEnter" | "onPointerLeave" | "onMouseDown"
>;

interface FloatingProps extends PointerHandlers {
  anchor: Anchor;
  placement?: Placement;
  surface?: "ink" | "parchment";
  class?: string;
  "data-part"?: string;
  inert?: boolean;
  id?: string;
  pointed?: boolean;
  children: ComponentChildren;
}

const GAP = 9;
const SCREEN_MARGIN = 6;

/** The element that tooltips and toasts must be inside to be seen and heard. */
function topLayer(): Element {
  return topDialog.value ?? document.querySelector("main") ?? document.body;
}

async function place(slip: HTMLElement, anchor: Anchor, placement: Placement): Promise<void> {
  const tip = slip.querySelector<HTMLElement>("[data-part=floating-arrow]");
  const reference = anchor instanceof Element ? anchor : { getBoundingClientRect: () => anchor };
  const padding = SCREEN_MARGIN;
  const spot = await computePosition(reference, slip, {
    placement,
    strategy: "fixed",
    middleware: [
      offset(GAP),
      flip({ padding }),
      shift({ padding, crossAxis: true }),
      tip && arrow({ element: tip, padding }),
    ],
  });
  slip.style.translate = `${Math.round(spot.x)}px ${Math.round(spot.y)}px`;
  slip.dataset.side = spot.placement.split("-")[0];
  if (!tip) return;
  const { x, y } = spot.middlewareData.arrow ?? {};
  tip.style.left = x === undefined ? "" : `${x}px`;
  tip.style.top = y === undefined ? "" : `${y}px`;
}

/** A slip of paper beside something, kept on screen. It lets the pointer through, unless its class says otherwise. */
export function Floating({ anchor, placement = "top", ...props }: FloatingProps): JSX.Element {
  const { surface = "parchment", class: extra, pointed = true, children, ...rest } = props;
  const slip = useRef<HTMLDivElement>(null);
  const update = useLatest(() => void (slip.current && place(slip.current, anchor, placement)));
  const layer = topLayer();

  useLayoutEffect(() => update.current(), [anchor, placement]);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(() => update.current());
    resizes.observe(slip.current!);
    return () => resizes.disconnect();
  }, [layer]);

  return createPortal(
    <div ref={slip} role="tooltip" class={classes(styles.floating, extra)} data-surface={surface} {...rest}>
      {children}
      {pointed && <i class={styles.floatingArrow} data-part="floating-arrow" />}
    </div>,
    layer,
  );
}
