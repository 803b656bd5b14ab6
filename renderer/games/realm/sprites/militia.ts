import { type Vector, moved } from "#core/vector";
import type { SiteView } from "#games/realm/view/types";
import { frameAt } from "#stage/maths";
import { pointsOf } from "#stage/paint/paths";
import { LOOK_COUNT } from "../art/body";
import { MILITIA_FRAMES, militiaArt } from "../art/works";
import { footOf } from "./positions";
import { type Scene, stand } from "./scene";

const THRUST_SECONDS = 0.35;
const SQUAD = pointsOf("-15 -3, 15 -3, 0 6");
const AT_HOME = { x: 62, y: 30 };
/** Where each village's squad stands when all are called to the beacon. */
const AT_CAMP = pointsOf("-104 34, 104 34, -44 78, 44 78, -122 -8, 122 -8, -104 76, 104 76");

function mustered(scene: Scene): SiteView[] {
  return scene.view.sites.filter(({ village }) => village && village.militiaAt !== null && !village.seized);
}

export function postOf(scene: Scene, id: number): Vector | undefined {
  const squads = mustered(scene);
  const index = squads.findIndex((site) => site.id === id);
  const tile = squads[index]?.village?.militiaAt;
  if (typeof tile !== "number") return undefined;
  const [x, y] = AT_CAMP[index % AT_CAMP.length]!;
  return moved(
    footOf(scene.view, tile),
    tile === scene.view.camp ? { x, y } : AT_HOME,
    scene.standing.magnify,
  );
}

export function drawMilitia(scene: Scene): void {
  for (const { id } of mustered(scene)) {
    const [post, actor] = [postOf(scene, id), scene.actors.find("militia", id)];
    if (!post || !actor) continue;
    const thrusting = scene.actors.since(actor, "struck") < THRUST_SECONDS;
    SQUAD.forEach(([x, y], member) => {
      const frame = thrusting ? 0 : frameAt(scene.time / 2 + member * 0.3, MILITIA_FRAMES);
      const picture = militiaArt((id + member) % LOOK_COUNT, thrusting, frame);
      stand(scene, picture, moved(post, { x, y }, scene.standing.magnify), { flip: actor.flip });
    });
  }
}
