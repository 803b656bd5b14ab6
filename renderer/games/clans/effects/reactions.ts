// The sparks, dust and words that go with each moment of the playback.
import { type Vector, moved } from "#core/vector";
import { WILD } from "#games/clans/content/seats";
import type { Fighter } from "#games/clans/events";
import type { Note } from "#games/clans/state/notes";
import type { Spray } from "#kit/canvas/particles";
import type { Colour } from "#stage/colour";
import { between } from "#stage/geometry";
import { fadeOut } from "#stage/maths";
import { chipArt, clawMarksArt, coinMoteArt, slashArt, smokeArt, sparkArt } from "#stage/sprites/motes";
import { PAINT } from "#stage/sprites/palette";
import { FACES } from "#stage/sprites/signs";
import { textArt } from "#stage/sprites/text";
import { formatSigned } from "#ui";
import { footingOf, worldPoint } from "../sprites/positions";
import type { Scene } from "../sprites/scene";
import { t } from "../text";
import { cityName, nameOf } from "../words/names";
import type { ClansEffects } from "./effects";
import { missileOf } from "./missiles";
import { type Fight, MOMENTS, type Notice, fightersOf } from "./playback";

const DAMAGE_FACE = { ...FACES.numbers, size: 21 };
/** Above a fighter's feet. */
const CHEST = 15;
/** Words rise from here, so that they fade before they reach a city's banner. */
const UNDER_BANNER = { x: 0, y: 30 };
const BLOW_SECONDS = 0.25;

const SPRAYS = {
  sparks: { picture: sparkArt(PAINT.lamplight), count: 6, seconds: 0.4, spread: 20, size: [0.9, 0.3] },
  dust: { picture: smokeArt("#dcc69a"), count: 9, seconds: 0.8, spread: 32, rise: 5, size: [0.6, 1.2] },
  gunsmoke: { picture: smokeArt("#e4e0e8"), count: 3, seconds: 0.7, spread: 7, rise: 10, size: [0.4, 0.9] },
  smoke: {
    picture: smokeArt("#4d4448"),
    count: 9,
    seconds: 1.6,
    spread: 20,
    rise: 44,
    size: [0.6, 1.6],
    stagger: 0.6,
  },
  rubble: {
    picture: chipArt(PAINT.stone),
    count: 6,
    seconds: 0.6,
    spread: 26,
    toss: 18,
    size: [0.9, 0.7],
    spin: 6,
  },
  coins: { picture: coinMoteArt, count: 9, seconds: 0.7, spread: 22, toss: 26, size: [1, 0.8], stagger: 0.3 },
  glory: {
    picture: sparkArt(PAINT.gold),
    count: 10,
    seconds: 1,
    spread: 22,
    rise: 44,
    size: [1, 0.3],
    stagger: 0.4,
  },
  fireworks: {
    picture: sparkArt(PAINT.lamplight),
    count: 30,
    seconds: 1.5,
    spread: 110,
    toss: 56,
    size: [1.6, 0.3],
    spin: 3,
    stagger: 0.5,
  },
} as const satisfies Record<string, Spray>;

function chestOf({ view }: Scene, { id, kind, hex }: Fighter): Vector {
  const { x, y } = kind ? footingOf(view, { id, kind }, hex) : worldPoint(view, hex);
  return { x, y: y - (kind ? CHEST : 0) };
}

function shootersIn({ attackers, isShot }: Fight): Fighter[] {
  return attackers.filter(({ strikes }) => isShot && strikes);
}

/** A missile is part of the playback, and not an effect, so that it keeps pace when that is hurried. */
export function drawMissiles(scene: Scene): void {
  if (scene.still) return;
  for (const { event, progress } of scene.acts) {
    const flown = (progress - MOMENTS.loosed) / (MOMENTS.landed - MOMENTS.loosed);
    if (event.type !== "fought" || flown < 0 || flown >= 1) continue;
    for (const shooter of shootersIn(event)) {
      const { picture, arc } = missileOf(shooter.kind);
      const [from, to] = [chestOf(scene, shooter), chestOf(scene, event.defender)];
      const lift = 4 * arc * Math.hypot(to.x - from.x, to.y - from.y);
      const { x, y } = between(from, to, flown);
      const turn = Math.atan2(to.y - from.y - lift * (1 - 2 * flown), to.x - from.x);
      scene.air.draw(picture, x, y - lift * flown * (1 - flown), { turn });
    }
  }
}

export function loose(scene: Scene, effects: ClansEffects, fight: Fight): void {
  for (const shooter of shootersIn(fight))
    if (missileOf(shooter.kind).smokes) effects.burst(SPRAYS.gunsmoke, chestOf(scene, shooter));
}

export function land(scene: Scene, effects: ClansEffects, fight: Fight): void {
  const { attacker, defender, isShot } = fight;
  const [from, { x, y }] = [chestOf(scene, attacker), chestOf(scene, defender)];
  const blow = attacker.seat === WILD ? clawMarksArt : slashArt;
  const drawBlow = ({ air }: Scene, progress: number): void =>
    air.draw(blow, x, y, { flip: x < from.x, alpha: fadeOut(progress, 0.6), scale: 0.8 });
  if (!isShot) effects.play(BLOW_SECONDS, drawBlow);
  effects.burst(defender.kind ? SPRAYS.sparks : SPRAYS.rubble, { x, y });

  for (const side of fightersOf(fight)) {
    const at = chestOf(scene, side);
    const colour = side.seat === scene.view.seat ? scene.tones.bad : PAINT.flameHeart;
    if (side.fell) effects.burst(SPRAYS.dust, at);
    if (side.damage === 0) continue;
    effects.float({
      kind: `damage ${side.id}`,
      amount: side.damage,
      at: { x: at.x, y: side.kind ? at.y : at.y + CHEST },
      picture: (damage) => textArt(formatSigned(-damage), DAMAGE_FACE, colour),
      seconds: 1.5,
    });
  }
}

interface Flourish {
  sprays: (keyof typeof SPRAYS)[];
  words?(note: Note): string;
  /** How far a ring spreads over the ground. */
  ripple?: number;
  shakes?: boolean;
  isIll?: boolean;
}

const subjectName = ({ subject }: Note): string => (subject ? nameOf(subject) : "");

const FLOURISHES: Partial<Record<Note["type"], Flourish>> = {
  cityFounded: { sprays: ["dust", "glory"], ripple: 100, words: ({ city }) => (city ? cityName(city) : "") },
  cityGrew: { sprays: [], ripple: 36 },
  cityStarved: { sprays: [], isIll: true, words: () => t("clansMap.said.starved") },
  cityCaptured: {
    sprays: ["smoke", "rubble"],
    ripple: 100,
    shakes: true,
    words: () => t("clansMap.said.captured"),
  },
  cityRazed: { sprays: ["smoke", "rubble", "dust"], shakes: true },
  made: { sprays: ["dust"], words: subjectName },
  crafted: { sprays: ["glory"], words: subjectName },
  wonderBuilt: { sprays: ["dust", "fireworks"], ripple: 120, words: subjectName },
  villageFound: { sprays: ["glory"], ripple: 50, words: subjectName },
  lairCleared: { sprays: ["dust", "coins"], ripple: 50, words: () => t("clansMap.said.cleared") },
  treasureFound: { sprays: ["glory"], words: subjectName },
  unitCaptured: { sprays: ["dust"], words: () => t("clansMap.said.captured") },
  unitLost: { sprays: ["dust"] },
  mapArrived: { sprays: [], ripple: 50 },
  carrierCaught: { sprays: ["dust"], words: () => t("clansPost.said.caught") },
  postSevered: { sprays: ["sparks"], isIll: true, words: () => t("clansPost.said.severed") },
  postJammed: { sprays: [], isIll: true, ripple: 100, words: () => t("clansPost.said.jammed") },
  promotionEarned: { sprays: ["glory"] },
  pillaged: { sprays: ["smoke"], isIll: true, words: () => t("clansMap.said.pillaged") },
};

export function mark({ view, tones }: Scene, effects: ClansEffects, { note, hex }: Notice): void {
  const flourish = FLOURISHES[note.type];
  if (!flourish || hex === null) return;
  const at = worldPoint(view, hex);
  const colour: Colour = flourish.isIll || note.other === view.seat ? tones.bad : PAINT.gold;
  for (const spray of flourish.sprays) effects.burst(SPRAYS[spray], at);
  if (flourish.ripple) effects.ripple(at, colour, flourish.ripple);
  if (flourish.words) effects.say(moved(at, UNDER_BANNER), flourish.words(note), colour);
  if (flourish.shakes) effects.shake(5, 0.4);
}
