import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Minimap, type MinimapPainter } from "#kit/minimap";
import { isFalseAlarm } from "../../errand";
import { useEvents, useRealm } from "../../panels/use-realm";
import { t } from "../../text";
import { lookOf } from "../looks";
import { Chart } from "./chart";
import { Pings } from "./pings";

export function RealmMinimap(): JSX.Element {
  const { stage, view, run } = useRealm();
  const pings = useMemo(() => new Pings(run.scenery), [run]);
  useEvents((event) => {
    if (!isFalseAlarm(view.peek(), event)) pings.hear(event);
  });
  const painter = useMemo((): MinimapPainter => {
    const chart = new Chart(run.scenery, lookOf(run.scenery));
    return {
      update: (pixels) => chart.update(view.peek(), pixels),
      advance(seconds) {
        pings.advance(seconds);
        return pings.live.length > 0;
      },
      draw: (ctx, inView) => chart.draw(ctx, inView, pings.live),
    };
  }, [run]);
  return <Minimap label={t("map.minimap")} stage={stage} map={run.scenery} painter={painter} />;
}
