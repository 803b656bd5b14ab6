// The map's feedback on the player's commands. The marker is shown before the simulation has replied.
import type { Tile } from "#core/grid";
import type { Command } from "#games/realm/commands/schema";
import type { RealmTypes } from "#games/realm/types";
import type { RealmView } from "#games/realm/view/types";
import type { Cue } from "#kit/context";
import { worldCentre } from "#stage/geometry";
import { TURN, easeOut, fadeOut, lerp } from "#stage/maths";
import { glowArt } from "#stage/sprites/fire";
import { forbiddenArt, goalArt } from "#stage/sprites/marks";
import { PAINT } from "#stage/sprites/palette";
import { byId } from "../lookups";
import { destinationOf } from "../sprites/orders";
import { type Scene, signAt } from "../sprites/scene";
import { SPRAYS } from "./sprays";

/** Where on the map a command is about, if anywhere. */
function spotOf(view: RealmView, command: Command): Tile | undefined {
  const unitTile = (id: number): Tile | undefined => byId(view.cartographers, id)?.stride.to;
  const midway = (id: number): Tile | undefined => {
    const path = byId(view.routes, id)?.path;
    return path?.[path.length >> 1];
  };
  switch (command.type) {
    case "order":
      if (command.order.kind === "explore") return command.order.toward ?? unitTile(command.unit);
      return destinationOf(view, command.order) ?? unitTile(command.unit);
    case "halt":
    case "specialise":
      return unitTile(command.unit);
    case "setRally":
    case "assignWorker":
    case "moveWorker":
    case "buildTower":
    case "buyHint":
    case "throwFlare":
    case "craft":
    case "pitchCamp":
    case "throwSurveyFlare":
    case "moveTower":
    case "setWardstone":
      return command.tile ?? undefined;
    case "rebuildVillage":
      return byId(view.sites, command.site)?.tile;
    case "renamePlace":
      return byId(view.places, command.place)?.anchor;
    case "forkTower":
    case "douseTower":
    case "leap":
      return byId(view.towers, command.tower)?.tile;
    case "improve":
      return byId([...view.towers, ...view.nodes], command.target)?.tile ?? midway(command.target);
    case "openRoute":
      return command.to;
    case "addMerchant":
    case "closeRoute":
      return midway(command.route);
    case "collect":
      return byId(view.drops, command.drop)?.stride.to;
    case "hireCartographer":
    case "lightBeacon":
      return view.camp;
    default:
      return undefined;
  }
}

export function answerCue({ view, effects, tones }: Scene, { kind, command }: Cue<RealmTypes>): void {
  const tile = spotOf(view, command);
  if (tile === undefined) return;
  const at = worldCentre(view, tile);
  switch (kind) {
    case "given":
      return effects.play(0.4, ({ air, still }, progress) => {
        const scale = still ? 1 : lerp(2, 0.9, easeOut(progress));
        air.draw(goalArt(tones.chosen), at.x, at.y, { scale, alpha: fadeOut(progress) });
      });
    case "accepted":
      if (command.type === "setRally") effects.burst(SPRAYS.dust, at);
      return effects.ripple(at, PAINT.white, 32, 0.35);
    case "refused":
      return effects.play(0.55, (scene, progress) => {
        const shake = scene.still ? 0 : Math.sin(progress * TURN * 4) * 6 * (1 - progress);
        scene.air.draw(glowArt(tones.bad, 38), at.x, at.y, { alpha: 0.9 * (1 - progress) });
        const options = { alpha: fadeOut(progress), scale: 1.15, depth: 2 };
        signAt(scene, forbiddenArt(tones.bad), at, shake, 0, options);
      });
  }
}
