import type { JSX, RenderableProps } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Vector } from "#core/vector";
import { interceptPresses } from "#input/gamepad";
import styles from "./opened-map.module.css";

/** How far an arrow key or the D-pad moves the map, as a share of what is in view. */
const STEPS: Partial<Record<string, Vector>> = {
  left: { x: -0.3, y: 0 },
  right: { x: 0.3, y: 0 },
  up: { x: 0, y: -0.3 },
  down: { x: 0, y: 0.3 },
};

/** Returns whether it moved. At the map's edge the press goes on to move the focus. */
function pan(glass: HTMLElement, direction: string): boolean {
  const step = STEPS[direction];
  if (!step || document.activeElement !== glass) return false;
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = glass;
  glass.scrollBy(step.x * clientWidth, step.y * clientHeight);
  return glass.scrollLeft !== scrollLeft || glass.scrollTop !== scrollTop;
}

interface GlassProps {
  label: string;
  isClose: boolean;
  onToggle(): void;
}

/** Holds a map whole, or so close that it is moved about: by dragging, by the arrow keys or by the pad. */
export function Glass({ label, isClose, onToggle, children }: RenderableProps<GlassProps>): JSX.Element {
  const glass = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = glass.current!;
    element.scrollLeft = (element.scrollWidth - element.clientWidth) / 2;
    element.scrollTop = (element.scrollHeight - element.clientHeight) / 2;
  }, [isClose]);
  useEffect(() => {
    const element = glass.current!;
    return isClose ? interceptPresses((button) => pan(element, button)) : undefined;
  }, [isClose]);
  return (
    <div
      ref={glass}
      class={styles.glass}
      data-close={isClose}
      {...(isClose && { tabIndex: 0, role: "region", "aria-label": label })}
      onKeyDown={(event) => {
        if (pan(event.currentTarget, event.key.replace("Arrow", "").toLowerCase())) event.preventDefault();
      }}
      onDblClick={onToggle}
      onPointerMove={(event) => {
        if (event.pointerType === "mouse" && event.buttons === 1)
          event.currentTarget.scrollBy(-event.movementX, -event.movementY);
      }}
    >
      {children}
    </div>
  );
}
