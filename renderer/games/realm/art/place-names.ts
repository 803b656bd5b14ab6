// A place's name, lettered along its line as on an old map.
import { sumBy } from "#core/maths";
import type { Vector } from "#core/vector";
import type { FeatureKind } from "#games/realm/content/features";
import { type Colour, translucent } from "#stage/colour";
import { type Art, art } from "#stage/sprites/art";
import type { Pen } from "#stage/sprites/pen";
import { type Typeface, cachedTextArt, outline, textWidth, write } from "#stage/sprites/text";
import { type PlacedName, pointOn } from "../sprites/name-layout";

const ITALIC = { family: '"IM Fell English", serif', weight: 400, isItalic: true, scale: 1.25 };
const CAPITALS = { family: "Cinzel, serif", weight: 700, scale: 0.9 };
const WATER = { ...ITALIC, colour: "#eefaff", halo: "#10304c" };
const WOOD = { ...ITALIC, colour: "#fbf6d8", halo: "#14240f" };
const GROUND = { ...CAPITALS, colour: "#fff1d6", halo: "#2e1c12" };
const HANDS: Partial<Record<FeatureKind, typeof GROUND>> = {
  sea: WATER,
  lake: WATER,
  river: WATER,
  forest: WOOD,
};
/** Widths, in the type's size, and strengths of the dark wash round each letter. */
const HALO = [
  [0.3, 0.22],
  [0.15, 0.8],
] as const;
/** Scripts whose letters join or reorder are set whole, and only these letter by letter. */
const SEPARATE_LETTERS =
  /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Common}\p{sc=Inherited}]*$/u;

interface Letter extends Vector {
  text: string;
  turn: number;
  /** How far it can reach from its middle. */
  reach: Vector;
}

export function lettersOf(text: string): string[] {
  if (!SEPARATE_LETTERS.test(text)) return [text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Spreads the letters over the name's line, in smaller type if they would overrun it. */
function setType(name: PlacedName, wanted: Typeface): { face: Typeface; letters: Letter[] } {
  const texts = lettersOf(name.text);
  const natural = sumBy(texts, (text) => textWidth(text, wanted));
  const fit = Math.min(1, name.length / (natural || 1));
  const face = { ...wanted, size: wanted.size * fit };
  const gap = (name.length - natural * fit) / texts.length;
  let along = -name.length / 2;
  const letters = texts.map((text): Letter => {
    const width = textWidth(text, wanted) * fit;
    const middle = along + (width + gap) / 2;
    const turn = name.angle + Math.atan(2 * name.bow * middle);
    const [long, tall] = [width / 2 + 0.3 * face.size, 0.8 * face.size];
    const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
    along += width + gap;
    return {
      ...pointOn(name, middle),
      text,
      turn,
      reach: { x: long * cos + tall * sin, y: long * sin + tall * cos },
    };
  });
  return { face, letters };
}

function letter(pen: Pen, letters: Letter[], face: Typeface, colour: Colour, halo: Colour): void {
  const each = (draw: (text: string) => void): void => {
    for (const { x, y, turn, text } of letters) pen.at(x, y, { turn }, () => draw(text));
  };
  for (const [width, alpha] of HALO)
    each((text) => outline(pen, text, 0, face, translucent(halo, alpha), width * face.size));
  each((text) => write(pen, text, 0, face, colour, false));
}

/** The whole name as one picture about its middle, or `only` one of its letters. */
export function placeNameArt(name: PlacedName, only?: number): Art {
  const { kind, text, angle, bow, length, size } = name;
  return cachedTextArt(["place", kind, text, angle, bow, length, only].join("|"), () => {
    const { colour, halo, scale, ...type } = HANDS[kind] ?? GROUND;
    const { face, letters } = setType(name, { ...type, size: size * scale });
    const shown = only === undefined ? letters : letters.slice(only, only + 1);
    const furthest = (axis: keyof Vector, way: number): number =>
      Math.max(...shown.map((each) => way * each[axis] + each.reach[axis]));
    const bounds = {
      left: furthest("x", -1),
      right: furthest("x", 1),
      up: furthest("y", -1),
      down: furthest("y", 1),
    };
    return art(bounds, (pen) => letter(pen, shown, face, colour, halo));
  });
}
