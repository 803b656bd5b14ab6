// The names of charted places, which ink themselves in and then lie quietly under all that stands.
import { apart } from "#core/vector";
import { TILE_SIZE } from "#stage/geometry";
import { clamp01, lerp, ramp } from "#stage/maths";
import { lettersOf, placeNameArt } from "../art/place-names";
import type { PlacedName } from "./name-layout";
import type { Scene } from "./scene";

const SECONDS = { writing: 1.8, letter: 0.4, fresh: 5, drying: 2 };
/** Once its ink is dry, and while a front needs the player's eye. */
const ALPHA = { dry: 0.82, inPeril: 0.45 };
/** A name is gone when a wall is this near its end, and whole again a tile further off. */
const WALL_BERTH = 2 * TILE_SIZE;
/** Under the marks of orders and previews. */
const DEPTH = -1;

/** A name, so many seconds after its first letter was begun. */
export function letterIn(scene: Scene, name: PlacedName, age: number, alpha: number): void {
  const { underfoot } = scene;
  if (scene.still || age >= SECONDS.writing + SECONDS.letter)
    return underfoot.draw(placeNameArt(name), name.x, name.y, { alpha, depth: DEPTH });
  lettersOf(name.text).forEach((_, index, { length }) => {
    const inked = clamp01((age - (SECONDS.writing * index) / length) / SECONDS.letter);
    underfoot.draw(placeNameArt(name, index), name.x, name.y, { alpha: alpha * inked, depth: DEPTH });
  });
}

function drawName(scene: Scene, name: PlacedName): void {
  const { underfoot, placeNames, actors, walls } = scene;
  const age = placeNames.ageOf(name, actors.clock);
  const fromWall =
    Math.min(...walls.all.map((wall) => apart(wall, name))) - (name.length * underfoot.magnify) / 2;
  const peril = Math.max(0, ...walls.all.map(({ presence, dissolved }) => presence * (1 - dissolved)));
  const clear = clamp01((fromWall - WALL_BERTH) / TILE_SIZE);
  const alpha =
    clear * lerp(1, lerp(ALPHA.dry, ALPHA.inPeril, peril), ramp(0, SECONDS.drying, age - SECONDS.fresh));
  letterIn(scene, name, age, alpha);
}

export function drawPlaceNames(scene: Scene): void {
  const { placeNames, view, actors, underfoot } = scene;
  placeNames.update(view, actors.clock);
  for (const name of placeNames.at(underfoot.magnify)) drawName(scene, name);
}
