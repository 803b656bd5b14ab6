// Which worker or merchant would repay their price soonest.
import { disc, distance } from "#core/grid";
import { leastBy } from "#core/maths";
import type { Command } from "../commands/schema";
import { type Amounts, TORCH_LOT } from "../content/currencies";
import { Fade, fadeOf, hasFlag, terrainOf } from "../content/tile-code";
import { isVillage } from "../content/wilds";
import type { RealmView } from "../view/types";
import { type Outlook, isHeld, torchDemand } from "./outlook";
import { NATURES } from "../content/natures";

export interface Investment {
  command: Command;
  paybackSeconds: number;
}

/** Beyond this, a worker is away from each end of the path for longer than the fog will wait. */
const FURTHEST_UNLIT_NODE = 11;
const FURTHEST_WOOD = 7;
const IDEAL_ROUTE_LENGTH = 10;
const CANDIDATES = 4;
/** In Gold, each of the region's resource, while there is too little for its craft. */
const RESOURCE_WORTH = 3;

/** In Gold. Torches earn no interest, so even short they are worth their price only once Gold comes easily. */
function torchWorth(outlook: Outlook): number {
  const { view } = outlook;
  const isShort = view.purse.torches < 0.5 * view.figures.torchCap.value || view.income.torches < view.upkeep;
  const isNeeded = view.income.torches < 1.3 * torchDemand(outlook, view.cartographers.length + 1);
  const shortWorth = Math.min(TORCH_LOT.gold / TORCH_LOT.torches, 0.5 + 0.8 * view.income.gold);
  return isShort && isNeeded ? shortWorth : 0.5;
}

type Valuer = (amounts: Amounts) => number;

function valuerFor(outlook: Outlook): Valuer {
  const { view, strategy } = outlook;
  const perTorch = torchWorth(outlook);
  const resource =
    strategy.heedsNature && view.nature?.offer.refusal && NATURES[view.nature.id].price.resource;
  return ({ gold = 0, torches = 0, knowledge = 0, influence = 0, ...rest }) =>
    gold +
    torches * perTorch +
    knowledge +
    influence +
    (resource ? RESOURCE_WORTH * (rest[resource] ?? 0) : 0);
}

function jobs(view: RealmView, worthOf: Valuer): Command[] {
  const away = (tile: number): number => distance(view, tile, view.camp);
  const isSafe = (tile: number): boolean =>
    isHeld(view, tile) &&
    (hasFlag(view.tiles[tile]!, "lit") ||
      (away(tile) <= FURTHEST_UNLIT_NODE && fadeOf(view.tiles[tile]!) === Fade.fresh));
  const nodes = view.nodes
    .filter((node) => node.workers < node.mostWorkers && isSafe(node.tile))
    .map((node) => ({ tile: node.tile, promise: worthOf(node.load) / (8 + away(node.tile)) }))
    .sort((a, b) => b.promise - a.promise)
    .slice(0, CANDIDATES)
    .map(({ tile }) => tile);
  const woods = disc(view, view.camp, FURTHEST_WOOD).filter(
    (tile) => terrainOf(view.tiles[tile]!) === "forest" && isSafe(tile),
  );
  const wood = leastBy(woods, (tile) =>
    view.nodes.some((node) => node.tile === tile) ? Infinity : away(tile),
  );
  return [...nodes, ...(wood === undefined ? [] : [wood])].map((tile) => ({ type: "assignWorker", tile }));
}

function ventures(view: RealmView): Command[] {
  if (!view.unlocked.includes("routes")) return [];
  const misfit = (tile: number): number => Math.abs(distance(view, tile, view.camp) - IDEAL_ROUTE_LENGTH);
  const ends = [...view.towers, ...view.nodes, ...view.sites.filter((site) => site.kind === "ruin")]
    .map(({ tile }) => tile)
    .filter((tile) => isHeld(view, tile) && !view.routes.some((route) => route.to.tile === tile))
    .sort((a, b) => misfit(a) - misfit(b))
    .slice(0, CANDIDATES);
  const villages = view.sites.filter((site) => isVillage(site.kind) && site.visited).map(({ tile }) => tile);
  return [
    ...view.routes.map((route): Command => ({ type: "addMerchant", route: route.id })),
    ...[...ends, ...villages].map((to): Command => ({ type: "openRoute", from: view.camp, to })),
  ];
}

/** The quickest to repay, whether or not it can be paid for yet. */
export function bestInvestment(outlook: Outlook): Investment | undefined {
  const worthOf = valuerFor(outlook);
  const options = [...jobs(outlook.view, worthOf), ...ventures(outlook.view)].flatMap((command) => {
    const { refusal, preview: { price, pays, seconds } = {} } = outlook.consider(command);
    if ((refusal && refusal.reason !== "tooPoor") || !pays || !seconds) return [];
    return [{ command, paybackSeconds: ((price?.gold ?? 0) * seconds) / worthOf(pays) }];
  });
  return leastBy(options, (option) => option.paybackSeconds);
}
