import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion, settings } from "../platform/settings";
import { formatNumber } from "./numbers";

const COUNT_MS = 300;
/** A change of this many last digits or fewer has nothing between its ends worth showing. */
const SNAP_STEPS = 2;

/** A number that runs to each new value. The frames between are written straight to the page. */
export function CountUp({ value, decimals = 0 }: { value: number; decimals?: number }): JSX.Element {
  const element = useRef<HTMLSpanElement>(null);
  const shown = useRef(value);
  const finalText = formatNumber(value, decimals);

  useLayoutEffect(() => {
    const [from, began] = [shown.current, performance.now()];
    const snaps = reducedMotion.peek() || Math.abs(value - from) * 10 ** decimals <= SNAP_STEPS;
    let frame = 0;
    const draw = (): void => {
      const share = snaps ? 1 : ((performance.now() - began) * settings.peek().gameSpeed) / COUNT_MS;
      shown.current = share >= 1 ? value : value + (from - value) * (1 - share) ** 2;
      element.current!.textContent = formatNumber(shown.current, decimals);
      if (share < 1) frame = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(frame);
  }, [finalText]);

  return <span ref={element} class="count" />;
}
