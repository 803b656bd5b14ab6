// What the controls show over the map: the map cursor, and the arrows to trouble.
import { useSignal, useSignalEffect } from "@preact/signals";
import { type JSX, render } from "preact";
import type { Cleanup } from "#core/cleanup";
import { steersByCursor } from "#input/device";
import { centreOf } from "#stage/geometry";
import { inSight } from "#stage/sight";
import { classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import type { RealmContext } from "../context";
import { isAtFord } from "../errand";
import { forecastOf } from "../panels/aim-words";
import { outlookOf } from "../panels/wild-words";
import { t } from "../text";
import { whatIsAt, whereIs } from "./describe";
import type { Hand } from "./hand";
import type { MapCursor } from "./map-cursor";
import styles from "./marks.module.css";
import { usePin } from "./pin";
import { TroubleArrows } from "./trouble-arrows";

/** The cursor is read out once it has rested this long, and the simulation has had time to answer. */
const SPEAK_AFTER_MS = 300;

function CursorMark({ context, hand }: { context: RealmContext; hand: Hand }): JSX.Element {
  const { aim, stage, view } = context;
  const said = useSignal("");
  const pin = usePin<HTMLDivElement>(stage, () => {
    const at = aim.value && steersByCursor.value && centreOf(view.peek(), aim.value.tile);
    return at && inSight(stage, at) ? stage.camera.toScreen(at) : null;
  });

  useSignalEffect(() => {
    const now = steersByCursor.value ? aim.value : null;
    if (!now) return undefined;
    const speak = (): void => {
      const refusal = now.verdict?.refusal;
      const forecast = forecastOf(view.peek(), now);
      const verb = t(`controls.verbs.${hand.verb.peek()}`);
      const action = forecast ? `${verb}. ${t(`wilds.forecast.${outlookOf(forecast)}`)}` : verb;
      said.value = t("controls.map.said", {
        what: whatIsAt(view.peek(), now),
        where: whereIs(view.peek(), now.tile),
        act: refusal ? context.refusalText(refusal) : action,
      });
    };
    const timer = setTimeout(speak, SPEAK_AFTER_MS);
    return () => clearTimeout(timer);
  });

  return (
    <>
      <div ref={pin} class={classes(styles.pin, styles.mapCursor)} />
      <p class={ui.forReaders} role="status" aria-label={t("input.groups.cursor")}>
        {said}
      </p>
    </>
  );
}

export function mountMarks(context: RealmContext, hand: Hand, cursor: MapCursor): Cleanup {
  const layer = document.createElement("div");
  context.stage.app.canvas.after(layer);
  render(
    <>
      <CursorMark context={context} hand={hand} />
      {!isAtFord(context.view.peek()) && <TroubleArrows context={context} cursor={cursor} />}
    </>,
    layer,
  );
  return () => {
    render(null, layer);
    layer.remove();
  };
}
