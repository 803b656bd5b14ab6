// The choices that a run puts to a bot: relics, spoils, techniques and a village's works.
import { leastBy } from "#core/maths";
import type { Command } from "../commands/schema";
import { CHARTED_GATES } from "../content/progress";
import { RELICS, RELIC_PAIRS, type RelicId, pairsAmong } from "../content/relics";
import { TECHNIQUE_PAIRS, type Technique } from "../content/upgrades";
import { WORK_IDS, type Work } from "../content/wilds";
import type { RealmView, SiteView } from "../view/types";
import type { Outlook, Tactic } from "./outlook";
import { FIGHTER_RELIC_TASTE, RELIC_TASTE, SPOIL_TASTE } from "./strategies";

/** A relic that completes a pair moves this many places up the list. */
const PAIR_PLACES = 8;

/** Lower is better. A relic that the bot has no opinion of comes last. */
function placeOf(taste: readonly RelicId[], relic: RelicId): number {
  return taste.includes(relic) ? taste.indexOf(relic) : taste.length;
}

export const chooseRelic: Tactic = ({ view, strategy }) => {
  const { relics, relicOffer, figures } = view;
  const isPaired = (id: RelicId): boolean =>
    pairsAmong([...relics, id]).some((pair) => RELIC_PAIRS[pair].relics.includes(id));
  const rank = (id: RelicId): number =>
    strategy.attentive
      ? placeOf(FIGHTER_RELIC_TASTE, id) - PAIR_PLACES * +isPaired(id)
      : placeOf(RELIC_TASTE, id);
  const relic = leastBy(relicOffer, rank);
  if (!relic || relics.length < figures.relicSlots.value) return relic && { type: "chooseRelic", relic };
  if (!strategy.attentive) return { type: "chooseRelic", relic, giveUp: relics[0] };
  const giveUp = leastBy(relics, (id) => -rank(id))!;
  return rank(relic) < rank(giveUp) ? { type: "chooseRelic", relic, giveUp } : { type: "declineRelics" };
};

export const chooseSpoil: Tactic = ({ view, strategy }) => {
  const spoil = leastBy(view.waves.spoils, ({ kind }) =>
    strategy.attentive ? SPOIL_TASTE.indexOf(kind) : 0,
  );
  return spoil && { type: "chooseSpoil", spoil: spoil.kind };
};

/** When the second of each pair is the better. */
const PREFERS_SECOND: Record<(typeof TECHNIQUE_PAIRS)[number][0], (view: RealmView) => boolean> = {
  // A party that carries a weapon already would rather get the map finished.
  vanguard: ({ relics }) =>
    relics.some((id) => RELICS[id].some(({ stat }) => stat === "attackDamage" || stat === "sweep")),
  burningGlass: ({ towers }) => towers.every(({ fork }) => fork !== "fierce"),
  powderWorks: ({ sites }) => sites.filter(({ village, visited }) => village && visited).length >= 3,
};

/** One of each pair, and then with the warrant for it the rest. */
export function techniquesWanted({ view, strategy }: Outlook): Technique[] {
  const chosen = TECHNIQUE_PAIRS.map(([first, second]) => {
    if (strategy.always === first || strategy.always === second) return strategy.always;
    return strategy.attentive && PREFERS_SECOND[first](view) ? second : first;
  });
  return view.upgrades.polymath.maxed ? [...chosen, ...TECHNIQUE_PAIRS.flat()] : chosen;
}

/** A market while there is time for it to pay, then a lamp if it would light new ground, and before the end a militia. */
export function nextWork(outlook: Outlook): Command | undefined {
  const { view, strategy, headway } = outlook;
  const isOpen = (site: SiteView): boolean =>
    [undefined, "tooPoor"].includes(site.village?.rebuild.refusal?.reason);
  const villages = view.sites.filter((site) => site.village && isOpen(site));
  const isLate = strategy.attentive && headway >= CHARTED_GATES.masterTechniques;
  const order: readonly Work[] = isLate ? ["militia", "lamp", "market"] : WORK_IDS;
  const [next] = order.flatMap((work) =>
    villages
      .filter(({ works }) => !works.includes(work))
      .map(({ id }): Command => ({ type: "rebuildVillage", site: id, work })),
  );
  return next;
}
