// Each kind of mark, and each kind of ping, has its own shape, so that none depends on colour.
import type { Colour } from "#stage/colour";
import { TURN } from "#stage/maths";
import { type Xy, pointsOf } from "#stage/paint/paths";
import type { PingKind } from "./pings";

export interface Mark {
  colour: Colour;
  /** About the origin, reaching about 1 from it. */
  shape: Xy[];
}

/** Corners evenly round from the top, each at the next of these reaches in turn. */
function radial(corners: number, ...reaches: number[]): Xy[] {
  return Array.from({ length: corners }, (_, corner) => {
    const [angle, reach] = [(corner / corners) * TURN, reaches[corner % reaches.length]!];
    return [Math.sin(angle) * reach, -Math.cos(angle) * reach];
  });
}

const TOWER = pointsOf("0 -1.2, 0.9 0.8, -0.9 0.8");
const SQUARE = pointsOf("-0.9 -0.9, 0.9 -0.9, 0.9 0.9, -0.9 0.9");
const HORNS = pointsOf("-1.2 -1.3, -0.5 -0.4, 0.5 -0.4, 1.2 -1.3, 1.2 0.4, 0 1.3, -1.2 0.4");
const FLAME = pointsOf("0.1 -1.4, 0.9 0.1, 0.7 0.8, 0 1.1, -0.7 0.8, -0.9 -0.3, -0.4 0");
const CROSS = pointsOf(
  "-0.4 -1.2, 0.4 -1.2, 0.4 -0.4, 1.2 -0.4, 1.2 0.4, 0.4 0.4, 0.4 1.2, -0.4 1.2, -0.4 0.4, -1.2 0.4, -1.2 -0.4, -0.4 -0.4",
);
const SALTIRE = pointsOf(
  "0 -0.4, 0.7 -1.1, 1.1 -0.7, 0.4 0, 1.1 0.7, 0.7 1.1, 0 0.4, -0.7 1.1, -1.1 0.7, -0.4 0, -1.1 -0.7, -0.7 -1.1",
);

export const MARKS = {
  tower: { colour: "#ffd25e", shape: TOWER },
  darkTower: { colour: "#6c6a72", shape: TOWER },
  smotheredTower: { colour: "#ff7a3d", shape: pointsOf("0 1.6, 1.4 -1.1, -1.4 -1.1") },
  camp: { colour: "#fff3d0", shape: pointsOf("0 -1.6, 1.3 -0.3, 1.3 1.1, -1.3 1.1, -1.3 -0.3") },
  shadow: { colour: "#ff4d5e", shape: radial(4, 1.2, 1.1) },
  cartographer: { colour: "#ffffff", shape: radial(12, 0.85) },
  lair: { colour: "#d58bff", shape: HORNS },
  village: { colour: "#7fe8dc", shape: SQUARE },
  lostVillage: { colour: "#93989f", shape: SQUARE },
  unsearched: {
    colour: "#e6d2ff",
    shape: pointsOf("-1.1 1, -1.1 -0.5, 0 -1.2, 1.1 -0.5, 1.1 1, 0.4 1, 0.4 0, -0.4 0, -0.4 1"),
  },
  pennant: { colour: "#6fb4ff", shape: pointsOf("-0.3 0.8, -0.3 -2.4, 2.2 -1.4, 0.3 -0.6, 0.3 0.8") },
  lantern: { colour: "#ffe9a0", shape: pointsOf("0 -1.8, 1.1 -0.7, 0.7 1.3, -0.7 1.3, -1.1 -0.7") },
  front: { colour: "#ff4d5e", shape: radial(18, 2.9, 2.1) },
  flare: { colour: "#fff6c8", shape: radial(8, 2.2, 0.7) },
  fire: { colour: "#ff9a2e", shape: FLAME },
  goal: { colour: "#ffd23c", shape: radial(10, 2.5, 1.1) },
  doneGoal: { colour: "#8ce89c", shape: pointsOf("-1.4 0, -0.8 -0.6, -0.3 0, 1 -1.4, 1.6 -0.8, -0.3 1.2") },
  wayfarer: {
    colour: "#ffb8e0",
    shape: pointsOf("-1.4 0.9, -1.4 -0.3, -0.8 -1.1, 0.8 -1.1, 1.4 -0.3, 1.4 0.9"),
  },
  carrier: { colour: "#8fdcff", shape: pointsOf("0 -1.2, 0.7 0.2, 0.4 0.8, -0.4 0.8, -0.7 0.2") },
  outwork: { colour: "#ffc48c", shape: radial(6, 1.25) },
  idleOutwork: { colour: "#6c6a72", shape: CROSS },
  vent: { colour: "#ff6a1c", shape: pointsOf("-1.5 1, -0.6 -1.1, 0 -0.5, 0.6 -1.1, 1.5 1") },
} satisfies Record<string, Mark>;

export const PING_MARKS: Record<PingKind, Mark> = {
  attack: { colour: "#ff6a3d", shape: radial(16, 1.4, 0.8) },
  loss: { colour: "#ff3d7a", shape: SALTIRE },
  find: { colour: "#8fdcff", shape: radial(24, 1) },
  weather: MARKS.fire,
  front: { colour: "#ff4d5e", shape: radial(3, 1.7) },
  lair: MARKS.lair,
  village: MARKS.village,
  lava: MARKS.vent,
  errand: { ...MARKS.goal, shape: radial(10, 1.6, 0.7) },
};
