// What a click means. Whether it is allowed is for the simulation to say.
import type { Command, Order } from "#games/realm/commands/schema";
import { CARTOGRAPHER } from "#games/realm/content/folk";
import type { RealmView } from "#games/realm/view/types";
import { isAtFord } from "../errand";
import { landmarkAt, needsMending } from "../landmarks";
import { byId, isCharted, isHeld } from "../lookups";
import type { Selection, Tool } from "../selection";
import type { English } from "../text";
import type { HandState, Hit } from "./hit-test";
import { frontBeside, musterAt, nearestFront, postNear } from "./posts";

export type Verb = keyof English["controls"]["verbs"];

export interface Intent {
  verb: Verb;
  command?: Command;
  /** Given once the command has been taken: the same order to the rest of the party. */
  alongside?: Command[];
  /** A command that is not given, though the intent fails if it would be refused. */
  trial?: Command;
  /** Null clears the selection. */
  select?: Selection | null;
  /** The tool in hand afterwards. If there is a command, it must be accepted first. */
  tool?: Tool;
}

export const POINTER: Tool = { kind: "pointer" };

function ordering(verb: Verb, order: Order, { activeUnit, queue }: HandState): Intent {
  if (activeUnit === null) return { verb: "nothing" };
  return { verb, command: { type: "order", unit: activeUnit, order, ...(queue && { queue }) } };
}

/** Near a front, a hurried click goes through these to the ground. */
const UNDERFOOT = ["animal", "route", "worker", "merchant"];

/** What a click means because of a front, if anything. */
function defending(view: RealmView, { tile, target }: Hit, hand: HandState): Intent | undefined {
  if (target?.kind === "tower" && byId(view.towers, target.id)?.state === "smothered")
    return { ...ordering("relight", { kind: "relight", tower: target.id }, hand), select: target };
  const front = isCharted(view, tile) && frontBeside(view, tile);
  if (!front) return undefined;
  const isGoal = tile === front.target.tile && ["camp", "node", "site"].includes(target?.kind ?? "");
  const isPost = !target || isGoal || UNDERFOOT.includes(target.kind);
  return isPost ? ordering("stand", { kind: "stand", front: front.id, tile }, hand) : undefined;
}

function withStand(view: RealmView, { tile }: Hit, hand: HandState, verb: "stand" | "muster"): Intent {
  const front = nearestFront(view, tile);
  if (!front) return { verb: "nothing" };
  const post = postNear(view, front, tile);
  if (verb === "stand")
    return {
      ...ordering(verb, { kind: "stand", front: front.id, tile: post }, { ...hand, queue: false }),
      tool: POINTER,
    };
  const [command, ...alongside] = musterAt(view, front, post);
  return command ? { verb, command, alongside, tool: POINTER } : { verb: "nothing" };
}

function withPointer(view: RealmView, { tile, target }: Hit, hand: HandState): Intent {
  const held = isHeld(view, tile);
  const go = ordering(held ? "walk" : "explore", { kind: "go", tile }, hand);
  switch (target?.kind) {
    case undefined:
    case "animal":
      return go;
    case "drop":
      return { verb: "collect", command: { type: "collect", drop: target.id } };
    case "shadow":
      return ordering("attack", { kind: "attack", shadow: target.id }, hand);
    case "lair":
      if (byId(view.lairs, target.id)?.hp === 0) return hand.queue ? go : { verb: "select", select: target };
      return { ...ordering("attack", { kind: "attack", shadow: target.id }, hand), select: target };
    case "site":
      if (byId(view.sites, target.id)?.state === "exhausted") return { verb: "select", select: target };
      return {
        ...ordering("investigate", { kind: "investigate", site: target.id }, hand),
        select: target,
      };
    case "wayfarer":
      if (byId(view.wayfarers, target.id)?.kind === "carrier") return { verb: "select", select: target };
      return { ...ordering("escort", { kind: "escort", wayfarer: target.id }, hand), select: target };
    case "tile": {
      const landmark = landmarkAt(view, tile);
      if (landmark?.kind === "outwork" && needsMending(landmark.outwork))
        return { ...ordering("mend", { kind: "go", tile }, hand), select: target };
      return hand.queue ? go : { verb: "select", select: target };
    }
    case "node": {
      if (!held || hand.queue) return go;
      const node = byId(view.nodes, target.id);
      if (node && node.workers >= node.mostWorkers) return { verb: "select", select: target };
      return { verb: "assign", select: target, command: { type: "assignWorker", tile } };
    }
    default:
      return hand.queue ? go : { verb: "select", select: target };
  }
}

function withRoute(from: number | null, { tile, target }: Hit, afterwards: Tool): Intent {
  if (from === null)
    return target ? { verb: "routeFrom", tool: { kind: "route", from: tile } } : { verb: "nothing" };
  if (from === tile) return { verb: "nothing", tool: { kind: "route", from: null } };
  return { verb: "routeTo", command: { type: "openRoute", from, to: tile }, tool: afterwards };
}

function withPatrol(waypoints: number[], { tile }: Hit, hand: HandState): Intent {
  const onAnEnd = tile === waypoints[0] || tile === waypoints.at(-1);
  if (waypoints.length >= 2 && (onAnEnd || waypoints.length === CARTOGRAPHER.mostOrders)) {
    return { ...ordering("closeLoop", { kind: "patrol", waypoints }, hand), tool: POINTER };
  }
  if (onAnEnd) return { verb: "nothing" };
  const { command: trial } = ordering("walk", { kind: "go", tile }, { ...hand, queue: false });
  return { verb: "waypoint", trial, tool: { kind: "patrol", waypoints: [...waypoints, tile] } };
}

/** In a replay, every kind of click only looks. */
export function lookingIntent({ tile, target }: Hit): Intent {
  return { verb: "select", select: target && target.kind !== "drop" ? target : { kind: "tile", tile } };
}

/** A click, a tap, Enter, or the gamepad's A. */
export function mainIntent(view: RealmView, hit: Hit, hand: HandState): Intent {
  const { tile } = hit;
  const { tool } = hand;
  if (isAtFord(view)) return withPointer(view, { tile, target: null }, hand);
  const kept = hand.queue ? tool : POINTER;
  const spend = (verb: Verb, command: Command, next = kept): Intent => ({ verb, command, tool: next });
  switch (tool.kind) {
    case "pointer":
      return defending(view, hit, hand) ?? withPointer(view, hit, hand);
    case "stand":
    case "muster":
      return withStand(view, hit, hand, tool.kind);
    case "flare":
      return spend("flare", { type: "throwFlare", tile }, POINTER);
    case "tower":
      return spend("build", { type: "buildTower", tile });
    case "craft":
      return spend("craft", { type: "craft", tile });
    case "forwardCamp":
      return spend(tool.kind, { type: "pitchCamp", tile }, POINTER);
    case "surveyFlare":
      return spend(tool.kind, { type: "throwSurveyFlare", tile }, POINTER);
    case "wardstone":
      return spend(tool.kind, { type: "setWardstone", tile });
    case "moveTower":
      return spend(tool.kind, { type: "moveTower", tower: tool.tower, tile }, POINTER);
    case "worker":
      return spend("assign", { type: "assignWorker", tile });
    case "hint":
      return spend("hint", { type: "buyHint", tile });
    case "moveWorker":
      return spend("moveWorker", { type: "moveWorker", worker: tool.worker, tile }, POINTER);
    case "rally":
      return tile === view.standing.rally
        ? spend("unrally", { type: "setRally", tile: null }, POINTER)
        : spend("rally", { type: "setRally", tile }, POINTER);
    case "heading":
      return { ...ordering("heading", { kind: "explore", toward: tile }, hand), tool: POINTER };
    case "guard":
      return { ...ordering("guard", { kind: "guard", tile }, hand), tool: POINTER };
    case "route":
      return withRoute(tool.from, hit, hand.queue ? { kind: "route", from: null } : POINTER);
    case "patrol":
      return withPatrol(tool.waypoints, hit, hand);
  }
}

/** A right-click or a long press. With no Shift key to hand, a long press on open ground queues a waypoint. */
export function alternateIntent(view: RealmView, hit: Hit, hand: HandState, longPress: boolean): Intent {
  const { tile, target } = hit;
  if (hand.tool.kind !== "pointer" || isAtFord(view)) return { verb: "nothing", tool: POINTER };
  if (target?.kind === "cartographer") {
    return { verb: "select", select: target, command: { type: "specialise", unit: target.id } };
  }
  if (target && target.kind !== "drop") return { verb: "select", select: target };
  if (longPress) return mainIntent(view, { tile, target: null }, { ...hand, queue: true });
  return { verb: "select", select: hand.selection ? null : { kind: "tile", tile } };
}
