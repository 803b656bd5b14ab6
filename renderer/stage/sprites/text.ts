import type { Colour } from "../colour";
import { type Art, art } from "./art";
import type { Pen } from "./pen";

export interface Typeface {
  family: string;
  size: number;
  weight: number;
  isItalic?: boolean;
}

const MOST_REMEMBERED = 400;
const RIM = { colour: "#16101f", width: 3.4 };

const remembered = new Map<string, Art>();
let ruler: CanvasRenderingContext2D | null = null;

// Text that was baked before its font arrived is baked again.
globalThis.document?.fonts.addEventListener("loadingdone", () => remembered.clear());

function fontOf({ family, size, weight, isItalic }: Typeface): string {
  return `${isItalic ? "italic " : ""}${weight} ${size}px ${family}`;
}

export function textWidth(text: string, face: Typeface): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return text.length * face.size;
  ruler.font = fontOf(face);
  return ruler.measureText(text).width;
}

/** Returns the baseline that centres a line of this type. */
function setFace({ ctx }: Pen, face: Typeface): number {
  ctx.font = fontOf(face);
  ctx.textAlign = "center";
  return face.size * 0.33;
}

/** A line round the letters that `write` would put there. */
export function outline(
  pen: Pen,
  text: string,
  x: number,
  face: Typeface,
  style: string,
  width: number,
): void {
  Object.assign(pen.ctx, { strokeStyle: style, lineWidth: width });
  pen.ctx.strokeText(text, x, setFace(pen, face));
}

/** Writes centred on a point. A rim keeps it legible on any ground. */
export function write(pen: Pen, text: string, x: number, face: Typeface, colour: Colour, rim = true): void {
  if (rim) outline(pen, text, x, face, RIM.colour, RIM.width);
  pen.ctx.fillStyle = colour;
  pen.ctx.fillText(text, x, setFace(pen, face));
}

/** Like `variants`, for pictures with text in them, of which there is no end. */
export function cachedTextArt(name: string, make: () => Art): Art {
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  const picture = remembered.get(name) ?? make();
  remembered.set(name, picture);
  return picture;
}

export function textArt(text: string, face: Typeface, colour: Colour): Art {
  return cachedTextArt(`${fontOf(face)}|${colour}|${text}`, () => {
    const side = textWidth(text, face) / 2 + RIM.width;
    const half = face.size * 0.6 + RIM.width;
    return art({ left: side, right: side, up: half, down: half }, (pen) => write(pen, text, 0, face, colour));
  });
}
