// The lessons of a first run. Each is taught when the game first calls for it, and ends when the player has done it.
import { distance } from "#core/grid";
import { CARTOGRAPHER } from "#games/realm/content/folk";
import { isVillage } from "#games/realm/content/wilds";
import type { RealmView } from "#games/realm/view/types";
import type { Lesson } from "./lesson";
import {
  boundsMark,
  farPlace,
  firstFog,
  glint,
  idleNode,
  lostGround,
  nearestMark,
  overlay,
  plainestShadow,
  spot,
  toLearn,
  towerSite,
  unsearchedRuin,
} from "./subjects";

const hasTower = (view: RealmView): boolean => view.towers.length > 0;

export const BASICS: Lesson[] = [
  {
    id: "explore",
    subject: (view) => spot(boundsMark(view) ?? firstFog(view)),
    learnt: (view) => view.milestones.includes("firstSteps"),
    by: "map",
    patience: Infinity,
  },
  {
    id: "worker",
    subject: (view) => idleNode(view, ({ load }) => load.gold),
    learnt: (view) => view.nodes.some(({ load, workers }) => load.gold && workers > 0),
    by: "map",
    patience: 90,
  },
  {
    id: "herbs",
    subject: (view) => idleNode(view, ({ kind }) => kind === "herbs"),
    learnt: (view) => view.nodes.some(({ kind, workers }) => kind === "herbs" && workers > 0),
    by: "map",
    patience: 45,
  },
  {
    id: "placeTower",
    subject: (view) => view.tool.kind === "tower" && !view.offers.tower.refusal && spot(towerSite(view)),
    learnt: hasTower,
    by: "map",
    patience: 60,
  },
  {
    id: "tower",
    subject: (view) => view.tool.kind !== "tower" && !view.offers.tower.refusal && overlay("toolTower"),
    learnt: hasTower,
    by: "toolTower",
    patience: 45,
  },
  {
    id: "towerTorches",
    subject: ({ offers: { tower }, purse }) =>
      tower.refusal?.reason === "tooPoor" && purse.gold >= (tower.price.gold ?? 0) && overlay("buyTorches"),
    learnt: hasTower,
    by: "buyTorches",
    patience: 25,
  },
  {
    id: "combat",
    subject: (view) => toLearn(view, "combatTraining"),
    learnt: (view) => view.upgrades.combatTraining.level > 0,
    by: "panels",
    patience: 40,
  },
  {
    id: "attack",
    subject: (view) => view.upgrades.combatTraining.level > 0 && plainestShadow(view),
    learnt: (view) => view.cartographers.some(({ orders }) => orders[0]?.kind === "attack"),
    by: "map",
    patience: 25,
  },
  {
    id: "moreWorkers",
    subject: (view) =>
      (!view.unlocked.includes("towers") || hasTower(view)) && idleNode(view, ({ load }) => load.gold),
    learnt: (view) => view.nodes.filter(({ load, workers }) => load.gold && workers > 0).length >= 2,
    by: "map",
    patience: 25,
  },
  {
    id: "calling",
    subject: (view) => toLearn(view, "scout"),
    learnt: (view) => view.upgrades.scout.level > 0,
    by: "panels",
    patience: 35,
  },
  {
    id: "takeCalling",
    subject: ({ upgrades, cartographers: [first] }) =>
      upgrades.scout.level > 0 && first && { kind: "cartographer", id: first.id },
    learnt: (view) => view.cartographers.some(({ calling }) => calling !== "novice"),
    by: "cycleCalling",
    patience: 20,
  },
  {
    id: "torches",
    subject: (view) => view.cartographers.some(({ doing }) => doing === "needsTorches") && overlay("torches"),
    by: "buyTorches",
    patience: 14,
  },
  {
    id: "thickening",
    subject: (view) => {
      const far = view.cartographers.find(
        ({ doing, stride }) =>
          doing === "burning" && distance(view, view.camp, stride.to) > CARTOGRAPHER.homeland.radius,
      );
      return far && { kind: "cartographer", id: far.id };
    },
    patience: 14,
  },
  {
    id: "groundLost",
    subject: (view) => spot(lostGround(view)),
    patience: 14,
    urgent: true,
    stops: true,
  },
  {
    id: "ruin",
    subject: (view) => spot(unsearchedRuin(view)),
    learnt: (view) =>
      view.sites.some(
        ({ kind, visited, state }) => kind === "ruin" && (visited || state === "investigating"),
      ),
    by: "map",
    patience: 45,
  },
  {
    id: "route",
    subject: (view) =>
      view.unlocked.includes("routes") && !view.offers.merchant.refusal && spot(farPlace(view)),
    learnt: (view) => view.routes.length > 0,
    by: "drag",
    patience: 45,
  },
  {
    id: "village",
    subject: (view) => spot(view.sites.find(({ kind, visited }) => isVillage(kind) && !visited)?.tile),
    learnt: (view) => view.sites.some(({ kind, state }) => isVillage(kind) && state !== "ready"),
    by: "map",
    patience: 25,
  },
  {
    id: "lair",
    subject: (view) => spot(view.lairs.find(({ hp, plunder }) => hp > 0 && !plunder)?.tile),
    patience: 16,
  },
  {
    id: "wander",
    subject: (view) =>
      view.unlocked.includes("explore") && view.cartographers.length > 1 && overlay("orderExplore"),
    learnt: (view) => view.cartographers.some(({ orders }) => orders[0]?.kind === "explore"),
    by: "orderExplore",
    patience: 25,
  },
  { id: "bounds", subject: (view) => spot(boundsMark(view)), by: "map", patience: 60, givesWay: true },
  {
    id: "commission",
    subject: (view) => spot(nearestMark(view)),
    learnt: (view) =>
      view.commissions.some(({ kind, marks }) => kind !== "bounds" && marks.some(({ reached }) => reached)),
    by: "map",
    patience: 40,
    givesWay: true,
  },
  { id: "glimpse", subject: (view) => spot(glint(view)), by: "map", patience: 20, givesWay: true },
];
