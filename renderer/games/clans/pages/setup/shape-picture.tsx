import type { JSX } from "preact";
import type { ShapeId } from "#games/clans/content/setup";
import { pointsOf } from "#stage/paint/paths";
import { CLAN_COLOURS } from "../../art/colours";
import { INK } from "../../land/colours";

interface Sketch {
  coast: string;
  /** Each is "x y, x y". */
  peaks: string;
  /** By seat. */
  starts: string;
}

const PAINTS = { sea: "#2f6f9c", shallows: "#62b0cc", land: "#9cba5e", rock: "#8c8a96", snow: "#fff" };
const FLAGS = Object.values(CLAN_COLOURS).map(({ main }) => main);

/** On a sheet 60 by 40. */
const SKETCHES: Record<ShapeId, Sketch> = {
  pangaea: {
    coast: "M7 20c-2-8 7-9 11-12s10-2 14-4 9 3 14 4 9 7 7 12 0 9-8 12-9 3-15 4-8-4-14-4-8-7-9-12z",
    peaks: "27 21, 33 24",
    starts: "14 18, 31 9, 46 16, 41 28, 21 28",
  },
  continents: {
    coast:
      "M5 19c-2-7 6-7 7-11s9-5 14-2 1 7 4 11 0 7-2 11-3 9-10 7-5-4-9-6-3-6-4-10zM37 12c0-6 8-8 12-5s3 6 6 10-1 8-2 12-8 7-12 3-1-7-3-11-1-6-1-9z",
    peaks: "21 22, 46 23",
    starts: "20 10, 45 11, 10 20, 47 28, 20 30",
  },
  teamContinents: {
    coast:
      "M4 20c0-9 5-15 12-15s11 6 11 15-4 15-11 15S4 29 4 20zM33 20c0-9 4-15 11-15s12 6 12 15-5 15-12 15-11-6-11-15z",
    peaks: "20 23, 41 23",
    starts: "17 11, 45 12, 9 20, 45 29, 17 29",
  },
  ffaCross: {
    coast:
      "M5 8q1-6 8-5l17 9 17-9q7-1 8 5 0 3-15 12 15 9 15 12-1 6-8 5l-17-9-17 9q-7 1-8-5 0-3 15-12Q5 11 5 8z",
    peaks: "21 16, 39 30",
    starts: "12 8, 48 32, 48 8, 12 32, 30 20",
  },
  ffaPlus: {
    coast:
      "M23 7q1-4 7-4t7 4q0 7 6 7h8q6 1 6 6t-6 6h-8q-6 0-6 7-1 4-7 4t-7-4q0-7-6-7H9q-6-1-6-6t6-6h8q6 0 6-7z",
    peaks: "20 23, 40 23",
    starts: "9 20, 51 20, 30 8, 30 32, 30 20",
  },
};

/** A shape of map, as a small chart with a mark where each clan begins. */
export function ShapePicture({ shape }: { shape: ShapeId }): JSX.Element {
  const { coast, peaks, starts } = SKETCHES[shape];
  const flagOf = (seat: number): string => FLAGS[shape === "teamContinents" ? (seat % 2) * 2 : seat]!;
  return (
    <svg viewBox="0 0 60 40" aria-hidden="true" stroke={INK} stroke-width="0.7" stroke-linejoin="round">
      <path d="M0 0h60v40H0z" fill={PAINTS.sea} stroke="none" />
      <path d={coast} stroke={PAINTS.shallows} stroke-width="3" />
      <path d={coast} fill={PAINTS.land} />
      {pointsOf(peaks).map(([x, y]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <path d="M-4.5 0l4.5-7 4.5 7z" fill={PAINTS.rock} />
          <path d="M-1.5-4.2L0-6.5l1.5 2.3L0-3.6z" fill={PAINTS.snow} stroke="none" />
        </g>
      ))}
      {pointsOf(starts).map(([x, y], seat) => (
        <circle key={seat} cx={x} cy={y} r="2.2" fill={flagOf(seat)} />
      ))}
    </svg>
  );
}
