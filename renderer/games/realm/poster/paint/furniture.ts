// The cartouche, the legend with its scale, and the compass rose.
import type { Box, Vector } from "#core/vector";
import { type Size, boxAround, inset, middleOf } from "#stage/geometry";
import { type Xy, boxPath, oval, pointsOf, polygon, segment } from "#stage/paint/paths";
import { drawCartouche, drawPlaque } from "#stage/print/cartouche";
import { drawCompassRose } from "#stage/print/compass-rose";
import { BARE, INK, type Nib, PIGMENTS, cut, trace } from "#stage/print/nib";
import type { Typesetter } from "#stage/print/typesetter";
import type { Furniture, Layout } from "../layout";
import type { Subject } from "../subject";
import { drawBounds, drawLava, drawRoad, drawRoute, drawSign, signWidth } from "./signs";

const ROW = 7.4;
const LEGEND = { width: 100, head: 17, foot: 25 };
const ROSE_SCALE = 0.88;
const LONGEST_SCALE_BAR = 76;

const rowsOf = ({ legend }: Subject): number => Math.ceil(legend.length / 2);

export function furnitureSizes(subject: Subject): Record<Furniture, Size> {
  return {
    cartouche: { width: 138, height: 104 },
    legend: { width: LEGEND.width, height: LEGEND.head + rowsOf(subject) * ROW + LEGEND.foot },
    rose: { width: 90 * ROSE_SCALE, height: 98 * ROSE_SCALE },
  };
}

export function roseCentre({ furniture }: Layout): Vector {
  const { x, y } = middleOf(furniture.rose);
  return { x, y: y + 4 * ROSE_SCALE };
}

function band(box: Box, from: number, height: number): Box {
  return { ...box, top: box.top + from, bottom: box.top + from + height };
}

function drawRule(nib: Nib, middle: Vector, reach: number): void {
  nib.at(middle, () => {
    const arm = (side: number): Xy[] => trace(8, (share) => [side * (2.5 + share * reach), 0]);
    for (const side of [-1, 1]) nib.fill(cut(arm(side), 0.4));
    nib.solid(polygon(pointsOf("-1.6 0, 0 -1, 1.6 0, 0 1")), 0.15, PIGMENTS.red);
  });
}

function drawTitle(nib: Nib, typesetter: Typesetter, { words }: Subject, box: Box): void {
  const room = drawCartouche(nib, box);
  typesetter.write(words.heading, band(room, 0, 7), { face: "italic", size: 5.6 });
  typesetter.write(words.title, band(room, 7.5, 22), { face: "capitals", size: 16, colour: "#7c1c12" });
  typesetter.write(words.region, band(room, 29.5, 7), { face: "italic", size: 5.6 });
  typesetter.write(words.errand, band(room, 36, 6.5), { face: "italic", size: 5 });
  drawRule(nib, middleOf(band(room, 43, 3)), 26);
  typesetter.write(words.figures, band(room, 46.5, 6), { face: "roman", size: 4.4 });
  typesetter.write(words.seed, inset(band(room, 50, 12), 2), { face: "roman", size: 4.4 });
}

function drawScale(nib: Nib, typesetter: Typesetter, caption: string, room: Box, tile: number): void {
  const leagues = [20, 10, 8, 6, 4].find((count) => count * tile <= LONGEST_SCALE_BAR) ?? 2;
  const left = middleOf(room).x - (leagues * tile) / 2;
  for (let league = 0; league <= leagues; league++) {
    const x = left + league * tile;
    const numeral = boxAround({ x, y: room.top + 2 }, 3, 2.2);
    if (league % 2 === 0) typesetter.write(String(league), numeral, { face: "capitals", size: 2.8 });
    for (const half of league < leagues ? [0, 1] : []) {
      const bar = { ...band(room, 4.4 + half * 1.1, 1.1), left: x, right: x + tile };
      nib.solid(boxPath(bar), 0.18, (league + half) % 2 ? BARE : INK);
    }
  }
  typesetter.write(caption, band(room, 7.6, 5), { face: "italic", size: 3.8 });
}

function drawLegend(nib: Nib, typesetter: Typesetter, subject: Subject, layout: Layout): void {
  const box = layout.furniture.legend;
  const room = { ...box, left: box.left + 7, right: box.right - 7 };
  const [rows, column] = [rowsOf(subject), (room.right - room.left) / 2];
  drawPlaque(nib, box, 2.2);
  typesetter.write(subject.words.legend, band(room, 6, 7), { face: "capitals", size: 5 });
  drawRule(nib, middleOf(band(room, 13.4, 2)), 22);
  subject.legend.forEach(({ sign, meaning }, index) => {
    const left = room.left + Math.floor(index / rows) * column;
    const row = band(room, LEGEND.head + (index % rows) * ROW, ROW);
    const { y } = middleOf(row);
    const sample = segment([left + 0.8, y], [left + 8.2, y]);
    if (sign === "route") drawRoute(nib, sample);
    else if (sign === "road") drawRoad(nib, sample);
    else if (sign === "lava") drawLava(nib, [oval(left + 4.5, y, 3.6, 1.9), oval(left + 4.5, y, 2.3, 0.8)]);
    else if (sign === "held") drawBounds(nib, sample);
    else drawSign(nib, sign, { x: left + 4.5, y }, Math.min(ROW - 0.7, signWidth(sign, 4.6)));
    const beside = { ...row, left: left + 10.5, right: left + column };
    typesetter.write(meaning, beside, { face: "roman", size: 4 }, "left");
  });
  drawScale(nib, typesetter, subject.words.scale, band(room, LEGEND.head + rows * ROW + 4, 13), layout.tile);
}

export function drawFurniture(nib: Nib, typesetter: Typesetter, subject: Subject, layout: Layout): void {
  const rose = (): void => drawCompassRose(nib, typesetter, { x: 0, y: 0 }, subject.words.winds);
  nib.at(roseCentre(layout), rose, { scale: ROSE_SCALE });
  drawTitle(nib, typesetter, subject, layout.furniture.cartouche);
  drawLegend(nib, typesetter, subject, layout);
}
