// Runs in the page: renders the game's sounds offline, through the mixer that the game uses, at full volume.
import { Ambience, type Soundscape } from "#audio/ambience";
import { soundEffect } from "#audio/effects";
import { INTERFACE_EFFECTS } from "#audio/interface-sounds";
import { Mixer, SAMPLE_RATE } from "#audio/mixer";
import { MusicPlayer } from "#audio/music-player";
import { MOST_URGENT_VOICES } from "#audio/voices";
import { REGION_IDS } from "#games/realm/content/regions";
import { Surface } from "#games/realm/content/surfaces";
import { Ground, encodeTile } from "#games/realm/content/tile-code";
import { WEATHER_KINDS, WIND } from "#games/realm/content/weather";
import type { NatureView } from "#games/realm/view/campaign-types";
import type { FrontView } from "#games/realm/view/types";
import * as ATLAS_SOUNDS from "#screens/atlas/sound/effects";
import { PIECES as ATLAS_PIECES } from "#screens/atlas/sound/music";
import { EFFECTS as CLANS_EFFECTS } from "#screens/clans/sound/effects";
import { PIECES as CLANS_PIECES } from "#screens/clans/sound/music";
import { EFFECTS as DELVE_EFFECTS } from "#screens/delve/sound/effects";
import { PIECES as DELVE_PIECES } from "#screens/delve/sound/music";
import { SOUNDSCAPES as DELVE_SOUNDSCAPES } from "#screens/delve/sound/soundscapes";
import { EFFECTS as HOMEWARD_EFFECTS } from "#screens/homeward/sound/effects";
import { GARDEN_AIR, PIECES as HOMEWARD_PIECES } from "#screens/homeward/sound/music";
import { EFFECTS } from "#screens/realm/sound/effects";
import { PIECES } from "#screens/realm/sound/music/pieces";
import { soundscapeAt } from "#screens/realm/sound/soundscapes";

export interface Take {
  seconds: number;
  /** Returns what to call each second, if it must be fed as it goes. */
  begin(mixer: Mixer): ((until: number) => unknown) | void;
}

/** The limiter opens up over its first moments. */
const LEAD_IN = 0.4;

const named = <Sound>(prefix: string, sounds: Record<string, Sound> | Sound[]) =>
  Object.entries(sounds).map(([name, sound]) => [`${prefix} ${name}`, sound] as const);

const effects = [
  ...Object.entries({ ...INTERFACE_EFFECTS, ...EFFECTS }),
  ...named("delve", DELVE_EFFECTS),
  ...named("homeward", HOMEWARD_EFFECTS),
  ...named("clans", CLANS_EFFECTS),
  ...(["STROKES", "SONGS", "CALLS", "MEETING_SOUNDS", "EFFECTS"] as const).flatMap((table) =>
    named(`atlas ${table}`, ATLAS_SOUNDS[table]),
  ),
].map(([name, effect]): [string, Take] => [
  `effect ${name}`,
  {
    seconds: LEAD_IN + 0.7 + Math.max(...effect.notes.map((note) => note.at + note.seconds)),
    begin: (mixer) => void soundEffect(mixer, effect, LEAD_IN),
  },
]);

const pieces = [
  ...Object.entries(PIECES),
  ...named("delve", DELVE_PIECES),
  ...named("homeward", HOMEWARD_PIECES),
  ...named("atlas", ATLAS_PIECES),
  ...named("clans", CLANS_PIECES),
].map(([name, piece]): [string, Take] => [
  `music ${name}`,
  {
    seconds: piece.seconds + 2,
    begin(mixer) {
      const performance = new MusicPlayer(mixer, piece, 0.1);
      return (until) => performance.playUntil(until);
    },
  },
]);

function listeningTo(soundscape: Soundscape, seconds: number): Take {
  return {
    seconds,
    begin(mixer) {
      const ambience = new Ambience(mixer);
      ambience.blendTo(soundscape);
      return (until) => ambience.playUntil(until);
    },
  };
}

/** Half of it is clear, and the listener stands at the camp in the middle. */
function ambienceOf(changes: Partial<Parameters<typeof soundscapeAt>[0]>, seconds: number): Take {
  const halfClear = (_: unknown, tile: number) => encodeTile(tile < 220 ? Ground.held : 0, 0, tile % 4, 0);
  const land = { width: 20, height: 20, tiles: Uint16Array.from({ length: 400 }, halfClear), camp: 210 };
  const calm = {
    wind: { heading: 0, strength: 0, wear: 1 },
    weather: null,
    fires: [],
    fronts: [],
    flares: [],
    shadows: [],
    nature: null,
    surface: new Uint8Array(400),
  };
  return listeningTo(soundscapeAt({ ...land, ...calm, region: "heartlands", ...changes }, 210), seconds);
}

const regions = REGION_IDS.map((region): [string, Take] => [
  `ambience ${region}`,
  ambienceOf({ region }, 13),
]);

const wall = { doing: "marching", stride: { from: 210, to: 210, start: 0, end: 0 } } as FrontView;
const siege: [string, Take] = ["ambience wall", ambienceOf({ fronts: [wall] }, 13)];

const spells = (["tide", "lava"] as const).flatMap((id) =>
  [false, true].map((isHard): [string, Take] => {
    const nature = { id, spell: { isHard, start: 0, end: 1 } } as NatureView;
    const surface = new Uint8Array(400).fill(id === "lava" ? Surface.lava : Surface.bare);
    return [`spell ${id} ${isHard ? "hard" : "easy"}`, ambienceOf({ nature, surface }, 5)];
  }),
);

const zones = [...named("delve", DELVE_SOUNDSCAPES), ...named("homeward", [GARDEN_AIR])].map(
  ([name, soundscape]): [string, Take] => [`ambience ${name}`, listeningTo(soundscape, 13)],
);

/** Each at its loudest: in the strongest wind, and beside a fire. */
const skies = WEATHER_KINDS.map((kind): [string, Take] => {
  const weather = { kind, state: "here", span: { start: 0, end: 1 }, tile: null } as const;
  const wind = { heading: 0, strength: WIND.strongest, wear: 1 };
  return [`weather ${kind}`, ambienceOf({ weather, wind, fires: [210] }, 5)];
});

const uproar: Take = {
  seconds: 6,
  begin(mixer) {
    const weight = ({ notes }: (typeof EFFECTS)["lost"]) => notes.reduce((sum, { level }) => sum + level, 0);
    const loudest = Object.values(EFFECTS).toSorted((a, b) => weight(b) - weight(a));
    for (const effect of loudest.slice(0, MOST_URGENT_VOICES)) soundEffect(mixer, effect, LEAD_IN);
    new MusicPlayer(mixer, PIECES.desperate, 0.1).playUntil(6);
  },
};

const TAKES = Object.fromEntries([
  ...effects,
  ...pieces,
  ...regions,
  siege,
  ...spells,
  ...zones,
  ...skies,
  ["uproar", uproar] as const,
]);

export const names = Object.keys(TAKES);

export function render(name: string): Promise<AudioBuffer> {
  const { seconds, begin } = TAKES[name]!;
  const audio = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const feed = begin(new Mixer(audio));
  for (let second = 0; feed && second < seconds - 0.1; second++) {
    void audio.suspend(second).then(() => {
      feed(second + 1.1);
      return audio.resume();
    });
  }
  return audio.startRendering();
}

/** The highest sample, and the loudness of the quietest stretch of four seconds after the first. */
async function measure(name: string) {
  const buffer = await render(name);
  const stretch = 4 * SAMPLE_RATE;
  let peak = 0;
  const energies: number[] = [];
  for (const ear of [0, 1]) {
    buffer.getChannelData(ear).forEach((sample, index) => {
      peak = Math.max(peak, Math.abs(sample));
      const place = Math.floor(index / stretch);
      energies[place] = (energies[place] ?? 0) + sample * sample;
    });
  }
  return { name, peak, quietest: Math.sqrt(Math.min(...energies.slice(1, -1)) / (2 * stretch)) };
}

export async function measureAll() {
  const takes = [];
  for (const name of names) takes.push(await measure(name));
  return takes;
}
