import type { Command } from "#games/realm/commands/schema";
import { DROPS } from "#games/realm/content/currencies";
import type { Forecast, RealmView } from "#games/realm/view/types";
import { landmarkAt } from "../landmarks";
import { byId } from "../lookups";
import type { Aim, Tool } from "../selection";
import { t } from "../text";
import { landmarkName } from "./campaign-words";
import { lairName, siteName } from "./wild-words";
import { amountsText, routeName, unitName } from "./words";

/** What is under the pointer. */
export function targetName(view: RealmView, target: Aim["target"]): string | undefined {
  if (!target) return undefined;
  switch (target.kind) {
    case "tile": {
      const landmark = landmarkAt(view, target.tile);
      return landmark && landmarkName(landmark);
    }
    case "wayfarer": {
      const wayfarer = byId(view.wayfarers, target.id);
      return wayfarer && t(`content.wayfarers.${wayfarer.kind}.name`);
    }
    case "cartographer": {
      const unit = byId(view.cartographers, target.id);
      return unit && unitName(unit);
    }
    case "node": {
      const node = byId(view.nodes, target.id);
      return node && t(`content.nodes.${node.kind}`);
    }
    case "shadow": {
      const shadow = byId(view.shadows, target.id);
      return shadow && t(`content.shadows.${shadow.kind}.name`);
    }
    case "site": {
      const site = byId(view.sites, target.id);
      return site && siteName(view.seed, site);
    }
    case "lair": {
      const lair = byId(view.lairs, target.id);
      return lair && lairName(view.seed, lair);
    }
    case "animal": {
      const animal = byId(view.animals, target.id);
      return animal && t(`content.animals.${animal.kind}.name`);
    }
    case "route": {
      const route = byId(view.routes, target.id);
      return route && routeName(view.seed, route);
    }
    case "drop": {
      const drop = byId(view.drops, target.id);
      return drop && amountsText({ [DROPS[drop.kind].currency]: drop.value });
    }
    default:
      return t(`realm.things.${target.kind}`);
  }
}

/** A forecast counts one cartographer, so it would mislead about a shadow that marches with a front. */
export function forecastOf(view: RealmView, { target, verdict }: Aim): Forecast | undefined {
  const isInFront = target?.kind === "shadow" && byId(view.shadows, target.id)?.front !== null;
  return isInFront ? undefined : verdict?.preview?.forecast;
}

function commandWords(command: Command): string | undefined {
  switch (command.type) {
    case "order":
      return t(`realm.aim.orders.${command.order.kind}`);
    case "setRally":
      return t(command.tile === null ? "realm.standing.clearRally" : "realm.aim.setRally");
    case "assignWorker":
    case "moveWorker":
    case "buildTower":
    case "openRoute":
    case "buyHint":
    case "throwFlare":
    case "pitchCamp":
    case "throwSurveyFlare":
    case "setWardstone":
    case "moveTower":
    case "collect":
      return t(`realm.aim.${command.type}`);
    default:
      return undefined;
  }
}

/** What acting there would do. */
export function actionWords({ nature }: RealmView, { command, target }: Aim, tool: Tool): string | undefined {
  if (command?.type === "craft") return nature ? t(`campaign.crafts.${nature.craft}`) : undefined;
  if (command?.type === "order" && command.order.kind === "go" && target?.kind === "tile")
    return t("campaign.aim.mend");
  if (command?.type === "order" && command.order.kind === "attack" && target?.kind === "lair")
    return t("wilds.lair.attack");
  if (tool.kind === "heading") return t("realm.aim.heading");
  if (tool.kind === "muster") return t("realm.aim.muster");
  if (command) return commandWords(command);
  if (tool.kind === "route") return t(target ? "realm.aim.routeFrom" : "realm.aim.routeNeedsPlace");
  if (tool.kind === "patrol")
    return t(tool.waypoints.length < 2 ? "realm.aim.waypoint" : "realm.aim.waypointOrClose");
  return target ? t("realm.aim.select") : undefined;
}
