import { clamp } from "#core/maths";
import { entriesOf } from "#core/objects";
import type { Box, Vector } from "#core/vector";
import type { RegionId } from "#games/realm/content/regions";
import { boxAround } from "#stage/geometry";
import { catmullRom } from "#stage/maths";
import { randomFrom } from "#stage/paint/noise";
import { line } from "#stage/paint/paths";
import { drawBorder } from "#stage/print/border";
import { drawCartouche } from "#stage/print/cartouche";
import { drawCompassRose, drawRhumbs } from "#stage/print/compass-rose";
import { BARE, INK, type Nib, trace } from "#stage/print/nib";
import { layOnParchment } from "#stage/print/parchment";
import { Typesetter } from "#stage/print/typesetter";
import { drawSerpent, drawShip } from "../../poster/paint/marvels";
import { STYLES } from "../../poster/paint/styles";
import { FORD_STOP, INSET, NAME_SPOTS, STOPS, type Standing, regionsReached } from "../journey";
import { engrave } from "./engraving";
import { GULF, SALT, WESTERN_SEA, kingdomLie } from "./kingdom";
import { Scraping } from "./scraping";

/** All that the print is drawn from. It crosses to a worker, so its words come with it. */
export interface GreatMapSubject extends Standing {
  words: Record<"heading" | "title" | "motto" | "ford", string> & {
    regions: Record<RegionId, string>;
    winds: string[];
  };
}

const CARTOUCHE: Box = { left: 27, top: 26, right: 167, bottom: 130 };
const SHIPS: Vector[] = [
  { x: 462, y: 252 },
  { x: 552, y: 372 },
];
const FORD_NAME: Vector = { x: FORD_STOP.x, y: FORD_STOP.y + 35 };
const NAME_SIZE = 11;
const [RUBRIC, FADED] = ["#7c1c12", "#8f7a58"];
/** From the last region the way home bends round the first. */
const HOMEWARD: Vector[] = [
  { x: 160, y: 272 },
  { x: 250, y: 256 },
];

/** Red as far as the next place to be drawn, and only pricked out from there. */
function drawJourney(nib: Nib, { ascensions }: Standing): void {
  const way = [...STOPS, ...HOMEWARD, FORD_STOP];
  const reached = ascensions < STOPS.length ? ascensions : way.length;
  const [travelled, ahead] = [new Path2D(), new Path2D()];
  for (let leg = 0; leg < way.length - 1; leg++) {
    const near = (step: number): Vector => way[clamp(leg + step, 0, way.length - 1)]!;
    const along = (axis: keyof Vector, share: number): number =>
      catmullRom(near(-1)[axis], near(0)[axis], near(1)[axis], near(2)[axis], share);
    const course = trace(16, (share) => [along("x", share), along("y", share)]);
    line(course, leg < reached ? travelled : ahead);
  }
  nib.dashed(ahead, [0, 4], 1.4, FADED);
  nib.line(travelled, 3, 0.7, BARE);
  nib.dashed(travelled, [3.4, 3], 1.4, RUBRIC);
}

function writeName(typesetter: Typesetter, name: string, { x, y }: Vector, colour: string): void {
  const face = "capitals";
  const widest = 118;
  const size = Math.min(NAME_SIZE, widest / typesetter.measure(name, { face, size: 1 }));
  const letters = [{ text: name, x, y, heading: 0, room: boxAround({ x, y }, widest / 2, size / 2) }];
  typesetter.label({ text: name, letters, style: { face, size, colour } });
}

function drawTitle(nib: Nib, typesetter: Typesetter, { words }: GreatMapSubject): void {
  const room = drawCartouche(nib, CARTOUCHE);
  const band = (from: number, to: number): Box => ({ ...room, top: room.top + from, bottom: room.top + to });
  typesetter.write(words.heading, band(0, 10), { face: "italic", size: 8.5 });
  typesetter.write(words.title, band(10, 47), { face: "capitals", size: 17, colour: RUBRIC });
  typesetter.write(words.motto, band(47, 59), { face: "italic", size: 8.5 });
}

export function paintGreatMap(nib: Nib, subject: GreatMapSubject): void {
  const { words } = subject;
  const typesetter = new Typesetter(nib);
  const scraping = new Scraping(nib, subject);
  const names = Object.values(NAME_SPOTS).map((spot) => boxAround(spot, 52, 8));
  const reached = regionsReached(subject);

  engrave(nib, kingdomLie(names));
  const serpent = (): void => drawSerpent(nib, STYLES.azureExpanse.washes.water, randomFrom(SALT));
  nib.at(WESTERN_SEA, serpent, { scale: 0.85 });
  for (const ship of SHIPS) nib.at(ship, () => drawShip(nib), { scale: 1.25 });
  scraping.liftInk();

  drawRhumbs(nib, GULF);
  nib.at(GULF, () => drawCompassRose(nib, typesetter, { x: 0, y: 0 }, words.winds), { scale: 0.8 });
  drawJourney(nib, subject);
  for (const [region, spot] of entriesOf(NAME_SPOTS))
    writeName(typesetter, words.regions[region], spot, reached.includes(region) ? INK : FADED);
  if (subject.ended) writeName(typesetter, words.ford, FORD_NAME, RUBRIC);
  drawTitle(nib, typesetter, subject);
  drawBorder(nib);
  layOnParchment(nib, SALT);

  const places = STOPS.map((stop) => boxAround(stop, INSET.width / 6, INSET.height / 4));
  scraping.wound([CARTOUCHE, boxAround(GULF, 32), ...names, ...places]);
}
