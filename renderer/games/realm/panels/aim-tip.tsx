import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { combineCleanups } from "#core/cleanup";
import type { Tile } from "#core/grid";
import type { Order } from "#games/realm/commands/schema";
import { WhyNot } from "#kit/command-button";
import { Floating, Tip, topDialog } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { sameTarget } from "../controls/locate";
import { byId } from "../lookups";
import type { Aim } from "../selection";
import { t } from "../text";
import { actionWords, forecastOf, targetName } from "./aim-words";
import { FightForecast } from "./parts/forecast";
import { boxOfTile } from "./parts/looking";
import { GroundNote, LightNote } from "./parts/nature-notes";
import { PreviewFacts } from "./parts/preview-facts";
import styles from "./styles/over-map.module.css";
import { useRealm, useView } from "./use-realm";
import { markAt } from "./wild-words";

/** Open ground is under the pointer nearly all the time, so it waits until the player is plainly wondering. */
const DWELL_MS = { tool: 0, thing: 200, ground: 1200 };

function isOrder({ command }: Aim, kind: Order["kind"]): boolean {
  return command?.type === "order" && command.order.kind === kind;
}

/** The tile's box on screen, kept up as the camera moves. It reaches this many tiles above and below. */
function useBoxAbove(tile: Tile, clearance: number): DOMRect {
  const context = useRealm();
  const [, setPlace] = useState("");
  useEffect(
    () =>
      context.stage.onFrame(() => {
        const { x, y, width } = boxOfTile(context, tile);
        setPlace([x, y, width].map(Math.round).join());
      }),
    [tile],
  );
  const { x, y, width, height } = boxOfTile(context, tile);
  return new DOMRect(x, y - height * clearance, width, height * (1 + 2 * clearance));
}

/** What the region's nature does to the tower, or else the ground, that is pointed at. */
function NatureNote({ aim }: { aim: Aim }): JSX.Element | null {
  const { tile, target, command, verdict } = aim;
  const { towers } = useRealm().view.peek();
  const standing = target?.kind === "tower" && byId(towers, target.id)?.radius;
  const planned =
    (command?.type === "buildTower" || command?.type === "moveTower") && verdict?.preview?.radius;
  const radius = standing || planned;
  if (radius) return <LightNote tile={tile} radius={radius} />;
  return !target && isOrder(aim, "go") ? <GroundNote tile={tile} /> : null;
}

function AimTooltip({ aim }: { aim: Aim }): JSX.Element | null {
  const { view, tool, selection } = useRealm();
  // The tip clears whatever stands on the tile, and all that a flare would light.
  const flare = tool.value.kind === "flare" && view.peek().figures.flareRadius.value;
  const anchor = useBoxAbove(aim.tile, flare || 0.5);
  const action = actionWords(view.peek(), aim, tool.value);
  const mark = isOrder(aim, "go") ? markAt(view.peek(), aim.tile) : undefined;
  const name = mark?.name ?? targetName(view.peek(), aim.target);
  const forecast = forecastOf(view.peek(), aim);
  const onlySelects = tool.value.kind === "pointer" && !aim.command;
  if (!action || (onlySelects && sameTarget(aim.target, selection.value))) return null;
  return (
    <Floating anchor={anchor} class={styles.aim} data-part="aim">
      <Tip title={name ?? action}>
        {name && <p>{mark?.about ?? action}</p>}
        {aim.command && aim.verdict?.preview && (
          <PreviewFacts command={aim.command} preview={aim.verdict.preview} />
        )}
        <NatureNote aim={aim} />
        {forecast && <FightForecast forecast={forecast} />}
        {aim.verdict?.preview?.exposed && <p class={ui.warning}>{t("realm.aim.exposed")}</p>}
        <WhyNot refusal={aim.verdict?.refusal} />
      </Tip>
    </Floating>
  );
}

/** Says what a click on the map would do, cost and pay, or why it would be refused. */
export function AimTip(): JSX.Element | null {
  const context = useRealm();
  const aim = context.aim.value;
  const holdsTool = context.tool.value.kind !== "pointer";
  const subject = aim && JSON.stringify(aim.target ?? aim.tile);
  const isThing =
    aim &&
    (aim.target || aim.verdict?.refusal || isOrder(aim, "stand") || markAt(context.view.peek(), aim.tile));
  // Once a front is out, the cursor's sign must do, or the tip would lie over the fight.
  const isFighting = useView(({ fronts }) => fronts.some(({ doing }) => doing !== "gathering"));
  const isWanted = !isFighting || (aim && (aim.verdict?.refusal || isOrder(aim, "relight")));
  const dwell = DWELL_MS[holdsTool ? "tool" : isThing ? "thing" : "ground"];
  const [dweltOn, setDweltOn] = useState<string | null>(null);

  useEffect(() => {
    setDweltOn(null);
    const timer = setTimeout(() => setDweltOn(subject), dwell);
    // Once the player has acted, the tooltip has said its piece and would only hide the result.
    const stop = context.cues.listen(() => {
      clearTimeout(timer);
      setDweltOn(null);
    });
    return combineCleanups(stop, () => clearTimeout(timer));
  }, [subject, dwell]);

  const shows = aim && !topDialog.value && (holdsTool || (isWanted && dweltOn === subject));
  return shows ? <AimTooltip aim={aim} /> : null;
}
