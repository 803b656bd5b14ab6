// The lessons of waves and the surge. None can wait, and each is taught however late it is first called for.
import type { Order } from "#games/realm/commands/schema";
import type { FrontView, RealmView } from "#games/realm/view/types";
import { byId, isCharted } from "../lookups";
import type { Lesson } from "./lesson";
import {
  type Subject,
  overlay,
  postAgainst,
  siteBeside,
  smotheredTower,
  spot,
  toLearn,
  waveLair,
} from "./subjects";

const isOfSurge = ({ target }: FrontView): boolean => target.kind === "beacon";
const waveOf = ({ fronts }: RealmView): FrontView | undefined => fronts.find((front) => !isOfSurge(front));

function isOrdered({ cartographers }: RealmView, matches: (order: Order) => unknown): boolean {
  return cartographers.some(({ orders }) => orders.some(matches));
}

function post(view: RealmView, front: FrontView | undefined): Subject | undefined {
  return front && spot(postAgainst(view, front));
}

/** While a wave gathers on a path that no tower lights, and there is time to build one. */
function siteToLightPath(view: RealmView): Subject | undefined {
  const wave = waveOf(view);
  if (wave?.doing !== "gathering" || wave.towers > 0 || view.offers.tower.refusal) return undefined;
  return spot(siteBeside(view, wave));
}

function isLightingPath(view: RealmView): boolean {
  return waveOf(view) !== undefined && view.towers.some(({ state }) => state === "building");
}

/** A wall that a flare could be thrown at now. */
function wallInReach(view: RealmView): Subject | undefined {
  if (view.offers.flare.refusal) return undefined;
  const wall = view.fronts.find(({ doing, stride }) => doing !== "gathering" && isCharted(view, stride.to));
  return spot(wall?.stride.to);
}

const hasThrownFlare = ({ flareWait }: RealmView): boolean => flareWait !== null;

const STEPS: Lesson[] = [
  { id: "wave", subject: (view) => spot(waveOf(view)?.stride.to), patience: 10 },
  {
    id: "waveCombat",
    subject: (view) => (view.fronts.length > 0 || view.waves.lost > 0) && toLearn(view, "combatTraining"),
    learnt: (view) => view.upgrades.combatTraining.level > 0,
    by: "panels",
    patience: 20,
  },
  {
    id: "stand",
    subject: (view) => post(view, waveOf(view)),
    learnt: (view) => view.fronts.some(({ defenders }) => defenders > 0),
    by: "map",
    patience: 120,
  },
  {
    id: "placeGuardTower",
    subject: (view) => view.tool.kind === "tower" && siteToLightPath(view),
    learnt: isLightingPath,
    by: "map",
    patience: 20,
  },
  {
    id: "guardTower",
    subject: (view) => view.tool.kind !== "tower" && siteToLightPath(view) && overlay("toolTower"),
    learnt: isLightingPath,
    by: "toolTower",
    patience: 20,
  },
  { id: "surge", subject: (view) => spot(view.fronts.find(isOfSurge)?.stride.to), patience: 8 },
  {
    id: "meetFront",
    subject: (view) => post(view, view.fronts.find(isOfSurge)),
    learnt: (view) => view.fronts.some((front) => isOfSurge(front) && front.defenders > 0),
    by: "map",
    patience: 30,
  },
  {
    id: "throwFlare",
    subject: (view) => view.tool.kind === "flare" && wallInReach(view),
    learnt: hasThrownFlare,
    by: "map",
    patience: 30,
  },
  {
    id: "flare",
    subject: (view) => view.tool.kind !== "flare" && wallInReach(view) && overlay("toolFlare"),
    learnt: hasThrownFlare,
    by: "toolFlare",
    patience: 30,
  },
  {
    id: "giant",
    subject: ({ fronts }) => spot(fronts.find(({ ranks }) => ranks.giant)?.stride.to),
    patience: 10,
  },
  {
    id: "relight",
    subject: smotheredTower,
    learnt: (view) => isOrdered(view, ({ kind }) => kind === "relight"),
    by: "map",
    patience: 45,
  },
  {
    id: "flame",
    subject: ({ beacon }) => beacon.state === "surge" && beacon.flame < 1 && { kind: "camp" },
    patience: 10,
  },
  {
    id: "spoils",
    subject: ({ waves }) => waves.spoils.length > 0 && overlay("spoils"),
    learnt: ({ waves }) => waves.held > 0 && waves.spoils.length === 0,
    by: "panels",
    patience: 30,
  },
  {
    id: "winBack",
    subject: waveLair,
    learnt: (view) =>
      isOrdered(view, (order) => order.kind === "attack" && byId(view.lairs, order.shadow)?.plunder),
    by: "map",
    patience: 30,
  },
  { id: "beacon", subject: ({ beacon }) => !beacon.refusal && { kind: "camp" }, patience: 20 },
];

export const DEFENCE = STEPS.map((lesson): Lesson => ({ ...lesson, urgent: true }));
