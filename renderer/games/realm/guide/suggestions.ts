// What the guide says to a player who has given no order for a while, when it has no lesson to teach.
import { tilesWhere } from "#core/grid";
import { seconds } from "#games/realm/content/time";
import { UPGRADES, UPGRADE_IDS } from "#games/realm/content/upgrades";
import type { RealmView } from "#games/realm/view/types";
import { isCharted } from "../lookups";
import type { English } from "../text";
import type { Way } from "./steps";
import {
  type Subject,
  droppedLantern,
  farPlace,
  glint,
  idleNode,
  nearestCamp,
  nearestMark,
  overlay,
  postAgainst,
  smotheredTower,
  spot,
  towerToFork,
  unsearchedRuin,
  villageToRebuild,
  waveLair,
} from "./subjects";

/** The guide speaks after this long, and has something else to say after as long again. */
export const QUIET_SECONDS = 25;

export interface Suggestion {
  id: keyof English["guide"]["suggestions"];
  subject(view: RealmView): Subject | undefined | false;
  by?: Way;
}

function uncharted(view: RealmView): Subject | undefined {
  const blanks = tilesWhere(view, (tile) => !isCharted(view, tile));
  return spot(view.exploreHere ?? glint(view) ?? nearestCamp(view, blanks));
}

function affordableUpgrade({ upgrades }: RealmView): Subject | undefined {
  const id = UPGRADE_IDS.find((each) => !upgrades[each].refusal && !UPGRADES[each].price.cp);
  return id && overlay(`upgrade-${id}`, "tab-upgrades");
}

/** While there is fighting, nothing else is worth saying. The last always applies. */
const IN_BATTLE: Suggestion[] = [
  {
    id: "stand",
    subject: (view) => {
      const unopposed = view.fronts.find(({ defenders }) => defenders === 0);
      return unopposed && spot(postAgainst(view, unopposed));
    },
    by: "map",
  },
  { id: "relight", subject: smotheredTower, by: "map" },
  { id: "flare", subject: () => overlay("toolFlare"), by: "toolFlare" },
];

/** The most useful come first. The last always applies. */
const AT_PEACE: Suggestion[] = [
  { id: "relight", subject: smotheredTower, by: "map" },
  { id: "ascend", subject: ({ beacon }) => beacon.state === "held" && { kind: "camp" } },
  { id: "beacon", subject: ({ beacon }) => !beacon.refusal && { kind: "camp" } },
  {
    id: "chart",
    subject: (view) => view.cartographers.some(({ orders }) => orders.length === 0) && uncharted(view),
    by: "map",
  },
  { id: "winBack", subject: waveLair, by: "map" },
  { id: "ruin", subject: (view) => spot(unsearchedRuin(view)), by: "map" },
  { id: "lantern", subject: droppedLantern, by: "map" },
  { id: "commission", subject: (view) => spot(nearestMark(view)), by: "map" },
  { id: "worker", subject: (view) => idleNode(view, () => true), by: "map" },
  { id: "hire", subject: ({ offers }) => !offers.cartographer.refusal && overlay("hireCartographer") },
  { id: "tower", subject: ({ offers }) => !offers.tower.refusal && overlay("toolTower"), by: "toolTower" },
  {
    id: "route",
    subject: (view) => view.routes.length === 0 && !view.offers.merchant.refusal && spot(farPlace(view)),
    by: "drag",
  },
  { id: "rebuild", subject: villageToRebuild, by: "map" },
  { id: "fork", subject: towerToFork, by: "map" },
  { id: "upgrade", subject: affordableUpgrade, by: "panels" },
  { id: "hasten", subject: () => overlay("faster") },
];

export class Prompter {
  constructor(private quietSince: number) {}

  /** The player has given an order, or has put a card away. */
  hush(tick: number): void {
    this.quietSince = tick;
  }

  /** One that is ignored makes way for the next that applies. */
  suggest(view: RealmView): { suggestion: Suggestion; subject: Subject } | null {
    const turn = Math.floor(seconds(view.tick - this.quietSince) / QUIET_SECONDS) - 1;
    if (turn < 0 || view.phase !== "playing") return null;
    const apt = (view.fronts.length > 0 ? IN_BATTLE : AT_PEACE).flatMap((suggestion) => {
      const subject = suggestion.subject(view);
      return subject ? [{ suggestion, subject }] : [];
    });
    return apt[turn % apt.length]!;
  }
}
