import type { Bed, Call, Soundscape } from "#audio/ambience";
import { type Note, breath, tones } from "#audio/notes";
import { type Tile, disc, distance } from "#core/grid";
import type { NatureId } from "#games/realm/content/natures";
import type { RegionId } from "#games/realm/content/regions";
import { SHADOW_KINDS } from "#games/realm/content/shadow-kinds";
import { Surface } from "#games/realm/content/surfaces";
import { Ground, groundOf, terrainOf } from "#games/realm/content/tile-code";
import { WIND, type WeatherKind } from "#games/realm/content/weather";
import type { RealmView } from "#games/realm/view/types";
import { SHADOW_VOICES } from "./shadow-voices";

const EARSHOT = 8;

const wind = (hertz: number, narrowness: number, swellSeconds: number, level: number): Bed => ({
  hertz,
  narrowness,
  swellSeconds,
  level,
  swing: 0.6,
  pan: -0.3,
});
const FOG: Bed = { hertz: 147, narrowness: 4, level: 0.3, swellSeconds: 11, swing: 0.35, pan: 0.2 };
const WATER: Bed = { hertz: 1300, narrowness: 0.9, level: 0.06, swellSeconds: 2.3, swing: 0.3, pan: 0.4 };
const LEAVES: Bed = { hertz: 2800, narrowness: 0.8, level: 0.04, swellSeconds: 6, swing: 0.7, pan: -0.5 };
const RAIN: Bed = { hertz: 4200, narrowness: 0.5, level: 0.11, swellSeconds: 7, swing: 0.15, pan: 0 };
const HOWL: Bed = { hertz: 640, narrowness: 7, level: 0.4, swellSeconds: 3.7, swing: 0.8, pan: 0.3 };
const SURF: Bed = { hertz: 260, narrowness: 1.2, level: 0.22, swellSeconds: 4.8, swing: 0.8, pan: -0.1 };
const BLAZE: Bed = { hertz: 340, narrowness: 0.7, level: 0.2, swellSeconds: 0.9, swing: 0.3, pan: 0 };
const WALL: Bed = { hertz: 72, narrowness: 2.5, level: 0.9, swellSeconds: 1.9, swing: 0.4, pan: 0 };
/** Small speakers cannot play the wall's rumble, so this carries it. */
const GRINDING: Bed = { hertz: 208, narrowness: 6, level: 0.45, swellSeconds: 3.1, swing: 0.5, pan: 0.1 };
const BREAKERS: Bed = { hertz: 880, narrowness: 0.6, level: 0.12, swellSeconds: 5.6, swing: 0.85, pan: 0.3 };
const RUNNELS: Bed = { hertz: 2300, narrowness: 3, level: 0.05, swellSeconds: 0.7, swing: 0.3, pan: -0.4 };
const NIGHT_AIR: Bed = { hertz: 110, narrowness: 5, level: 0.35, swellSeconds: 13, swing: 0.3, pan: -0.2 };
const MAGMA: Bed = { hertz: 150, narrowness: 1.4, level: 0.4, swellSeconds: 1.3, swing: 0.5, pan: 0.1 };
const FIZZ: Bed = { hertz: 3400, narrowness: 1.5, level: 0.08, swellSeconds: 0.4, swing: 0.25, pan: 0 };

const call = (everySeconds: number, ...layers: Note[][]): Call => ({
  everySeconds,
  effect: { rest: 0, shifts: [-2, 0, 1, 3], notes: layers.flat() },
});
const chirp = (names: string, gap: number, slide: number, level = 0.03): Note[] =>
  tones("whistle", names, level, { gap, seconds: gap * 0.55, slide });

const CRACKLE = call(0.35, breath([2400, 1500], 0.03, 0.2, { peak: 0.1, narrowness: 2 }));
const MOAN = call(24, tones("voices", "A2", 0.05, { seconds: 2.4, slide: -1.5 }));
const FINCH = call(7, chirp("E7 E7 G7 D7", 0.11, 3, 0.022));
const CUCKOO = call(26, tones("flute", "A5 F5", 0.025, { gap: 0.34, seconds: 0.16 }));
const HAWK = call(17, tones("whistle", "A6", 0.025, { seconds: 0.8, slide: -5 }));
const SCREE = call(13, tones("wood", "C5 A4 D5 G4 F4", 0.035, { gap: 0.09 }));
const WARBLER = call(5, chirp("A6 D7 A6 D7 F7 D7", 0.08, -2, 0.022));
const FROG = call(6, tones("wood", "F3 F3 F3 G3 G3", 0.06, { gap: 0.04 }));
const GULL = call(11, chirp("F6 F6 E6", 0.32, -4, 0.025));
const WAVE = call(7, breath([450, 1700], 4.5, 0.13, { peak: 0.4, narrowness: 0.6 }));
const CRICKET = call(3, chirp("A7 A7 A7 A7", 0.045, 0, 0.012));
const SAND = call(10, breath([3600, 2200], 3, 0.06, { peak: 0.5 }));
const RUMBLE = call(12, breath([130, 70], 4, 0.55, { peak: 0.35, narrowness: 2 }));
const GLASS = call(9, tones("celesta", "Eb6 A5", 0.025, { gap: 0.4 }));
const DRIP = call(0.6, tones("whistle", "D6", 0.014, { seconds: 0.04, slide: 7 }));
const THUNDER = call(20, breath([190, 55], 3.6, 0.6, { peak: 0.12 }));
const OWL = call(9, tones("flute", "A4 G4", 0.03, { gap: 0.5, seconds: 0.3, slide: -1 }));
const ICE = call(4, tones("coin", "A6 D7", 0.014, { gap: 0.09 }));
const DIRGE = call(7, tones("voices", "D3 Eb3", 0.035, { seconds: 2, slide: -2 }));
const SNAP = call(0.12, breath([3200, 1400], 0.03, 0.22, { peak: 0.1, narrowness: 2 }));
const CURLEW = call(9, chirp("D6 D6 F6", 0.4, 5, 0.022));
const BUOY_BELL = call(6, tones("bell", "G4 G4", 0.03, { gap: 0.9 }));
const CROAK = call(14, tones("viol", "F3 F3", 0.03, { gap: 0.34, seconds: 0.12, slide: -2 }));
const BUBBLE = call(0.9, tones("whistle", "D3", 0.06, { seconds: 0.09, slide: 8 }));

interface Layer {
  beds: Bed[];
  calls: Call[];
}

/** The two spells of the tide, and of the day. */
const SPELL_SOUNDS: Partial<Record<NatureId, { easy: Layer; hard: Layer }>> = {
  tide: { easy: { beds: [RUNNELS], calls: [CURLEW] }, hard: { beds: [BREAKERS], calls: [BUOY_BELL] } },
  lava: { easy: { beds: [], calls: [CROAK] }, hard: { beds: [NIGHT_AIR], calls: [OWL, CRICKET] } },
};

/** In any weather, the land's own creatures fall to this share. */
const HUSH = 0.25;
const WEATHER_SOUNDS: Record<WeatherKind, Layer> = {
  fogTide: { beds: [SURF], calls: [] },
  rain: { beds: [RAIN], calls: [DRIP, THUNDER] },
  clearNight: { beds: [], calls: [OWL, CRICKET] },
  wildfire: { beds: [], calls: [] },
  gale: { beds: [], calls: [] },
  frost: { beds: [], calls: [ICE] },
  darkMoon: { beds: [], calls: [DIRGE] },
  harvestMoon: { beds: [], calls: [CRICKET, FROG] },
};
/** Each is heard from this many tiles away. */
const CARRIES = { fire: 16, wall: 26, flare: 12, shadow: 12 };
/** A wall that is still gathering rumbles at this share. */
const GATHERING = 0.4;
const SHADOW_CALLS = SHADOW_KINDS.map((kind) => ({ kind, everySeconds: 9, effect: SHADOW_VOICES[kind] }));

type Surroundings = Pick<
  RealmView,
  | "width"
  | "height"
  | "tiles"
  | "region"
  | "camp"
  | "wind"
  | "weather"
  | "fires"
  | "fronts"
  | "flares"
  | "shadows"
  | "nature"
  | "surface"
>;

const REGION_SOUNDS: Record<RegionId, { wind: Bed; life: Call[] }> = {
  heartlands: { wind: wind(480, 1.2, 9, 0.07), life: [FINCH, CUCKOO] },
  crimsonPeaks: { wind: wind(720, 5, 6, 0.18), life: [HAWK, SCREE] },
  verdantWilds: { wind: wind(380, 0.9, 12, 0.05), life: [WARBLER, FROG, FINCH] },
  azureExpanse: { wind: wind(560, 0.7, 7, 0.07), life: [GULL, WAVE] },
  goldenExpanse: { wind: wind(950, 1.8, 14, 0.09), life: [CRICKET, SAND] },
  obsidianDomain: { wind: wind(230, 3, 8, 0.18), life: [RUMBLE, GLASS] },
};

/** What is heard by someone standing on `listener`. The fog hushes the land's life, and has a voice of its own. */
export function soundscapeAt(view: Surroundings, listener: Tile): Soundscape {
  const near = disc(view, listener, EARSHOT);
  const held = near.map((tile) => view.tiles[tile]!).filter((code) => groundOf(code) === Ground.held);
  const clear = held.length / near.length;
  const plenty = (terrain: string): number =>
    Math.min(1, (4 * held.filter((code) => terrainOf(code) === terrain).length) / near.length);
  const { wind: regionWind, life } = REGION_SOUNDS[view.region];
  const sky = view.weather?.state === "here" ? WEATHER_SOUNDS[view.weather.kind] : undefined;
  const spell =
    view.nature?.spell && SPELL_SOUNDS[view.nature.id]?.[view.nature.spell.isHard ? "hard" : "easy"];
  // A call that the weather and the night share is heard once.
  const overhead = <Sound>(sounds: (layer: Layer) => Sound[]): [Sound, number][] =>
    [...new Set([sky, spell].flatMap((layer) => (layer ? sounds(layer) : [])))].map((sound) => [sound, 1]);
  const blowing = view.wind.strength / WIND.strongest;
  const loudest = <Source>(sources: Source[], level: (source: Source) => number): number =>
    Math.max(0, ...sources.map(level));
  const nearness = (tile: Tile, carries: number): number => 1 - distance(view, tile, listener) / carries;
  const fire = loudest(view.fires, (tile) => nearness(tile, CARRIES.fire));
  const lava = loudest(near, (tile) =>
    view.surface[tile] === Surface.lava ? nearness(tile, EARSHOT + 1) : 0,
  );
  const wall = loudest(
    view.fronts,
    ({ stride, doing }) => nearness(stride.to, CARRIES.wall) * (doing === "gathering" ? GATHERING : 1),
  );
  return {
    beds: [
      [regionWind, 0.6 + 0.4 * blowing],
      [FOG, 1 - clear],
      [WATER, plenty("water")],
      [LEAVES, plenty("forest")],
      [HOWL, blowing ** 3],
      [BLAZE, fire],
      [WALL, wall],
      [GRINDING, wall],
      [FIZZ, loudest(view.flares, ({ tile }) => nearness(tile, CARRIES.flare))],
      [MAGMA, lava],
      ...overhead(({ beds }) => beds),
    ],
    calls: [
      ...life.map((creature): [Call, number] => [creature, Math.sqrt(clear) * (sky ? HUSH : 1) * (1 - wall)]),
      [MOAN, 1 - clear],
      [CRACKLE, disc(view, listener, EARSHOT / 2).includes(view.camp) ? 1 : 0],
      [SNAP, fire],
      ...SHADOW_CALLS.map((voice): [Call, number] => [
        voice,
        loudest(view.shadows, ({ kind, stride }) =>
          kind === voice.kind ? nearness(stride.to, CARRIES.shadow) : 0,
        ),
      ]),
      [BUBBLE, lava],
      ...overhead(({ calls }) => calls),
    ],
  };
}
