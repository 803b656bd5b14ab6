// What stands or lies on each surface.
import { TURN } from "#stage/maths";
import type { Motif } from "#stage/motifs/brush";
import { crack, flowers, sandRipples, stones, tuft, wavelet } from "#stage/motifs/details";
import { type Xy, bow, line, oval, polygon, segment } from "#stage/paint/paths";
import { spires, starFlowers } from "../looks/plants/flowers";
import type { Strewn } from "../looks/types";
import type { Cover } from "./covers";

const BRIAR = { canes: ["#3c3490", "#5c50b8", "#eef2ff"], thorn: "#ffffff", hip: "#58e0f8" };
const MIST = "#d4e4f4";

/** Looping canes, all thorns. */
const briar: Motif = {
  width: 40,
  height: 26,
  paint(brush, random) {
    for (const colour of BRIAR.canes) {
      const [x, across, up] = [random(-9, 9), random(7, 12), random(13, 23)];
      const [way, curl] = [random() < 0.5 ? -1 : 1, random(0.55, 0.95)];
      const cane = Array.from({ length: 15 }, (_, step): Xy => {
        const [angle, reach] = [(step / 14) * TURN * curl, 1 - (step / 14) ** 2 * 0.55];
        return [x - way * Math.cos(angle) * across * reach, -Math.sin(angle) * up * reach * 0.7 - step * 0.6];
      });
      const thorns = new Path2D();
      for (let step = 1; step < cane.length - 1; step += 2) {
        const [[fromX, fromY], [toX, toY]] = [cane[step]!, cane[step + 1]!];
        const side = (step % 4 === 1 ? 4.4 : -4.4) / Math.hypot(toX - fromX, toY - fromY);
        polygon(
          [cane[step]!, [fromX + (toY - fromY) * side, fromY - (toX - fromX) * side], [toX, toY]],
          thorns,
        );
      }
      brush.ink(thorns, 1);
      brush.tint(thorns, BRIAR.thorn, 0.8);
      brush.limb(line(cane), colour, 2);
      if (random() < 0.25) brush.tint(oval(...cane.at(-1)!, 1.7), BRIAR.hip);
    }
  },
};

/** A scroll of fog, caught on thorns or riding a wave. */
const wisp: Motif = {
  width: 52,
  height: 28,
  paint(brush, random) {
    const [y, reach] = [random(-20, -12), random(15, 24)];
    const scroll = bow([-reach, y + 3], [-reach / 2, y - 3], [0, y + 1]);
    scroll.bezierCurveTo(reach, y + 6, reach, y - 8, reach * 0.5, y - 6);
    scroll.quadraticCurveTo(reach * 0.3, y - 3, reach * 0.55, y - 2);
    brush.gleam(scroll, MIST, 13, 0.14);
    brush.gleam(scroll, MIST, 6, 0.24);
    brush.streak(scroll, MIST, 1.5, 0.85);
  },
};

const charredStump: Motif = {
  width: 18,
  height: 14,
  slight: true,
  paint(brush, random) {
    const top: Xy = [random(-3, 3), -random(7, 12)];
    brush.tint(oval(1, 0, 7, 2.4), "#26221f", 0.5);
    brush.limb(segment([0, -3], [random(3, 7), -8], segment([0, 0], top)), "#1c1816", 1.2);
    if (random() < 0.4) brush.tint(oval(...top, 1.2), "#ff8a3c");
  },
};

const breaker: Motif = {
  width: 44,
  height: 16,
  paint(brush, random) {
    const [reach, up] = [random(14, 20), random(9, 13)];
    const crest = bow([-reach, 0], [-reach * 0.3, 0], [0, -up * 0.8]);
    crest.bezierCurveTo(reach * 0.25, -up * 1.3, reach * 0.7, -up, reach * 0.45, -up * 0.55);
    const trough = bow([reach * 0.25, -up * 0.7], [reach * 0.1, 1], [reach, 0]);
    const face = new Path2D(crest);
    face.lineTo(reach * 0.6, 1);
    brush.shade(face, "#061a48", 0.55);
    brush.streak(trough, "#8cc4f0", 1, 0.8);
    brush.streak(crest, "#ffffff", 2);
  },
};

/** A tall dune, with a snaking crest between its sunlit face and its lee. */
function barchan(width: number): Motif {
  const paint: Motif["paint"] = (brush, random) => {
    const [reach, foot] = [width / 2, width * 0.11];
    const top: Xy = [random(-0.1, 0.2) * reach, -width * random(0.24, 0.3)];
    const skyline = bow([-reach, 0], [top[0] - reach * 0.4, top[1] * 0.9], top);
    skyline.quadraticCurveTo(top[0] + reach * 0.35, top[1] * 0.6, reach, 0);
    const mass = new Path2D(skyline);
    mass.quadraticCurveTo(0, 2 * foot, -reach, 0);
    const crest = new Path2D();
    crest.moveTo(...top);
    crest.bezierCurveTo(top[0] - reach * 0.45, top[1] * 0.4, reach * 0.6, top[1] * 0.15, -reach * 0.05, foot);
    const lee = new Path2D(crest);
    for (const corner of [
      [width, foot],
      [width, top[1]],
    ] as const)
      lee.lineTo(...corner);
    const ripples = new Path2D();
    for (let y = top[1] * 0.6; y < foot; y += 5)
      bow([-reach, y + 8], [-reach * 0.4, y - 3], [0, y + 1], ripples);
    brush.body(mass, "#ffe8a8");
    brush.within(mass, () => {
      brush.streak(ripples, "#dca050", 0.7, 0.6);
      brush.shade(lee, "#c0702c");
    });
    brush.ink(crest, 0.9, 0.6);
    brush.ink(skyline, 1, 0.7);
  };
  return { width, height: width * 0.3, paint };
}

/** The tops of basalt's columns. */
const columns: Motif = {
  width: 24,
  height: 14,
  slight: true,
  paint(brush, random) {
    for (const [x, y] of [
      [0, -6],
      [-6, -2],
      [6, -2],
    ] as const) {
      const lift = random(0, 3);
      const top = polygon(
        Array.from({ length: 6 }, (_, corner): Xy => [
          x + 4.4 * Math.cos((corner * TURN) / 6),
          y - lift + 3 * Math.sin((corner * TURN) / 6),
        ]),
      );
      brush.body(top, lift > 1.5 ? "#4c4c5a" : "#33323e");
      brush.ink(top, 0.9);
    }
  },
};

interface Growth {
  on: "meadow" | "water" | "anything";
  strewn: readonly Strewn[];
  /** It hides the region's own tufts and ripples. */
  buries?: true;
}

export const GROWTH: Record<Cover, Growth> = {
  thicket: {
    on: "meadow",
    buries: true,
    strewn: [
      { motif: briar, perTile: 3 },
      { motif: wisp, perTile: 0.55 },
    ],
  },
  ash: {
    on: "meadow",
    buries: true,
    strewn: [
      { motif: charredStump, perTile: 0.8 },
      { motif: crack("#ff8a3c", true), perTile: 0.1 },
      { motif: tuft("#26221f", "#c4c0b6", 5), perTile: 0.7 },
    ],
  },
  watered: {
    on: "meadow",
    strewn: [
      { motif: tuft("#4a8a3c", "#eaf8b0"), perTile: 0.9, patchy: true },
      { motif: starFlowers("#f0508c", "#4a8a3c"), perTile: 0.4, patchy: true },
      { motif: spires("#9a5ce0", "#4a8a3c"), perTile: 0.25, patchy: true },
      { motif: flowers("#ffffff", "#4a8a3c"), perTile: 0.25, patchy: true },
    ],
  },
  dune: {
    on: "meadow",
    buries: true,
    strewn: [
      { motif: barchan(104), perTile: 0.5 },
      { motif: barchan(72), perTile: 1 },
    ],
  },
  crust: { on: "anything", buries: true, strewn: [{ motif: columns, perTile: 3 }] },
  shallows: { on: "water", strewn: [] },
  flat: {
    on: "water",
    buries: true,
    strewn: [
      { motif: sandRipples("#8a7448", "#fff8dc"), perTile: 1.3 },
      { motif: stones(2.4, ["#b0707a", "#f2c4bc", "#fff0e6"]), perTile: 0.35 },
    ],
  },
  swell: {
    on: "water",
    buries: true,
    strewn: [
      { motif: breaker, perTile: 0.5 },
      { motif: wisp, perTile: 0.22 },
    ],
  },
  lane: { on: "water", strewn: [{ motif: wavelet("#ffe9a0"), perTile: 0.6 }] },
};
