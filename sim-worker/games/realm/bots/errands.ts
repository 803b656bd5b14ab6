// How a bot runs the Crown's errand.
import { type Tile, disc, distance } from "#core/grid";
import { leastBy } from "#core/maths";
import { diff } from "#core/patch";
import type { Command, Order } from "../commands/schema";
import type { ErrandId } from "../content/errands";
import { WAVE_LAIR } from "../content/fronts";
import type { LairView, RealmView } from "../view/types";
import { type Outlook, type Tactic, firstAllowed, hasChartedEnough, isCharted } from "./outlook";
import { isFree } from "./party";

/** A goal is made for once charted ground is this near it, or whatever the way from this headway on. */
const WITHIN_REACH = 4;
const LAST_CALL = 0.65;
/** So many go together to a siege, and nobody with less than this share of their health. */
const SIEGE = { party: 3, leastHealth: 0.6 } as const;

/** Gives the order to the nearest free cartographer, until so many have it. */
function send({ view }: Outlook, tile: Tile, order: Order, wanted = 1): Command[] {
  const sent = view.cartographers.filter(({ orders }) =>
    orders.some((given) => diff(given, order) === undefined),
  );
  const fit = view.cartographers.filter(
    (unit) => isFree(unit) && (order.kind !== "attack" || unit.hp >= SIEGE.leastHealth * unit.mostHp),
  );
  const unit = leastBy(fit, ({ stride }) => distance(view, stride.to, tile));
  return unit && sent.length < wanted ? [{ type: "order", unit: unit.id, order }] : [];
}

function isDue({ view }: Outlook, tile: Tile): boolean {
  return view.headway >= LAST_CALL || disc(view, tile, WITHIN_REACH).some((near) => isCharted(view, near));
}

function goalsDue(outlook: Outlook): Tile[] {
  return outlook.view.errand.goals
    .filter(({ tile, done }) => !done && isDue(outlook, tile))
    .map(({ tile }) => tile);
}

/** Until the last call a lair is left to the towers, and to whoever could raze it alone. */
function besiege(outlook: Outlook, lair: LairView | undefined): Command[] {
  if (!lair || outlook.view.headway < LAST_CALL) return [];
  return send(outlook, lair.tile, { kind: "attack", shadow: lair.id }, SIEGE.party);
}

function lairOver(view: RealmView, tile: Tile): LairView | undefined {
  return view.lairs.find((lair) => lair.plunder && distance(view, lair.tile, tile) <= WAVE_LAIR.fogRadius);
}

/** Villagers who are on their way need nobody until the fog stops them, but nobody is called off once sent. */
function escortAll(outlook: Outlook): Command[] {
  const { view } = outlook;
  const escorts = hasChartedEnough(outlook) ? 2 : 1;
  return view.wayfarers.flatMap(({ id, kind, doing, stride, path }) => {
    const needsNobody =
      kind === "carrier" || doing === "arrived" || (kind === "villagers" && doing === "walking");
    if (needsNobody || !isDue(outlook, stride.to)) return [];
    const lair = lairOver(view, path[0] ?? stride.to);
    return lair
      ? besiege(outlook, lair)
      : send(outlook, stride.to, { kind: "escort", wayfarer: id }, escorts);
  });
}

function playFord(outlook: Outlook): Command[] {
  const { errand, wayfarers } = outlook.view;
  const tile =
    errand.goals.find(({ done }) => !done)?.tile ?? wayfarers.find(({ doing }) => doing === "waiting")?.to;
  return [{ type: "writeName" }, ...(tile === undefined ? [] : send(outlook, tile, { kind: "go", tile }))];
}

const STEPS: Record<ErrandId, (outlook: Outlook) => Command[]> = {
  beacon: () => [],
  lighthouses: (outlook) =>
    goalsDue(outlook).flatMap((tile) => {
      const site = outlook.view.sites.find((each) => each.tile === tile);
      if (site?.visited) return besiege(outlook, lairOver(outlook.view, tile));
      return send(outlook, tile, site ? { kind: "investigate", site: site.id } : { kind: "go", tile });
    }),
  lairs: (outlook) =>
    goalsDue(outlook).flatMap((tile) => {
      const lair = outlook.view.lairs.find((each) => each.tile === tile);
      return lair ? besiege(outlook, lair) : send(outlook, tile, { kind: "go", tile });
    }),
  caravan: escortAll,
  villagers: escortAll,
  ford: playFord,
};

export const runErrand: Tactic = (outlook) =>
  outlook.view.errand.done ? undefined : firstAllowed(outlook, STEPS[outlook.view.errand.kind](outlook));
