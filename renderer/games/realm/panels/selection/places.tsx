// The panels of things that stay put.
import type { JSX } from "preact";
import { ROUTE } from "#games/realm/content/folk";
import { NODE, sheltersGecko } from "#games/realm/content/places";
import { isVillage } from "#games/realm/content/wilds";
import type { NodeView, RouteView, SiteView } from "#games/realm/view/types";
import { GameButton } from "#kit/game-button";
import { Fact, Facts, formatClock, formatDecimal, formatRate, formatSeconds } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { LightButton } from "../hud/beacon";
import { Hire } from "../hud/roster";
import { MAP_ICONS } from "../icons/map";
import { Improve } from "../parts/improve";
import { ButtonLabel, OfferButton } from "../parts/offer-button";
import { Coins, TripPay } from "../parts/price";
import { RouteActions, RouteFrom, RouteStatus } from "../parts/route-parts";
import { StandingOrders } from "../parts/standing-orders";
import { useRealm, useSecondsUntil, useView } from "../use-realm";
import { nodeName } from "../wild-words";
import { RATE_DECIMALS, outOf, routeName } from "../words";
import { LighthousePanel } from "./errand";
import { MoveWorker } from "./folk";
import { Frame, Gauge } from "./frame";
import { Investigate, VillagePanel } from "./wilds";

export function NodePanel(node: NodeView): JSX.Element {
  const worker = useView(({ workers }) => workers.find((one) => one.node === node.id)?.id);
  const hiring = useView(({ offers }) => offers.worker);
  const { seed } = useRealm().run.scenery;
  const regrowsIn = useSecondsUntil(node.regrowsAt);
  const state =
    node.regrowsAt !== null ? "spent" : node.rich ? "rich" : node.workers > 0 ? "worked" : "unworked";
  return (
    <Frame
      icon={MAP_ICONS[node.kind]}
      title={nodeName(seed, node)}
      kind={t(`content.nodes.${node.kind}`)}
      status={t(`realm.selection.node.${state}`, { time: formatClock(regrowsIn) })}
    >
      <Facts>
        <Fact name={t("realm.facts.eachLoad")}>
          <Coins of={node.load} />
        </Fact>
        <Gauge name={t("realm.facts.loads")} have={node.loadsLeft} most={NODE.loads} colour="var(--brass)" />
        <Fact name={t("realm.facts.workers")}>{outOf(node.workers, node.mostWorkers)}</Fact>
        <Fact name={t("realm.facts.level")}>{node.level}</Fact>
      </Facts>
      <OfferButton
        label={t("realm.actions.addWorker")}
        icon={MAP_ICONS.worker}
        offer={node.workers < node.mostWorkers ? hiring : { ...hiring, refusal: { reason: "nodeFull" } }}
        command={{ type: "assignWorker", tile: node.tile }}
      />
      <Improve kind="node" of={node} />
      {worker !== undefined && <MoveWorker id={worker} />}
      <RouteFrom tile={node.tile} />
    </Frame>
  );
}

export function SitePanel(site: SiteView): JSX.Element {
  const { run } = useRealm();
  const left = useSecondsUntil(site.task?.end);
  if (isVillage(site.kind)) return <VillagePanel site={site} kind={site.kind} />;
  if (site.kind === "lighthouse") return <LighthousePanel site={site} />;
  const isRuin = site.kind === "ruin";
  const hasMore = site.state !== "exhausted";
  return (
    <Frame
      icon={MAP_ICONS[site.kind]}
      title={t(`content.sites.${site.kind}.name`)}
      status={t(`realm.selection.site.${site.state}`, { time: formatClock(left) })}
    >
      <p>{t(`content.sites.${site.kind}.about`)}</p>
      <Facts>
        {isRuin && <Fact name={t("realm.facts.tier")}>{site.tier}</Fact>}
        {site.holds > 0 && <Fact name={t("realm.facts.reach")}>{formatDecimal(site.holds)}</Fact>}
        {hasMore && (
          <Fact name={t("realm.facts.pays")}>
            <Coins of={site.reward} />
          </Fact>
        )}
      </Facts>
      {isRuin && !site.visited && <p class={ui.soft}>{t("realm.selection.unvisited")}</p>}
      {hasMore && <Investigate site={site.id} label={t("realm.actions.investigate")} />}
      {isRuin && <RouteFrom tile={site.tile} />}
      {isRuin && site.visited && !run.watching && (
        <GameButton game="delve" size="small">
          <ButtonLabel>{t("realm.actions.delve")}</ButtonLabel>
        </GameButton>
      )}
      {sheltersGecko(site) && !run.watching && (
        <GameButton game="homeward" size="small">
          <ButtonLabel>{t("wilds.lostGecko.lead")}</ButtonLabel>
        </GameButton>
      )}
    </Frame>
  );
}

export function RoutePanel(route: RouteView): JSX.Element {
  const { seed } = useRealm().run.scenery;
  return (
    <Frame icon={MAP_ICONS.route} title={routeName(seed, route)}>
      <Facts>
        <Fact name={t("realm.facts.state")}>
          <RouteStatus route={route} />
        </Fact>
        <Fact name={t("realm.facts.tiles")}>{route.tiles}</Fact>
        <Fact name={t("realm.facts.eachTrip")}>
          <TripPay route={route} />
        </Fact>
        <Fact name={t("realm.facts.roundTrip")}>{formatSeconds(route.tripSeconds)}</Fact>
        <Fact name={t("realm.facts.merchants")}>{outOf(route.merchants, ROUTE.mostMerchants)}</Fact>
        <Fact name={t("realm.facts.level")}>{route.level}</Fact>
      </Facts>
      <RouteActions route={route} />
    </Frame>
  );
}

export function CampPanel(): JSX.Element {
  const { camp, region } = useRealm().run.scenery;
  const canLight = useView(({ beacon }) => beacon.refusal === null);
  const { campTorches, campRadius } = useView(({ figures }) => figures);
  return (
    <Frame icon={MAP_ICONS.camp} title={t("realm.things.camp")} status={t(`content.regions.${region}.name`)}>
      <Facts>
        <Fact name={t("content.currencies.torches.name")}>
          {formatRate(campTorches.value, RATE_DECIMALS)}
        </Fact>
        <Fact name={t("realm.facts.reach")}>{formatDecimal(campRadius.value)}</Fact>
      </Facts>
      {canLight && <LightButton />}
      <Hire />
      <RouteFrom tile={camp} />
      <h3 class={ui.ruled}>{t("realm.standing.title")}</h3>
      <StandingOrders />
    </Frame>
  );
}
