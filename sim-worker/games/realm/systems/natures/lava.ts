// In the Obsidian Domain lava runs at the towers and ruins their ground, unless a sluice leads it somewhere useful.
import { type Tile, distance } from "#core/grid";
import { leastBy } from "#core/maths";
import { LAVA } from "../../content/natures";
import { Surface } from "../../content/surfaces";
import { ticks } from "../../content/time";
import type { Tower } from "../../state/entities";
import type { Flow } from "../../state/nature";
import type { Realm, SavedRealm } from "../../state/realm";
import { announce } from "../announce";
import { byId, spanOf, takeId } from "../entities";
import { bowedPath } from "../fronts/course";
import { isCharted } from "../land";
import { relight } from "../light";
import { loseTower } from "../losses";
import { findHeldPath } from "../paths";
import { endsOf } from "../routes";
import { addOutwork } from "./outworks";

const BOW = 0.2;

export function addVent(realm: SavedRealm, tile: Tile): void {
  const spell = { start: 0, end: ticks(LAVA.firstAtSeconds) };
  realm.flows.push({
    id: takeId(realm),
    tile,
    doing: "sleeping",
    spell,
    molten: [],
    course: [],
    sluice: null,
  });
}

function headOf({ molten, tile }: Flow): Tile {
  return molten.at(-1) ?? tile;
}

/** It stops short of the camp, and where it has run its length. */
export function courseTo(realm: Realm, flow: Flow, goal: Tile): Tile[] {
  const way = bowedPath(realm, headOf(flow), goal, flow.id % 2 === 0 ? BOW : -BOW);
  const ahead = way.slice(Math.min(1, flow.molten.length), LAVA.longest - flow.molten.length);
  const stop = ahead.findIndex((tile) => distance(realm, tile, realm.camp) <= LAVA.campSanctuary);
  return stop < 0 ? ahead : ahead.slice(0, stop);
}

export function towersInTheWay(realm: Realm, course: Tile[]): Tower[] {
  return realm.towers.filter(({ tile }) =>
    course.some((step) => distance(realm, step, tile) <= LAVA.ruinRadius),
  );
}

/** The nearest flow that is awake and not yet led, if its lava could get to the tile. */
export function flowToLead(realm: Realm, tile: Tile): Flow | undefined {
  return leastBy(realm.flows, (flow) => {
    const away = distance(realm, headOf(flow), tile);
    const isLoose = flow.doing !== "sleeping" && flow.sluice === null;
    return isLoose && away > 0 && away <= LAVA.sluiceRange && courseTo(realm, flow, tile).at(-1) === tile
      ? away
      : Infinity;
  });
}

function enter(realm: Realm, flow: Flow, doing: Flow["doing"], seconds: number): void {
  flow.doing = doing;
  flow.spell = spanOf(realm, seconds);
}

export function digSluice(realm: Realm, flow: Flow, tile: Tile): void {
  flow.course = courseTo(realm, flow, tile);
  flow.sluice = addOutwork(realm, "sluice", tile).id;
  enter(realm, flow, "running", LAVA.stepSeconds);
}

function rumble(realm: Realm, flow: Flow): void {
  const prey = leastBy(realm.towers, ({ tile }) => {
    const away = distance(realm, tile, flow.tile);
    return away > 0 && away <= LAVA.range ? away : Infinity;
  });
  flow.course = courseTo(realm, flow, prey?.tile ?? realm.camp);
  enter(realm, flow, "rumbling", LAVA.warningSeconds);
  announce(realm, { type: "lavaComing", id: flow.id, tile: flow.tile });
}

/** Those whose way it has crossed look for a better one. */
function divert(realm: Realm, tile: Tile): void {
  for (const walker of [...realm.workers, ...realm.merchants])
    if (walker.path.includes(tile)) walker.path = [];
  for (const route of realm.routes.filter(({ path }) => path.includes(tile))) {
    const [from, to] = endsOf(route);
    const detour = findHeldPath(realm, from, to);
    if (detour?.length) route.path = [from, ...detour];
  }
}

function run(realm: Realm, flow: Flow): void {
  const [tile, ...course] = flow.course;
  if (tile === undefined) {
    const isLed = flow.sluice !== null;
    enter(realm, flow, isLed ? "pooled" : "cooling", LAVA.coolSeconds);
    if (isLed) announce(realm, { type: "lavaPooled", id: flow.id, tile: headOf(flow) });
  } else {
    Object.assign(flow, { course, molten: [...flow.molten, tile] });
    realm.land.surface[tile] = Surface.lava;
    enter(realm, flow, "running", LAVA.stepSeconds);
    for (const tower of towersInTheWay(realm, [tile])) loseTower(realm, tower, "fire");
    divert(realm, tile);
  }
  relight(realm);
}

function harden(realm: Realm, flow: Flow): void {
  const cold = flow.molten;
  flow.molten = [];
  for (const tile of cold)
    if (!realm.flows.some(({ molten }) => molten.includes(tile))) realm.land.surface[tile] = Surface.basalt;
  relight(realm);
  rumble(realm, flow);
}

export function moveLava(realm: Realm): void {
  for (const flow of realm.flows) {
    if (flow.sluice !== null && !byId(realm.outworks, flow.sluice)) {
      Object.assign(flow, { sluice: null, course: [] });
      run(realm, flow);
    }
    if (realm.tick < flow.spell.end) continue;
    if (flow.doing === "rumbling" || flow.doing === "running") run(realm, flow);
    else if (flow.doing === "cooling") harden(realm, flow);
    else if (flow.doing === "sleeping" && isCharted(realm, flow.tile)) rumble(realm, flow);
  }
}
