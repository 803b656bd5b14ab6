// What a bot does with CP, on the Great Map, and with the warrants that it knows how to use.
import { leastBy } from "#core/maths";
import { diff } from "#core/patch";
import type { Command } from "../commands/schema";
import { ticks } from "../content/time";
import { Ground, groundOf, hasFlag } from "../content/tile-code";
import { UPGRADES, UPGRADE_IDS, type UpgradeId } from "../content/upgrades";
import { FORWARD_CAMP, SURVEY_FLARE } from "../content/warrants";
import { type Tactic, firstAllowed, hasChartedEnough } from "./outlook";
import { meterOf, plotsIn, shortlist } from "./plots";
import { FIGHTER_RELIC_TASTE } from "./strategies";

const USED: readonly UpgradeId[] = [
  "forwardCamp",
  "heirloom",
  "warden",
  "veteran",
  "surveyFlare",
  "sixthSlot",
  "sixthCartographer",
  "polymath",
];
/** A survey flare is thrown once it costs only so many seconds of income. */
const SURVEY_INCOME_SECONDS = 10;

/** The cheapest first. */
export const spendCartographyPoints: Tactic = ({ view, strategy }) => {
  const isWanted = (id: UpgradeId): boolean =>
    UPGRADES[id].group === "legacy" || (strategy.attentive && USED.includes(id));
  const upgrade = leastBy(UPGRADE_IDS, (id) =>
    isWanted(id) && !view.upgrades[id].refusal ? view.upgrades[id].price.cp! : Infinity,
  );
  return upgrade && { type: "buyUpgrade", upgrade };
};

/** It takes each place on the list in turn, so that a campaign meets every sort, and packs the best that it has. */
export const setItinerary: Tactic = ({ view, strategy }) => {
  const { greatMap, upgrades, relics, cartographers } = view;
  if (!greatMap || !strategy.attentive || view.phase !== "ascended") return undefined;
  const heirloom = FIGHTER_RELIC_TASTE.find((relic) => relics.includes(relic));
  const veteran = leastBy(cartographers, ({ experience }) => -experience);
  const itinerary = {
    ...greatMap.itinerary,
    destination: view.ascensions % greatMap.destinations.length,
    heirloom: (upgrades.heirloom.maxed && heirloom) || null,
    veteran: (upgrades.veteran.maxed && veteran?.id) || null,
  };
  return diff(greatMap.itinerary, itinerary) ? { type: "setItinerary", itinerary } : undefined;
};

/** Once it is cheaper than a tower. */
export const pitchForwardCamp: Tactic = ({ view }) => {
  const offer = view.warrantOffers.forwardCamp;
  if (!offer || offer.refusal || view.outworks.some(({ kind }) => kind === "forwardCamp")) return undefined;
  if (offer.price.gold! > view.offers.tower.price.gold!) return undefined;
  const isPlot = plotsIn(view);
  const darkness = meterOf(view, (code) => +!hasFlag(code, "lit"));
  const [tile] = shortlist(view, (at) => (isPlot(at) ? darkness(at, FORWARD_CAMP.radius) : 0));
  return tile === undefined ? undefined : { type: "pitchCamp", tile };
};

/** Only while the flares will be ready again before the next wave sets out, and at the fog's edge. */
export const throwSurveyFlares: Tactic = (outlook) => {
  const { view } = outlook;
  const offer = view.warrantOffers.surveyFlare;
  if (!offer || offer.refusal || view.fronts.length > 0 || hasChartedEnough(outlook)) return undefined;
  const wait = ticks(SURVEY_FLARE.cooldown * view.figures.flareCooldown.value);
  const isCheap = offer.price.gold! <= SURVEY_INCOME_SECONDS * view.income.gold;
  if (!isCheap || view.tick + wait / 2 > (view.waves.nextAt ?? 0)) return undefined;
  const unknown = meterOf(view, (code) => +(groundOf(code) === Ground.unknown && !hasFlag(code, "deep")));
  const charted = meterOf(view, (code) => +(groundOf(code) !== Ground.unknown));
  const { radius } = SURVEY_FLARE;
  const tile = leastBy(view.tiles.keys(), (at) =>
    charted(at, radius) > 0 ? -unknown(at, radius) : Infinity,
  );
  const commands: Command[] = tile === undefined ? [] : [{ type: "throwSurveyFlare", tile }];
  return firstAllowed(outlook, commands);
};
