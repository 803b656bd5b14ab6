// Waves and the surge, put into words.
import { type Tile, distance, xOf, yOf } from "#core/grid";
import { leastBy } from "#core/maths";
import { type TargetKind, WAVE } from "#games/realm/content/fronts";
import { isVillage } from "#games/realm/content/wilds";
import type { FrontView, RealmView } from "#games/realm/view/types";
import { formatPercent } from "#ui/numbers";
import { byId } from "../lookups";
import { placeName } from "../names";
import { t } from "../text";
import { HEADINGS } from "./wild-words";

/** A road goes by the name of its further end. Undefined once the road is closed. */
function roadEnd(view: RealmView, id: number | null): string | undefined {
  const route = byId(view.routes, id);
  if (!route) return undefined;
  const { kind, tile } = leastBy([route.from, route.to], (end) => -distance(view, end.tile, view.camp))!;
  return placeName(view.seed, isVillage(kind) ? "village" : kind, tile);
}

/** Of the village or the node on the tile. A node that has gone can only have been a wood camp. */
export function goalName(view: RealmView, kind: TargetKind, tile: Tile): string {
  const node = view.nodes.find((one) => one.tile === tile);
  return placeName(view.seed, kind === "node" ? (node?.kind ?? "wood") : "village", tile);
}

export function waveHeadline(view: RealmView, { kind, tile, id }: FrontView["target"]): string {
  const name = (kind === "road" && roadEnd(view, id)) || goalName(view, kind, tile);
  return t(`fronts.wave.comes.${kind}`, { name });
}

export function waveStake(kind: TargetKind): string {
  return t(`fronts.wave.stake.${kind}`, { share: formatPercent(WAVE.plunder) });
}

/** Which side of the camp the tile is on. */
export function sideName(view: RealmView, tile: Tile): string {
  const angle = Math.atan2(yOf(view, tile) - yOf(view, view.camp), xOf(view, tile) - xOf(view, view.camp));
  return t(`fronts.from.${HEADINGS.at(Math.round((angle / (2 * Math.PI)) * HEADINGS.length))!}`);
}
