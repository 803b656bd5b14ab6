import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Emitter } from "#core/emitter";
import { type Hex, hexExtent } from "#core/hex";
import { Minimap, type MinimapPainter } from "#kit/minimap";
import { reducedMotion } from "#platform/settings";
import type { Stage } from "#stage/types";
import { Chart, type ChartView, PING } from "./chart";

interface ClansMinimapProps {
  stage: Stage;
  view: ReadonlySignal<ChartView>;
  label: string;
  /** A ring pulses at each hex that this gives. */
  pings: Emitter<Hex>;
}

export function ClansMinimap({ stage, view, label, pings }: ClansMinimapProps): JSX.Element {
  const width = useComputed(() => view.value.width).value;
  const height = useComputed(() => view.value.height).value;
  const seat = useComputed(() => view.value.seat).value;
  // Each ping's age, in seconds. One seat's pings would tell the next where it had been.
  const ages = useMemo(() => new Map<Hex, number>(), [width, height, seat]);
  useEffect(
    () =>
      pings.listen((hex) => {
        ages.set(hex, 0);
        stage.wake();
      }),
    [pings, ages, stage],
  );

  const painter = useMemo((): MinimapPainter => {
    const chart = new Chart({ width, height });
    return {
      update: (pixels) => chart.update(view.peek(), pixels),
      advance(seconds) {
        const wasAnimated = ages.size > 0;
        for (const [hex, age] of ages) {
          if (age + seconds < PING.seconds) ages.set(hex, age + seconds);
          else ages.delete(hex);
        }
        return wasAnimated;
      },
      draw(ctx, inView) {
        chart.draw(ctx, inView);
        for (const [hex, age] of ages) chart.drawPing(ctx, hex, age, !reducedMotion.peek());
      },
    };
  }, [view, ages]);
  return <Minimap label={label} stage={stage} map={hexExtent({ width, height })} painter={painter} />;
}
