// What a command that is aimed at the map would cost and do.
import type { JSX } from "preact";
import { distance } from "#core/grid";
import type { Command } from "#games/realm/commands/schema";
import type { Preview, RealmView } from "#games/realm/view/types";
import { Fact, Facts, formatDecimal, formatSeconds } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { useRealm } from "../use-realm";
import { tilesText } from "../words";
import { Coins, Price } from "./price";

function LightFacts({ tiles, gained, thinned }: Preview): JSX.Element {
  return (
    <>
      {gained !== undefined && <Fact name={t("seeing.preview.tiles")}>{tiles?.length}</Fact>}
      {gained !== undefined && <Fact name={t("realm.facts.gained")}>{gained}</Fact>}
      {Boolean(thinned) && <Fact name={t("realm.facts.thinned")}>{thinned}</Fact>}
    </>
  );
}

type CraftProps = { view: RealmView; tile: number; preview: Preview };

function CraftFacts({ view, tile, preview }: CraftProps): JSX.Element | null {
  const { tiles, gained, watered, towers = 0, links = [] } = preview;
  if (!tiles) return null;
  switch (view.nature?.craft) {
    case "blaze":
      return (
        <>
          <Fact name={t("campaign.facts.burnt")}>{tiles.length}</Fact>
          <Fact name={t("campaign.facts.regained")}>{gained}</Fact>
        </>
      );
    case "cistern":
      return (
        <>
          <Fact name={t("campaign.facts.watered")}>{watered}</Fact>
          <Fact name={t("campaign.facts.towersWatered")}>{towers}</Fact>
          <Fact name={t("campaign.facts.well")}>
            {tilesText(Math.round(distance(view, tile, links[0]!)))}
          </Fact>
        </>
      );
    default:
      return (
        <>
          {preview.links && <Fact name={t("campaign.facts.links")}>{links.length}</Fact>}
          <LightFacts {...preview} />
          {towers > 0 && (
            <Fact name={t("campaign.facts.felled")}>
              <span class={ui.danger}>{towers}</span>
            </Fact>
          )}
        </>
      );
  }
}

function timeName({ type }: Command): string {
  if (type === "setWardstone") return t("campaign.facts.halts");
  return t(`realm.facts.${type === "order" ? "takes" : type === "throwFlare" ? "burnsFor" : "roundTrip"}`);
}

function CommonFacts({ command, preview }: { command: Command; preview: Preview }): JSX.Element {
  const { pays, seconds, upkeep, path, tiles } = preview;
  const paysPer = command.type === "openRoute" ? "eachTrip" : command.type === "order" ? "pays" : "eachLoad";
  return (
    <>
      {pays && (
        <Fact name={t(`realm.facts.${paysPer}`)}>
          <Coins of={pays} sign="+" />
        </Fact>
      )}
      {seconds !== undefined && <Fact name={timeName(command)}>{formatSeconds(Math.round(seconds))}</Fact>}
      {command.type === "throwSurveyFlare" && <Fact name={t("campaign.facts.charts")}>{tiles?.length}</Fact>}
      <LightFacts {...preview} />
      {upkeep !== undefined && (
        <Fact name={t("seeing.preview.upkeep")}>
          {t("seeing.preview.torchRate", { torches: formatDecimal(upkeep) })}
        </Fact>
      )}
      {path && path.length > 1 && !pays && <Fact name={t("realm.facts.steps")}>{path.length - 1}</Fact>}
    </>
  );
}

export function PreviewFacts({ command, preview }: { command: Command; preview: Preview }): JSX.Element {
  const view = useRealm().view.peek();
  const { price, caught, links } = preview;
  return (
    <>
      <Facts>
        {caught !== undefined && <Fact name={t("realm.facts.caught")}>{caught}</Fact>}
        {price && Object.keys(price).length > 0 && (
          <Fact name={t("realm.facts.cost")}>
            <Price of={price} />
          </Fact>
        )}
        {command.type === "craft" ? (
          <CraftFacts view={view} tile={command.tile} preview={preview} />
        ) : (
          <CommonFacts command={command} preview={preview} />
        )}
      </Facts>
      {links?.length === 0 && <p class={ui.soft}>{t("campaign.aim.lonely")}</p>}
    </>
  );
}
