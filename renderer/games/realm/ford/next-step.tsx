import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Tile } from "#core/grid";
import { onAction } from "#input/actions";
import { focusPlayfield } from "#input/focus";
import { Prompt } from "#input/prompt";
import { centreOf, inset } from "#stage/geometry";
import { centreOn, clearArea } from "#stage/sight";
import { Button, ICONS, Icon, classes, useLatest } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { edgeToward, usePin } from "../controls/pin";
import { useAscend } from "../panels/dialogs/use-ascend";
import { useRealm, useSummary } from "../panels/use-realm";
import { t } from "../text";
import styles from "./ford.module.css";
import { nextStep } from "./progress";

/** In pixels. The arrow runs round the view this far in, which keeps it below the line. */
const ARROW_INSET = { across: 40, down: 96 };

/** Points from the edge of the view to a place beyond it. */
function Arrow({ tile, onClick }: { tile: Tile; onClick: () => void }): JSX.Element {
  const { stage, view } = useRealm();
  const pin = usePin<HTMLButtonElement>(stage, () => {
    const area = inset(clearArea(stage), ARROW_INSET.across, ARROW_INSET.down);
    return edgeToward(area, stage.camera.toScreen(centreOf(view.peek(), tile)));
  });
  return (
    <button ref={pin} type="button" class={styles.arrow} aria-label={t("ford.toward")} onClick={onClick}>
      <Icon glyph={ICONS.onward} />
    </button>
  );
}

/** The line that says what to do next, with a button that does it. */
export function NextStep({ onWrite }: { onWrite: () => void }): JSX.Element {
  const context = useRealm();
  const ascend = useAscend();
  const step = useSummary(nextStep);

  const walkTo = (tile: Tile): void => {
    const unit = context.activeUnit.peek();
    if (unit !== null) void context.give({ type: "order", unit, order: { kind: "go", tile } });
    centreOn(context.stage, centreOf(context.view.peek(), tile));
    focusPlayfield();
  };
  const take = (): void => {
    if ("tile" in step) walkTo(step.tile);
    else if (step.kind === "write") onWrite();
    else if (step.kind === "beacon") void context.give({ type: "lightBeacon" });
    else void ascend();
  };
  // There is no trouble here, so its key is free.
  const latest = useLatest(take);
  useEffect(() => onAction("jumpToTrouble", () => latest.current()), []);

  return (
    <>
      <section class={classes(styles.nextStep, ui.framed)} data-surface="ink" aria-label={t("ford.next")}>
        <p role="status">{t(`ford.steps.${step.kind}.line`, { replace: step })}</p>
        <Button variant={"tile" in step ? "plain" : "primary"} size="small" onClick={take}>
          {t(`ford.steps.${step.kind}.deed`)}
          <span aria-hidden="true">
            <Prompt action="jumpToTrouble" />
          </span>
        </Button>
      </section>
      {"tile" in step && <Arrow tile={step.tile} onClick={take} />}
    </>
  );
}
