// Wind and weather over the map. Each mote is a function of the clock, and there are so many to a screen at any zoom.
import { disc } from "#core/grid";
import { clamp } from "#core/maths";
import type { Vector } from "#core/vector";
import { Ground, groundOf } from "#games/realm/content/tile-code";
import type { WeatherKind } from "#games/realm/content/weather";
import { TILE_SIZE, tileUnder } from "#stage/geometry";
import { clamp01, frameAt, lerp, pulse } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import type { Art } from "#stage/sprites/art";
import { emberArt } from "#stage/sprites/motes";
import { PAINT } from "#stage/sprites/palette";
import type { ViewRect } from "#stage/sprites/sprite-layer";
import * as pictures from "../art/weather";
import { skyAt, windOver } from "../land/sky";
import { isHeld } from "../lookups";
import type { Scene } from "./scene";

interface Swarm {
  /** To a screen. */
  count: number;
  /** Each mote lives this long, and is then born again elsewhere. */
  seconds: number;
  /** In units of art a second. Without it the motes lie where they are, and still show when motion is reduced. */
  velocity?: Vector;
  /** How far each wanders from its line. */
  flutter?: number;
  alpha?: number;
  over?: "clear" | "fog";
  picture(age: number, index: number): Art;
}

/** Behind every bar and label. */
const DEPTH = -1;
const LEAF_COLOURS = ["#8ed15a", "#e0a030", "#c9693a"] as const;
const RIME_SHAPES = 4;
const MOON = { across: 0.27, down: 66, overLand: 0.4 };

function wrapped(value: number, from: number, to: number): number {
  return value - Math.floor((value - from) / (to - from)) * (to - from);
}

function lieOf({ view }: Scene, { x, y }: Vector): Swarm["over"] | "lost" {
  const tile = tileUnder(view, { x: x / TILE_SIZE, y: y / TILE_SIZE });
  const ground = tile === null ? Ground.unknown : groundOf(view.tiles[tile]!);
  return ground === Ground.held ? "clear" : ground === Ground.lost ? "lost" : "fog";
}

function drawSwarm(scene: Scene, { left, top, right, bottom }: ViewRect, swarm: Swarm, share: number): void {
  const { seconds, velocity, flutter = 0, alpha = 1, over } = swarm;
  if (velocity && scene.still) return;
  const layer = over === "clear" ? scene.underfoot : scene.signs;
  const count = swarm.count * share * (scene.highQuality ? 1 : 0.5);
  for (let index = 0; index < count; index++) {
    const seed = index * 7919 + swarm.count * 131;
    const lives = scene.time / seconds + jitter(seed);
    const [life, age] = [Math.floor(lives), lives % 1];
    const travel = age * seconds * layer.magnify;
    const sway = Math.sin(age * 9 + index) * flutter * layer.magnify;
    const x = jitter(seed + life * 2 + 1) * (right - left) + (velocity?.x ?? 0) * travel + sway;
    const y = jitter(-seed - life * 2 - 2) * (bottom - top) + (velocity?.y ?? 0) * travel + sway;
    const at = { x: wrapped(x, left, right), y: wrapped(y, top, bottom) };
    if (over && lieOf(scene, at) !== over) continue;
    const presence = clamp01(Math.min(age, 1 - age) * 4) * clamp01(count - index);
    layer.draw(swarm.picture(age, index), at.x, at.y, { alpha: alpha * presence, depth: DEPTH });
  }
}

/** The moon hangs over the fog, and pales where it would hide held ground. */
function drawMoon(scene: Scene, viewRect: ViewRect, moon: pictures.Moon, share: number): void {
  const { view, signs } = scene;
  const x = lerp(viewRect.left, viewRect.right, MOON.across);
  const y = viewRect.top + MOON.down * signs.magnify;
  const under = tileUnder(view, { x: x / TILE_SIZE, y: y / TILE_SIZE });
  const near = under === null ? [] : disc(view, under, 2);
  const land = near.filter((tile) => isHeld(view, tile)).length / Math.max(1, near.length);
  signs.draw(pictures.moonArt(moon), x, y, { alpha: share * lerp(1, MOON.overLand, land), depth: DEPTH });
}

function carried({ x, y }: Vector, speed: number, fall = 0): Vector {
  return { x: x * speed, y: y * speed + fall };
}

function leaves(count: number, wind: Vector): Swarm {
  const picture = (age: number, index: number): Art =>
    pictures.blownLeafArt(LEAF_COLOURS[index % LEAF_COLOURS.length]!, frameAt(age * 4, pictures.LEAF_FRAMES));
  return { count, seconds: 3.4, velocity: carried(wind, 190), flutter: 7, picture };
}

function gusts(count: number, wind: Vector, heading: number): Swarm {
  const picture = (): Art => pictures.gustArt(heading);
  return { count, seconds: 2.2, velocity: carried(wind, 170), alpha: 0.5, picture };
}

function stars(count: number): Swarm {
  return { count, seconds: 7, over: "fog", picture: () => pictures.starArt };
}

function embers(count: number, colour: string, velocity: Vector): Swarm {
  return { count, seconds: 4, velocity, flutter: 9, picture: () => emberArt(colour) };
}

const SWARMS: Record<WeatherKind, (wind: Vector, heading: number) => Swarm[]> = {
  fogTide(wind) {
    const picture = (): Art => pictures.breakerArt;
    return [{ count: 16, seconds: 5, velocity: carried(wind, 70), flutter: 5, alpha: 0.7, picture }];
  },
  rain(wind) {
    const slant = clamp(Math.round(wind.x * 3) / 5, -0.6, 0.6);
    const drops = (): Art => pictures.rainArt(slant);
    const splash = (age: number): Art => pictures.splashArt(frameAt(age, pictures.SPLASH_FRAMES));
    return [
      { count: 110, seconds: 0.5, velocity: { x: slant * 260, y: 520 }, picture: drops },
      { count: 60, seconds: 0.7, over: "clear", picture: splash },
    ];
  },
  clearNight: () => [
    stars(80),
    { count: 1, seconds: 1.3, velocity: { x: 420, y: 210 }, over: "fog", picture: () => pictures.meteorArt },
  ],
  wildfire: (wind) => [embers(30, PAINT.flame, carried(wind, 110, -26))],
  gale: (wind, heading) => [gusts(17, wind, heading), leaves(26, wind)],
  frost: (wind) => [
    {
      count: 55,
      seconds: 5,
      velocity: carried(wind, 70, 34),
      flutter: 8,
      picture: () => pictures.snowflakeArt,
    },
    { count: 44, seconds: 24, over: "clear", picture: (_, index) => pictures.rimeArt(index % RIME_SHAPES) },
  ],
  darkMoon: () => [embers(24, PAINT.gloom, { x: 0, y: -18 })],
  harvestMoon: (wind) => [stars(18), { ...leaves(30, wind), seconds: 6, velocity: carried(wind, 60, 26) }],
};

const MOONS: Partial<Record<WeatherKind, pictures.Moon>> = {
  clearNight: "full",
  darkMoon: "dark",
  harvestMoon: "harvest",
};

export function drawWeather(scene: Scene): void {
  const { view } = scene;
  const { viewRect } = scene.effects;
  if (!viewRect) return;
  const wind = windOver(view);
  const { heading, strength } = view.wind;
  const breath = pulse(scene.time, 11);
  for (const swarm of [gusts(3, wind, heading), leaves(4, wind)])
    drawSwarm(scene, viewRect, swarm, (strength / 3) * breath * 1.5);

  const sky = skyAt(view, scene.tick);
  if (!sky) return;
  for (const swarm of SWARMS[sky.kind](wind, heading)) drawSwarm(scene, viewRect, swarm, sky.share);
  const moon = MOONS[sky.kind];
  if (moon) drawMoon(scene, viewRect, moon, sky.share);
}
