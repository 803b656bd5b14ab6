import { afterEach, expect, test } from "vitest";
import { distance } from "#core/grid";
import { Ground, encodeTile, groundOf } from "#games/realm/content/tile-code";
import type { RealmView, Scenery } from "#games/realm/view/types";
import { changeSettings } from "#platform/settings";
import { FogMotion } from "#screens/realm/land/fog/fog-motion";
import { ROLL_BACK } from "#screens/realm/land/fog/roll-back";
import { Scene } from "#tests/sim-worker/games/realm/scene";

const plain = new Scene().view;
/** Every other tile is lost, and the rest are unknown. */
const tiles = plain.tiles.map((_, tile) =>
  tile % 2 ? encodeTile(Ground.lost, 0, 0, 0) : encodeTile(Ground.unknown, 0, -1, 0),
);
const unlit: RealmView = { ...plain, tiles };
const held: RealmView = { ...unlit, beacon: { ...plain.beacon, state: "held" } };

/** What is painted so long after the view became `now`, on a map that was opened at `opened`. */
function after(seconds: number, opened: RealmView, now: RealmView) {
  const motion = new FogMotion({} as Scenery, opened);
  motion.advance(60, opened);
  motion.advance(seconds, now);
  const state = motion.stateOf(now, now.tick);
  const cleared = [...tiles.keys()].filter((tile) => groundOf(state.tiles[tile]!) === Ground.held);
  return { ...state, cleared, reach: Math.max(0, ...cleared.map((tile) => distance(now, now.camp, tile))) };
}

afterEach(() => changeSettings({ motion: "full" }));

test("the fog rolls back from a beacon as it holds, off all that is charted and nothing else, and returns", () => {
  const [early, later] = [after(1, unlit, held), after(2, unlit, held)];
  expect(early.reach).toBeGreaterThan(0);
  expect(later.reach).toBeGreaterThan(2 * early.reach);
  expect(after(ROLL_BACK.crossed, unlit, held).cleared).toEqual([...tiles.keys()].filter((tile) => tile % 2));

  const over = after(ROLL_BACK.over, unlit, held);
  expect(over.tiles).toBe(tiles);
  expect(over.lights).toHaveLength(early.lights.length - 1);
});

test("it does not roll again after a reload, nor at all with reduced motion", () => {
  expect(after(2, held, held).tiles).toBe(tiles);
  changeSettings({ motion: "reduced" });
  expect(after(2, unlit, held).tiles).toBe(tiles);
});

test("at Wren's Ford the beacon leaves no fog", () => {
  const errand = { ...plain.errand, kind: "ford" } as const;
  expect(after(2, { ...unlit, errand }, { ...unlit, errand }).cleared).toEqual([]);
  expect(after(60, { ...unlit, errand }, { ...held, errand }).cleared).toHaveLength(tiles.length);
});
