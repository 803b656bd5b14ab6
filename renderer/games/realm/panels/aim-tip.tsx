import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { combineCleanups } from "#core/cleanup";
import type { Tile } from "#core/grid";
import type { Command, Order } from "#games/realm/commands/schema";
import type { Preview } from "#games/realm/view/types";
import { WhyNot } from "#kit/command-button";
import { Fact, Facts, Floating, Tip, formatDecimal, formatSeconds, topDialog } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { sameTarget } from "../controls/locate";
import type { Aim } from "../selection";
import { t } from "../text";
import { actionWords, forecastOf, targetName } from "./aim-words";
import { FightForecast } from "./parts/forecast";
import { boxOfTile } from "./parts/looking";
import { Coins, Price } from "./parts/price";
import styles from "./styles/over-map.module.css";
import { useRealm, useView } from "./use-realm";
import { errandAt } from "./wild-words";

/** Open ground is under the pointer nearly all the time, so it waits until the player is plainly wondering. */
const DWELL_MS = { tool: 0, thing: 200, ground: 1200 };

function isOrder({ command }: Aim, kind: Order["kind"]): boolean {
  return command?.type === "order" && command.order.kind === kind;
}

function PreviewFacts({ command, preview }: { command: Command; preview: Preview }): JSX.Element {
  const { price, pays, seconds, gained, upkeep, path, caught } = preview;
  const paysPer = command.type === "openRoute" ? "eachTrip" : command.type === "order" ? "pays" : "eachLoad";
  const lasts = command.type === "order" ? "takes" : command.type === "throwFlare" ? "burnsFor" : "roundTrip";
  return (
    <Facts>
      {caught !== undefined && <Fact name={t("realm.facts.caught")}>{caught}</Fact>}
      {price && Object.keys(price).length > 0 && (
        <Fact name={t("realm.facts.cost")}>
          <Price of={price} />
        </Fact>
      )}
      {pays && (
        <Fact name={t(`realm.facts.${paysPer}`)}>
          <Coins of={pays} sign="+" />
        </Fact>
      )}
      {seconds !== undefined && (
        <Fact name={t(`realm.facts.${lasts}`)}>{formatSeconds(Math.round(seconds))}</Fact>
      )}
      {gained !== undefined && <Fact name={t("seeing.preview.tiles")}>{preview.tiles?.length}</Fact>}
      {gained !== undefined && <Fact name={t("realm.facts.gained")}>{gained}</Fact>}
      {Boolean(preview.thinned) && <Fact name={t("realm.facts.thinned")}>{preview.thinned}</Fact>}
      {upkeep !== undefined && (
        <Fact name={t("seeing.preview.upkeep")}>
          {t("seeing.preview.torchRate", { torches: formatDecimal(upkeep) })}
        </Fact>
      )}
      {path && path.length > 1 && !pays && <Fact name={t("realm.facts.steps")}>{path.length - 1}</Fact>}
    </Facts>
  );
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

function AimTooltip({ aim }: { aim: Aim }): JSX.Element | null {
  const { view, tool, selection } = useRealm();
  // The tip clears whatever stands on the tile, and all that a flare would light.
  const flare = tool.value.kind === "flare" && view.peek().figures.flareRadius.value;
  const anchor = useBoxAbove(aim.tile, flare || 0.5);
  const action = actionWords(aim, tool.value);
  const errand = isOrder(aim, "go") ? errandAt(view.peek(), aim.tile) : undefined;
  const name = errand?.name ?? targetName(view.peek(), aim.target);
  const forecast = forecastOf(view.peek(), aim);
  const onlySelects = tool.value.kind === "pointer" && !aim.command;
  if (!action || (onlySelects && sameTarget(aim.target, selection.value))) return null;
  return (
    <Floating anchor={anchor} class={styles.aim} data-part="aim">
      <Tip title={name ?? action}>
        {name && <p>{errand?.about ?? action}</p>}
        {aim.command && aim.verdict?.preview && (
          <PreviewFacts command={aim.command} preview={aim.verdict.preview} />
        )}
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
    (aim.target || aim.verdict?.refusal || isOrder(aim, "stand") || errandAt(context.view.peek(), aim.tile));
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
