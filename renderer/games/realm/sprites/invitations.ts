// Nudges towards what can be done. Each is spelt out until it has been done once, and is a small token after that.
import { type Tile, distance } from "#core/grid";
import type { NodeView, RealmView } from "#games/realm/view/types";
import { worldCentre } from "#stage/geometry";
import { goalArt } from "#stage/sprites/marks";
import { BEACON_HEIGHT } from "../art/beacon";
import { labelArt, tokenArt } from "../art/signs";
import { isHeld } from "../lookups";
import { t } from "../text";
import { beckon } from "./beckon";
import { footOf } from "./positions";
import { type Scene, above, bobbing, isHighlighted, signAt } from "./scene";

const MOST_NODES = 3;
const MOST_RELIGHTS = 3;
const TOKEN = { alpha: 0.85 };

function nearestFirst<Place extends { tile: Tile }>(view: RealmView, places: Place[]): Place[] {
  return places.toSorted((a, b) => distance(view, view.camp, a.tile) - distance(view, view.camp, b.tile));
}

/** The few unworked nodes nearest the camp, while a worker can be hired. */
export function invitingNodes(view: RealmView): NodeView[] {
  if (view.offers.worker.refusal) return [];
  const idle = view.nodes.filter(
    ({ workers, regrowsAt, tile }) => workers === 0 && regrowsAt === null && isHeld(view, tile),
  );
  return nearestFirst(view, idle).slice(0, MOST_NODES);
}

function drawExploreHere(scene: Scene, tile: Tile): void {
  const at = worldCentre(scene.view, tile);
  scene.underfoot.draw(goalArt(scene.tones.plan), at.x, at.y);
  beckon(scene, at, scene.tones.plan, 1.6);
  signAt(scene, labelArt(t("map.exploreHere"), "compass"), at, 0, bobbing(scene) - 28);
}

/** Smothered towers that nobody has been sent to, the soonest to fall first.  */
function drawRelights(scene: Scene): void {
  const { view } = scene;
  const orders = view.cartographers.flatMap((unit) => unit.orders);
  const answered = orders.flatMap((order) => (order.kind === "relight" ? order.tower : []));
  const waiting = view.towers
    .flatMap(({ id, embers }) => (embers && !answered.includes(id) ? { id, fallsAt: embers.end } : []))
    .toSorted((a, b) => a.fallsAt - b.fallsAt);
  waiting.forEach(({ id }, rank) => {
    const tower = scene.actors.find("tower", id);
    const speltOut = rank < MOST_RELIGHTS && !scene.zoomedOut;
    // The others have their dials, and a sign on each would bury the fight.
    if (tower && speltOut)
      signAt(
        scene,
        labelArt(t("map.relight"), "flame"),
        above(scene, tower, tower.height + 14),
        0,
        bobbing(scene) - 10,
      );
  });
}

export function drawInvitations(scene: Scene): void {
  const { view } = scene;
  if (view.phase !== "playing" || scene.tool.kind !== "pointer") return;
  if (view.exploreHere !== null) drawExploreHere(scene, view.exploreHere);
  if (view.beacon.state === "unlit" && !view.beacon.refusal) {
    const waist = above(scene, footOf(view, view.camp), BEACON_HEIGHT / 2);
    signAt(scene, labelArt(t("map.lightBeacon"), "flame"), waist, 0, bobbing(scene) - 22);
  }
  drawRelights(scene);
  for (const { kind, tile, state, visited } of scene.zoomedOut ? [] : view.sites)
    if (kind === "lighthouse" && !visited && state === "ready")
      signAt(scene, labelArt(t("map.lightLamp"), "flame"), footOf(view, tile), 0, 26);
  view.lanterns.forEach(({ tile }, rank) => {
    const speltOut = rank === 0 && !scene.zoomedOut && view.fronts.length === 0;
    const picture = speltOut ? labelArt(t("map.recover"), "lantern") : tokenArt("lantern");
    signAt(scene, picture, above(scene, footOf(view, tile), 26), 0, bobbing(scene) - 12);
  });
  // These can wait while a wall is on the march.
  if (scene.zoomedOut || view.fronts.some(({ doing }) => doing !== "gathering")) return;

  invitingNodes(view).forEach((node, rank) => {
    if (isHighlighted(scene, "node", node.id)) return;
    const picture =
      rank === 0 && view.workers.length === 0 ? labelArt(t("map.assignWorker"), "pick") : tokenArt("pick");
    const top = above(scene, footOf(view, node.tile), node.rich ? 42 : 35);
    signAt(scene, picture, top, 0, bobbing(scene) - 10, TOKEN);
  });
  const unexplored = view.sites.filter(
    ({ kind, tile, state, visited }) =>
      kind !== "lighthouse" && !visited && state === "ready" && isHeld(view, tile),
  );
  nearestFirst(view, unexplored).forEach(({ tile }, rank) => {
    const speltOut = rank === 0 && view.tally.ruinsInvestigated === 0;
    const picture = speltOut ? labelArt(t("map.investigate"), "search") : tokenArt("search");
    signAt(scene, picture, above(scene, footOf(view, tile), 58), 0, bobbing(scene) - 12, TOKEN);
  });
}
