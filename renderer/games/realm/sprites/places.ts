import { clamp } from "#core/maths";
import { NODE, type SiteKind } from "#games/realm/content/places";
import { ticks } from "#games/realm/content/time";
import { isVillage } from "#games/realm/content/wilds";
import type { NodeView, SiteView } from "#games/realm/view/types";
import { worldCentre } from "#stage/geometry";
import { frameAt, pulse } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { glowArt } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import { badgeArt, barArt } from "#stage/sprites/signs";
import { lesserSiteArt } from "../art/hidden-sites";
import { lairGlimpseArt } from "../art/lair";
import { nodeArt, nodeWorks } from "../art/nodes";
import { RUIN_TIERS, moundArt, ruinArt } from "../art/ruins";
import { dialArt } from "../art/signs";
import { FLAG_FRAMES, glintArt, markerArt, rallyFlagArt } from "../art/trinkets";
import { villageGlimpseArt } from "../art/villages";
import { SPRAYS } from "../effects/sprays";
import { progressOf } from "../lookups";
import { t } from "../text";
import { drawPlace } from "./draw-place";
import { drawLighthouse } from "./lighthouses";
import { footOf } from "./positions";
import { type Scene, above, isHighlighted, signAt, stand } from "./scene";
import { drawVillage } from "./villages";

const SILHOUETTES = { ruin: moundArt, village: villageGlimpseArt, lair: lairGlimpseArt };

function drawNode(scene: Scene, node: NodeView): void {
  const { kind, regrowsAt, rich, workers, mostWorkers } = node;
  if (!drawPlace(scene, nodeArt(kind, regrowsAt === null, rich, nodeWorks(node.level)), node.tile)) return;
  const foot = footOf(scene.view, node.tile);
  if (regrowsAt === null) {
    scene.effects.trickle(SPRAYS.glint, above(scene, foot, 14), rich ? 1.4 : 0.2);
  } else if (!scene.zoomedOut) {
    const regrown = 1 - (regrowsAt - scene.tick) / ticks(NODE.regrowSeconds);
    signAt(scene, dialArt(scene.tones.good, regrown), above(scene, foot, 34));
  }
  const hiring = scene.tool.kind === "worker" || scene.tool.kind === "moveWorker";
  if (hiring || isHighlighted(scene, "node", node.id)) {
    const text = t("map.workersOf", { workers, most: mostWorkers });
    const badge = badgeArt(text, workers < mostWorkers ? PAINT.parchment : null);
    signAt(scene, badge, above(scene, foot, -12), 0, 7);
  }
}

/** Returns whether it was drawn in colour. */
function drawBuildings(
  scene: Scene,
  site: SiteView,
  kind: Exclude<SiteKind, "lighthouse">,
  awake: boolean,
): boolean {
  const { tier, visited, tile } = site;
  if (isVillage(kind)) return drawVillage(scene, site, kind);
  if (kind !== "ruin") return drawPlace(scene, lesserSiteArt(kind, awake), tile);
  return drawPlace(scene, ruinArt(scene.view.region, clamp(tier, 1, RUIN_TIERS), awake, visited), tile);
}

function drawSite(scene: Scene, site: SiteView): void {
  const { kind, state, task } = site;
  if (kind === "lighthouse") return drawLighthouse(scene, site);
  const awake = state === "ready" || state === "investigating";
  if (!drawBuildings(scene, site, kind, awake)) return;
  const foot = footOf(scene.view, site.tile);
  if (awake && scene.highQuality) {
    const alpha = 0.3 + 0.35 * pulse(scene.time + site.id, state === "ready" ? 3 : 0.8);
    stand(scene, glowArt(PAINT.magic, 44), above(scene, foot, 22), { depth: foot.y - 1, alpha });
  }
  if (awake) scene.effects.trickle(SPRAYS.runeMote, above(scene, foot, 12), state === "ready" ? 1 : 9);
  if (!task) return;
  const progress = progressOf(task, scene.tick);
  if (state === "investigating")
    signAt(scene, barArt(scene.tones.plan, 44, 5, progress), above(scene, foot, 76));
  else if (!scene.zoomedOut) signAt(scene, dialArt(scene.tones.plan, progress), above(scene, foot, 14));
}

function drawHints(scene: Scene): void {
  for (const { tile, kind } of scene.view.hints) {
    const { x, y } = worldCentre(scene.view, tile);
    const time = scene.time + jitter(tile) * 9;
    if (kind !== "riches") {
      scene.underfoot.draw(SILHOUETTES[kind], x, y + 10, { alpha: 0.5 + 0.25 * pulse(time, 4) });
      continue;
    }
    for (const [dx, dy, size, period] of [
      [0, 0, 1, 2.1],
      [-12, 8, 0.55, 1.3],
      [11, -7, 0.65, 1.7],
    ] as const) {
      const shine = 0.35 + 0.65 * pulse(time, period);
      scene.underfoot.draw(glintArt, x + dx, y + dy, { alpha: shine, scale: size * (0.5 + shine * 0.5) });
    }
  }
}

export function drawPlaces(scene: Scene): void {
  const { view } = scene;
  for (const node of view.nodes) drawNode(scene, node);
  for (const site of view.sites) drawSite(scene, site);
  drawHints(scene);
  for (const tile of scene.zoomedOut ? [] : view.markers) {
    const { x, y } = footOf(view, tile);
    drawPlace(scene, markerArt, tile, { x: x + 15, y: y - 14 });
  }
  if (view.standing.rally !== null) {
    const { x, y } = footOf(view, view.standing.rally);
    stand(scene, rallyFlagArt(frameAt(scene.time, FLAG_FRAMES)), { x: x + 10, y: y - 4 });
  }
}
