import type { Tile } from "#core/grid";
import { memoize } from "#core/memoize";
import { type Vector, moved } from "#core/vector";
import type { VillageKind, Work } from "#games/realm/content/wilds";
import type { SiteView } from "#games/realm/view/types";
import { frameAt, pulse } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { glowArt } from "#stage/sprites/fire";
import { PAINT, benighted } from "#stage/sprites/palette";
import { FACES } from "#stage/sprites/signs";
import { textArt } from "#stage/sprites/text";
import { LOOK_COUNT } from "../art/body";
import { SMOTHER_FRAMES, seizureArt } from "../art/smother";
import { VILLAGER_FRAMES, VILLAGE_CHIMNEYS, villageArt, villagerArt } from "../art/villages";
import { LAMP_HEIGHT, workArt } from "../art/works";
import { SPRAYS } from "../effects/sprays";
import { placeName } from "../names";
import { drawPlace } from "./draw-place";
import { footOf } from "./positions";
import { type Scene, above, signAt, stand } from "./scene";

const FOLK = [
  { x: 17, y: 13, waving: true },
  { x: 31, y: 15, waving: false },
] as const;
const NAME_DROP = 22;

const nameOf = memoize((site: SiteView, seed: string) => placeName(seed, "village", site.tile));

const WORK_PLOTS: Record<Work, Vector> = {
  market: { x: -68, y: 20 },
  lamp: { x: -66, y: -12 },
  militia: { x: 68, y: 4 },
};

export function plotOf(scene: Scene, tile: Tile, work: Work): Vector {
  return moved(footOf(scene.view, tile), WORK_PLOTS[work], scene.standing.magnify);
}

function drawSeized(scene: Scene, { tile, works, visited }: SiteView, kind: VillageKind): void {
  const foot = footOf(scene.view, tile);
  // The lair that holds it stands in front.
  const behind = { depth: foot.y - 1 };
  stand(scene, benighted(villageArt(kind, visited, works.length)), foot, behind);
  for (const work of works) stand(scene, benighted(workArt(work, false)), plotOf(scene, tile, work));
  stand(scene, seizureArt(frameAt(scene.time / 2, SMOTHER_FRAMES)), foot, behind);
}

/** Returns whether it was drawn in colour. */
export function drawVillage(scene: Scene, site: SiteView, kind: VillageKind): boolean {
  const { tile, works, visited } = site;
  if (site.village?.seized) {
    drawSeized(scene, site, kind);
    return false;
  }
  const held = drawPlace(scene, villageArt(kind, visited, works.length), tile);
  for (const work of works) drawPlace(scene, workArt(work, true), tile, plotOf(scene, tile, work));
  if (held && visited) drawVillageLife(scene, site, kind);
  if (held && works.includes("lamp") && scene.highQuality) {
    const plot = plotOf(scene, tile, "lamp");
    const options = { depth: plot.y - 1, alpha: 0.4 + 0.2 * pulse(scene.time, 2.4) };
    stand(scene, glowArt(PAINT.lamplight, 48), above(scene, plot, LAMP_HEIGHT), options);
  }
  return held;
}

/** What a village gains when it is rediscovered: its folk, its smoke, and its name on the map. */
function drawVillageLife(scene: Scene, site: SiteView, kind: VillageKind): void {
  if (scene.zoomedOut) return;
  const foot = footOf(scene.view, site.tile);
  const { magnify } = scene.standing;
  const from = ({ x, y }: Vector): Vector => ({ x: foot.x + x * magnify, y: foot.y + y * magnify });
  FOLK.forEach(({ waving, ...spot }, index) => {
    const frame = frameAt(scene.time / (waving ? 0.9 : 2.4) + jitter(site.id), VILLAGER_FRAMES);
    const look = (site.id + index) % LOOK_COUNT;
    stand(scene, villagerArt(kind, look, waving, frame), from(spot), { flip: !waving });
  });
  for (const chimney of VILLAGE_CHIMNEYS) scene.effects.trickle(SPRAYS.smoke, from(chimney), 1.1);
  const name = textArt(nameOf(site, scene.view.seed), FACES.label, PAINT.parchment);
  signAt(scene, name, from({ x: 0, y: NAME_DROP }), 0, 6);
}
